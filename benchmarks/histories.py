"""The hand-history readers, called as a library."""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, milliseconds
from pokercalc.readers.histories import read_hands


def nine_handed(number: int) -> str:
    """A PokerStars hand with antes and bounties, folded round to a small blind that goes all-in."""
    stacks = {f"Player {seat}": 20_000 + 137 * seat + number for seat in range(1, 10)}
    names = list(stacks)
    all_in = stacks["Player 8"] - 100
    lines = [
        f"PokerStars Hand #{number}: Tournament #1, $5+$5+$1 USD Hold'em No Limit - Level X (500/1000) - 2025/03/01",
        "Table '1 1' 9-max Seat #7 is the button",
        *(f"Seat {seat}: {name} ({stacks[name]:,} in chips, $7.50 bounty)" for seat, name in enumerate(names, 1)),
        *(f"{name}: posts the ante 100" for name in names),
        "Player 8: posts small blind 500",
        "Player 9: posts big blind 1,000",
        "*** HOLE CARDS ***",
        "Dealt to Player 9 [Ah 9d]",
        *(f"{name}: folds" for name in names[:7]),
        f"Player 8: raises {all_in - 1000:,} to {all_in:,} and is all-in",
        "Player 9: folds",
        "*** SUMMARY ***",
        *(f"Seat {seat}: {name} folded before Flop" for seat, name in enumerate(names[:7], 1)),
    ]
    return "\n".join(lines) + "\n\n"


def measure() -> Iterator[Figure]:
    for count in (2_000, 20_000):
        text = "".join(map(nine_handed, range(count)))
        beside = f"{len(text) / 2**20:.1f} MB, {len(read_hands(text).hands):,} read"
        yield Figure(f"{count:,} hands", milliseconds(partial(read_hands, text), runs=3), "ms", count, beside)
