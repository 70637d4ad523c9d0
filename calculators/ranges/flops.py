"""The ways to the page after the flop: from a line before it, and from a spot."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from calculators.core.page import page_url
from pokercalc.engine import Floats, PostflopSpot
from pokercalc.engine.postflop import by_combo
from pokercalc.engine.table import HandState
from pokercalc.readers.ranges import write_combos

from .game import DecisionNode, Game, LabelledMove, Steps
from .navigator import after, folding_from


def is_flop_for_two(state: HandState) -> bool:
    """Whether the betting has closed with just two players in, and both have chips."""
    is_all_in = any(map(state.is_all_in, state.still_in))
    return state.player is None and len(state.still_in) == 2 and not is_all_in


def steps_to_flop(game: Game, shown: DecisionNode) -> Steps | None:
    """The nearest way from this decision to a flop for two: a call, a fold or a raise, and then one caller at most."""
    calls = [move for move in shown.moves if move.kind == "call"]
    raises = [move for move in shown.moves if move.kind == "raise"]
    ways: list[tuple[DecisionNode, LabelledMove]] = []
    for move in (*calls, shown.moves[0], *raises[:1]):
        *_between, last = shown, *folding_from(game, after(game, shown, move))
        ways.append((last, move if last is shown else last.moves[0]))
        if move.kind == "raise":
            ways += [(last, answer) for answer in last.moves if answer.kind == "call"]
    closing = (way for way in ways if is_flop_for_two(way[0].state.after(way[1].code)))
    return next(((*node.steps, (node, move)) for node, move in closing), None)


def range_after(game: Game, steps: Steps, seat: int) -> Floats | None:
    """[hand]: how often the seat gets through these steps. None where it had no decision."""
    for node, move in reversed(steps):
        if node.player == seat:
            solved = game.strategy_at(node)
            weights: Floats = solved.reach * solved.strategy[node.moves.index(move)]
            return weights
    return None


def postflop_url(
    spot: PostflopSpot, path: str = "", hand: str = "", *, names: Sequence[str] = (), currency: str = ""
) -> str:
    """The page with this spot, even where it is too long for a link. Weights are kept to three decimals.

    Seats are in the order in which they act before the flop. `path` is the decision on show, which may be on a later
    street, as in `C-C-7h-R2`, and its sizes are put on offer. `hand` is a combo such as `AhKd`, or a hand.
    """
    shown = {"names": names, "currency": currency, "line": path, "hand": hand}
    return page_url("postflop", spot_values(spot) | shown)


def spot_values(spot: PostflopSpot) -> dict[str, Any]:
    """As a link and the API name them."""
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
