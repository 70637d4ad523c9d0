"""A coach's list of students, and what the page of progress shows of coaching, from either side."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TypedField
from calculators.core.forms import NotedForm
from calculators.core.inputs import MAX_NAME_LENGTH
from calculators.core.names import as_seen, read_name
from calculators.drills.models import Question, Student
from calculators.owners.visitors import Visitor
from calculators.reviews.models import CoachedPlayer, CoachNote, ListedDecision, ProgressShare, ReviewedHand
from calculators.reviews.moving import WhoseForm, open_question
from calculators.reviews.situations import MISSED, MISSED_GRADES

from .scope import Scope

MAX_SHARES = 10  # of one student, who may have a link for each coach
WORST_SPOTS = 10  # in the homework that one press makes
_MOST_LISTED = 20  # of notes, and of sets of homework


@dataclass(frozen=True)
class ListedStudent:
    name: str
    key: str

    @property
    def url(self) -> str:
        return f"{reverse('progress')}?player={self.key}"


def students_of(coach: str) -> list[ListedStudent]:
    """Those whose files he uploads and those whose links he keeps, by name."""
    uploaded = CoachedPlayer.objects.filter(owner=coach).values_list("name", "code")
    kept = ProgressShare.objects.filter(kept__owner=coach).exclude(owner=coach).values_list("name", "code")
    students = {ListedStudent(name, code) for name, code in [*uploaded, *kept]}
    return sorted(students, key=lambda student: (as_seen(student.name), student.key))


class ShareForm(NotedForm):
    name = TypedField(_("Your name, as your coach will see it"), read_name, limit=MAX_NAME_LENGTH, needed=True)


class Coaching:
    def __init__(self, request: HttpRequest, scope: Scope) -> None:
        self._request = request
        self._scope = scope
        self._history = scope.history
        self._visitor = Visitor(request).owner
        self.students = students_of(self._visitor)
        self.share_form = ShareForm()
        self.worst_spots = WORST_SPOTS

    @property
    def is_kept(self) -> bool:
        return any(student.key == self._history.key for student in self.students)

    @property
    def is_own_link(self) -> bool:
        """A student is looking at what his coach sees."""
        return self._history.is_shared and self._history.owner == self._visitor

    @cached_property
    def question(self) -> WhoseForm | None:
        return open_question(self._visitor)

    @cached_property
    def shares(self) -> list[tuple[ProgressShare, str]]:
        shares = ProgressShare.objects.filter(owner=self._visitor)
        return [(share, self._request.build_absolute_uri(share.get_absolute_url())) for share in shares]

    @cached_property
    def notes(self) -> list[tuple[CoachNote, str]]:
        """The latest, each with its hand's address. A student sees those of all his coaches, and a coach his own."""
        notes = CoachNote.objects.filter(hand__review__owner=self._history.owner)
        notes = notes.filter(hand__review__player=self._history.player)
        if self._history.is_shared:
            notes = notes.filter(owner=self._visitor)
        of_review = [f"hand__review__{column}" for column in ("code", "name", "room", "tournament", "link_numbers")]
        latest = notes.select_related("hand__review").only("note", "written", "hand__number", *of_review)[:_MOST_LISTED]
        return [(note, self._url_of(note.hand)) for note in latest]

    def _url_of(self, hand: ReviewedHand) -> str:
        return f"{self._history.url_of(hand.review)}?hand={hand.review.link_number(hand.number)}"

    @property
    def has_mistakes(self) -> bool:
        return ListedDecision.objects.filter(MISSED, review__in=self._scope.reviews).exists()

    @property
    def homework_url(self) -> str:
        return self._scope.url("worst-spots")

    @property
    def homework_title(self) -> str:
        return gettext("{name}: worst spots").format(name=self._history.name)

    def _enrolments(self) -> QuerySet[Student]:
        """In this coach's sets alone. A student who has shared no link is known only by the name that he gave."""
        enrolled = Student.objects.filter(homework__owner=self._visitor)
        if self._history.is_shared:
            return enrolled.filter(owner=self._history.owner)
        wanted = as_seen(self._history.name)
        names = enrolled.order_by().values_list("name", flat=True).distinct()
        return enrolled.filter(name__in=[name for name in names if as_seen(name) == wanted])

    @cached_property
    def homework(self) -> list[tuple[Student, int]]:
        """The student's totals in each of the latest sets, and how many questions the set has."""
        totals = {
            "answered": Count("answers"),
            "missed": Count("answers", filter=Q(answers__grade__in=MISSED_GRADES)),
            "lost": Sum("answers__loss_bb", default=0),
        }
        rows = list(self._enrolments().select_related("homework").annotate(**totals).order_by("-id")[:_MOST_LISTED])
        questions = Question.objects.filter(homework__in=[row.homework_id for row in rows]).order_by()
        lengths = dict(questions.values_list("homework").annotate(Count("pk")))
        return [(row, lengths.get(row.homework_id, 0)) for row in rows]
