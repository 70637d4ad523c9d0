"""The addresses of the simulated play."""

from django.urls import path

from . import views

urlpatterns = [
    path("simulated/review/", views.review, name="simulated-review"),
    path("simulated/progress/", views.progress, name="simulated-progress"),
]
