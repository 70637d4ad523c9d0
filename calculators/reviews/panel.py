"""The hand that is open beside the list. It is drawn from what is stored, with no solve."""

from typing import Any

from django.utils.functional import cached_property

from calculators.ranges.game import Turn
from calculators.ranges.judgements import word_play
from calculators.ranges.navigator import steps_to
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.reveal import Reveal
from calculators.ranges.table_picture import table_picture
from calculators.ranges.worth import Worth
from calculators.tableforms.positions import positions
from pokercalc.engine.cards import hand_of
from pokercalc.engine.table import given_values, read_line, table_of

from .grades import Decision
from .replay import Replay, replay
from .report import Entry


class Solved:
    """A decision that has a grade."""

    def __init__(self, entry: Entry, decision: Decision) -> None:
        report, held = entry.report, entry.hand.hero_cards or ""
        self.entry, self.hand = entry, hand_of(held)
        self.game = game = PreflopGame(decision.tree.on(entry.task.table()), report.names(entry.hand))
        self.turn = turn = game.turn_with(read_line(decision.line), decision.moves)
        grid = entry.row.grid(entry.index)
        assert grid is not None
        self.range, self.worth = grid.range(), Worth(game.spot, report.currency)
        if report.in_percent:  # of the whole pool, as in the list, even once some places are paid
            self.worth.in_percent, self.worth.total = True, 100
        played = decision.moves.index(decision.move)
        self.verdict = word_play(game, turn, decision.values, played, decision.depth, held, self.worth, grid.odds)
        # A call of an all-in, or a shove that was made or should have been.
        self.has_curve = decision.kind == "all_in" or "A" in (decision.move, decision.best)
        self.table = table_picture(game, turn, entry.cards, report.currency)
        self.line = [(game.positions[earlier.player], move) for earlier, move in steps_to(game, turn)]
        self.reveal = Reveal(turn.moves, self.range, self.hand, played, self.worth)

    @cached_property
    def rival(self) -> Turn | None:
        """The last turn at which an opponent entered the pot."""
        entered = [turn for turn, move in steps_to(self.game, self.turn) if move.kind != "fold"]
        return next((turn for turn in reversed(entered) if turn.player != self.turn.player), None)

    def on_ranges(self, place: str) -> dict[str, Any]:
        """The values of a link to /preflop/: at this decision, at the `rival`'s, or as a `question`."""
        task, report = self.entry.task, self.entry.report
        values = given_values(table_of(task.spot))
        if task.assumed_players:
            values |= {"players_left": task.players_left, "total_chips": task.spot.chips + task.assumed_chips}
        # The tree of the hand's last grade holds the real moves of the earlier ones too.
        moves = [each.tree.moves for each in self.entry.row.grades() if each.grade][-1]
        turn = self.rival if place == "rival" and self.rival else self.turn
        values |= {"names": self.game.names, "currency": report.currency, "moves": moves, "line": "-".join(turn.line)}
        if turn is self.turn:
            values["hand"] = self.hand
        if place != "question" and task.played:
            values["review"] = task.played.model_dump(mode="json")
        return values


class Panel:
    def __init__(self, entry: Entry) -> None:
        self.entry, names = entry, entry.report.names(entry.hand)
        self.seats = [f"{position} {name}".strip() for position, name in zip(positions(len(names)), names, strict=True)]
        self.siblings = [each for each in entry.report.entries if each.row is entry.row]

    @cached_property
    def solved(self) -> Solved | None:
        return Solved(self.entry, self.entry.decision) if self.entry.decision and self.entry.grade else None

    @cached_property
    def replay(self) -> Replay:
        return replay(self.entry.hand, self.entry.task.spot, self.seats, self.entry.row.shown_down())
