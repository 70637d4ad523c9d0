"""The hand that is open beside the list. It is drawn from what is stored, with no solve."""

from dataclasses import replace
from typing import Any

from django.utils.functional import cached_property

from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import DecisionNode
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.reveal import Reveal
from calculators.ranges.table_picture import table_picture
from calculators.ranges.verdicts import word_play
from pokercalc.engine import MAX_SEATS, PreflopSpot
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import as_played, steps_of
from pokercalc.engine.preflop import ActionAbstraction, respell, smallest_tree
from pokercalc.engine.table import given_values, positions, read_line, table_of

from .grades import PreflopGrade
from .opponents_panel import OpponentsPanel
from .replay import Replay, replay
from .report import Entry
from .street_panel import StreetView, street_view


class SolvedPreflop:
    """A decision before the flop that has a grade."""

    def __init__(self, entry: Entry, decision: PreflopGrade) -> None:
        report = entry.report
        held = entry.hand.hero_cards or ""
        self.entry = entry
        self.hand = hand_of(held)
        game = PreflopGame(decision.tree.on(entry.task.table()), report.names(entry.hand))
        node = game.stored_node(read_line(decision.line), decision.moves)
        self.game = game
        self.node = node
        grid = entry.row.grid(entry.index)
        assert grid is not None
        self.range = grid
        self.worth = EvFormatter(game.spot, report.currency, in_percent=report.in_percent)
        graded = decision.graded()
        self.verdict = word_play(game, node, graded, held, self.worth, grid.odds)
        # A call of an all-in, or a shove that was made or should have been.
        self.has_curve = decision.kind == "all_in" or "A" in (decision.move, decision.best)
        self.table = table_picture(game, node, entry.cards, report.currency)
        self.line = [(game.positions[earlier.player], move) for earlier, move in node.steps]
        self.reveal = Reveal(node.moves, self.range, self.hand, graded.move, self.worth)

    @cached_property
    def rival(self) -> DecisionNode | None:
        """The last decision at which an opponent entered the pot."""
        return next((node for node, _move in reversed(self.node.entries) if node.player != self.node.player), None)

    def _as_graded(self) -> PreflopSpot:
        """With every real move of the hand on offer, and at this decision the moves that it was graded among."""
        task = self.entry.task
        assert task.played is not None
        steps = steps_of(task.spot, task.played.moves)
        last = [step for step in steps if step.seat == task.played.hero and not step.ungraded][-1]
        spot = as_played(task.spot, steps, task.played.hero)
        graded_among = tuple(move.code for move in self.node.moves)
        if graded_among != ActionAbstraction(spot).actions(self.node.state, self.node.line):
            moves = dict(spot.moves) | {"-".join(self.node.line): graded_among}
            spot = replace(spot, moves=tuple(moves.items()))
        return smallest_tree(spot, last.line)[0]

    def on_ranges(self, place: str) -> dict[str, Any]:
        """The values of a link to /preflop/: at this decision, at the `rival`'s, or as a `question`."""
        task = self.entry.task
        values = given_values(table_of(task.spot)) | self.entry.linked_table
        spot = self._as_graded()
        node = self.rival if place == "rival" and self.rival else self.node
        line = respell(spot, node.line, MAX_SEATS, spot.most_in) or ()
        values |= {"names": self.game.names}
        values |= {"most_in": spot.most_in, "moves": dict(spot.moves), "line": "-".join(line)}
        # At the hero's own decision the verdict finds the moves that are off the book for itself.
        opponents = spot.opponents if place == "ranges" else self.game.spot.opponents
        if opponents:
            values["opponents"] = opponents
        if node is self.node:
            values["hand"] = self.hand
        if place != "question" and task.played:
            values["review"] = task.played.model_dump(mode="json")
        return values


class Panel:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        names = entry.report.names(entry.hand)
        self.seats = [f"{position} {name}".strip() for position, name in zip(positions(len(names)), names, strict=True)]
        self.siblings = [Entry(entry.report, entry.row, index) for index in range(len(entry.row.grades()))]

    @property
    def has_later_streets(self) -> bool:
        """Its decisions are then told apart by their streets, and otherwise by their numbers."""
        return any(each.decision and each.decision.street for each in self.siblings)

    @cached_property
    def solved(self) -> SolvedPreflop | None:
        decision = self.entry.decision
        return SolvedPreflop(self.entry, decision) if isinstance(decision, PreflopGrade) and decision.grade else None

    @cached_property
    def opponents(self) -> OpponentsPanel:
        return OpponentsPanel(self.entry)

    @cached_property
    def street(self) -> StreetView | None:
        return street_view(self.entry)

    @cached_property
    def replay(self) -> Replay:
        return replay(self.entry.hand, self.entry.task.spot, self.seats, self.entry.row.shown_down(), self.siblings)
