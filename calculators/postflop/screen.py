"""One decision after the flop, as templates/postflop/screen.html shows it."""

from dataclasses import dataclass

import numpy as np
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from numpy.typing import NDArray

from calculators.core import figures
from calculators.core.text import Text
from calculators.ranges import grids
from calculators.ranges.cards import Card, cards, cards_at, hole_cards
from calculators.ranges.combos import HOLDING_NAMES, ComboStrategy
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import LabelledMove
from calculators.ranges.picker import BY_SUIT, CardButton
from calculators.ranges.screen import HandsScreen, LineBox, MoveRange
from calculators.ranges.streets import STREET_NAMES, StreetNode
from calculators.ranges.table_picture import TablePicture, in_big_blinds
from pokercalc.engine import Floats, PostflopSolution
from pokercalc.engine.cards import CARDS, COMBO_CARDS, COMBO_HANDS, HAND_INDEX, HANDS
from pokercalc.engine.postflop import DRAWS, combo_equities, holdings_on

from .bet import bet_rows, bluff_share
from .inputs import PostflopDisplay
from .sizes import STREETS

_LEAST_REACH = 0.005  # as in the grid
_LEAST_HELD = 5e-4  # a kind that is rarer would show as 0.0%


@dataclass(frozen=True)
class Holding:
    kind: str
    name: Text
    is_draw: bool
    share: float  # of the range
    bar: SafeString
    reading: str  # its moves, in words


@dataclass(frozen=True)
class Combo:
    cards: list[Card]
    reach: float
    equity: float | None
    figures: list[tuple[str, str]]  # how often each move is played and what it gains, the boldest first
    is_chosen: bool


class StreetScreen(HandsScreen):
    """`reached` is where the path leads, and `node` the decision on show: at the end of a street, its last one."""

    def __init__(
        self, reached: StreetNode, display: PostflopDisplay, worth: EvFormatter, in_chips: PostflopSolution | None
    ) -> None:
        self.reached = reached
        self.display = display
        self.worth = worth
        self.node = reached.last_decision
        self.game = reached.game
        self.choices = self.node.moves
        self.title = self.node.title
        self.selection = self.node.path
        line = "-".join(self.node.line)
        self.solved = ComboStrategy.of(self.game.solution, line)
        self._holdings = holdings_on(self.game.spot.cards)
        self.holding = display.holding if display.holding in {each.kind for each in self.holdings} else ""
        self._filter = self._holdings[self.holding] if self.holding else self.solved.in_range
        self.range = self.solved.by_hand(self._filter)
        self.compared = None
        if in_chips and not self.solved.locked:
            self.compared = ComboStrategy.of(in_chips, line).by_hand(self._filter)
        self.compared_model = gettext("in chip EV")
        self.hand = display.grid_hand or HANDS[self.range.reach.argmax()]

    def line(self) -> list[LineBox]:
        def step(node: StreetNode, state: str, move: str, share: float | None) -> LineBox:
            spot = node.game.spot
            stack = in_big_blinds(spot.stacks[node.seat], spot.big_blind)
            position = self.game.positions[node.seat]
            return LineBox(node.seat, position, stack, state, move, share, f"at:{node.path}", node.decision.locked)

        def card(end: StreetNode, state: str, dealt: str) -> LineBox:
            street = str(STREET_NAMES[end.game.spot.street + 1])
            pot = in_big_blinds(end.state.pot, 1)
            return LineBox(-1, street, pot, state, dealt, None, f"at:{end.path}")

        steps = []
        for end in self.reached.streets:
            before = end.game.before
            if before:
                steps.append(card(before, "card", str(cards(end.game.prefix[-1])[0])))
            for node, move in end.steps:
                steps.append(step(node, move.kind, move.label, node.decision.percent[node.moves.index(move)] / 100))
        if self.reached.is_closed:
            return [*steps, card(self.reached, "acting", gettext("Pick a card"))]
        steps.append(step(self.reached, "acting", gettext("To act"), None))
        second = None if self.reached.line else self.reached.after(self.choices[0])
        if second:
            steps.append(step(second, "waiting", "", None))
        return steps

    def deck(self) -> list[CardButton]:
        listed = zip(BY_SUIT, cards_at(BY_SUIT), strict=True)
        return [CardButton(CARDS[at], card, False, CARDS[at] not in self.game.deck) for at, card in listed]

    def table(self) -> TablePicture:
        """A tap on the rival goes back to his last decision, or on to his first."""
        rivals = self.node.steps[-1][0] if self.node.line else self.node.after(self.choices[0])
        buttons = {self.node.rival: f"at:{rivals.path}"} if rivals else {}
        held = hole_cards(self.display.hand) if self.display.combo is not None else []
        return self.node.table(held, self.worth.currency, buttons)

    @property
    def sizes_field(self) -> str:
        """The one that sets the sizes of this decision."""
        return f"{STREETS[self.game.spot.street]}_{'raises' if self.node.state.raisers else 'bets'}"

    @cached_property
    def moves(self) -> list[MoveRange]:
        """The boldest first, as in a cell."""
        texts = self.solved.texts(self.solved.strategy * self.solved.reach)
        listed = zip(self.choices, grids.colours(self.choices), self.range.shares, texts, strict=True)
        return [
            MoveRange(move, colour, share, text or gettext("No hands"), self._path_after(move))
            for move, colour, share, text in listed
        ][::-1]

    @property
    def copied(self) -> list[MoveRange]:
        """The hands that check play on, so they are a range too."""
        return [each for each in self.moves if each.move.kind != "fold"]

    def _path_after(self, move: LabelledMove) -> str:
        following = self.node.after(move)
        return following.path if following else ""

    def _locking(self, strategy: Floats) -> str:
        moves = zip(self.choices[1:], self.solved.texts(strategy[1:]), strict=True)
        return f"lock:{self.selection}:" + ";".join(f"{move.code}={hands}" for move, hands in moves)

    @property
    def lock_button(self) -> str:
        return self._locking(self.solved.strategy)

    def holding_locks(self) -> list[tuple[MoveRange, str]]:
        """For each move, the button that gives it all of the kind on show, and leaves the other combos as they are."""
        always = np.eye(len(self.choices))[::-1, :, None]
        return [
            (each, self._locking(np.where(self._filter, strategy, self.solved.strategy)))
            for each, strategy in zip(self.moves, always, strict=True)
        ]

    @cached_property
    def holdings(self) -> list[Holding]:
        found = []
        for kind, combos in self._holdings.items():
            share = float(self.solved.held @ combos)
            if share >= _LEAST_HELD:
                shares = self.solved.shares_among(combos)
                said = [
                    f"{move.label} {figures.percent(part, 0)}" for move, part in zip(self.choices, shares, strict=True)
                ]
                bar = grids.bar(self.choices, shares)
                found.append(Holding(kind, HOLDING_NAMES[kind], kind in DRAWS, share, bar, " · ".join(said[::-1])))
        return found

    @cached_property
    def _ranges(self) -> Floats:
        """[player, combo], as they get here."""
        return self.game.solution.ranges_after(self.node.line)

    @cached_property
    def _equities(self) -> Floats:
        """[player, combo]"""
        wanted: NDArray[np.bool_] = np.outer(np.arange(2) == self.node.player, self.solved.in_range)
        return combo_equities(self._ranges, self.game.spot.cards, wanted)

    def combos(self) -> list[Combo]:
        """Those of the hand on show."""
        solved = self.solved
        equities = self._equities[self.node.player]
        return [
            Combo(
                cards=cards_at(COMBO_CARDS[combo].tolist()),
                reach=float(solved.reach[combo]),
                equity=None if np.isnan(equities[combo]) else float(equities[combo]),
                figures=self.move_figures(solved.strategy[:, combo], solved.gain[:, combo]),
                is_chosen=combo == self.display.combo,
            )
            for combo in np.flatnonzero(solved.in_range & self._filter & (HAND_INDEX[self.hand] == COMBO_HANDS))
        ]

    def bet(self) -> list[tuple[str, list[str]]]:
        if self.choices[0].kind != "fold":
            return []
        bettor = 1 - self.node.player
        return bet_rows(self.node, self.range.shares[0], bluff_share(self._ranges[bettor], self._equities[bettor]))

    @cached_property
    def _marks(self) -> list[str]:
        plays = self.range.strategy[0] <= 0.5
        there = self.compared.strategy[0] <= 0.5 if self.compared else plays
        kinds = [self.range.reach < _LEAST_REACH, there & ~plays, plays & ~there]
        return list(np.select(kinds, ["absent", "chips-only", "icm-only"], "").tolist())

    @cached_property
    def _remarks(self) -> list[str]:
        is_free = self.choices[0].kind != "fold"
        words = {
            "absent": gettext("Not of this kind") if self.holding else gettext("Never gets here"),
            "chips-only": gettext("Bet in chip EV") if is_free else gettext("Played in chip EV"),
            "icm-only": gettext("Checked in chip EV") if is_free else gettext("Folded in chip EV"),
        }
        return [words.get(mark, "") for mark in self._marks]
