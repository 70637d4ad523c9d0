"""The hand-history readers, called as a library."""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, milliseconds
from pokercalc.readers.histories import read_hands


def nine_handed(number: int) -> str:
    """A PokerStars hand with antes and bounties, raised before the flop and played to a showdown."""
    names = [f"Player {seat}" for seat in range(1, 10)]
    lines = [
        f"PokerStars Hand #{number}: Tournament #1, $5+$5+$1 USD Hold'em No Limit - Level X (500/1000) - 2025/03/01 "
        "20:00:00 ET",
        "Table '1 1' 9-max Seat #7 is the button",
        *(
            f"Seat {seat}: {name} ({20_000 + 137 * seat + number:,} in chips, $7.50 bounty)"
            for seat, name in enumerate(names, 1)
        ),
        *(f"{name}: posts the ante 100" for name in names),
        "Player 8: posts small blind 500",
        "Player 9: posts big blind 1,000",
        "*** HOLE CARDS ***",
        "Dealt to Player 9 [Ah 9d]",
        *(f"{name}: folds" for name in names[:7]),
        "Player 8: raises 2,000 to 3,000",
        "Player 9: calls 2,000",
        *("*** FLOP *** [2c 7d Ts]", "Player 8: bets 2,500", "Player 9: calls 2,500"),
        *("*** TURN *** [2c 7d Ts] [3h]", "Player 8: checks", "Player 9: checks"),
        *("*** RIVER *** [2c 7d Ts 3h] [9s]", "Player 8: checks", "Player 9: checks"),
        *("*** SHOW DOWN ***", "Player 8: shows [Kc Qd] (high card King)", "Player 9: shows [Ah 9d] (a pair of Nines)"),
        "Player 9 collected 11,900 from pot",
        "*** SUMMARY ***",
        "Total pot 11,900 | Rake 0",
        *(f"Seat {seat}: {name} folded before Flop" for seat, name in enumerate(names[:7], 1)),
    ]
    return "\n".join(lines) + "\n\n"


def measure() -> Iterator[Figure]:
    for count, target in ((2_000, 2_000), (20_000, 15_000)):
        text = "".join(map(nine_handed, range(count)))
        beside = f"{len(text) / 2**20:.1f} MB, {len(read_hands(text).hands):,} read"
        yield Figure(f"{count:,} whole hands", milliseconds(partial(read_hands, text), runs=3), "ms", target, beside)
