"""The coach's private link: editing, previewing and copying a set, and how its students did."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from calculators.core.responses import see_other, unlisted
from calculators.core.spreadsheet import csv_response
from calculators.core.wording import word
from calculators.drills.models import ROWS, Homework, Question
from calculators.drills.pages import forms_and_reads
from calculators.jobs.allowances import client_of
from calculators.owners.visitors import Visitor
from calculators.scenarios.models import MAX_TITLE_LENGTH
from calculators.scenarios.sharing import sharing
from pokercalc.engine import InputError

from .collecting import new_set
from .editing import Editor
from .finding import explaining_a_missing_set, remember_opened
from .results import HomeworkResults


@transaction.atomic
def _copy(request: HttpRequest, homework: Homework, owner: str) -> Homework:
    """It has no students, and belongs to the browser that makes it."""
    questions = list(homework.questions.all())
    ROWS.spend(client_of(request), 1 + len(questions))
    title = gettext("Copy of {title}").format(title=homework)
    copy = new_set(owner, title[:MAX_TITLE_LENGTH])
    Question.objects.bulk_create(
        Question(homework=copy, spot_id=each.spot_id, hand=each.hand, note=each.note, place=each.place)
        for each in questions
    )
    return copy


def _after_saving(request: HttpRequest, homework: Homework, editor: Editor) -> HttpResponse:
    """The ways to leave the form are buttons of it, so that none of them loses a note."""
    if editor.came_too_late:
        raise InputError("set_closed")
    if editor.action == "add":
        return remember_opened(see_other(reverse("drills")), homework)
    if editor.action == "preview" and editor.question:
        return see_other(reverse("coach-preview", args=[homework.code, homework.key, editor.question.pk]))
    if editor.action == "copy":
        visitor = Visitor(request)
        copy = _copy(request, homework, visitor.claim())
        messages.info(request, gettext("This is the copy. It has links of its own, and no students yet."))
        return visitor.remember(see_other(copy.private_url))
    messages.info(request, gettext("Your changes are saved."))
    place = editor.question and editor.question.pk  # a removed question has none
    return see_other(f"{homework.private_url}#q{place or ''}")


def _page(request: HttpRequest, homework: Homework, editor: Editor) -> HttpResponse:
    context = {
        "homework": homework,
        "results": HomeworkResults(homework),
        "editor": editor,
        "sharing": sharing(request, homework, for_owner=True),
    }
    response = render(request, "drills/coach.html", context, status=422 if editor.has_errors else 200)
    return remember_opened(response, homework)


def _edit(request: HttpRequest, homework: Homework) -> HttpResponse:
    with transaction.atomic():
        locked = Homework.objects.select_for_update().get(pk=homework.pk)
        editor = Editor(locked, request.POST)
        if not editor.has_errors:
            editor.save()
    if editor.has_errors:
        return _page(request, homework, editor)
    try:
        return _after_saving(request, locked, editor)
    except InputError as error:
        messages.error(request, word(error) + " " + gettext("The title and the notes are saved."))
        return see_other(f"{homework.private_url}#q")


@transaction.atomic
def _remove_student(homework: Homework, pk: str) -> None:
    for student in Homework.objects.select_for_update().get(pk=homework.pk).students.all():
        if str(student.pk) == pk:
            student.delete()


@unlisted
@forms_and_reads
@explaining_a_missing_set
def manage(request: HttpRequest, code: str, key: str) -> HttpResponse:
    homework = Homework.objects.labelled().get(code=code, key=key)
    if request.method != "POST":
        return _page(request, homework, Editor(homework, None))
    if "delete" in request.POST:
        homework.delete()
        return see_other(reverse("mine"))
    if "student" in request.POST:
        _remove_student(homework, request.POST.get("student", ""))
        return see_other(homework.private_url)
    return _edit(request, homework)


@unlisted
@require_safe
@explaining_a_missing_set
def preview(request: HttpRequest, code: str, key: str, pk: int) -> HttpResponse:
    """A question with its solution and note. It stores nothing, so the set stays open."""
    homework = Homework.objects.get(code=code, key=key)
    questions = list(homework.questions.all())
    at = next((at for at, each in enumerate(questions) if each.pk == pk), None)
    if at is None:
        return see_other(homework.private_url)
    asked = questions[at]
    context = {
        "homework": homework,
        "number": at + 1,
        "length": len(questions),
        "asked": asked,
        "previous": questions[at - 1] if at else None,
        "next": questions[at + 1] if at + 1 < len(questions) else None,
        "question": asked.spot.solved.question(asked.hand),
        "marked": asked.spot.solved.solution(asked.hand),
    }
    return render(request, "drills/preview.html", context)


@unlisted
@require_safe
@explaining_a_missing_set
def download(request: HttpRequest, code: str, key: str) -> HttpResponse:
    return csv_response(HomeworkResults(Homework.objects.get(code=code, key=key)).spreadsheet(), "homework.csv")
