"""The addresses of the pages."""

from django.urls import path, register_converter
from django.urls.converters import StringConverter

from . import views
from .calculator import CALCULATORS


class CalculatorSlug(StringConverter):
    regex = "|".join(CALCULATORS)


register_converter(CalculatorSlug, "calculator")

urlpatterns = [
    path("<calculator:slug>/", views.calculator, name="calculator"),
    path("<calculator:slug>/csv/", views.download, name="download"),
    path("<calculator:slug>/to/<calculator:to>/", views.carry, name="carry"),
]
