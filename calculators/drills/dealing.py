"""Which decisions of a table are worth asking, and with which hands."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

import numpy as np

from calculators.ranges.game import DecisionNode, Game
from calculators.ranges.navigator import after
from calculators.ranges.preflop import PreflopGame
from pokercalc.engine import Floats, solve
from pokercalc.engine.cards import COMBOS, HAND_INDEX, HANDS
from pokercalc.engine.grading import MIXED, NodeStrategy
from pokercalc.engine.preflop import STANDARD, solve_subgame
from pokercalc.engine.table import Faced, big_blind_worth, faced

from . import street_dealing
from .spots import SolvedSpot, SpotBeforeTheFlop, StoredTable
from .stages import Choice
from .street_spots import SpotAfterTheFlop

_SPOTS_TO_A_TABLE = 16
_OWN_SOLVES = 3  # of those spots may need a solve of their own, which takes up to a few seconds
_RAREST = 0.002  # of hands; a rarer line is neither well solved nor worth the practice
_UNSETTLED = 0.05  # big blinds that a mixed move may seem to lose, past which its hand is not dealt
_AT_THE_EDGE = 0.85  # of the hands dealt


def neighbours(hand: int) -> list[int]:
    """The next pair up and down, or the cells beside it that are as suited as it is."""
    row, column = divmod(hand, 13)
    steps = ((-1, -1), (1, 1)) if row == column else ((-1, 0), (1, 0), (0, -1), (0, 1))
    cells = ((row + down, column + across) for down, across in steps)
    return [13 * r + c for r, c in cells if 0 <= r < 13 and 0 <= c < 13 and np.sign(r - c) == np.sign(row - column)]


def _askable(solved: NodeStrategy, big_blind: float) -> Floats:
    """How often each hand gets here, where the solution has settled how to play it."""
    seeming_loss = ((solved.gain.max(0) - solved.gain) * (solved.strategy >= MIXED)).max(0) / big_blind
    return np.where((seeming_loss <= _UNSETTLED) & (solved.reach >= MIXED), solved.reach, 0)


def _edges(solved: NodeStrategy, askable: Floats) -> Floats:
    """Of those, the hands that have a neighbour which is played otherwise."""
    best = solved.gain.argmax(0)
    differs = [
        any(solved.reach[other] >= MIXED and best[other] != best[hand] for other in neighbours(hand))
        for hand in range(len(HANDS))
    ]
    return np.where(differs, askable, 0)


def deal(spot: SolvedSpot, random: Random, asked: frozenset[str] = frozenset()) -> str:
    """A hand that was `asked` already comes again only once few others are left."""
    if isinstance(spot, SpotAfterTheFlop):
        return street_dealing.deal(spot, random, asked)
    assert isinstance(spot, SpotBeforeTheFlop)
    solved = spot.grid
    askable = _askable(solved, big_blind_worth(spot.table.game().spot))
    weights = _edges(solved, askable) if random.random() < _AT_THE_EDGE else askable * COMBOS
    fresh = np.array([1e-3 if hand in asked else 1 for hand in HANDS])
    in_reserve = 1e-2 * askable / len(HANDS) + 1e-12  # for when every likelier hand has been asked
    return random.choices(HANDS, ((weights + in_reserve) * fresh).tolist())[0]


def neighbour_of(spot: SolvedSpot, hand: str, random: Random) -> str:
    """Or the hand itself, where none of its neighbours gets to this decision."""
    if isinstance(spot, SpotAfterTheFlop):
        return street_dealing.neighbour_of(spot, hand, random)
    assert isinstance(spot, SpotBeforeTheFlop)
    return random.choice([HANDS[at] for at in neighbours(HAND_INDEX[hand]) if spot.grid.reach[at] >= MIXED] or [hand])


def _likely_nodes(
    game: Game, node: DecisionNode | None, chance: float = 1
) -> Iterator[tuple[DecisionNode, NodeStrategy, float]]:
    """Those of the whole table's solution. A player who has no decision in it folds."""
    if node is None or chance < _RAREST:
        return
    solved = game.in_whole_table(node)
    if solved:
        yield node, solved, chance
    for move, share in zip(node.moves, solved.shares if solved else [1.0], strict=False):
        yield from _likely_nodes(game, after(game, node, move), chance * share)


def spots_at(
    table: StoredTable, seats: tuple[int, ...], kinds: tuple[Faced, ...], progress: Callable[[float], None]
) -> list[SpotBeforeTheFlop]:
    """A job for the queue. It gives a few decisions and not the solution, which is too slow to read for each hand."""
    game = table.game()
    if isinstance(game, PreflopGame):
        game.solution = solve_subgame(game.whole_table, STANDARD, progress=progress)
        game.solve_subgame = cache(partial(solve_subgame, progress=progress))  # a job can't wait for other jobs
    else:
        game.solution = solve(game.spot, progress=progress)
    big_blind = big_blind_worth(game.spot)
    random = Random(0)
    drawn = []
    for node, solved, chance in _likely_nodes(game, game.node(())):
        is_wanted = node.player in seats and (not kinds or faced(node.state) in kinds)
        if is_wanted and solved.is_settled and not solved.locked and _edges(solved, _askable(solved, big_blind)).any():
            # The least of these keys are a sample weighted by the root of the chance.
            drawn.append((random.expovariate(chance**0.5), node))
    drawn.sort(key=lambda each: each[0])
    nodes = [node for _key, node in drawn]
    too_many = [node.line for node in nodes if game.is_beyond_the_whole_table(node)][_OWN_SOLVES:]
    chosen = [node for node in nodes if node.line not in too_many][:_SPOTS_TO_A_TABLE]
    return [SpotBeforeTheFlop.of(table, game, node) for node in chosen]


def arguments(
    choice: Choice, seed: int, *, quick: bool = False
) -> tuple[StoredTable, tuple[int, ...], tuple[Faced, ...]]:
    """Of `spots_at`."""
    table = choice.table(seed, quick=quick)
    return table, tuple(choice.seats(len(table.spot["stacks"]))), choice.kinds
