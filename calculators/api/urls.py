"""The addresses of the API, under /api/v1/."""

from django.urls import path

from .openapi import openapi
from .views import ENDPOINTS

urlpatterns = [path("openapi.json", openapi), *(path(route, endpoint) for route, endpoint in ENDPOINTS.items())]
