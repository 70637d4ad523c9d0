"""Where each app is served."""

from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("calculators.pages.urls")),
    path("", include("calculators.scenarios.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("calculators.api.urls")),
]

handler400 = "calculators.pages.trouble.bad_request"
handler403 = "calculators.pages.trouble.forbidden"
handler404 = "calculators.pages.trouble.not_found"
handler500 = "calculators.pages.trouble.server_error"
