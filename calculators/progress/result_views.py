"""The list of tournaments behind the results, and the page on which one's result is typed."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from calculators.core.responses import see_other, unlisted
from calculators.owners.visitors import Visitor
from calculators.reviews.listing import listed
from calculators.reviews.models import Review

from .result_forms import ResultForm
from .results import Results
from .scope import Scope

_PAGE_LENGTH = 30


def _only_lacking(request: HttpRequest) -> dict[str, int]:
    """The part of the query that narrows the list to tournaments with no result, if the request has it."""
    return {"lacking": 1} if "lacking" in request.GET else {}


@unlisted
@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    scope = Scope(request)
    results = Results(scope)
    only = _only_lacking(request)
    played = results.lacking if only else results.played
    page = Paginator(played[::-1], _PAGE_LENGTH).get_page(request.GET.get("page"))
    rows = listed(scope.reviews.filter(pk__in=[each.pk for each in page]))
    context = {
        "scope": scope,
        "only_lacking": bool(only),
        "page": page,
        "rows": [(row, scope.history.url_of(row.review)) for row in rows],
        "query": scope.url("progress-tournaments", **only).partition("?")[2],
    }
    return render(request, "progress/tournaments.html", context, status=422 if scope.form.errors else 200)


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def result(request: HttpRequest, code: str) -> HttpResponse:
    review = get_object_or_404(Review, code=code, owner=Visitor(request).owner)
    review = review.counted_in or review
    scope = Scope(request)
    back = scope.url()
    if request.GET.get("back") == "list":
        back = scope.url("progress-tournaments", **_only_lacking(request))
    form = ResultForm(review, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.info(request, gettext("The result of {tournament} is saved.").format(tournament=review))
        return see_other(back)
    context = {"form": form, "back": back, "action": request.get_full_path()}
    return render(request, "progress/result.html", context, status=422 if form.errors else 200)
