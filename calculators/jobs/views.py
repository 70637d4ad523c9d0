"""What a page shows and does while its job runs."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap, trigger_client_event

from .asking import keep_wanted, withdraw
from .refusals import OUTAGES, BusyError


@require_safe
@never_cache
def progress(request: HttpRequest, key: str) -> HttpResponse:
    with suppress(BusyError, *OUTAGES):  # the page then asks for its results, and is told the cause
        job = keep_wanted(key)
        if job:
            return render(request, "jobs/status.html", {"job": job})
    # It keeps polling: should the page fail to get its results, it is told again.
    return trigger_client_event(reswap(HttpResponse(), "none"), "solved")


@csrf_exempt  # the calculators' forms carry no token, and a job goes on for anyone who still waits
@require_POST
def cancel(request: HttpRequest, key: str) -> HttpResponse:
    withdraw(key)
    if "HX-Request" in request.headers:
        return render(request, "jobs/cancelled.html")
    # Without a script the whole form was sent here, and this page holds it for the way back.
    page = request.GET.get("page", "")
    page = page if url_has_allowed_host_and_scheme(page, allowed_hosts=None) else "/"
    return render(request, "jobs/cancelled_page.html", {"page": page, "fields": list(request.POST.lists())})
