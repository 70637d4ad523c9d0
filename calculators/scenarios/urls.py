"""The addresses of saved scenarios."""

from django.urls import path

from . import views

urlpatterns = [
    path("<calculator:slug>/save/", views.save, name="save"),
    path("s/<slug:code>/", views.show, name="scenario"),
    path("s/<slug:code>/private/<slug:key>/", views.private, name="private"),
]
