"""Where each app is served."""

from django.urls import include, path

urlpatterns = [
    path("", include("calculators.pages.urls")),
    path("api/v1/", include("calculators.api.urls")),
]
