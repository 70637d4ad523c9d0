"""Equities from real cards, called as a library, beside dealing the same showdowns to phevaluator."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice
from math import comb

from phevaluator import evaluate_cards

from benchmarks.figures import Figure, milliseconds
from pokercalc.engine.cards import CARD_INDEX, equities
from pokercalc.readers.ranges import read_combos

_TIMED_HANDS = 100_000
# A name, the ranges, the board, the dead cards, the target, and the fewest hands that a plain evaluator would rank.
_CASES = (
    ("Two ranges before the flop", ["100%", "100%"], "", "", 10, comb(52, 5) * comb(47, 2)),
    ("Two exact hands before the flop", ["AhKh", "QsQd"], "", "", 50, 2 * comb(48, 5)),
    ("Three exact hands before the flop", ["AhKd", "JsJc", "8h7h"], "", "", None, 3 * comb(46, 5)),
    ("Two full ranges on a flop", ["100%", "100%"], "Ah 7d 2c", "", 150, comb(49, 2) * comb(47, 2)),
    (
        "Two ranges with suits before the flop",
        ["100% AhKh:0.5", "100% 7s6s:0"],
        "",
        "",
        1000,
        comb(52, 5) * comb(47, 2),
    ),
    ("20% against 30% with two dead cards, on the queue", ["20%", "30%"], "", "2h 3c", None, 0),
    ("Two full ranges with dead cards of three suits, on the queue", ["100%", "100%"], "", "2h 3c 4d", None, 0),
    ("Six ranges of 20%", ["20%"] * 6, "", "", 1000, 0),
)


def measure() -> Iterator[Figure]:
    hands = list(islice(combinations(range(52), 7), _TIMED_HANDS))
    per_hand = milliseconds(lambda: [evaluate_cards(*hand) for hand in hands], runs=3) / _TIMED_HANDS
    for name, ranges, board, dead, target, ranked in _CASES:
        on_board, out = (tuple(CARD_INDEX[card] for card in text.split()) for text in (board, dead))
        work = partial(equities, [read_combos(text) for text in ranges], on_board, out)
        beside = f"margin {100 * margin:.2f}%" if (margin := work().margin) else ""
        if ranked:
            beside = (
                f"phevaluator would take {ranked * per_hand / 1000:.1f} s to rank the hands, at its rate in this run"
            )
        yield Figure(name, milliseconds(work, runs=3 if target else 1), "ms", target, beside)
