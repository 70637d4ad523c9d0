"""The page of progress."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calculators.core.responses import unlisted

from .leaks import leaks_context
from .opponents import opponents_context
from .results import Results
from .scope import Scope
from .students import Coaching


@unlisted
@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    try:
        scope = Scope(request)
    except Http404:
        return render(request, "progress/missing.html", status=404)
    context = {
        "scope": scope,
        "coaching": Coaching(request, scope),
        "results": Results(scope),
    }
    context |= leaks_context(scope)
    context |= opponents_context(scope)
    return render(request, "progress/page.html", context, status=422 if scope.form.errors else 200)
