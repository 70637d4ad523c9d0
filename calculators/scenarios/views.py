"""Saving a scenario, opening it, listing one's own, and deleting one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from calculators.core.menu import CALCULATORS
from calculators.core.rendering import render_sheet
from calculators.core.sheets import Sheet
from calculators.pushfold.inputs import PushFoldInputs
from calculators.pushfold.quiz import ANSWERS, judge_answer, question
from calculators.solves.allowances import BusyError, client_address

from .forms import SaveForm
from .models import Scenario
from .owners import Owner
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


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def save(request: HttpRequest, slug: str) -> HttpResponse:
    sheet, owner = Sheet.from_query(CALCULATORS[slug], request.GET), Owner(request)
    if sheet.report is None:
        return render_sheet(request, sheet)
    form, busy = SaveForm(request.POST if request.method == "POST" else None, sheet), None
    try:
        if form.is_valid():
            scenario = form.save(owner, client_address(request))
            return owner.remember(HttpResponseRedirect(scenario.get_absolute_url(), status=303))
    except BusyError as error:
        form.add_error(None, gettext("Too many scenarios were saved from your address in this hour. Try again later."))
        busy = error
    except DatabaseError:
        form.add_error(None, gettext("Nothing can be saved just now, since the database is away. Try again soon."))
        busy = BusyError(503, 30)
    response = render(
        request, "scenarios/save.html", {"form": form, "sheet": sheet}, status=422 if form.errors else 200
    )
    return owner.remember(busy.mark(response) if busy else response)


@unlisted
@require_safe
def show(request: HttpRequest, code: str) -> HttpResponse:
    scenario = Scenario.objects.get(code=code.lower())
    inputs, answer = scenario.opened(), request.GET.get("answer", "")
    context: dict[str, Any] = {
        "scenario": scenario,
        "sharing": sharing(request, scenario, for_owner=scenario.owner == Owner(request).digest),
    }
    if scenario.asks and isinstance(inputs, PushFoldInputs):
        if answer not in ANSWERS:
            return render(request, "scenarios/question.html", context | {"question": question(inputs)})
        context["verdict"] = judge_answer(inputs, ANSWERS[answer])
    return render_sheet(
        request, Sheet.from_inputs(scenario.calculator, inputs), layout="scenarios/saved.html", **context
    )


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def private(request: HttpRequest, code: str, key: str) -> HttpResponse:
    scenario = Scenario.objects.get(code=code, key=key)
    if request.method == "POST":
        scenario.delete()
        return HttpResponseRedirect(f"{reverse('mine')}?deleted", status=303)
    context = {"scenario": scenario, "sharing": sharing(request, scenario, for_owner=True)}
    return render(request, "scenarios/private.html", context)


@unlisted
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    owner = Owner(request)
    scenarios = Scenario.objects.filter(owner=owner.digest).defer("inputs", "note")
    page = Paginator(scenarios, _PAGE_LENGTH).get_page(request.GET.get("page"))
    response = render(request, "scenarios/mine.html", {"page": page, "deleted": "deleted" in request.GET})
    return owner.remember(response) if page else response
