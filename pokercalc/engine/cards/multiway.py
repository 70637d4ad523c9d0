"""Three or more ranges [player, combo] at one showdown: every deal where those are few, else a sample."""

from math import comb

import numpy as np

from ..arrays import Floats, Ints
from ..problems import InputError
from .boards import flush_boards, ways_to_deal
from .deck import CARD_BITS, CARDS, COMBO_BITS, bits
from .strength import BOARD, COMBO_SUITED, RANK_BITS, Boards, lookups
from .tally import ShowdownSums
from .two_ranges import runouts

MARGIN = 0.002  # the 95% half-width that sampling aims for
_LISTED = 400_000  # deals, before those that use a card twice are dropped
_MOST_SHOWDOWNS = 2_500_000  # for an exact answer
_BOARD_KINDS = 60_000  # about how many showdowns one deal takes before the flop
_BATCH, _MOST_BATCHES = 100_000, 100  # of tries at a deal
_FEWEST_SAMPLES = 2000


class Deals:
    """Every way to deal the narrowest ranges. Those of the other players, if any, are too many to list."""

    def __init__(self, ranges: Floats) -> None:
        self.ranges = ranges
        self.unlisted = np.argsort((ranges > 0).sum(1), kind="stable").tolist()
        self.combos: Ints = np.zeros((len(ranges), 1), np.int16)  # [player, deal]
        self.cards: Ints = np.zeros(1, np.int64)
        self.weights: Floats = np.ones(1)
        while self.unlisted and len(self.cards) * np.count_nonzero(ranges[self.unlisted[0]]) <= _LISTED:
            player = self.unlisted.pop(0)
            held = np.flatnonzero(ranges[player])
            deal, choice = np.nonzero(self.cards[:, None] & COMBO_BITS[held] == 0)
            self.combos = self.combos[:, deal]
            self.combos[player] = held[choice]
            self.cards = self.cards[deal] | COMBO_BITS[held[choice]]
            self.weights = self.weights[deal] * ranges[player, held[choice]]
        if not self.cards.size:
            raise InputError("ranges_clash", "ranges")

    def are_few(self, board: tuple[int, ...]) -> bool:
        each = comb(len(CARDS) - len(board), BOARD - len(board)) if board else _BOARD_KINDS
        return not self.unlisted and len(self.cards) * each <= _MOST_SHOWDOWNS

    def draw(self, random: np.random.Generator) -> tuple[Ints, Ints]:
        """The combos [player, deal] and the cards of the tries in one batch that use no card twice."""
        deal = _choose(random, self.weights, _BATCH)
        combos = self.combos[:, deal]
        cards = self.cards[deal]
        for player in self.unlisted:
            combos[player] = _choose(random, self.ranges[player], len(cards))
            held = COMBO_BITS[combos[player]]
            fits = np.flatnonzero(cards & held == 0)
            combos = combos.take(fits, 1)
            cards = (cards | held)[fits]
        return combos, cards


def _choose(random: np.random.Generator, weights: Floats, count: int) -> Ints:
    """As `random.choice`, several times faster."""
    possible = np.flatnonzero(weights)
    return random.permutation(possible.repeat(random.multinomial(count, weights[possible] / weights.sum())))


def every_deal(deals: Deals, board: tuple[int, ...], dead: tuple[int, ...]) -> ShowdownSums:
    tally = ShowdownSums.empty(len(deals.combos))
    if board:
        new, cards = runouts(board, bits(dead))
        boards = Boards.of(cards)
        dealt = CARD_BITS[new].sum(0)
        deal, runout = np.nonzero(deals.cards[:, None] & dealt == 0)
        for start in range(0, len(deal), _BATCH):
            rows = deal[start : start + _BATCH]
            on = runout[start : start + _BATCH]
            combos = deals.combos[:, rows]
            strengths = Boards(*(array[on] for array in boards)).strengths(combos)
            tally.add_showdowns(combos, strengths, deals.weights[rows], new[:, on])
        return tally
    for combos, out, weight in zip(deals.combos.T[..., None], deals.cards.tolist(), deals.weights, strict=True):
        boards, ways = _kinds_of_board(combos, out | bits(dead))
        held = np.broadcast_to(combos, (len(combos), len(ways)))
        tally.add_showdowns(held, boards.strengths(combos), weight * ways, np.empty((0, 0), int))
    return tally


def _kinds_of_board(combos: Ints, out: int) -> tuple[Boards, Floats]:
    """The boards that can come without the cards `out`, as in boards.py, and how many each stands for."""
    left = (CARD_BITS & out == 0).reshape(-1, 4)  # [rank, suit]
    unflushed = ways_to_deal(lookups().board_ranks, left.sum(1))
    kinds = [np.stack(np.broadcast_arrays(np.arange(len(unflushed)), 0, 0))]
    counts = [unflushed]
    for suit in range(4):
        for boards in flush_boards():
            on_the_board = np.bitwise_count(boards.suited[0])
            most_in_a_hand = np.bitwise_count(COMBO_SUITED[suit, combos]).max()
            if on_the_board + most_in_a_hand < BOARD:  # nobody makes a flush
                continue
            live = boards.suited & ~(left[:, suit] @ RANK_BITS) == 0
            kind, suits, suited = np.broadcast_arrays(boards.kind[:, live], suit, boards.suited[live])
            count = ways_to_deal(boards.others, left.sum(1) - left[:, suit]).repeat(live.sum())
            kinds.append(np.stack([kind, suits, suited]).reshape(3, -1))
            counts.append(count)
            unflushed -= np.bincount(kind.ravel(), count, len(unflushed))
    return Boards(*np.hstack(kinds)), np.concatenate(counts)


def sample(deals: Deals, board: tuple[int, ...], dead: tuple[int, ...]) -> tuple[ShowdownSums, float]:
    """Also gives the margin. The seed is fixed, so that a link always shows the same figures."""
    random = np.random.default_rng(0)
    tally = ShowdownSums.empty(len(deals.combos))
    count = 0
    squares = np.zeros(len(deals.combos))
    margin = 1.0
    for _ in range(_MOST_BATCHES):
        combos, out = deals.draw(random)
        new = deal_cards(random, out | bits(board + dead), BOARD - len(board))
        boards = Boards.of(np.vstack([np.tile(np.array(board, int)[:, None], len(out)), new]))
        shares = tally.add_showdowns(combos, boards.strengths(combos), np.ones(len(out)), new if board else new[:0])
        count = count + len(out)
        squares = squares + np.vecdot(shares, shares)
        if count >= _FEWEST_SAMPLES:
            variance = squares / count - np.square(tally.shares.sum(1) / count)
            # A result that never came up may still have a chance of 3 in the count.
            margin = max(1.96 * (abs(variance).max() / count) ** 0.5, 3 / count)
            if margin <= MARGIN:
                break
    if count < _FEWEST_SAMPLES:
        raise InputError("ranges_clash", "ranges")
    return tally, float(margin)


def deal_cards(random: np.random.Generator, out: Ints, count: int) -> Ints:
    """[card, deal]: random cards that are not `out`, which gains them."""
    new = np.empty((count, len(out)), np.intp)
    for cards in new:
        waiting = np.arange(len(out))
        while waiting.size:
            cards[waiting] = random.integers(len(CARDS), size=len(waiting))
            waiting = waiting[out[waiting] & CARD_BITS[cards[waiting]] > 0]
        out |= CARD_BITS[cards]
    return new
