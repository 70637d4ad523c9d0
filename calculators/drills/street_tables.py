"""Made-up hands in which one player raises before the flop, the big blind calls, and the raiser keeps betting.

A flop takes seconds to solve, so a round's first hand comes from those that scripts/drills.py has solved beforehand.
"""

import lzma
from collections.abc import Collection, Iterator
from dataclasses import replace
from importlib.resources import files
from itertools import islice
from random import Random
from typing import TypeAlias

from pydantic import TypeAdapter

from calculators.ranges.earlier import EarlierMove, earlier_moves
from calculators.ranges.streets import StreetNode
from pokercalc.engine import PostflopSizes, PostflopSolution, PostflopSpot, PreflopSpot, StreetSizes
from pokercalc.engine.cards import CARDS
from pokercalc.engine.grading import MIXED, RealMove, flop_ranges, pot_between, solve_to_grade, states_of
from pokercalc.engine.postflop import FLOP, RIVER, TURN, next_street
from pokercalc.engine.preflop import Progress, no_progress
from pokercalc.engine.table import Line

from .stages import SITUATIONS, Choice, Situation
from .street_spots import SpotAfterTheFlop, StreetQuestion, WalkedGame

FOLDER = files("calculators.drills") / "data"
SHIPPED = 4  # tables, for each stage and depth
SECONDS = 5  # roughly, for a table
_LEAST_STACK = 18  # big blinds, for the two in the pot. With fewer the hand would be over by the turn
_MOST_DEALS = 3
_RAISE = 2  # big blinds
_LATER = StreetSizes(raises=())  # on streets after the one that is being solved
_CHECK = ("C",)
# By street: the raiser's decision, and the big blind's against his bet.
_ASKED: dict[int, tuple[Situation, Situation | None]] = {
    FLOP: ("flop_bet", "flop_call"),
    TURN: ("turn_bet", None),
    RIVER: ("river_bet", "river_call"),
}

_Dealt: TypeAlias = list[tuple[Situation, SpotAfterTheFlop]]
_DEALT = TypeAdapter(_Dealt)


def _raised_pot(stage: str, depth: int, seed: int, random: Random) -> tuple[PreflopSpot, list[RealMove], int]:
    """The table, the moves before the flop, and the raiser's seat."""
    table = Choice(stage=stage, depth=depth, kinds=("raise",)).table(seed).game().spot
    caller = len(table.stacks) - 1
    raiser = random.randrange(caller - 1)
    least = [_LEAST_STACK * table.big_blind * (seat in (raiser, caller)) for seat in range(caller + 1)]
    moves = [RealMove(seat, "fold", 0) for seat in range(caller + 1)]
    moves[raiser] = RealMove(raiser, "raise", _RAISE * table.big_blind)
    moves[caller] = RealMove(caller, "call", _RAISE * table.big_blind)
    return replace(table, stacks=tuple(map(max, table.stacks, least))), moves, raiser


def _with_sizes(spot: PostflopSpot) -> PostflopSpot:
    sizes = (None if street == spot.street else _LATER for street in (FLOP, TURN, RIVER))
    return replace(spot, sizes=PostflopSizes(*sizes))


def _usual_bets(solution: PostflopSolution) -> list[str]:
    """The raiser's, once he is checked to. The one that he makes most often comes first."""
    decision = solution.decisions["C"]
    bets = sorted(zip(decision.percent[1:], decision.actions[1:], strict=True), reverse=True)
    return [bet for percent, bet in bets if percent >= 100 * MIXED]


def _hand(stage: str, depth: int, seed: int, random: Random, progress: Progress) -> _Dealt:
    """One flop, two turns after it, and a river after each, as far as the raiser keeps betting."""
    table, moves, raiser = _raised_pot(stage, depth, seed, random)
    caller = len(table.stacks) - 1
    players = (caller, raiser)
    ranges = flop_ranges(table, moves, lambda _fraction: progress(0))
    first, second = (tuple((own / own.max()).round(2).tolist()) for own in ranges.weights[list(players)])
    start = states_of(table, [moves, []])[FLOP][0]
    deck = iter(random.sample(CARDS, len(CARDS)))
    flop = PostflopSpot(
        **vars(pot_between(start, start, players)),
        big_blind=table.big_blind,
        board="".join(sorted(islice(deck, 3), key=CARDS.index)),
        ranges=(first, second),
        moves=(("", _CHECK),),
    )

    def spot_at(solution: PostflopSolution, line: Line, earlier: tuple[EarlierMove, ...]) -> SpotAfterTheFlop:
        point = StreetNode(WalkedGame(solution.spot), line)
        asked = StreetQuestion.at(point, earlier=earlier, currency="$" * bool(table.payouts))
        return SpotAfterTheFlop.of(asked, solution)

    def played(spot: PostflopSpot, earlier: tuple[EarlierMove, ...]) -> Iterator[tuple[Situation, SpotAfterTheFlop]]:
        done = progress if spot.street == FLOP else lambda _fraction: progress(1)
        solution = solve_to_grade(_with_sizes(spot), progress=done)
        if solution.decisions[""].percent[0] < 100 * MIXED:
            return
        betting, facing = _ASKED[spot.street]
        yield betting, spot_at(solution, _CHECK, earlier)
        bets = _usual_bets(solution)
        if facing:
            yield from ((facing, spot_at(solution, (*_CHECK, bet), earlier)) for bet in bets[:2])
        with_chips_behind = [bet for bet in bets if bet != "A"]
        if spot.street == RIVER or not with_chips_behind:
            return
        bet = with_chips_behind[0]
        earlier += (
            EarlierMove(spot.street, caller, "check", 0),
            EarlierMove(spot.street, raiser, "bet", float(bet[1:])),
            EarlierMove(spot.street, caller, "call", float(bet[1:])),
        )
        for card in islice(deck, 2 if spot.street == FLOP else 1):
            yield from played(next_street(solution, ("C", bet, "C"), card), earlier)

    return list(played(flop, earlier_moves(table, [moves])))


def solved_table(stage: str, depth: int, seed: int, progress: Progress = no_progress) -> bytes:
    """A job for the queue, which `spots_in` reads. A hand that leaves a kind of decision out is dealt again."""
    random = Random(f"{stage} {depth} {seed}")
    for _deal in range(_MOST_DEALS):
        dealt = _hand(stage, depth, seed, random, progress)
        if {situation for situation, _spot in dealt} == SITUATIONS.keys():
            break
    return lzma.compress(_DEALT.dump_json(dealt))


def file_name(stage: str, depth: int, seed: int) -> str:
    return f"{stage}-{depth}-{seed}.json.xz"


def shipped(stage: str, depth: int, seed: int) -> bytes:
    """What `solved_table` gives, for a seed below SHIPPED."""
    return (FOLDER / file_name(stage, depth, seed)).read_bytes()


def spots_in(packed: bytes, situations: Collection[Situation]) -> list[SpotAfterTheFlop]:
    return [spot for situation, spot in _DEALT.validate_json(lzma.decompress(packed)) if situation in situations]
