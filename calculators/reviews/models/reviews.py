"""A stored review, its hands, and a row for each decision, from which lists and totals are made."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from calculators.core.storable import storable
from pokercalc.engine.cards import HAND_INDEX, combo_of, hand_of
from pokercalc.engine.grading import NodeStrategy
from pokercalc.engine.table import positions
from pokercalc.readers.cards import read_cards
from pokercalc.readers.histories import Account, Facts, Hand

from ..grades import PreflopGrade
from ..inputs import Basis, HandSettings, Plan, Settings, Task, plan
from ..luck import AllIn
from ..pots import pots_faced
from ..results import Result, TypedResult, result_in_files
from ..streets import StreetDecision
from ..totals import ACTIONS, PackedTotals
from ..unread import UnreadHands

# The JSON fields hold Facts, Settings, Basis, Hand, HandSettings, Task, PreflopGrade, StreetDecision, NodeStrategy,
# AllIn, UnreadHands, Account, TypedResult and Result.
# A new field with a default in any of them keeps the version. Any other change takes a new one, an
# upgrade, and examples in tests/site/reviews/.
FORMAT_VERSION = 3
MODEL_VERSION = 3  # it rises whenever the same hand at the same table may get another grade
NOT_SOLVED = 0  # in place of a version, for a hand that the server failed to solve
MAX_NOTE_LENGTH = 2000
SIMULATED_OWNER = "simulated"  # of the reviews that the site ships, which anyone may read. No browser is his


class Streets(models.TextChoices):
    """How far a hand's play after the flop has got."""

    NONE = ""  # the hero made no move there
    OFFERED = "offered"  # in a review from an earlier release, until its owner asks
    WAITING = "waiting"
    GRADED = "graded"


# Of hands: those that wait for their grades before the flop, after it, and either.
PENDING = ~models.Q(graded=models.F("wanted"))
STREETS_PENDING = models.Q(streets=Streets.WAITING)
UNFINISHED = PENDING | STREETS_PENDING

_HAND = TypeAdapter(Hand)
_FACTS = TypeAdapter(Facts)
_ACCOUNT = TypeAdapter(Account)
_BASIS = TypeAdapter(Basis)
LONGEST_TEXT = 64  # of a hand's id, a tournament's number and a player's name


def new_code() -> str:
    return get_random_string(20, "abcdefghjkmnpqrstuvwxyz23456789")


class ReviewManager(models.Manager["Review"]):
    def recent(self, owner: str) -> "list[Review]":
        """Each has `lost`, in big blinds, once a decision has a grade."""
        graded = ListedDecision.objects.filter(review=models.OuterRef("pk")).exclude(grade="").values("review")
        lost = models.Subquery(graded.annotate(lost=models.Sum("loss_bb")).values("lost"))
        latest = self.filter(pk__in=self.filter(owner=owner, player=None).values("pk")[:6])
        return list(latest.defer("facts", "settings", "basis", "unread").annotate(lost=lost))

    def with_hands(self) -> "models.QuerySet[Review]":
        return self.filter(models.Exists(ReviewedHand.objects.filter(review=models.OuterRef("pk"))))


class Review(models.Model):
    code = models.CharField(_("code"), max_length=32, unique=True, default=new_code)  # in the owner's address
    share_code = models.CharField(max_length=32, blank=True, db_index=True)  # empty until it is shared
    owner = models.CharField(max_length=64, db_index=True)
    # The address whose time the grading takes, until it is done.
    client = models.CharField(max_length=32, blank=True, db_index=True)
    version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    name = models.CharField(_("name"), max_length=200, blank=True)
    room = models.CharField(_("room"), max_length=40)
    tournament = models.CharField(_("tournament"), max_length=200, blank=True)  # the room's number for it
    player = models.ForeignKey("CoachedPlayer", models.CASCADE, null=True, blank=True, related_name="reviews")
    screen_name = models.CharField(max_length=LONGEST_TEXT, blank=True)  # the hero's, if it tells who he is
    asks_player = models.BooleanField(default=False)  # until its owner says whose hands these are
    played = models.DateField(_("played on"), default=timezone.localdate)  # by the room's clock, or else its upload's
    buy_in = models.FloatField(null=True, blank=True)  # of one entry
    # The review of the same tournament that stands for this one in progress.
    counted_in = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="copies")
    result = models.JSONField(default=dict)  # from the next four
    typed_result = models.JSONField(default=dict)
    account = models.JSONField(default=dict)
    facts = models.JSONField()
    settings = models.JSONField()
    basis = models.JSONField(default=dict)
    unread = models.JSONField(default=dict)
    # What links call each hand, in the order of play. It is empty until earlier hands come and shift the others.
    link_numbers = models.JSONField(default=list)
    upload = models.CharField(max_length=32, blank=True)  # the same for reviews whose files came together
    prizes_from = models.CharField(max_length=32, blank=True)  # the code of the namesake that they were typed for
    is_saved = models.BooleanField(_("saved"), default=False)
    shows_names = models.BooleanField(default=False)  # of the opponents, to those it is shared with
    created = models.DateTimeField(_("made on"), auto_now_add=True, db_index=True)

    objects = ReviewManager()

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["owner", "tournament"], name="reviews_of_a_tournament")]
        verbose_name = _("review")
        verbose_name_plural = _("reviews")

    def __str__(self) -> str:
        return self.name or f"{self.room} {self.tournament}".strip()

    def get_absolute_url(self) -> str:
        return f"{reverse('reviews')}{self.code}/"

    @property
    def share_url(self) -> str:
        return f"{reverse('reviews')}shared/{self.share_code}/"

    @property
    def is_simulated(self) -> bool:
        return self.owner == SIMULATED_OWNER

    def link_number(self, number: int) -> int:
        """What `?hand=` calls the hand that now has this number. It never changes, so a link keeps to its hand."""
        return int(self.link_numbers[number - 1]) if number <= len(self.link_numbers) else number

    def number_linked(self, link_number: int) -> int:
        return int(self.link_numbers.index(link_number)) + 1 if link_number in self.link_numbers else link_number

    def known(self) -> Facts:
        return _FACTS.validate_python(self.facts)

    def given(self) -> Settings:
        return Settings.model_validate(self.settings)

    def own(self) -> Account:
        return _ACCOUNT.validate_python(self.account)

    def outcome(self) -> Result:
        return Result.model_validate(self.result)

    def result_in_files(self) -> Result:
        return result_in_files(self.room, self.known(), self.own(), self.given())

    def type_result(self, typed: TypedResult) -> None:
        self.typed_result = typed.model_dump(exclude_defaults=True)
        self._note_result()
        self.save(update_fields=["typed_result", "result"])

    def _note_result(self) -> None:
        typed = TypedResult.model_validate(self.typed_result)
        self.result = self.result_in_files().corrected(typed).model_dump(exclude_defaults=True)

    def note_files(self, facts: Facts, account: Account) -> None:
        """`note_down` or `replan` must follow."""
        self.facts = storable(_FACTS.dump_python(facts, mode="json"))
        self.account = storable(_ACCOUNT.dump_python(account, mode="json", exclude_defaults=True))
        if account.started:
            self.played = account.started.date()

    def graded_on(self) -> Basis:
        return _BASIS.validate_python(self.basis)

    def not_read(self) -> UnreadHands:
        return UnreadHands.model_validate(self.unread)

    def note_down(self, facts: Facts, settings: Settings, basis: Basis) -> None:
        self.facts = _FACTS.dump_python(facts, mode="json")
        self.settings = settings.model_dump(mode="json")
        self.buy_in = settings.over(facts).buy_in
        self.basis = _BASIS.dump_python(basis, mode="json")
        self._note_result()

    def plan(self, rows: "Sequence[ReviewedHand]") -> Plan:
        """`rows` are all of its hands, in order. May raise InputError."""
        by_hand = {at: row.given() for at, row in enumerate(rows) if row.settings}
        return plan([row.read() for row in rows], self.known(), self.given(), by_hand)

    def replan(self, client: str) -> None:
        """Saves a change of settings or facts, and marks the hands that it touches to be graded again."""
        rows = list(self.hands.only("review", "number", "hand", "settings", "wanted"))
        basis, tasks = self.plan(rows)
        self.note_down(self.known(), self.given(), basis)
        self.client = client
        self.save(update_fields=["facts", "settings", "buy_in", "basis", "result", "prizes_from", "client"])
        if not rows:
            return
        changed = [
            ReviewedHand(review=self, number=row.number, hand={}, **planned(task))
            for row, task in zip(rows, tasks, strict=True)
            if row.wanted != task.key
        ]
        # As an insert that conflicts, since `bulk_update` takes seconds for thousands of rows.
        fields = ["graded", *planned(tasks[0])]
        conflicts = {"update_conflicts": True, "unique_fields": ["review", "number"], "update_fields": fields}
        ReviewedHand.objects.bulk_create(changed, **conflicts)  # type: ignore[arg-type]
        self._drop_stale_grades()

    def _drop_stale_grades(self) -> None:
        self.hands.filter(graded="", streets=Streets.GRADED).update(streets=Streets.WAITING)
        self.listed.filter(hand__graded="").delete()
        ReviewTotals.add_up(self.pk)

    def last_hand(self) -> "ReviewedHand":
        return self.hands.defer("grids", "decisions").latest("number")

    def pending(self) -> models.QuerySet["ReviewedHand"]:
        """The hands that wait for a grade on any street."""
        return self.hands.filter(UNFINISHED)

    def outdated(self) -> models.QuerySet["ReviewedHand"]:
        """The hands that an older model graded, or that were not solved."""
        return self.hands.filter(~PENDING, model_version__lt=MODEL_VERSION)

    def grade_again(self, client: str) -> None:
        """Marks the outdated hands. Their notes and settings stay."""
        self.outdated().update(graded="")
        self._drop_stale_grades()
        self.client = client
        self.save(update_fields=["client"])

    def offered(self) -> models.QuerySet["ReviewedHand"]:
        """The hands whose play after the flop is graded only once the owner asks."""
        return self.hands.filter(streets=Streets.OFFERED)

    def grade_offered(self, client: str) -> None:
        self.offered().update(streets=Streets.WAITING)
        self.client = client
        self.save(update_fields=["client"])


def planned(task: Task) -> dict[str, Any]:
    """The fields of a hand that follow from the review's settings."""
    return {"wanted": task.key, "table": task.stored(), "priority": task.priority, "seconds": task.seconds}


def _identity(hand: Hand) -> str:
    """An id alone won't do, since converters repeat them. A time may be written in another zone."""
    marks = [hand.tournament and hand.tournament[:LONGEST_TEXT], hand.id and hand.id[:LONGEST_TEXT], hand.hero_cards]
    marks += [str(float(stack)) for stack in hand.stacks]
    if not (hand.tournament and hand.id):
        marks += [str(hand.time), *(f"{action.kind} {float(action.total)}" for action in hand.preflop)]
    if not (hand.tournament or hand.time):
        marks += [name[:LONGEST_TEXT] for name in hand.names]
    return hashlib.sha256(repr(storable(marks)).encode()).hexdigest()[:32]


class ReviewedHand(models.Model):
    review = models.ForeignKey(Review, models.CASCADE, related_name="hands")
    number = models.PositiveIntegerField()  # in the order of play, from 1
    identity = models.CharField(max_length=32, blank=True, db_index=True)  # the same in whichever file it came
    hand = models.JSONField()
    settings = models.JSONField(default=dict)
    note = models.TextField(_("note"), blank=True)
    priority = models.PositiveSmallIntegerField(default=0)
    table = models.JSONField(default=dict)  # its Task
    seconds = models.FloatField(default=0)  # that grading it should take
    # Keys of tasks. The grades are current only where the two are equal.
    wanted = models.CharField(max_length=32)
    graded = models.CharField(max_length=32, blank=True)
    model_version = models.PositiveSmallIntegerField(default=1)  # that graded it
    streets = models.CharField(max_length=8, blank=True)  # one of Streets
    pot = models.FloatField(default=0)  # in big blinds, at the hero's last move
    opened = models.DateTimeField(null=True, blank=True)  # while it waited, which moves it to the front
    decisions = models.JSONField(default=list)  # in the order of play; those after the flop are added later
    grids = models.JSONField(default=list)  # large, so defer it in lists
    all_in = models.JSONField(null=True, blank=True)  # worked out with the grades
    # The hero's chips, for the graph. They are null where he was not dealt in.
    stack = models.FloatField(null=True)
    net = models.FloatField(null=True)
    luck = models.FloatField(null=True)
    big_blind = models.FloatField(default=1)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["review", "number"], name="one_hand_for_each_number")]
        indexes = [
            models.Index(fields=["review", "priority", "number"], condition=UNFINISHED, name="hands_to_grade"),
            models.Index(
                fields=["review", "luck", "big_blind"], condition=models.Q(luck__isnull=False), name="all_ins"
            ),
        ]

    def __str__(self) -> str:
        return str(self.number)

    @property
    def is_graded(self) -> bool:
        return self.graded == self.wanted

    @property
    def is_finished(self) -> bool:
        return self.is_graded and self.streets != Streets.WAITING

    @property
    def seated(self) -> int:
        return len(self.hand["stacks"]) + len(self.hand.get("absent", ()))

    def read(self) -> Hand:
        return _HAND.validate_python(self.hand)

    def write(self, hand: Hand) -> None:
        """Chat and other remarks are never stored. Who sat out is kept by the opponents' stays."""
        texts = {name: getattr(hand, name) and getattr(hand, name)[:LONGEST_TEXT] for name in ("id", "tournament")}
        names = tuple(name[:LONGEST_TEXT] for name in hand.names)
        kept = replace(hand, heading="", remarks=(), names=names, **texts)
        self.hand = storable(_HAND.dump_python(kept, mode="json", exclude={"sitting_out"}))
        self.identity = _identity(hand)
        self.big_blind = hand.big_blind
        if hand.hero is not None:
            self.stack = hand.stacks[hand.hero]
            self.net = hand.net[hand.hero] if hand.net else 0
        if pots := pots_faced(hand):
            self.pot = pots[-1].big_blinds
            self.streets = Streets.WAITING if pots[-1].street else Streets.NONE

    def task(self, basis: Basis) -> Task:
        return Task.restored(self.table, self.read(), basis)

    def given(self) -> HandSettings:
        return HandSettings.model_validate(self.settings)

    def set(self, given: HandSettings) -> None:
        """The review must then be planned again."""
        self.settings = given.model_dump(mode="json", exclude_defaults=True)
        self.save(update_fields=["settings"])

    def grades(self) -> list[PreflopGrade | StreetDecision]:
        """Nothing while the hand waits to be graded, so that no stale grade is shown."""
        stored = self.decisions if self.is_graded else []
        return [(StreetDecision if "street" in each else PreflopGrade).model_validate(each) for each in stored]

    def shown_down(self) -> AllIn | None:
        return AllIn.model_validate(self.all_in) if self.all_in else None

    def grid(self, decision: int) -> NodeStrategy | None:
        return NodeStrategy.from_json(self.grids[decision]) if self.is_graded and self.grids[decision] else None


class ListedDecision(models.Model):
    """What lists, totals and leaks need of a decision. A graded hand with no decision has one, with no `is_made`."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="listed")
    hand = models.ForeignKey(ReviewedHand, models.CASCADE, related_name="listed")
    number = models.PositiveIntegerField()  # the hand's
    index = models.PositiveSmallIntegerField(default=0)  # among its decisions
    is_made = models.BooleanField(default=False)
    is_routine = models.BooleanField(default=True)  # a first fold that was right
    position = models.CharField(max_length=3, blank=True)  # the early seats count as one
    street = models.PositiveSmallIntegerField(default=0)  # 0 before the flop, to 3 on the river
    pot = models.FloatField(default=0)  # in big blinds, with the bets of that street
    grade = models.CharField(max_length=8, blank=True)
    kind = models.CharField(max_length=16, blank=True)
    depth = models.FloatField(default=0)
    is_too_tight = models.BooleanField(default=False)
    loss = models.FloatField(default=0)
    loss_bb = models.FloatField(default=0)
    combo = models.PositiveSmallIntegerField(null=True)  # the hero's cards, among the 1,326
    move = models.CharField(max_length=32, blank=True)
    best = models.CharField(max_length=32, blank=True)
    # How often the solution takes each of the ACTIONS with those cards.
    fold_share = models.FloatField(default=0)
    call_share = models.FloatField(default=0)
    raise_share = models.FloatField(default=0)
    awaits_streets = models.BooleanField(default=False)  # its hand's play after the flop has no grades yet

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "index"], name="one_row_for_each_decision")]

    def __str__(self) -> str:
        return f"{self.number}.{self.index}"

    @classmethod
    def of(cls, row: ReviewedHand) -> list[Self]:
        hand = row.read()
        position = "" if hand.hero is None else positions(len(hand.stacks))[hand.hero][:3]
        shared = {"review_id": row.review_id, "hand": row, "number": row.number, "position": position}
        shared["combo"] = combo_of(*read_cards(hand.hero_cards)) if hand.hero_cards else None
        shared["awaits_streets"] = row.streets in (Streets.OFFERED, Streets.WAITING)
        grades = row.grades()
        listed = [
            cls(
                **shared,
                **decision.model_dump(include={"depth", "loss", "loss_bb"}),
                index=index,
                street=decision.street,
                pot=pot,
                is_made=True,
                is_routine=decision.grade == "best" and decision.move == "F" and not index,
                move=decision.move,
                best=decision.best_move,
                **_shares(row, index, decision),
                grade=decision.grade or "",
                kind=decision.kind if decision.grade else "",
                is_too_tight=bool(decision.grade) and decision.is_too_tight,
            )
            for index, (decision, pot) in enumerate(zip(grades, _pots_at(hand, grades), strict=True))
        ]
        return listed or [cls(**shared)]


class ReviewTotals(models.Model):
    """A review's PackedTotals. Whatever changes its listed decisions must call `add_up`."""

    review = models.OneToOneField(Review, models.CASCADE, primary_key=True, related_name="totals")
    hands = models.PositiveIntegerField(default=0)
    hands_after_the_flop = models.PositiveIntegerField(default=0)
    situations = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return str(self.review_id)

    @classmethod
    def add_up(cls, review_id: int) -> None:
        with transaction.atomic():
            # With the row locked, the later of two workers counts the other's hand too.
            cls.objects.select_for_update().get_or_create(review_id=review_id)
            totals = PackedTotals.of(ListedDecision.objects.filter(review=review_id))
            cls.objects.filter(review=review_id).update(**totals._asdict())


def _shares(row: ReviewedHand, index: int, decision: PreflopGrade | StreetDecision) -> dict[str, float]:
    if not decision.grade:
        return {}
    if isinstance(decision, StreetDecision):
        frequencies = decision.frequencies
    else:
        column = HAND_INDEX[hand_of(row.hand["hero_cards"])]
        frequencies = tuple(shares[column] for shares in row.grids[index]["strategy"])
    by_move = list(zip(decision.moves, frequencies, strict=True))
    return {
        f"{action}_share": sum(share for move, share in by_move if move[0] in letters)
        for action, letters in ACTIONS.items()
    }


def _pots_at(hand: Hand, decisions: Sequence[PreflopGrade | StreetDecision]) -> list[float]:
    """Street by street, since a hand that was not solved has one decision for all its moves before the flop."""
    faced = pots_faced(hand)
    by_street = {
        each.street: iter([pot.big_blinds for pot in faced if pot.street == each.street]) for each in decisions
    }
    return [next(by_street[each.street], 0) for each in decisions]
