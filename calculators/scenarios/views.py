"""Saving a scenario, opening it, and deleting it."""

import json
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from calculators.core.calculator import CALCULATORS
from calculators.core.language import remember_language
from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other, unlisted
from calculators.core.views import render_page, serve
from calculators.core.wording import word
from calculators.jobs.allowances import client_of
from calculators.jobs.refusals import DATABASE_AWAY, BusyError
from calculators.owners.visitors import Visitor
from calculators.ranges.questions import question
from pokercalc.engine import InputError

from .forms import SaveForm
from .models import Scenario
from .page import ScenarioPage
from .sharing import sharing

_ANSWER_SECONDS = 3600


def _missing(request: HttpRequest) -> HttpResponse:
    return render(request, "scenarios/missing.html", status=404)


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
    switches = language in dict(settings.LANGUAGES)
    if switches:
        translation.activate(language)
    page = _page_to_save(request, slug)
    visitor = Visitor(request)
    if page.report is None and page.job is None:
        return render_page(request, page)
    form = SaveForm(request.POST if request.method == "POST" else None, page)
    busy = None
    if "ask" in request.GET and form.hands:
        form.initial["hand"] = page.display.hand
    try:
        if form.is_valid() and not switches:
            scenario = form.save(visitor.claim(), client_of(request))
            return visitor.remember(see_other(scenario.get_absolute_url()))
    except BusyError as error:
        form.add_error(None, gettext("Too many scenarios were saved from your address in this hour. Try again later."))
        busy = error
    except DATABASE_AWAY as outage:
        busy = BusyError.of(outage)
        form.add_error(None, busy.not_saved)
    context = {"form": form, "form_id": "save", "page": page}
    response = render(request, "scenarios/save.html", context, status=422 if form.errors else 200)
    if switches:
        remember_language(response, language)
    return visitor.remember(busy.mark(response) if busy else response)


@unlisted
@csrf_exempt  # a post only computes, as on any calculator
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def show(request: HttpRequest, code: str) -> HttpResponse:
    """An answer is kept in a cookie, so that passing the address on doesn't give it away."""
    scenario = Scenario.objects.filter(code=code.lower()).first()
    if scenario is None:
        return _missing(request)
    links = sharing(request, scenario, for_owner=scenario.owner == Visitor(request).owner)
    answer = request.GET.get("answer", request.COOKIES.get("answer", ""))
    page = ScenarioPage(scenario, links, answer)
    asked = None
    with suppress(InputError):  # the page names the mistake
        asked = question(*page.saved) if scenario.asks else None
    if not asked:
        return serve(request, page)
    names = {move.code: name for name, move, _colour in asked.answers}
    response: HttpResponse
    if request.POST.get("answer") in names:
        answer = names[request.POST["answer"]]
        response = see_other(page.path)
    elif answer in names.values():
        response = serve(request, page)
    else:
        return render(request, "scenarios/question.html", {"scenario": scenario, "sharing": links, "question": asked})
    response.set_cookie("answer", answer, _ANSWER_SECONDS, path=page.path, httponly=True, samesite="Lax")
    return response


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def private(request: HttpRequest, code: str, key: str) -> HttpResponse:
    scenario = Scenario.objects.filter(code=code, key=key).first()
    if scenario is None:
        return _missing(request)
    if request.method == "POST":
        scenario.delete()
        return see_other(f"{reverse('mine')}?deleted")
    context = {"scenario": scenario, "sharing": sharing(request, scenario, for_owner=True)}
    return render(request, "scenarios/delete.html" if "delete" in request.GET else "scenarios/private.html", context)
