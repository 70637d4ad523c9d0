"""The equity of hands and ranges at a showdown. docs/equity.md describes the methods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..limits import MAX_DEAD_CARDS, MAX_RANGES, check_player_count
from ..problems import InputError
from .deck import CARDS, COMBO_BITS, COMBO_CARDS, COMBO_HANDS, bits
from .hands import HANDS
from .matchups import count_seconds
from .multiway import Deals, every_deal, sample
from .tally import ShowdownSums
from .two_ranges import before_flop, on_board

_NOISE = 1e-12  # of the whole weight: sums that cancel leave less than this


@dataclass(frozen=True, eq=False)
class Equities:
    """Shares of the pot and chances, from 0 to 1. The arrays hold NaN for what cannot be dealt."""

    equity: tuple[float, ...]  # [player]
    win: tuple[float, ...]  # alone
    tie: tuple[float, ...]  # shares the pot
    margin: float  # the 95% half-width of a sampled equity, else 0. Single hands and cards have wider ones
    by_hand: Floats  # [player, hand]: its equity
    held: Floats  # [player, hand]: its chance, given the other cards and ranges
    by_card: Floats | None  # [player, card]: on a flop or turn, the equity once the card has come next

    @property
    def exact(self) -> bool:
        return self.margin == 0


def equities(
    ranges: Sequence[Floats],
    board: tuple[int, ...] = (),
    dead: tuple[int, ...] = (),
    progress: Callable[[float], None] = lambda _fraction: None,
) -> Equities:
    """Each range is a weight for every combo. Two ranges, or exact hands, are never sampled.

    >>> from .deck import CARD_INDEX, one_combo
    >>> aces, kings = (one_combo(CARD_INDEX[a], CARD_INDEX[b]) for a, b in (("Ah", "Ad"), ("Ks", "Kc")))
    >>> round(equities([aces, kings]).equity[0], 4)
    0.8126
    """
    live = check_ranges(ranges, board, dead)
    if len(live) == 2:
        sums = on_board(live, board, dead) if board else before_flop(live, dead, progress)
        return _equities(sums, margin=0)
    deals = Deals(live)
    if deals.are_few(board):
        return _equities(every_deal(deals, board, dead), margin=0)
    sums, margin = sample(deals, board, dead)
    return _equities(sums, margin)


def equity_seconds(ranges: Sequence[Floats], board: tuple[int, ...] = (), dead: tuple[int, ...] = ()) -> float:
    """About how long `equities` takes, on one core."""
    live = check_ranges(ranges, board, dead)
    if len(live) > 2:
        return 0.02 if ((live > 0).sum(1) == 1).all() else 0.5
    return 0.1 if board else count_seconds(np.flatnonzero(live.any(0)), bits(dead))


def check_ranges(ranges: Sequence[Floats], board: tuple[int, ...], dead: tuple[int, ...]) -> Floats:
    """Raise InputError for cards that cannot be dealt. Returns [player, combo] without the combos that are blocked."""
    check_player_count(len(ranges), MAX_RANGES, "ranges")
    if len(board) not in (0, 3, 4, 5):
        raise InputError("board_size", "board", count=len(board))
    if len(dead) > MAX_DEAD_CARDS:
        raise InputError("too_many_dead_cards", "dead", count=len(dead), limit=MAX_DEAD_CARDS)
    weights = np.array(ranges, float)
    known: list[tuple[str, int | None, int]] = [("board", None, card) for card in board]
    known += [("dead", None, card) for card in dead]
    for player, held in enumerate(weights):
        if not held.any():
            raise InputError("empty_range", "ranges", player)
        if np.count_nonzero(held) == 1:
            known += [("ranges", player, card) for card in COMBO_CARDS[held.argmax()].tolist()]
    for at, (field, index, card) in enumerate(known):
        if any(card == earlier for *_, earlier in known[:at]):
            raise InputError("card_twice", field, index, card=CARDS[card])
    for player, held in enumerate(weights):
        held[COMBO_BITS & bits(card for _, owner, card in known if owner != player) > 0] = 0
        if not held.any():
            raise InputError("range_blocked", "ranges", player)
    first, second = (COMBO_BITS[held > 0] for held in weights[:2])
    # Nearly always a few of the second player's combos show that the two can be dealt together, which saves time.
    if (first[:, None] & second[: len(CARDS)] > 0).all() and (first[:, None] & second > 0).all():
        raise InputError("ranges_clash", "ranges")
    live: Floats = weights / weights.max(1, keepdims=True)
    return live


def _equities(tally: ShowdownSums, margin: float) -> Equities:
    total = tally.weights[0].sum()

    def mean(sums: Floats, weights: Floats) -> Floats:
        return np.asarray(sums / np.where(weights > _NOISE * total, weights, np.nan)).clip(0, 1)

    def chances(sums: Floats) -> tuple[float, ...]:
        return tuple(np.where(sums > _NOISE * total, sums / total, 0).clip(0, 1).tolist())

    def by_hand(by_combo: Floats) -> Floats:
        return np.array([np.bincount(COMBO_HANDS, row, len(HANDS)) for row in by_combo], float)

    shares = by_hand(tally.shares)
    weights = by_hand(tally.weights)
    to_come = tally.card_weights.any()
    return Equities(
        equity=chances(shares.sum(1)),
        win=chances(tally.wins),
        tie=chances(tally.ties),
        margin=margin,
        by_hand=mean(shares, weights),
        held=(weights / total).clip(0, 1),
        by_card=mean(tally.card_shares, tally.card_weights) if to_come else None,
    )
