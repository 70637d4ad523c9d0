"""Saving a scenario, opening it, listing one's own, and deleting one."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from calculators.core.calculator import CALCULATORS
from calculators.core.language import remember_language
from calculators.core.page import CalculatorPage
from calculators.core.views import render_page, serve
from calculators.core.wording import word
from calculators.ranges.questions import question
from calculators.reviews.models import Review
from calculators.solves.allowances import BusyError, client_address
from pokercalc.engine import InputError

from .forms import SaveForm
from .models import Scenario
from .owners import Owner
from .page import ScenarioPage
from .sharing import sharing

_PAGE_LENGTH = 50


def unlisted(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keeps a page out of search engines and shared caches, and explains a scenario that is not there."""

    @wraps(view)
    def guarded(request: HttpRequest, **path: Any) -> HttpResponse:
        try:
            response = view(request, **path)
        except Scenario.DoesNotExist:
            response = render(request, "scenarios/missing.html", status=404)
        response["X-Robots-Tag"] = "noindex"
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return guarded


def _page_to_save(request: HttpRequest, slug: str) -> CalculatorPage:
    page = CalculatorPage(CALCULATORS[slug])
    if "inputs" not in request.POST:
        page.open(request.GET)
        return page
    try:
        page.show(*page.calculator.load(dict(json.loads(request.POST["inputs"]))))
    except (ValueError, TypeError, RecursionError):
        page.fail(word(InputError("broken_form")))
    return page


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def save(request: HttpRequest, slug: str) -> HttpResponse:
    language = request.POST.get("go", "").removeprefix("language:")
    if switches := language in dict(settings.LANGUAGES):
        translation.activate(language)
    page, owner = _page_to_save(request, slug), Owner(request)
    if page.report is None and page.job is None:
        return render_page(request, page)
    form, busy = SaveForm(request.POST if request.method == "POST" else None, page), None
    if "ask" in request.GET and form.question:
        form.initial["hand"] = page.display.hand
    try:
        if form.is_valid() and not switches:
            scenario = form.save(owner, client_address(request))
            return owner.remember(HttpResponseRedirect(scenario.get_absolute_url(), status=303))
    except BusyError as error:
        form.add_error(None, gettext("Too many scenarios were saved from your address in this hour. Try again later."))
        busy = error
    except DatabaseError:
        form.add_error(None, gettext("Nothing can be saved just now, since the database is away. Try again soon."))
        busy = BusyError(503, 30)
    context = {"form": form, "form_id": "save", "page": page}
    response = render(request, "scenarios/save.html", context, status=422 if form.errors else 200)
    if switches:
        remember_language(response, language)
    return owner.remember(busy.mark(response) if busy else response)


@unlisted
@csrf_exempt  # a post only computes, as on any calculator
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def show(request: HttpRequest, code: str) -> HttpResponse:
    scenario, answer = Scenario.objects.get(code=code.lower()), request.GET.get("answer", "")
    links = sharing(request, scenario, for_owner=scenario.owner == Owner(request).digest)
    page = ScenarioPage(scenario, links, answer)
    asked = question(*page.saved) if scenario.asks else None  # type: ignore[arg-type]
    if asked and answer not in [name for name, _move, _colour in asked.answers]:
        return render(request, "scenarios/question.html", {"scenario": scenario, "sharing": links, "question": asked})
    return serve(request, page)


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def private(request: HttpRequest, code: str, key: str) -> HttpResponse:
    scenario = Scenario.objects.get(code=code, key=key)
    if request.method == "POST":
        scenario.delete()
        return HttpResponseRedirect(f"{reverse('mine')}?deleted", status=303)
    context = {"scenario": scenario, "sharing": sharing(request, scenario, for_owner=True)}
    return render(request, "scenarios/delete.html" if "delete" in request.GET else "scenarios/private.html", context)


@unlisted
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    owner = Owner(request)
    scenarios = Scenario.objects.filter(owner=owner.digest).defer("inputs", "note")
    page = Paginator(scenarios, _PAGE_LENGTH).get_page(request.GET.get("page"))
    reviews = Review.objects.recent(owner.digest)
    context = {"page": page, "reviews": reviews, "deleted": "deleted" in request.GET}
    response = render(request, "scenarios/mine.html", context)
    return owner.remember(response) if page or reviews else response
