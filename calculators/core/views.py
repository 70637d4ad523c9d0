"""The views that serve any calculator."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import push_url
from django_htmx.middleware import HtmxDetails

from .calculator import CALCULATORS
from .forms import CalculatorForm
from .language import with_language
from .page import CalculatorPage
from .responses import see_other
from .spreadsheet import csv_response

# Python takes some 200 bytes to undo each one. The site's own forms post as multipart, which has none.
_MOST_ESCAPES = 400_000


@csrf_exempt  # computing changes nothing, and this way a calculator needs no cookie
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def calculator(request: HttpRequest, slug: str) -> HttpResponse:
    return serve(request, CalculatorPage(CALCULATORS[slug]))


@require_safe
def carry(request: HttpRequest, slug: str, to: str) -> HttpResponse:
    """Open one calculator's table in another."""
    page = opened(request, slug)
    target = CalculatorPage(CALCULATORS[to])
    page.holds_back = True
    inputs = target.calculator.adopt(page.inputs.between_hands()) if page.has_answer else None
    if inputs is None:
        return render_page(request, page)
    target.show(*target.calculator.form.carried(page.inputs, page.display, inputs, target.display))
    caveats = (f"&carried={each.name}" for each in target.calculator.caveats if each.applies(page.inputs))
    return HttpResponseRedirect(target.url + "".join(caveats))


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    page = opened(request, slug)
    if page.calculator.spreadsheet is None:
        raise Http404
    if page.report is None and page.job is None:
        return render_page(request, page)
    return csv_response(page.calculator.spreadsheet(page.inputs), f"{slug}.csv")


def opened(request: HttpRequest, slug: str) -> CalculatorPage:
    page = CalculatorPage(CALCULATORS[slug])
    page.open(request.GET)
    return page


def serve(request: HttpRequest, page: CalculatorPage) -> HttpResponse:
    """A button named `do` changes the fields, `show` what is on show, and `go` leaves with the inputs."""
    if request.method != "POST":
        return _serve_link(request, page)
    if request.content_type != "multipart/form-data" and request.body.count(b"%") > _MOST_ESCAPES:
        raise RequestDataTooBig
    posted = request.POST
    form = page.calculator.form(posted, request.FILES)
    edits = _edits(posted, form)
    for button in (*edits, posted.get("show", "")):
        form = form.pressed(button)
    page.submit(form)
    action = posted.get("do", "").partition(":")[0]
    page.holds_back = action in form.like_typing or _starts_no_solve(posted)
    answered = page.has_answer
    linked = bool(page.query)
    page.form.notices += page.notices_on_the_address()
    destination = _destination(page, posted.get("go", ""), answered=answered) if linked else ""
    if HtmxDetails(request):
        response = render_page(request, page, layout="core/fragment.html", swap_slots=True, redraw=bool(edits))
        if linked:
            push_url(response, page.url)
        if destination:
            # With HX-Redirect htmx would leave before the address held the inputs, which Back returns to.
            response["Leave-To"] = destination
        return response
    if destination or (answered and linked and not edits):
        return see_other(destination or f"{page.url}#results")
    return render_page(request, page, unfolded=action not in page.form.on_the_result)


def _serve_link(request: HttpRequest, page: CalculatorPage) -> HttpResponse:
    page.open(request.GET)
    carried = request.GET.getlist("carried")
    page.form.notices += [each.notice for each in page.calculator.caveats if each.name in carried]
    if "held" in request.GET and page.has_answer:
        page.form.notices += page.notices_on_the_address()
    return render_page(request, page)


def _edits(posted: Mapping[str, Any], form: CalculatorForm) -> list[str]:
    """The buttons that change the fields: the one that was pressed or, for Calculate, those that wait."""
    if "do" in posted:
        return [posted["do"]]
    if "show" in posted or "typing" in posted:
        return []
    return form.pending_buttons()


def _starts_no_solve(posted: Mapping[str, Any]) -> bool:
    is_typing = posted.get("typing") == ""  # with a value, it is the script asking again once a job is done
    is_leaving = "go" in posted
    stays_cancelled = "cancelled" in posted and "show" in posted  # only "Start again" undoes a Cancel
    return is_typing or is_leaving or stays_cancelled


def _destination(page: CalculatorPage, button: str, *, answered: bool) -> str:
    name, _colon, argument = button.partition(":")
    if name == "language":
        return with_language(page.url, argument)
    if answered and name in ("save", "download", "drill", "collect"):
        return f"{reverse(name, args=[page.calculator.slug])}?{page.query}"
    if answered and name == "carry" and argument in CALCULATORS:
        return f"{reverse(name, args=[page.calculator.slug, argument])}?{page.query}"
    return ""


def render_page(request: HttpRequest, page: CalculatorPage, **extra: Any) -> HttpResponse:
    calculator = page.calculator
    report = page.report
    if page.busy and (request.method != "POST" or HtmxDetails(request)):
        raise page.busy  # the address or the browser still has the inputs, so the refusal can be a cheap one
    context = {
        "layout": "base.html",
        "form_id": "calculator",
        "page": page,
        "calculator": calculator,
        "form": page.form,
        "inputs": page.inputs,
        "display": page.display,
        "report": report,
        "explanation": f"{calculator.templates}/explanation.{get_language()}.html",
    }
    refused = not page.has_answer and (request.method == "POST" or page.errors)
    response = render(
        request,
        f"{calculator.templates}/page.html",
        context | page.form.extra_context | extra,
        status=422 if refused else 200,
    )
    return page.busy.mark(response) if page.busy else response
