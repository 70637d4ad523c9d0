"""The home page and the pages of the calculators."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from .menu import CALCULATORS
from .rendering import render_sheet, render_update
from .sheets import Sheet
from .spreadsheet import csv_response
from .uploads import posted_text


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "core/home.html")


@csrf_exempt  # computing changes nothing, and this way a calculator needs no cookie
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def calculator(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method != "POST":
        sheet = Sheet.from_query(CALCULATORS[slug], request.GET)
        sheet.form.reminder = sheet.calculator.adoption_reminder if "carried" in request.GET else ""
        return render_sheet(request, sheet)
    sheet = Sheet.from_typed(CALCULATORS[slug], posted_text(request))
    sheet.form.is_valid()
    if "HX-Request" in request.headers:
        return render_update(request, sheet)
    if sheet.acted or sheet.report is None:
        return render_sheet(request, sheet)
    return HttpResponseRedirect(f"{sheet.url}#results", status=303)


@require_safe
def carry(request: HttpRequest, slug: str, to: str) -> HttpResponse:
    """Open one calculator's table in another."""
    sheet, target = Sheet.from_query(CALCULATORS[slug], request.GET), CALCULATORS[to]
    if sheet.report is None or (inputs := target.adopted(sheet.form.inputs)) is None:
        return render_sheet(request, sheet)
    return HttpResponseRedirect(f"{Sheet.from_inputs(target, inputs).url}&carried")


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    sheet = Sheet.from_query(CALCULATORS[slug], request.GET)
    if sheet.calculator.spreadsheet is None:
        raise Http404
    if sheet.report is None:
        return render_sheet(request, sheet)
    return csv_response(sheet.calculator.spreadsheet(sheet.form.inputs), f"{slug}.csv")
