"""The addresses of the API, under /api/v1/."""

from django.urls import path

from . import views

urlpatterns = [
    path("icm", views.icm),
    path("pushfold", views.pushfold),
]
