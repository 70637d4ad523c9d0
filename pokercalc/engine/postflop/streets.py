"""A street on one board: its regrets, its average strategy, and what its endings are worth."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..cards.deck import CARD_BITS, COMBO_BITS, COMBO_CARDS, bits, cards_left
from ..cards.strength import BOARD, Boards
from . import endings, passes
from .endings import Lineup
from .spot import LOSE, RIVER, WIN, PostflopSpot, pot_payoffs
from .tree import Forest

LEVELS = 16  # of strength on a rough river
_LEAST_MASS = 1e-4  # of the rival's range. Less than this beside a hand is mostly the noise of sums that cancel


class Pass(NamedTuple):
    learner: int
    mode: int  # as in passes.py. Out of learning, both play their average strategy
    counts: float = 0  # toward the rival's average
    kept: float = 1  # of a positive regret


class Players:
    """The two ranges, as far as the first board allows."""

    def __init__(self, ranges: Floats, locked: Sequence[Floats]) -> None:
        """`locked` are the strategies [action, combo] that are given."""
        self.combos = [np.flatnonzero(weights) for weights in ranges]  # by player, among the 1,326
        self.weights = [weights[own].astype(np.float32) for weights, own in zip(ranges, self.combos, strict=True)]
        self._places = np.where(ranges > 0, (ranges > 0).cumsum(1) - 1, -1)  # [player, combo]
        self._given = np.vstack([ranges, *locked])

    def lineups(self, boards: Ints) -> list[list[Lineup]]:
        """For each of the boards [board, card], by player. Before the river all strengths are equal."""
        on_board = CARD_BITS[boards].sum(1, keepdims=True)
        by_player = []
        for player, combos in enumerate(self.combos):
            strengths = np.zeros((len(boards), len(combos)), np.int16)
            if boards.shape[1] == BOARD:
                strengths[:] = Boards.of(boards.T[..., None]).strengths(combos)
            strengths[COMBO_BITS[combos] & on_board > 0] = -1
            hands = np.argsort(strengths, axis=1, kind="stable")
            strengths = np.take_along_axis(strengths, hands, 1)
            cards = COMBO_CARDS[combos].astype(np.int16)[hands]
            same = self._places[1 - player, combos].astype(np.int16)[hands]
            rows = zip(hands.astype(np.int16), cards, strengths, same, (strengths < 0).sum(1), strict=True)
            by_player.append([Lineup(*(array[blocked:] for array in arrays)) for *arrays, blocked in rows])
        return [list(pair) for pair in zip(*by_player, strict=True)]

    def swapped(self, board: Sequence[int], suit: int, other: int) -> list[Ints] | None:
        """By player, each hand's place once the two suits are swapped. None where that changes anything given."""
        suits = np.arange(4)
        suits[[suit, other]] = other, suit
        cards = np.arange(len(CARD_BITS)) // 4 * 4 + np.tile(suits, len(CARD_BITS) // 4)
        order = COMBO_BITS.argsort()
        combos = order[COMBO_BITS[order].searchsorted(CARD_BITS[cards[COMBO_CARDS]].sum(1))]
        if bits(cards[list(board)].tolist()) != bits(board) or abs(self._given[:, combos] - self._given).max() > 1e-5:
            return None
        places = [self._places[player, combos[own]] for player, own in enumerate(self.combos)]
        return None if any((own < 0).any() for own in places) else places


class Layout:
    """What all the boards of one street share: the betting, what its endings pay, and room to work in."""

    def __init__(self, forest: Forest, spot: PostflopSpot, baseline: Floats, unit: Floats) -> None:
        """Payoffs are in each player's `unit`, above his `baseline`, since float32 would lose their differences."""
        self.forest = forest
        self.endings = np.concatenate([forest.calls, forest.folds])
        states = [forest.states[node] for node in self.endings]
        amounts, which = np.unique([min(state.put_in) for state in states], return_inverse=True)
        paid = pot_payoffs(spot, np.minimum(amounts * spot.big_blind, spot.effective_stack))[which]
        for ending in range(len(forest.calls), len(states)):
            winner = 1 - states[ending].still_in[0]  # as in `player_of`
            paid[ending, winner] = paid[ending, winner, WIN]
            paid[ending, 1 - winner] = paid[ending, 1 - winner, LOSE]
        scaled = (paid - baseline[:, None]) / unit[:, None]
        self.payoffs = np.ascontiguousarray(scaled.transpose(1, 2, 0), np.float32)  # [player, result, ending]
        # A call before the river pays 1, which leaves in its lane how much of the rival's range a hand can meet.
        self.paid_here = self.payoffs.copy()
        if forest.states[0].street < RIVER:
            self.paid_here[..., : len(forest.calls)] = 1
        self.rows = np.ascontiguousarray(forest.nodes["row"][self.endings].T, np.intp)  # [player, ending]
        self._rooms: dict[tuple[str, int, int], Floats] = {}

    def room(self, use: str, rows: int, columns: int) -> Floats:
        """Allocating in a loop would cost as much as the arithmetic."""
        if (use, rows, columns) not in self._rooms:
            self._rooms[use, rows, columns] = np.zeros((rows, columns), np.float32)
        return self._rooms[use, rows, columns]


class StreetOnBoard(ABC):
    def __init__(self, layout: Layout, hands: Sequence[int]) -> None:
        self.layout = layout
        self.hands = hands  # how many, by player
        shapes = list(zip(layout.forest.slots, hands, strict=True))
        self.regrets = [np.zeros(shape, np.float32) for shape in shapes]  # by player: [slot, hand]
        self.played = [np.zeros(shape, np.float32) for shape in shapes]

    def run(self, entering: Floats, this: Pass) -> tuple[Floats, Floats]:
        """The learner's values [node, hand] and the rival's reach [row, hand], from that reach at the roots.

        The next run on any board of this street overwrites both.
        """
        forest = self.layout.forest
        rival = 1 - this.learner
        weights = self.regrets if this.mode == passes.LEARN else self.played
        reach = self.layout.room("reach", forest.roots + forest.slots[rival], self.hands[rival])
        values = self.layout.room("values", len(forest.nodes), self.hands[this.learner])
        reach[: forest.roots] = entering
        passes.spread(forest.nodes, forest.roots, rival, weights[rival], reach, self.played[rival], float(this.counts))
        self.value_endings(reach, values, this)
        passes.gather(forest.nodes, this.learner, this.mode, weights[this.learner], values, float(this.kept))
        return values, reach

    @abstractmethod
    def value_endings(self, reach: Floats, values: Floats, this: Pass) -> None: ...


class ExactStreet(StreetOnBoard):
    def __init__(self, layouts: Sequence[Layout], players: Players, board: tuple[int, ...], *, is_first: bool) -> None:
        """`layouts` run from this street to the river. That is rough where it is two streets after the first."""
        super().__init__(layouts[0], [len(combos) for combos in players.combos])
        [self.lineups] = players.lineups(np.array([board]))
        self.following: NextCard | RoughRiver | None = None
        if len(board) < BOARD and is_first:
            self.following = NextCard(layouts[1:], players, board)
        elif len(board) < BOARD:
            self.following = RoughRiver(self.layout, layouts[1], players, board)

    def value_endings(self, reach: Floats, values: Floats, this: Pass) -> None:
        layout = self.layout
        learner = this.learner
        rival = 1 - this.learner
        calls = layout.forest.calls
        held = layout.room("held", self.hands[rival], len(layout.endings))
        worth = layout.room("worth", self.hands[learner], len(layout.endings))
        endings.to_lanes(reach, layout.rows[rival], held)
        showdowns = 0 if self.following else len(calls)
        endings.sweep(self.lineups[learner], self.lineups[rival], held, layout.paid_here[learner], showdowns, worth)
        if isinstance(self.following, RoughRiver):
            self.following.value_calls(held, worth, this)
        endings.from_lanes(worth, layout.endings, values)
        if isinstance(self.following, NextCard):
            values[calls] = self.following.values(reach[layout.rows[rival, : len(calls)]], this)


class NextCard:
    """The next street with exact cards, on each card that can come. Of two suits that are alike, one is solved."""

    def __init__(self, layouts: Sequence[Layout], players: Players, board: tuple[int, ...]) -> None:
        cards = cards_left(bits(board)).tolist()
        self.chance = np.float32(1 / (len(cards) - 4))  # the two players hold four
        self.streets: dict[int, list[ExactStreet]] = {}  # by suit
        self.copies: list[tuple[int, list[Ints]]] = []  # a suit that stands for another, and by player each hand's twin
        for suit in range(4):
            twins = ((solved, players.swapped(board, solved, suit)) for solved in self.streets)
            if copy := next(((solved, places) for solved, places in twins if places), None):
                self.copies.append(copy)
            else:
                boards = [(*board, card) for card in cards if card % 4 == suit]
                self.streets[suit] = [ExactStreet(layouts, players, each, is_first=False) for each in boards]

    def values(self, entering: Floats, this: Pass) -> Floats:
        """[root, hand]. A board gives nothing to a hand that holds one of its cards, and meets no such hand."""
        by_suit = np.zeros((4, len(entering), self.streets[0][0].hands[this.learner]), np.float32)
        for suit, streets in self.streets.items():
            for street in streets:
                by_suit[suit] += street.run(entering, this)[0][: len(entering)]
        total: Floats = by_suit.sum(0) + sum(by_suit[suit][:, twins[this.learner]] for suit, twins in self.copies)
        return total * self.chance


class RoughRiver(StreetOnBoard):
    """Every river of one turn at once, with hands in buckets. Cards of one rank that make no flush possible are alike.

    Buckets know nothing of card removal. What that does to a check-down is worked out with exact cards whenever
    the average strategies are played, and added.
    """

    def __init__(self, turn: Layout, layout: Layout, players: Players, board: tuple[int, ...]) -> None:
        cards = cards_left(bits(board))
        keys = _keys_on(board)
        _keys, kind_of, sizes = np.unique(keys[cards], return_inverse=True, return_counts=True)
        self.kinds = -(-len(sizes) // 8) * 8  # the spare ones fill the vectors
        super().__init__(layout, [LEVELS * self.kinds] * 2)
        self.rivers = players.lineups(np.array([(*board, card) for card in cards.tolist()]))
        self._check_down = turn.payoffs[..., : layout.forest.roots].copy()  # [player, result, root]
        self.corrections: list[Floats] = [
            np.zeros((len(own), layout.forest.roots), np.float32) for own in players.combos
        ]

        # By player, [hand, kind of card]: its bucket, and on how many of those cards it can be held.
        buckets = [np.zeros((len(own), len(sizes)), np.int16) for own in players.combos]
        counts = [np.zeros(own.shape, np.float32) for own in buckets]
        for kind in range(len(sizes)):
            alike = [self.rivers[at] for at in np.flatnonzero(kind_of == kind)]
            edges = _edges(alike, players.weights)
            for lineups in alike:
                for player, lineup in enumerate(lineups):
                    buckets[player][lineup.hands, kind] = edges.searchsorted(lineup.strength) * self.kinds + kind
                    counts[player][lineup.hands, kind] += 1
        self._is_live = [count.any(1).astype(np.float32) for count in counts]  # 0 for a hand with the turn's card

        # Hands whose cards are alike have the same buckets, so one of each group stands for all.
        self._into: list[tuple[Ints, Ints, Floats]] = []
        self._out_of: list[tuple[Ints, Ints, Floats]] = []
        for combos, own, count in zip(players.combos, buckets, counts, strict=True):
            low, high = np.sort(keys[COMBO_CARDS[combos]]).T
            pairs = np.where(count.any(1), low * len(keys) * 2 + high, -1)
            _pairs, first, groups = np.unique(pairs, return_index=True, return_inverse=True)
            grouped = groups.astype(np.uint16), own[first].astype(np.uint16)
            self._into.append((*grouped, (count[first] / sizes).astype(np.float32)))
            self._out_of.append((*grouped, count[first] / np.float32(len(cards) - 4)))

    def value_calls(self, held: Floats, met: Floats, this: Pass) -> None:
        """Both are [hand, ending] on the turn, whose calls come first and are this street's roots.

        `met` has what each of the learner's hands leaves of the rival's range `held`. It becomes the hand's value.
        """
        learner = this.learner
        rival = 1 - this.learner
        roots = self.layout.forest.roots
        in_buckets = self.layout.room("in buckets", self.hands[rival], roots)
        endings.into_buckets(held, *self._into[rival], in_buckets)
        whole = (self._is_live[rival] @ held)[:roots] + passes.TINY
        if this.mode == passes.PLAY:
            self._correct(held[:, :roots].copy(), in_buckets, met[:, :roots], whole, learner)
        by_bucket = self.run(in_buckets.T, this)[0][:roots]
        self._multiply(met, by_bucket, whole, self.corrections[learner], learner)

    def _multiply(self, by_hand: Floats, by_bucket: Floats, whole: Floats, added: Floats, learner: int) -> None:
        """`by_bucket` [root, bucket] is against the `whole` of the rival's range."""
        per_unit = np.divide(by_bucket.T, whole, order="C")
        endings.out_of_buckets(per_unit, *self._out_of[learner], added, by_hand)

    def _correct(self, held: Floats, in_buckets: Floats, met: Floats, whole: Floats, learner: int) -> None:
        payoffs = self._check_down[learner]
        roots = np.arange(payoffs.shape[1])
        exact = np.zeros(met.shape, np.float32)
        for lineups in self.rivers:
            endings.sweep(lineups[learner], lineups[1 - learner], held, payoffs, len(roots), exact)
        exact /= (len(self.rivers) - 4) * np.maximum(met, _LEAST_MASS * whole)
        by_bucket = np.empty(in_buckets.shape[::-1], np.float32)
        endings.value_by_bucket(in_buckets.T.copy(), roots, payoffs, self.kinds, roots, by_bucket)
        rough = np.ones_like(exact)
        self._multiply(rough, by_bucket, whole, np.zeros_like(exact), learner)
        self.corrections[learner] = exact - rough

    def value_endings(self, reach: Floats, values: Floats, this: Pass) -> None:
        layout = self.layout
        rows = layout.rows[1 - this.learner]
        endings.value_by_bucket(reach, rows, layout.payoffs[this.learner], self.kinds, layout.endings, values)


def _keys_on(board: tuple[int, ...]) -> Ints:
    """[card]: the same for cards of one rank whose suits can make no flush on this turn."""
    ranks, suits = np.divmod(np.arange(len(CARD_BITS)), 4)
    may_flush = np.bincount(suits[list(board)], minlength=4) >= 2
    keys: Ints = 5 * ranks + np.where(may_flush[suits], suits, 4)
    return keys


def _edges(boards: list[list[Lineup]], weights: list[Floats]) -> Ints:
    """The strengths that part the levels, by both ranges together. They lie closer at the top, where more is bet."""
    lineups = [(lineup, weights[player]) for board in boards for player, lineup in enumerate(board)]
    strengths = np.concatenate([lineup.strength for lineup, _own in lineups])
    shares = np.concatenate([own[lineup.hands].astype(float) / own.sum() for lineup, own in lineups])
    below = np.bincount(strengths, shares, minlength=1).cumsum()
    edges: Ints = below.searchsorted(below[-1] * (1 - np.linspace(1, 0, LEVELS + 1)[1:-1] ** 1.5))
    return edges
