"""A decision after the flop in the open hand. It is drawn from what is stored, with no solve."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.page import page_url
from calculators.core.text import Text
from calculators.ranges import grids
from calculators.ranges.cards import as_cards
from calculators.ranges.combos import HOLDING_NAMES, ComboStrategy
from calculators.ranges.equities import equity_url
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.flops import spot_values
from calculators.ranges.game import LabelledMove, Seating
from calculators.ranges.reveal import Held, Reveal
from calculators.ranges.streets import STREET_NAMES, StreetGame, StreetNode
from calculators.ranges.verdicts import OFF_THE_BOOK, Verdict, no_verdict, titled
from calculators.ranges.why import holding_shares, why
from pokercalc.engine import Floats
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import Reasons, states_of
from pokercalc.engine.postflop import DRAWS, FLOP, RIVER, TURN, Pot
from pokercalc.engine.table import HandState, read_line
from pokercalc.readers.cards import read_cards
from pokercalc.readers.ranges import write_combos

from .report import Entry
from .streets import StreetDecision, real_hand, unpacked

_LEAST_SHARE = 0.005  # a kind that is rarer would show as 0%
_HELD = (LabelledMove("C", "call", ""),)  # a range with no moves is drawn in one colour
_STREET_KEYS = {FLOP: "flop", TURN: "turn", RIVER: "river"}


@dataclass(frozen=True)
class RivalRange:
    who: str
    picture: SafeString
    labels: SafeString
    made: list[tuple[Text, float]]  # each kind of holding, with its share of the range
    draws: list[tuple[Text, float]]

    @classmethod
    def of(cls, who: str, weights: Floats, board: str, held: str) -> "RivalRange":
        always = np.ones((1, len(weights)))
        whole = ComboStrategy(read_cards(board + held), always, 0 * always, weights, weights, locked=False)
        grid = whole.by_hand(~whole.blocked)
        shares = {kind: share for kind, share in holding_shares(weights, board, held).items() if share >= _LEAST_SHARE}
        made = [(HOLDING_NAMES[kind], share) for kind, share in shares.items() if kind not in DRAWS]
        draws = [(HOLDING_NAMES[kind], share) for kind, share in shares.items() if kind in DRAWS]
        return cls(who, grids.picture(_HELD, grid), grids.labels(_HELD, grid), made, draws)


class StreetView:
    """What is known of any such decision, with a grade or not: the price, the equity and the rivals' ranges."""

    def __init__(self, entry: Entry, decision: StreetDecision, reasons: Reasons) -> None:
        hand = real_hand(entry.hand)
        assert hand is not None
        self.entry = entry
        self.decision = decision
        self.reasons = reasons
        self.hand = hand
        self.board = hand.board[: 2 * (decision.street + 2)]
        self.seating = Seating(entry.task.spot, entry.report.names(entry.hand))
        self.ranges = {seat: unpacked(text) for seat, text in decision.rivals.items()}

    @property
    def verdict(self) -> Verdict:
        sentence = gettext("You have {equity} equity against the ranges below, which this street’s moves don’t narrow.")
        odds = sentence.format(equity=figures.percent(self.reasons.equity, 0))
        if (needed := self.reasons.needed_in_chips) is not None:
            price = gettext("A call needs {needed} in chips.").format(needed=figures.percent(needed, 0))
            odds = f"{price} {odds}"
        reason = f"{STREET_NAMES[self.decision.street]}. {self.decision.reason}"
        return replace(no_verdict(reason), cards=self.entry.cards, odds=odds, doubts=self._doubts)

    @property
    def _doubts(self) -> list[str]:
        return [str(OFF_THE_BOOK)] if self.decision.is_off_the_book else []

    @property
    def rivals(self) -> list[RivalRange]:
        return [
            RivalRange.of(self.seating.who(seat), weights, self.board, self.hand.cards)
            for seat, weights in self.ranges.items()
        ]

    def url_of(self, place: str) -> str | None:
        """None where this decision doesn't lead there."""
        if place == "equity":
            return equity_url([self.hand.cards, *map(write_combos, self.ranges.values())], self.board)
        return page_url("bets", self._on_bets()) if place == "bets" else None

    def _on_bets(self) -> dict[str, Any]:
        """The bet that the hero faced, or else the one that he made, or else half the pot."""
        hero = self.hand.hero
        street = self.decision.street
        at = self.decision.at
        state = states_of(self.entry.task.spot, self.hand.streets)[street][at]._replace(player=hero)
        call = state.total("C") - state.put_in[hero]
        bettor = max(state.still_in, key=state.put_in.__getitem__) if call else hero
        # Chips that the hero can't match are not at stake, and the bet itself is not yet in the pot.
        put_in = [min(chips, state.total("C")) if call else chips for chips in state.put_in]
        put_in[bettor] -= call
        pot = state.posting.dead + sum(put_in)
        bet = call or self.hand.streets[street][at].total or pot / 2
        values = {"pot": figures.tidy(pot), "bet": figures.tidy(bet), "street": _STREET_KEYS[street]}
        return values | {"table": self._bet_table(state, put_in, bettor)}

    def _bet_table(self, state: HandState, put_in: list[float], bettor: int) -> dict[str, Any] | None:
        """A bet is priced in money only between two players."""
        task = self.entry.task
        if len(state.still_in) != 2 or not self.entry.report.basis.in_money:
            return None
        [caller] = set(state.still_in) - {bettor}
        stacks = [figures.tidy(stake - chips) for stake, chips in zip(state.posting.stakes, put_in, strict=True)]
        money = {name: getattr(task.spot, name) for name in Pot.MONEY if name != "model"}
        return {"stacks": stacks, "players": (bettor, caller)} | money | self.entry.linked_table


class SolvedStreet(StreetView):
    """One that has a grade."""

    def __init__(self, entry: Entry, decision: StreetDecision, reasons: Reasons) -> None:
        super().__init__(entry, decision, reasons)
        assert decision.tree is not None
        report = entry.report
        table = entry.task.table()
        self.tree = decision.tree
        self.point = StreetNode(StreetGame(self.tree.on(table), self.seating.names), read_line(decision.line))
        self.worth = EvFormatter(table, report.currency, in_percent=report.in_percent)
        self.table = self.point.table(entry.cards, report.currency)
        self.line = [(self.seating.positions[earlier.seat], move) for earlier, move in self.point.steps]

    @property
    def verdict(self) -> Verdict:
        graded = self.decision.graded()
        moves = self.point.moves
        found = titled(moves, graded, as_cards(self.hand.cards), self.entry.cards, self.worth)
        odds = why(self.reasons, graded, moves, self.ranges[self.point.rival], self.board, self.hand.cards)
        return replace(found, reason=f"{self.point.title}. {found.reason}", odds=odds, doubts=self._doubts)

    @cached_property
    def reveal(self) -> Reveal:
        decision = self.decision
        grid = self.entry.row.grid(self.entry.index)
        assert grid is not None
        held = Held(as_cards(self.hand.cards), decision.frequencies, decision.values)
        reveal = Reveal(self.point.moves, grid, hand_of(self.hand.cards), decision.graded().move, self.worth, held)
        # A stored grid doesn't know how the board and the rival's cards weigh its hands.
        shares = zip(reveal.options, decision.range_shares, strict=True)
        reveal.options = [replace(option, range_share=share) for option, share in shares]
        return reveal

    def url_of(self, place: str) -> str | None:
        if place != "solver":
            return super().url_of(place)
        shown = {"names": self.seating.names, "line": self.decision.line, "hand": self.hand.cards}
        values = spot_values(self.tree.on(self.entry.task.spot)) | self.entry.linked_table | shown
        return page_url("postflop", values | {"precision": "grading"})


def street_view(entry: Entry) -> StreetView | None:
    decision = entry.decision
    if not (isinstance(decision, StreetDecision) and decision.reasons):
        return None
    return (SolvedStreet if decision.grade else StreetView)(entry, decision, decision.reasons)
