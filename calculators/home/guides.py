"""The guides, each written whole in every language."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

GUIDES = {"players": _("Guide for players"), "coaches": _("Guide for coaches")}


@require_safe
def guide(request: HttpRequest, reader: str) -> HttpResponse:
    if reader not in GUIDES:
        raise Http404
    context = {"reader": reader, "title": GUIDES[reader], "text": f"guides/{reader}.{get_language()}.html"}
    return render(request, "guides/page.html", context)
