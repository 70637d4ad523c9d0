"""The students' link: a name, each question in turn, and only then the solutions."""

from django.db import transaction
from django.db.models import Count, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculators.core.names import as_seen
from calculators.core.responses import see_other, unlisted
from calculators.core.wording import word
from calculators.drills.models import MAX_STUDENTS, ROWS, Answer, Homework, Question, Student, Withdrawal
from calculators.drills.pages import forms_and_reads
from calculators.jobs.allowances import client_of
from calculators.owners.visitors import Visitor
from pokercalc.engine import InputError

from .finding import explaining_a_missing_set
from .forms import NameForm


def note_withdrawals(owner: str) -> None:
    """Before an owner's answers are deleted. Or else a student could see the solutions and start again unnoticed."""
    students = Student.objects.filter(owner=owner).annotate(answered=Count("answers")).filter(answered__gt=0)
    Withdrawal.objects.bulk_create(
        Withdrawal(homework_id=student.homework_id, answered=student.answered) for student in students
    )


@transaction.atomic
def _enrol(homework: Homework, owner: str, name: str, *, is_returning: bool) -> None:
    students = list(Homework.objects.select_for_update().get(pk=homework.pk).students.all())
    namesakes = [student for student in students if as_seen(student.name) == as_seen(name)]
    began_here = next((student for student in namesakes if student.owner == owner), None)
    if began_here and is_returning:
        homework.students.filter(pk=began_here.pk).update(is_signed_out=False)
    elif namesakes:
        raise InputError("name_used_here" if began_here else "name_taken")
    elif len(students) >= MAX_STUDENTS:
        raise InputError("class_full", limit=MAX_STUDENTS)
    else:
        homework.students.create(owner=owner, name=name)


def _ask_name(request: HttpRequest, homework: Homework, visitor: Visitor) -> HttpResponse:
    form = NameForm(request.POST if "name" in request.POST else None)
    may_return = False
    if form.is_valid():
        try:
            ROWS.spend(client_of(request), 1)
            _enrol(homework, visitor.claim(), form.cleaned_data["name"], is_returning="return" in request.POST)
            return see_other(homework.get_absolute_url())
        except InputError as error:
            form.add_error("name", word(error))
            may_return = error.code == "name_used_here"
    context = {"homework": homework, "form": form, "may_return": may_return}
    return render(request, "drills/name.html", context, status=422 if form.errors else 200)


def _token(student: Student, question: Question) -> str:
    """An answer must not count for the next student at this computer, or for a hand that the coach has changed."""
    return f"{student.pk}-{question.pk}-{question.hand}"


def _answer(student: Student, question: Question, move: str) -> None:
    marked = question.marked(move)
    fields = {"move": move, "grade": marked.verdict.grade, "loss_bb": marked.loss_bb}
    with transaction.atomic():
        homework = Homework.objects.select_for_update().get(pk=student.homework_id)  # as an edit does
        is_unchanged = homework.questions.filter(pk=question.pk, hand=question.hand).exists()
        if is_unchanged and homework.students.filter(pk=student.pk).exists():
            student.answers.get_or_create(question=question, defaults=fields)


def _done(
    request: HttpRequest, student: Student, questions: list[Question], answers: dict[int, Answer]
) -> HttpResponse:
    prefetch_related_objects(questions, "spot")
    total = {
        "decisions": len(answers),
        "missed": sum(answer.is_missed for answer in answers.values()),
        "loss": sum(answer.loss_bb for answer in answers.values()) / max(len(answers), 1),
    }
    done = [(question, _token(student, question), answers[question.pk]) for question in questions]
    context = {"homework": student.homework, "student": student, "done": done, "total": total}
    return render(request, "drills/done.html", context)


def _next_page(request: HttpRequest, student: Student) -> HttpResponse:
    """A post answers a question, `?hand=` shows one that has been answered, and anything else asks the next."""
    questions = list(student.homework.questions.all())
    token = (request.POST or request.GET).get("hand")
    named = next((each for each in questions if _token(student, each) == token), None)
    move = request.POST.get("answer", "")
    if named and move in named.spot.solved.moves:
        ROWS.spend(client_of(request), 1)
        _answer(student, named, move)

    answers = {answer.question_id: answer for answer in student.answers.all()}
    to_come = [each for each in questions if each.pk not in answers]
    if named and named.pk in answers:
        question = named
    elif to_come:
        question = to_come[0]
    else:
        return _done(request, student, questions, answers)

    context = {
        "heading": student.homework,
        "student": student,
        "url": student.homework.get_absolute_url(),
        "number": questions.index(question) + 1,
        "length": len(questions),
        "token": _token(student, question),
        "recorded": "",
        "marked": None,
        "question": question.spot.solved.question(question.hand),
    }
    answer = answers.get(question.pk)
    if answer and to_come:  # a grid, a grade or a note would give other answers away
        context["recorded"] = question.move_labels[answer.move]
    elif answer:
        context["marked"] = question.marked(answer.move)
        context["note"] = question.note
    return render(request, "drills/play.html", context)


@unlisted
@forms_and_reads
@explaining_a_missing_set
def work(request: HttpRequest, code: str) -> HttpResponse:
    homework = Homework.objects.get(code=code.lower())
    visitor = Visitor(request)
    signed_in = homework.students.filter(owner=visitor.owner, is_signed_out=False)
    if "sign_out" in request.POST:
        signed_in.update(is_signed_out=True)
        return see_other(homework.get_absolute_url())
    student = signed_in.first()
    if student is None:
        return visitor.remember(_ask_name(request, homework, visitor))
    return _next_page(request, student)
