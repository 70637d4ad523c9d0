"""Equities that look ahead from between two hands: what is asked, and the sentences that explain the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.calculator import Caveat
from calculators.core.inputs import Index
from calculators.core.wording import SENTENCES, word_all
from calculators.jobs.asking import computed, is_computed
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.pushfold import (
    DEEPEST,
    FutureEquity,
    NextHands,
    acting_order,
    check_next_hands,
    future_equity,
    look_ahead_seconds,
)
from pokercalc.engine.table import button_seat, most_future_hands

from .inputs import Blinds, KeptBlinds, NamedTable, StacksAndPrizes

_SECONDS_WHILE_TYPING = 1.5  # anything longer waits for Solve

SENTENCES.update(
    more_than_one_table=_("Looking ahead needs everyone at one table, so {limit} players at most."),
    too_far_without_button=_("With {count} players the limit is {limit}, or {known} if you say who has the button."),
    future_needs_blinds=_("Give the blinds to look ahead."),
    button_not_seated=_("The button must be with one of the players who have a stack."),
)

LEVEL_LEFT_OUT = Caveat(
    "level",
    lambda table: getattr(table, "next_level", None) is not None,
    _("The next level was left out: this page looks ahead at the present blinds."),
)


class AheadQuestion(StacksAndPrizes):
    """To look ahead, stacks are in their order round the table, clockwise."""

    blinds: Blinds | None = None
    future_hands: int = 0
    button: Index | None = None

    def obstacle(self) -> InputError | None:
        """Why this table can't look ahead at any depth."""
        if len(self.stacks) > MAX_SEATS:
            return InputError("more_than_one_table", "future_hands", limit=MAX_SEATS)
        return None

    def valued(self) -> tuple[Sequence[float], Sequence[float]]:
        """The stacks, and a prize for each. Raises InputError for a mistake in the rest of the inputs."""
        raise NotImplementedError

    def next_hands(self) -> NextHands:
        obstacle = self.obstacle()
        if obstacle:
            raise obstacle
        stacks, prizes = self.valued()
        if self.blinds is None:
            raise InputError("future_needs_blinds", "blinds")
        table = NextHands(
            stacks=tuple(stacks), prizes=tuple(prizes), hands=self.future_hands, button=self.button, **dict(self.blinds)
        )
        check_next_hands(table)
        return table

    def future_equity(self) -> FutureEquity | None:
        return computed(future_equity, self.next_hands(), seconds=self._seconds()) if self.future_hands else None

    def _seconds(self) -> float:
        return look_ahead_seconds(len(self.stacks), self.future_hands, knows_button=self.button is not None)

    def estimate(self) -> str:
        if not self.future_hands or is_computed(future_equity, self.next_hands()):
            return ""
        seconds = self._seconds()
        if seconds < _SECONDS_WHILE_TYPING:
            return ""
        return gettext("Looking this far ahead takes about {seconds} s.").format(seconds=round(seconds))

    def future_notices(self, future: FutureEquity | None) -> list[str]:
        if future is None or self.blinds is None:
            return []
        notices = word_all(future.notices)
        if len(future.unplayed) == len(self.next_hands().buttons):
            notices.append(
                gettext(
                    "Three or more stacks are all-in from posting or hold no more than a big blind and an ante. "
                    "Such a hand can’t be solved, so the figures that look ahead are plain ICM. Check the blinds."
                )
            )
        elif future.unplayed:
            sentence = gettext(
                "With the button in {count} of the {seats} seats, too many stacks are short to solve the hand. "
                "Plain ICM stands in for those."
            )
            notices.append(sentence.format(count=len(future.unplayed), seats=len(self.stacks)))
        depth = median(self.stacks) / self.blinds.big_blind
        if depth > DEEPEST:
            sentence = gettext(
                "Looking ahead plays every hand as all-in or fold, and the middle stack here has {depth} big blinds. "
                "Above {limit}, that is a rough picture of real play."
            )
            notices.append(sentence.format(depth=figures.amount(round(depth, 1)), limit=figures.amount(DEEPEST)))
        return notices


class LookingAhead(AheadQuestion, KeptBlinds):
    """The inputs of a page that can look ahead."""

    @classmethod
    def taken_from(cls, other: NamedTable, **own: Any) -> Self:
        if isinstance(other, Blinds):  # a hand, whose stacks are in acting order
            own["button"] = button_seat(len(other.stacks))
        return super().taken_from(other, **own)

    def summary(self) -> list[str]:
        parts = super().summary()
        if self.future_hands > 0:
            parts.append(gettext("looking ahead"))
        return parts

    def as_a_hand(self) -> dict[str, Any]:
        """What differs on a page that solves the next hand, and so lists the players in acting order."""
        seats = len(self.stacks)
        values: dict[str, Any] = {}
        if self.future_hands and seats >= 2:
            values["future_hands"] = min(self.future_hands, most_future_hands(seats))
        if self.button is not None and self.button < seats:
            order = acting_order(seats, self.button)
            columns = {name: dict(self).get(name, ()) for name in ("stacks", "names", "bounties")}
            values["first_row"] = order[0]
            for name, column in columns.items():
                if column:
                    blank = "" if name == "names" else None
                    values[name] = tuple(column[player] if player < len(column) else blank for player in order)
        return values


@dataclass(frozen=True)
class Explanation:
    title: str
    sentences: list[str]
    posts: list[str]  # when each player's big blind comes; empty where the button is not known


def explain(inputs: LookingAhead, names: list[str], gains: Sequence[float], written: Sequence[str]) -> Explanation:
    """`gains` are each player's against plain ICM, as rounded for show, and `written` their sizes as text."""
    table = inputs.next_hands()
    seats = len(names)
    blinds = f"{figures.amount(table.small_blind)}/{figures.amount(table.big_blind)}"
    loser = min(range(seats), key=gains.__getitem__)
    gainer = max(range(seats), key=gains.__getitem__)
    posts = []
    if table.button is None:
        sentence = gettext(
            "The button is not known, so this is the average over its {seats} seats, with blinds of {blinds}. "
            "Everyone posts equally often: what differs is how well each stack can afford to post, shove and call."
        )
        sentences = [sentence.format(seats=seats, blinds=blinds)]
    else:
        *_rest, small, big = acting_order(seats, table.button)
        stack = inputs.stacks[big]
        cost = min(table.big_blind + table.ante + table.big_blind_ante, stack)
        sentence = gettext(
            "With blinds of {blinds}, {big} posts the next big blind, which with any ante is {share} of that stack, "
            "and {small} has the small blind. Plain ICM doesn’t know who posts."
        )
        share = figures.percent(cost / stack, 0 if 0.01 <= cost / stack <= 0.99 or cost == stack else 2)
        sentences = [sentence.format(blinds=blinds, big=names[big], small=names[small], share=share)]
        posts = [_big_blind_in((player - big) % seats + 1) for player in range(seats)]
    if gains[loser] < 0 < gains[gainer]:
        sentence = gettext("Against ICM, {loser} loses the most ({loss}) and {gainer} gains the most ({gain}).")
        sentences.append(
            sentence.format(loser=names[loser], loss=written[loser], gainer=names[gainer], gain=written[gainer])
        )
    else:
        sentences.append(gettext("Here that makes next to no difference."))
    sentences.append(gettext("These figures are a solver’s estimates, so their last digits mean little."))
    title = gettext("Looking ahead: {hands}").format(hands=count_hands(table.hands))
    return Explanation(title, sentences, posts)


def count_hands(hands: int) -> str:
    return (gettext("1 hand") if hands == 1 else gettext("{count} hands")).format(count=hands)


def _big_blind_in(hand: int) -> str:
    return gettext("big blind next") if hand == 1 else gettext("big blind in hand {number}").format(number=hand)
