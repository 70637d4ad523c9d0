"""Where each app is served."""

from django.contrib import admin
from django.urls import include, path

from calculators.home.guides import guide
from calculators.home.views import home

urlpatterns = [
    path("", home, name="home"),
    path("guide/<slug:reader>/", guide, name="guide"),
    path("", include("calculators.core.urls")),
    path("", include("calculators.drills.urls")),
    path("", include("calculators.mine.urls")),
    path("", include("calculators.progress.urls")),
    path("", include("calculators.reviews.urls")),
    path("", include("calculators.scenarios.urls")),
    path("", include("calculators.simulated.urls")),
    path("", include("calculators.jobs.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("calculators.api.urls")),
]

handler400 = "calculators.operations.errors.bad_request"
handler403 = "calculators.operations.errors.forbidden"
handler404 = "calculators.operations.errors.not_found"
handler500 = "calculators.operations.errors.server_error"
