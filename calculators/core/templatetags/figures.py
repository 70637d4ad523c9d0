"""The figures, as template filters."""

from django import template

from .. import figures

register = template.Library()
for figure in (figures.fixed, figures.money, figures.amount, figures.amounts, figures.percent, figures.signed):
    register.filter(figure)
