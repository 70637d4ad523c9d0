"""One decision of a solved game, as templates/ranges/screen.html shows it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine import Floats
from pokercalc.engine.cards import HAND_INDEX, HANDS, hand_of, moves_range_texts, range_text
from pokercalc.engine.grading import NodeStrategy
from pokercalc.engine.table import action_order, is_flop_for_two

from . import grids
from .cards import Card, cards_of_hand
from .coming_hands import coming_hands, effect_on_range
from .display import RangesDisplay
from .ev_formatter import EvFormatter
from .game import DecisionNode, Game, LabelledMove
from .navigator import Selection, after, folding_from, node_of
from .odds import equity_link, have_and_need
from .price import Price, price
from .table_picture import TablePicture, in_big_blinds, table_picture
from .what_if import WhatIf, what_if


@dataclass(frozen=True)
class LineBox:
    """One box of the line."""

    seat: int
    position: str
    stack: str
    state: str  # acting, waiting, or the kind of the move made
    move: str
    share: float | None
    button: str  # empty where the seat has no decision to go to
    locked: bool = False


@dataclass(frozen=True)
class MoveRange:
    move: LabelledMove
    colour: str
    share: float
    text: str
    leads_to: str  # the next decision, unless the move ends the betting
    sees_flop: bool = False  # with two players who have chips


@dataclass(frozen=True)
class SmallGrid:
    seat: int
    position: str
    title: str
    selection: str
    share: float
    text: str
    picture: SafeString


@dataclass(frozen=True)
class Change:
    """What locks have done to a range, counting a hand as played from half of the time."""

    share: float  # at equilibrium
    added: str
    dropped: str


def _as_texts(frequencies: Floats) -> list[str]:
    return [text or gettext("No hands") for text in moves_range_texts(frequencies)]


def range_as_text(played: NodeStrategy) -> str:
    """The hands that go on, by any move."""
    return _as_texts(played.strategy[1:].sum(0, keepdims=True) * played.reach)[0]


class HandsScreen(ABC):
    """The grid of a decision and the figures of its hands, before the flop or after it."""

    choices: tuple[LabelledMove, ...]
    selection: str  # as the page's buttons name the decision
    range: NodeStrategy
    hand: str
    display: Any
    worth: EvFormatter

    @property
    @abstractmethod
    def moves(self) -> list[MoveRange]: ...

    @property
    @abstractmethod
    def _marks(self) -> list[str]:
        """For each hand, the class of its cell's mark."""

    @property
    @abstractmethod
    def _remarks(self) -> list[str]: ...

    @property
    def copied(self) -> list[MoveRange]:
        """The moves whose hands are given as text."""
        return self.moves[:-1]

    def picture(self) -> SafeString:
        return grids.picture(self.choices, self.range, by_gain=self.display.by_gain)

    def move_figures(self, strategy: Floats, gain: Floats) -> list[tuple[str, str]]:
        """How often each [move] is played and what it gains, the boldest first."""
        gains = [figures.DASH, *map(self.worth.gain, gain[1:].tolist())]
        shares = [figures.percent(share, 0) for share in strategy.tolist()]
        return list(zip(shares, gains, strict=True))[::-1]

    def _figures(self, hand: int) -> list[tuple[str, str]]:
        return self.move_figures(self.range.strategy[:, hand], self.range.gain[:, hand])

    def hand_rows(self) -> list[tuple[MoveRange, tuple[str, str]]]:
        return list(zip(self.moves, self._figures(HAND_INDEX[self.hand]), strict=True))

    @property
    def hand_remark(self) -> str:
        return self._remarks[HAND_INDEX[self.hand]]

    def cells(self) -> SafeString:
        cells = []
        classes = grids.label_classes(self.choices, self.range)
        for index, (hand, mark) in enumerate(zip(HANDS, self._marks, strict=True)):
            rows = self._figures(index)
            said = [f"{each.move.label} {share} ({gain})" for each, (share, gain) in zip(self.moves, rows, strict=True)]
            said[-1] = said[-1].removesuffix(f" ({figures.DASH})")
            cells.append(
                grids.Cell(
                    hand=hand,
                    classes=f"{classes[index]} {mark}".strip(),
                    reading=f"{hand}: " + " · ".join(filter(None, (*said, self._remarks[index]))),
                    figures=[*(figure for row in rows for figure in row), self._remarks[index]],
                    pressed=hand == self.hand,
                )
            )
        return grids.buttons(cells)

    @cached_property
    def main_move(self) -> LabelledMove:
        return self.choices[self.range.main_move]


class Screen(HandsScreen):
    """`in_chips`, `unlocked` and `plain` are the same hand in chip EV, with no locks and with no look ahead."""

    def __init__(
        self,
        game: Game,
        node: DecisionNode,
        display: RangesDisplay,
        worth: EvFormatter,
        in_chips: Game | None = None,
        unlocked: Game | None = None,
        plain: Game | None = None,
    ) -> None:
        self.game = game
        self.node = node
        self.display = display
        self.worth = worth
        self.choices = node.moves
        self.title = game.title(node)
        self.selection = str(Selection.of(node))
        self.solved = game.strategy_at(node)
        self.range = self._without_marginal(self.solved)
        self.price_in_chips = in_chips.price_at(node) if in_chips else None
        self.looks_ahead = bool(game.spot.future_hands)
        other = plain if self.looks_ahead else in_chips
        self.compared = other.strategy_at(node) if other and not self.range.locked else None
        self.equilibrium = unlocked.strategy_at(node) if unlocked else None
        self.odds = game.odds_at(node)
        self.hand = display.hand or self._marginal_hand()
        self.is_typical = game.is_typical(node)
        self.known_player = game.known_player(node.player) if self.is_typical else None
        self.held: list[Card] = []  # the hero's cards, in a pasted hand

    def _without_marginal(self, played: NodeStrategy) -> NodeStrategy:
        unit = 1 if self.worth.in_money else self.game.spot.big_blind
        least = self.display.min_gain * unit + self.display.min_gain_share * self.worth.total
        if played.locked or not least:
            return played
        kept = np.where(played.gain[1:] < least, 0, played.strategy[1:])
        return replace(played, strategy=np.vstack([1 - kept.sum(0), kept]))

    def _marginal_hand(self) -> str:
        """The edge of the range says more than aces do."""
        played = (self.range.strategy[0] < 0.05) & (self.range.reach >= self.range.reach.max() / 2)
        return HANDS[np.where(played, self.range.gain[1:].max(0), np.inf).argmin()]

    @property
    def hidden_share(self) -> float:
        """Played, but for less than the minimum gain."""
        return self.solved.played - self.range.played

    def line(self) -> list[LineBox]:
        locks = {node.line for node, _strategy in self.game.locked_nodes()}

        def step(seat: int, state: str, move: str, share: float | None, node: DecisionNode | None) -> LineBox:
            stack = in_big_blinds(self.game.spot.stacks[seat], self.game.spot.big_blind)
            button = ""
            if node:
                button = f"view:{seat}" if state == "waiting" else f"at:{Selection.of(node)}"
            locked = bool(node and node.line in locks)
            return LineBox(seat, self.game.positions[seat], stack, state, move, share, button, locked)

        steps = []
        for node, move in self.node.steps:
            known = self.game.preview_at(node) if move.kind != "fold" else None
            share = known.shares[node.moves.index(move)] if known else None
            steps.append(step(node.player, move.kind, move.label, share, node))
        steps.append(step(self.node.player, "acting", gettext("To act"), None, self.node))
        _now, *later = folding_from(self.game, self.node)
        steps += [step(node.player, "waiting", "", None, node) for node in later]
        unseen = set(range(self.node.player, len(self.game.positions))) - {each.seat for each in steps}
        return steps + [step(seat, "waiting", "", None, None) for seat in self.node.state.still_in if seat in unseen]

    def table(self) -> TablePicture:
        links = [seat for seat in range(len(self.game.positions)) if node_of(self.game, self.node, seat)]
        return table_picture(self.game, self.node, self.cards, self.worth.currency, links)

    @property
    def cards(self) -> list[Card]:
        held = "".join(card.rank + card.suit for card in self.held)
        return self.held if held and hand_of(held) == self.hand else cards_of_hand(self.hand)

    @cached_property
    def moves(self) -> list[MoveRange]:
        """The boldest first, as in a cell."""
        moves = self.node.moves
        shares = self.range.shares
        texts = _as_texts(self.range.strategy * self.range.reach)
        return [
            MoveRange(move, colour, share, text, self._selection_after(move), self._sees_flop(move))
            for move, colour, share, text in zip(moves, grids.colours(moves), shares, texts, strict=True)
        ][::-1]

    def _sees_flop(self, move: LabelledMove) -> bool:
        return is_flop_for_two(self.node.state.after(move.code))

    def _selection_after(self, move: LabelledMove) -> str:
        following = after(self.game, self.node, move)
        return str(Selection.of(following)) if following else ""

    def offers(self) -> list[tuple[str, bool, str]]:
        """For each move that may be taken away or added: its name, whether it is on offer, and the moves after that."""
        codes = [move.code for move in self.node.moves]
        choices = [(move.label, move.code) for move in self.node.moves[1:-1]]
        if "C" not in codes:
            choices.append((gettext("Call"), "C"))
        return [
            (label, code in codes, " ".join(sorted({*codes} ^ {code}, key=action_order))) for label, code in choices
        ]

    @property
    def codes(self) -> str:
        return " ".join(move.code for move in self.node.moves)

    @property
    def lock_button(self) -> str:
        moves = zip(self.node.moves[1:], moves_range_texts(self.range.strategy[1:]), strict=True)
        return f"lock:{self.selection}:" + ";".join(f"{move.code}={hands}" for move, hands in moves)

    @cached_property
    def _marks(self) -> list[str]:
        plays = self.range.strategy[0] <= 0.5
        was_played = self.solved.strategy[0] <= 0.5
        there = self.compared.strategy[0] <= 0.5 if self.compared else was_played
        kinds = [self.range.reach < 0.005, was_played & ~plays, there & ~plays, plays & ~there]
        differences = ["plain-only", "ahead-only"] if self.looks_ahead else ["chips-only", "icm-only"]
        return list(np.select(kinds, ["absent", "marginal", *differences], "").tolist())

    @property
    def compared_model(self) -> str:
        if not self.looks_ahead:
            return gettext("in chip EV")
        return gettext("with plain ICM") if self.worth.in_money else gettext("in plain chip EV")

    def why_it_differs(self) -> str:
        """From the range with no look ahead."""
        if not self.compared:
            return coming_hands(self.game)
        effect = effect_on_range(self.game, self.node.player, self.solved.played - self.compared.played)
        return f"{coming_hands(self.game)} {effect}"

    def _words_for_marks(self) -> dict[str, str]:
        return {
            "absent": gettext("Never gets here"),
            "marginal": gettext("Below the minimum gain"),
            "chips-only": gettext("Played in chip EV"),
            "icm-only": gettext("Folded in chip EV"),
            "plain-only": gettext("Played {model}").format(model=self.compared_model),
            "ahead-only": gettext("Folded {model}").format(model=self.compared_model),
            "": "",
        }

    @cached_property
    def _remarks(self) -> list[str]:
        words = self._words_for_marks()
        shares = self.range.realisation
        odds = [have_and_need(self.odds, *each) for each in zip(HANDS, self.range.gain.T.tolist(), strict=True)]
        realised = [""] * len(HANDS)
        if shares is not None:
            sentence = gettext("A call realises {share} of its equity")
            realised = [sentence.format(share=figures.percent(share, 0)) for share in shares.tolist()]
        others = (
            " · ".join(filter(None, (said, words[mark]))) for said, mark in zip(realised, self._marks, strict=True)
        )
        return [f"{first} {rest}".strip() for first, rest in zip(odds, others, strict=True)]

    def equity_link(self) -> str:
        return equity_link(self.game, self.node, self.hand)

    def what_if(self) -> WhatIf | None:
        """Not until a hand is chosen, which keeps the first answer short and quick."""
        return (
            what_if(self.game, self.node, self.hand, self.worth) if self.display.hand and self.game.has_tree else None
        )

    @property
    def has_what_if(self) -> bool:
        if not self.game.has_tree:
            return False
        if self.odds and self.odds.is_all_in and any(code[0] in "AR" for code in self.node.line):
            return True
        return self.node.moves[-1].kind == "all-in" and bool(after(self.game, self.node, self.node.moves[-1]))

    @cached_property
    def answers(self) -> list[SmallGrid]:
        """Each later player against the move that is made most often, when those between have folded."""
        found = []
        for node in folding_from(self.game, after(self.game, self.node, self.main_move)):
            known = self.game.preview_at(node)
            if known is None:
                continue
            played = self._without_marginal(known)
            text = range_as_text(played)
            drawn = grids.picture(node.moves, played)
            names = self.game.positions[node.player], self.game.title(node), str(Selection.of(node))
            found.append(SmallGrid(node.player, *names, played.played, text, drawn))
        return found

    def price(self) -> Price | None:
        own = self.game.price_at(self.node)
        return price(own, self.price_in_chips, self.worth) if own else None

    def change(self) -> Change | None:
        if not self.equilibrium:
            return None
        now = self.solved.strategy[0] <= 0.5
        before = self.equilibrium.strategy[0] <= 0.5
        added, dropped = (range_text(hands.astype(float)) for hands in (now & ~before, before & ~now))
        return Change(self.equilibrium.played, added, dropped)
