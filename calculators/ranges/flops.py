"""The ways to the page after the flop: from a line before it, and from a spot."""

from dataclasses import asdict
from typing import Any

from pokercalc.engine import Floats, PostflopSpot
from pokercalc.engine.postflop import by_combo
from pokercalc.engine.table import is_flop_for_two
from pokercalc.readers.ranges import write_combos

from .game import DecisionNode, Game, LabelledMove, Steps
from .navigator import after, folding_from


def steps_to_flop(game: Game, shown: DecisionNode) -> Steps | None:
    """The nearest way from this decision to a flop for two: a call, a fold or a raise, and then one caller at most."""
    calls = [move for move in shown.moves if move.kind == "call"]
    raises = [move for move in shown.moves if move.kind == "raise"]
    ways: list[tuple[DecisionNode, LabelledMove]] = []
    for move in (*calls, shown.moves[0], *raises[:1]):
        later = list(folding_from(game, after(game, shown, move)))
        last = later[-1] if later else shown
        ways.append((last, move if last is shown else last.moves[0]))
        if move.kind == "raise":
            ways += [(last, answer) for answer in last.moves if answer.kind == "call"]
    for node, move in ways:
        if is_flop_for_two(node.state.after(move.code)):
            return (*node.steps, (node, move))
    return None


def range_after(game: Game, steps: Steps, seat: int) -> Floats | None:
    """[hand]: how often the seat gets through these steps. None where it had no decision."""
    for node, move in reversed(steps):
        if node.player == seat:
            solved = game.strategy_at(node)
            weights: Floats = solved.reach * solved.strategy[node.moves.index(move)]
            return weights
    return None


def spot_values(spot: PostflopSpot) -> dict[str, Any]:
    """As a link and the API name them. Weights are kept to three decimals."""
    return asdict(spot) | {
        "ranges": [_text(weights) for weights in spot.ranges],
        "moves": dict(spot.moves),
        "locks": [
            {"line": lock.line, "ranges": {move: _text(weights) for move, weights in lock.ranges}}
            for lock in spot.locks
        ],
    }


def _text(weights: tuple[float, ...]) -> str:
    return write_combos(by_combo(weights))
