"""The addresses of the API, under /api/v1/."""

from django.urls import path

from . import views

urlpatterns = [
    path("icm", views.icm),
    path("deal", views.deal),
    path("bet", views.bet),
    path("pushfold", views.pushfold),
    path("import/hands", views.import_hands),
    path("import/payouts", views.import_payouts),
]
