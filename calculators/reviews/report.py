"""A review as its page shows it: the totals, where its figures come from, and the list of decisions."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Case, Count, Q, QuerySet, Sum, When
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import short_name
from calculators.core.text import Text
from calculators.core.wording import word_all
from calculators.ranges.cards import Card, hole_cards
from calculators.ranges.preflop import move_of
from calculators.ranges.streets import named
from calculators.ranges.verdicts import GRADE_NAMES
from pokercalc.engine import Notice
from pokercalc.engine.grading import doubts
from pokercalc.engine.postflop import PostflopBetting, player_of
from pokercalc.engine.table import HandState, positions, read_line
from pokercalc.readers.histories import Hand

from .grades import PreflopGrade
from .inputs import Source, Task, are_two_currencies
from .luck import Luck
from .models import NOT_SOLVED, PENDING, STREETS_PENDING, CoachNote, ListedDecision, Review, ReviewedHand
from .situations import ALL_STREET_NAMES, KIND_NAMES, MISSED, matching
from .streets import StreetDecision
from .wording import QUESTIONS

_SECONDS_FOR_STREETS = 4  # to grade a hand after the flop
_SUBJECTS = {"prizes": _("Prizes"), "field": _("Field"), "bounties": _("Bounties")}
_SOURCES: dict[Source, Text] = {
    "given": _("entered by hand"),
    "files": _("from the files"),
    "table": _("this one table"),
    "finish": _("estimated from the finishing place or the players left"),
    "buy_in": _("estimated from the buy-in"),
    "usual": _("an estimate, from a usual ladder"),
    "unknown": _("not known"),
}


class Place(NamedTuple):
    number: int  # of the hand
    decision: int


@dataclass(frozen=True, eq=False)
class Entry:
    """One of the hero's decisions, or a hand that has none to show."""

    report: "Report"
    row: ReviewedHand
    index: int = 0

    @property
    def place(self) -> Place:
        return Place(self.row.number, self.index)

    @property
    def link_number(self) -> int:
        return self.report.review.link_number(self.row.number)

    @cached_property
    def hand(self) -> Hand:
        return self.row.read()

    @cached_property
    def task(self) -> Task:
        return Task.restored(self.row.table, self.hand, self.report.basis)

    @cached_property
    def decision(self) -> PreflopGrade | StreetDecision | None:
        grades = self.row.grades()
        return grades[self.index] if grades else None

    @property
    def linked_table(self) -> dict[str, Any]:
        """What a link adds to the task's spot. A field of thousands travels as a lobby's two figures."""
        task = self.task
        lobby = {"players_left": task.players_left, "total_chips": task.spot.chips + task.assumed_chips}
        return {"currency": self.report.currency} | (lobby if task.assumed_players else {})

    @property
    def coach_notes(self) -> QuerySet[CoachNote]:
        return self.report.coach_notes().filter(hand=self.row)

    @property
    def street_name(self) -> Text:
        return ALL_STREET_NAMES[self.decision.street] if self.decision else ""

    @property
    def grade(self) -> str:
        return (self.decision and self.decision.grade) or ""

    @property
    def grade_name(self) -> Text:
        return GRADE_NAMES[self.decision.grade] if self.decision and self.decision.grade else ""

    @property
    def cards(self) -> list[Card]:
        return hole_cards(self.hand.hero_cards or "")

    @property
    def position(self) -> str:
        return "" if self.hand.hero is None else positions(len(self.hand.stacks))[self.hand.hero]

    @property
    def reason(self) -> str:
        """Why there is no grade."""
        if self.decision:
            return self.decision.reason
        return (
            gettext("There was no decision to make in this hand.") if self.row.is_graded else gettext("Not graded yet")
        )

    @property
    def cost(self) -> str:
        assert self.decision
        return self.report.figure(self.decision.loss, self.decision.loss_bb)

    @cached_property
    def _states(self) -> list[HandState]:
        """For a graded decision before the flop: the hand before each move of its line, and then at the decision."""
        assert isinstance(self.decision, PreflopGrade)
        start = HandState.start(self.task.spot, self.decision.tree.most_in)
        return list(accumulate(read_line(self.decision.line), HandState.after, initial=start))

    @property
    def is_less_certain(self) -> bool:
        """Whether its verdict names a doubt. The list asks this of many decisions, so it builds no tree."""
        decision = self.decision
        if not (decision and decision.grade):
            return False
        if isinstance(decision, StreetDecision):
            return decision.is_off_the_book
        return decision.is_off_the_book or bool(doubts(self._states[-1], decision.moves, decision.graded()))

    @cached_property
    def words(self) -> dict[str, Text]:
        """What the hero faced, what the hero did, and what was best."""
        decision = self.decision
        assert decision
        if isinstance(decision, StreetDecision):
            return self._street_words(decision)
        seats = positions(len(self.hand.stacks))
        *earlier, now = self._states
        faced = [
            f"{seats[state.seat]} {move_of(state, code).label}"
            for state, code in zip(earlier, read_line(decision.line), strict=True)
            if code != "F"
        ]
        return {
            "faced": ", ".join(faced) or KIND_NAMES["first_in"],
            "move": move_of(now, decision.move).label,
            "best": move_of(now, decision.best_move).label,
        }

    def _street_words(self, decision: StreetDecision) -> dict[str, Text]:
        assert decision.tree is not None
        state = PostflopBetting(decision.tree.on(self.task.spot)).root
        seats = positions(len(self.hand.stacks))
        faced = []
        for code in read_line(decision.line):
            faced.append(f"{seats[decision.tree.players[player_of(state)]]} {named(state, code).label}")
            state = state.after(code)
        move, best = (named(state, code).label for code in (decision.move, decision.best_move))
        return {"faced": ", ".join(faced) or gettext("First to act"), "move": move, "best": best}


class Lost(NamedTuple):
    """Over some of a review's decisions."""

    graded: int
    amount: float
    big_blinds: float

    @classmethod
    def of(cls, groups: list[Any]) -> "Lost":
        graded = sum(each["count"] for each in groups if each["grade"])
        return cls(graded, math.fsum(each["lost"] for each in groups), math.fsum(each["lost_bb"] for each in groups))


# Losses come first, the worst on top. What has no grade comes before the best plays, since it may be a loss too.
_RANK = Case(When(is_made=False, then=3), When(grade="best", then=2), When(grade="", then=1), default=0)


class Report:
    def __init__(self, review: Review, *, shared: bool) -> None:
        self.review = review
        self.shared = shared
        self.shows_names = review.shows_names or not shared  # of the opponents
        self.facts = review.known()
        self.basis = review.graded_on()
        self.waiting = review.pending().count()
        self.length = review.hands.count()
        self.done = self.length - self.waiting
        totals = {"count": Count("pk"), "lost": Sum("loss"), "lost_bb": Sum("loss_bb")}
        groups = list(review.listed.filter(is_made=True).values("grade", "street").annotate(**totals))
        self._counts = Counter[str]()  # by grade, which is empty for a decision that has none
        for group in groups:
            self._counts[group["grade"]] += group["count"]
        self.decisions = self._counts.total()
        self.graded = self.decisions - self._counts[""]
        self._before_the_flop = Lost.of([each for each in groups if not each["street"]])
        self._after_the_flop = Lost.of([each for each in groups if each["street"]])
        self.url = review.share_url if shared else review.get_absolute_url()
        given = review.given()
        self.event = given.over(self.facts)
        self.in_percent = self.basis.in_percent
        self.is_estimate = self.basis.is_estimate
        self.currency = ""
        if self.basis.in_money and not self.in_percent:
            typed_sign = "" if self.basis.sources.get("prizes") == "files" else given.currency
            self.currency = typed_sign or self.facts.currency or ""
        self._has_two_currencies = are_two_currencies(self.currency, self.facts.currency)

    @property
    def is_anothers(self) -> bool:
        """Whether someone other than the reader played these hands."""
        return self.shared or self.review.player_id is not None

    @property
    def collect_url(self) -> str:
        return reverse("collect-review", args=[self.review.share_code if self.shared else self.review.code])

    def names(self, hand: Hand) -> tuple[str, ...]:
        """The one place where a page gets a player's name."""
        return tuple(
            short_name(name) if self.shows_names or seat == hand.hero else "" for seat, name in enumerate(hand.names)
        )

    def coach_notes(self) -> QuerySet[CoachNote]:
        """They are between a student and his coach, so the review's share link shows none."""
        return CoachNote.objects.none() if self.shared else CoachNote.objects.filter(hand__review=self.review)

    @cached_property
    def coached_hands(self) -> set[int]:
        """The numbers of the hands that have such a note."""
        return set(self.coach_notes().values_list("hand__number", flat=True))

    def listed(self, filters: Mapping[str, str]) -> list[Place]:
        rows = matching(self.review.listed.all(), filters)
        if "grade" not in filters:
            rows = rows.filter(Q(is_routine=False) | ~Q(hand__note="") | Q(number__in=self.coached_hands))
        return [
            Place(*each) for each in rows.order_by(_RANK, "-loss", "number", "index").values_list("number", "index")
        ]

    def entries(self, places: Iterable[Place]) -> list[Entry]:
        """Only these hands are read. One that has changed since the list was made is left out."""
        places = list(places)
        rows = self.review.hands.filter(number__in={place.number for place in places}).defer("grids")
        by_number = {row.number: row for row in rows}
        entries = []
        for number, index in places:
            row = by_number.get(number)
            if row and (index == 0 or (row.is_graded and index < len(row.decisions))):
                entries.append(Entry(self, row, index))
        return entries

    def entry(self, link_number: str, index: str) -> Entry | None:
        """As an address names it."""
        if not (link_number.isdecimal() and len(link_number) < 9):
            return None
        number = self.review.number_linked(int(link_number))
        wanted = int(index) if index.isdecimal() and len(index) < 9 else 0
        return next(iter(self.entries([Place(number, wanted), Place(number, 0)])), None)

    def figure(self, amount: float, big_blinds: float) -> str:
        if not self.basis.in_money:
            return f"{figures.fixed(big_blinds)}\u00a0bb"
        if self.in_percent:
            return figures.percent(amount / 100, 2)
        cash = figures.cash(amount, self.currency)
        return f"≈\u00a0{cash}" if self.is_estimate else cash

    @property
    def lost_before(self) -> list[str]:
        return self._in_each_unit(self._before_the_flop)

    @property
    def lost_after(self) -> list[str]:
        """Empty until a decision after the flop has a grade."""
        return self._in_each_unit(self._after_the_flop) if self._after_the_flop.graded else []

    def _in_each_unit(self, lost: Lost) -> list[str]:
        """The review's own unit first."""
        if not lost.graded:
            return [figures.DASH]
        figure = self.figure(lost.amount, lost.big_blinds)
        if not self.basis.in_money:
            return [figure]
        others = [f"{figures.fixed(lost.big_blinds)}\u00a0bb"]
        if self.event.buy_in and not (self.in_percent or self._has_two_currencies):
            others.insert(0, gettext("{count} buy-ins").format(count=figures.fixed(lost.amount / self.event.buy_in)))
        return [figure, *others]

    @cached_property
    def luck(self) -> Luck:
        return Luck.of(list(self.review.hands.exclude(luck=None).values_list("number", "luck", "big_blind")))

    @property
    def luck_figures(self) -> dict[str, str]:
        big_blinds = figures.fixed(self.luck.big_blinds, 1)
        chips = figures.fixed(self.luck.chips, 0)
        return {"big_blinds": figures.signed(big_blinds), "chips": figures.signed(chips)}

    @property
    def mistakes(self) -> QuerySet[ListedDecision]:
        return self.review.listed.filter(MISSED)

    @property
    def grades(self) -> list[dict[str, object]]:
        """Each with its count, and its place on the bar."""
        counts = self._counts
        total = self.graded or 1
        left = 0.0
        found = []
        for grade, name in GRADE_NAMES.items():
            width = 100 * counts[grade] / total
            found.append(
                dict[str, object](grade=grade, name=name, count=counts[grade], x=f"{left:.2f}%", width=f"{width:.2f}%")
            )
            left += width
        return found

    @property
    def sources(self) -> list[tuple[Text, Text]]:
        return [(_SUBJECTS[subject], _SOURCES[source]) for subject, source in self.basis.sources.items()]

    @property
    def notices(self) -> list[str]:
        notices = list(self.basis.notices)
        if self.review.prizes_from and self.basis.in_money:
            notices.insert(0, Notice("prizes_of_a_namesake"))
        return word_all(notices)

    @property
    def has_question(self) -> bool:
        return any(notice.code in QUESTIONS for notice in self.basis.notices)

    @property
    def needs_a_look(self) -> bool:
        """Whether the notices may change what the figures mean."""
        if not self.basis.in_money or self.has_question or self.is_estimate or self.review.prizes_from:
            return True
        return "bounties" in self.basis.sources and self.in_percent

    @cached_property
    def outdated(self) -> dict[str, int]:
        """How many hands an older model graded, and how many were not solved."""
        failed = Q(model_version=NOT_SOLVED)
        return self.review.outdated().aggregate(older=Count("pk", filter=~failed), failed=Count("pk", filter=failed))

    @cached_property
    def to_come(self) -> dict[str, Any]:
        """How many hands wait before the flop and after it, and the seconds that the first kind should take."""
        return self.review.pending().aggregate(
            before=Count("pk", filter=PENDING),
            after=Count("pk", filter=STREETS_PENDING),
            seconds=Sum("seconds", filter=PENDING, default=0),
        )

    @property
    def minutes_left(self) -> int:
        seconds = float(self.to_come["seconds"] + _SECONDS_FOR_STREETS * self.to_come["after"])
        return math.ceil(seconds / max(int(settings.WORKERS), 1) / 60)
