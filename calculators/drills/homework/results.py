"""Students against questions."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.drills.models import MAX_STUDENTS, Answer, Homework, Question, Student
from calculators.ranges.verdicts import GRADE_NAMES

_MOST_MISSED = 5


@dataclass(frozen=True)
class Column:
    number: int
    question: Question
    labels: dict[str, str]  # of its moves
    answers: dict[int, Answer]  # by student

    @property
    def missed(self) -> int:
        return sum(answer.is_missed for answer in self.answers.values())


@dataclass(frozen=True)
class Row:
    student: Student
    cells: list[tuple[Answer, str] | None]  # with the move in words
    same_browser_as: str  # the name of an earlier student there, who may have shown this one the solutions

    @property
    def answered(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def loss_bb(self) -> float:
        return sum(cell[0].loss_bb for cell in self.cells if cell)


class HomeworkResults:
    grades = GRADE_NAMES  # for the key to the colours

    def __init__(self, homework: Homework) -> None:
        self.columns = [
            Column(
                number,
                question,
                question.move_labels,
                {answer.student_id: answer for answer in question.answers.all()},
            )
            for number, question in enumerate(homework.questions.prefetch_related("spot", "answers"), 1)
        ]
        self.rows = list(self._rows(homework))
        self.withdrawals = list(homework.withdrawals.all()[:MAX_STUDENTS])
        missed = sorted((column for column in self.columns if column.missed), key=lambda column: -column.missed)
        self.most_missed = missed[:_MOST_MISSED]

    def _rows(self, homework: Homework) -> Iterator[Row]:
        first_names: dict[str, str] = {}  # by browser
        for student in homework.students.all():
            yield Row(student, list(self._cells(student)), first_names.get(student.owner, ""))
            first_names.setdefault(student.owner, student.name)

    def _cells(self, student: Student) -> Iterator[tuple[Answer, str] | None]:
        for column in self.columns:
            answer = column.answers.get(student.pk)
            yield (answer, column.labels[answer.move]) if answer else None

    def spreadsheet(self) -> Iterator[tuple[str | float, ...]]:
        yield (
            *(gettext("Student"), gettext("Question"), gettext("Decision"), gettext("Hand")),
            *(gettext("Move"), gettext("Grade"), gettext("Big blinds lost"), gettext("Same browser as")),
        )
        for row in self.rows:
            for column, cell in zip(self.columns, row.cells, strict=True):
                asked = (column.number, column.question.title, column.question.hand_name)
                given: tuple[str | float, ...] = ("", "", "")
                if cell:
                    answer, move = cell
                    given = (move, answer.get_grade_display(), answer.loss_bb)
                yield row.student.name, *asked, *given, row.same_browser_as
