"""Where each app is served."""

from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("calculators.pages.urls")),
    path("", include("calculators.scenarios.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("calculators.api.urls")),
]
