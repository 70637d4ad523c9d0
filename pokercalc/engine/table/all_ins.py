"""What an all-in with the cards face up is worth on average."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..cards.deck import one_combo
from ..cards.equity import equities


class Expectation(NamedTuple):
    equity: float  # the share of the main pot
    chips: float  # taken from all the pots


def expectations(
    put_in: Sequence[float], dead: float, hands: Mapping[int, tuple[int, ...]], board: tuple[int, ...]
) -> dict[int, Expectation]:
    """For each seat in `hands`. `put_in` is every seat's chips in the pot, and `dead` goes to the main pot."""
    main: dict[int, float] = {}
    chips = dict.fromkeys(hands, 0.0)
    paid = 0.0
    for stake in sorted({put_in[seat] for seat in hands}):
        seats = [seat for seat in hands if put_in[seat] >= stake]
        pot = float(np.clip(put_in, paid, stake).sum()) - paid * len(put_in) + dead
        # The cards of a player who is out of a side pot are still not in the deck.
        out = tuple(card for seat in hands if seat not in seats for card in hands[seat])
        shares: tuple[float, ...] = (1.0,)
        if len(seats) > 1:
            shares = equities([one_combo(*hands[seat]) for seat in seats], board, out).equity
        for seat, share in zip(seats, shares, strict=True):
            chips[seat] += share * pot
            main.setdefault(seat, share)
        paid = stake
        dead = 0
    return {seat: Expectation(main[seat], chips[seat]) for seat in hands}
