"""What drills and homework store."""

import hashlib
from datetime import timedelta

from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from calculators.jobs.allowances import Allowance
from calculators.owners.belongings import owner_locked_out, renew_keys
from calculators.ranges.verdicts import GRADE_NAMES
from calculators.reviews.situations import MISSED_GRADES
from calculators.scenarios.models import MAX_TITLE_LENGTH, new_code, new_key

from .spots import Marked, Moment, SolvedSpot, SpotBeforeTheFlop
from .stages import OWN, STAGES, Choice
from .street_spots import SpotAfterTheFlop, SpotToSolve

# The JSON fields hold SolvedSpot, SpotToSolve and Choice. A new field with a default keeps the version. Any other
# change takes a new one, an upgrade, and stored examples in tests/site/drills/.
FORMAT_VERSION = 3
MAX_QUESTIONS = 100
MAX_STUDENTS = 200
MAX_SETS = 200
MAX_NOTE_LENGTH = 2000
# A row costs one, and a new spot one for each 2 kB, which bounds what one address can add to the database.
ROWS = Allowance("drill rows", limit=50_000, seconds=3600)
BYTES_PER_ROW = 2000


class SpotManager(models.Manager["Spot"]):
    def keep(self, solved: SolvedSpot | SpotToSolve, client: str) -> "Spot":
        text = solved.model_dump_json()
        key = hashlib.sha256(text.encode()).hexdigest()
        if not self.filter(key=key).update(used=timezone.now()):
            ROWS.spend(client, len(text) // BYTES_PER_ROW)
        return self.get_or_create(key=key, defaults={"data": solved.model_dump(mode="json")})[0]

    def delete_unused(self) -> None:
        """The wait spares a spot whose first user is about to be stored."""
        old = self.filter(used__lt=timezone.now() - timedelta(minutes=10))
        old.filter(attempt=None, mistake=None, question=None).only("key").delete()


class Spot(models.Model):
    """Once solved it never changes, so everyone who is asked it shares one row."""

    key = models.CharField(primary_key=True, max_length=64)
    version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    data = models.JSONField()
    used = models.DateTimeField(default=timezone.now)

    objects = SpotManager()

    def __str__(self) -> str:
        return self.key

    @cached_property
    def solved(self) -> SolvedSpot:
        return (SpotAfterTheFlop if "asked" in self.data else SpotBeforeTheFlop).model_validate(self.data)

    @property
    def to_solve(self) -> SpotToSolve | None:
        """Only a review's mistake that has not been asked yet has one."""
        return SpotToSolve.model_validate(self.data) if "tree" in self.data else None

    @property
    def moment(self) -> Moment:
        return (self.to_solve or self.solved).moment

    def solve(self) -> None:
        """It keeps its key, by which the review's mistake is known again. May raise StillWorking."""
        if waiting := self.to_solve:
            self.data = waiting.solved().model_dump(mode="json")
            self.save(update_fields=["data"])


class Asked(models.Model):
    spot = models.ForeignKey(Spot, models.PROTECT)
    hand = models.CharField(max_length=4)

    class Meta:
        abstract = True

    @cached_property
    def title(self) -> str:
        return self.spot.solved.title

    @property
    def hand_name(self) -> str:
        return self.spot.solved.hand_name(self.hand)

    @property
    def move_labels(self) -> dict[str, str]:
        return {move.code: move.label for move in self.spot.solved.offered}

    def marked(self, move: str) -> Marked:
        return self.spot.solved.marked(self.hand, move)


class Graded(models.Model):
    move = models.CharField(max_length=32, blank=True)  # empty until it is answered
    grade = models.CharField(max_length=8, blank=True, choices=list(GRADE_NAMES.items()))
    loss_bb = models.FloatField(default=0)

    class Meta:
        abstract = True

    @property
    def is_missed(self) -> bool:
        return self.grade in MISSED_GRADES


class Round(models.Model):
    code = models.CharField(_("code"), max_length=32, unique=True, default=new_code)
    owner = models.CharField(_("browser"), max_length=64, db_index=True)
    choice = models.JSONField()
    seed = models.PositiveIntegerField()
    table = models.PositiveIntegerField(default=0)  # how many it has moved on from
    created = models.DateTimeField(_("made on"), auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")

    def __str__(self) -> str:
        if stage := STAGES.get(self.chosen.stage):
            street = [gettext("After the flop")] if self.chosen.situations else []
            return " · ".join([*street, str(stage.name), f"{self.chosen.depth}\u00a0bb"])
        return gettext("My own table") if self.chosen.stage == OWN else gettext("My mistakes")

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.code])

    @cached_property
    def chosen(self) -> Choice:
        return Choice.model_validate(self.choice)


class Attempt(Asked, Graded):
    round = models.ForeignKey(Round, models.CASCADE, related_name="attempts")
    number = models.PositiveSmallIntegerField()  # from 1
    kind = models.CharField(max_length=16)
    answered = models.DateTimeField(null=True)
    # In a round of mistakes, the hand of the mistake that this one asks again. Release 2.0.0 left it empty.
    missed_hand = models.CharField(max_length=4, blank=True, default="")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_attempt_for_each_number")]

    def __str__(self) -> str:
        return self.hand


class Mistake(Asked):
    """A missed hand at a spot, which comes back."""

    owner = models.CharField(_("browser"), max_length=64, db_index=True)
    streak = models.PositiveSmallIntegerField(default=0)  # of right answers since
    due = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["due", "id"]
        verbose_name = _("mistake")
        verbose_name_plural = _("mistakes")

    def __str__(self) -> str:
        return self.hand


class HomeworkSet(models.QuerySet["Homework"]):
    def labelled(self) -> "HomeworkSet":
        """With what `label` needs, in a number of queries that doesn't grow with the sets."""
        first = Question.objects.filter(homework__title="").select_related("spot")[:1]
        return self.prefetch_related(models.Prefetch("questions", first, to_attr="first_questions"))

    def still_open(self) -> "HomeworkSet":
        return self.filter(~models.Exists(Answer.objects.filter(student__homework=models.OuterRef("pk"))))


class Homework(models.Model):
    code = models.CharField(_("code"), max_length=32, unique=True, default=new_code)  # of the students' link
    key = models.CharField(max_length=32, default=new_key)  # of the coach's
    owner = models.CharField(_("browser"), max_length=64, db_index=True)
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH, blank=True)
    created = models.DateTimeField(_("made on"), auto_now_add=True)

    objects = HomeworkSet.as_manager()

    class Meta:
        ordering = ["-id"]
        verbose_name = _("homework set")
        verbose_name_plural = _("homework sets")

    def __str__(self) -> str:
        return self.title or gettext("Homework")

    def get_absolute_url(self) -> str:
        return reverse("homework", args=[self.code])

    @property
    def private_url(self) -> str:
        return reverse("coach", args=[self.code, self.key])

    @property
    def label(self) -> Text:
        """What tells it from others, for the coach. Its first question stands in for a title."""
        first = [] if self.title else self.first_questions  # type: ignore[attr-defined]
        return f"{first[0].hand_name} · {first[0].title}" if first else str(self)

    @property
    def is_closed(self) -> bool:
        """To changes of its hands and their order, once anyone has answered."""
        return Answer.objects.filter(student__homework=self).exists()


@receiver(owner_locked_out)
def _renew_private_links(owner: str, **_signal: object) -> None:
    renew_keys(Homework.objects.filter(owner=owner))


class Question(Asked):
    homework = models.ForeignKey(Homework, models.CASCADE, related_name="questions")
    place = models.PositiveSmallIntegerField()
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["place", "id"]

    def __str__(self) -> str:
        return self.hand


class Student(models.Model):
    homework = models.ForeignKey(Homework, models.CASCADE, related_name="students")
    owner = models.CharField(_("browser"), max_length=64, db_index=True)
    name = models.CharField(_("name"), max_length=60)
    is_signed_out = models.BooleanField(_("signed out"), default=False)  # to leave a shared browser to the next student

    class Meta:
        ordering = ["id"]
        verbose_name = _("student")
        verbose_name_plural = _("students")

    def __str__(self) -> str:
        return self.name


class Withdrawal(models.Model):
    """All that is left of a student who deleted everything."""

    homework = models.ForeignKey(Homework, models.CASCADE, related_name="withdrawals")
    answered = models.PositiveSmallIntegerField()  # how many questions
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return str(self.created)


class Answer(Graded):
    student = models.ForeignKey(Student, models.CASCADE, related_name="answers")
    question = models.ForeignKey(Question, models.CASCADE, related_name="answers")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "question"], name="the_first_answer_counts")]

    def __str__(self) -> str:
        return self.move
