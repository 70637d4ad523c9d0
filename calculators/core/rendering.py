"""A filled-in calculator as a page, or as the parts of one that htmx swaps."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language

from .menu import CALCULATORS
from .sheets import Sheet


def render_sheet(request: HttpRequest, sheet: Sheet, **extra: Any) -> HttpResponse:
    calculator, report = sheet.calculator, sheet.report
    if sheet.busy and (request.method != "POST" or "HX-Request" in request.headers):
        raise sheet.busy  # the address or the browser still has the inputs, so the refusal can be a cheap one
    others = [other for other in CALCULATORS.values() if report and other != calculator]
    context = {
        "layout": "base.html",
        "sheet": sheet,
        "calculator": calculator,
        "form": sheet.form,
        "report": report,
        "current_query": sheet.query if request.method == "POST" else "",
        "explanation": f"{calculator.templates}/explanation.{get_language()}.html",
        "downloads": calculator.spreadsheet is not None,
        "adopters": [other for other in others if other.adopted(sheet.form.inputs)],
    }
    status = 422 if report is None and (request.method == "POST" or sheet.trouble) else 200
    response = render(request, f"{calculator.templates}/page.html", context | extra, status=status)
    return sheet.busy.mark(response) if sheet.busy else response


def render_update(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """While someone types only the slots are swapped, so no reply can undo a keystroke. A `do` button redraws all."""
    redraw, typing = sheet.acted, request.headers.get("HX-Trigger") == "inputs"
    response = render_sheet(request, sheet, layout="fragment.html", swap_slots=not redraw, draft=typing)
    response["HX-Reswap"] = "outerHTML" if redraw else "none"
    # A run of keystrokes makes one step in the browser's history, so that Back goes to the last finished question.
    same_step = request.POST.get("draft") or request.headers.get("HX-Current-URL", "").endswith(sheet.url)
    response["HX-Replace-Url" if same_step and "show" not in request.POST else "HX-Push-Url"] = sheet.url
    return response
