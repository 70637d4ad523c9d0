"""What the hands after this one add to the worth of an ending. docs/future-hands.md describes the method.

The tables of a future hand are rows [table, seat] in acting order, with empty seats first. What playing the hand adds
to a stack's plain equity is called its correction.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..icm.harville import quick_table_equities
from ..limits import MAX_POT_PLAYERS
from ..table.settling import settle, with_busts
from ..table.spot import NextLevel, Table, level_of, post, spot_prizes, table_of
from .batches import Batch

# Efforts, as buckets and iterations. Multiples of 32 buckets fill the vector loops with nothing left over.
_SCOUTING = 32, 6  # enough to tell the likely endings from the rest
_FINE, _COARSE = (64, 30), (32, 16)
_MOST_SEATS_SOLVED_FINELY = 5  # a small table looks many hands ahead, and the errors add up
# The most tables solved for each future hand, by the seats at the table now.
_TABLES = {2: 200, 3: 1200, 4: 900, 5: 700, 6: 450, 7: 300, 8: 180, 9: 110, 10: 100}
_CANDIDATES = 8  # the likeliest endings that are considered, for each table that is solved
_NEGLIGIBLE = 1e-6  # a table's chance times its distance from the nearest that is solved
_FAR = 3.0  # a table at this distance says no more of another than any table of its size
_CHUNK = 12_000  # tables in one batch times the cube of their seats, which bounds its memory


class FutureHand:
    """One hand to come, solved at the tables that matter most. Others take the corrections of those near them."""

    def __init__(self, level: NextLevel, prizes: Floats, chips: float) -> None:
        self.level = level
        self.prizes = prizes
        self.chips = chips
        self.at_stake = float(np.ptp(prizes)) if prizes.size else chips
        self.tables: Floats = np.empty((0, 0))
        self.corrections: Floats = np.empty((0, 0))

    def equities(self, stacks: Floats, plain: Floats) -> Floats:
        """[ending, seat] for the endings of the hand before, from their stacks and their equities without this hand."""
        seating = _next_seating(stacks)
        tables = np.take_along_axis(stacks, seating, 1)
        equities = np.take_along_axis(plain, seating, 1)
        sizes = self._sizes(tables)
        for size in np.intersect1d(sizes, self._sizes(self.tables)).tolist():
            rows = np.flatnonzero(sizes == size)
            equities[rows, -size:] = self._corrected(tables[rows, -size:], equities[rows, -size:])
        return np.take_along_axis(equities, seating.argsort(1), 1)

    def _corrected(self, tables: Floats, plain: Floats) -> Floats:
        size = tables.shape[1]
        solved = self._sizes(self.tables) == size
        known = self._places(self.tables[solved, -size:])
        corrections = self.corrections[solved, -size:]
        places = self._places(tables)
        equities = plain.copy()
        for start in range(0, len(tables), 256):
            weights = _squared_distances(places[start : start + 256], known)
            np.maximum(weights, 1e-6, out=weights)
            weights = np.reciprocal(weights * weights * weights)
            equities[start : start + 256] += weights @ corrections.astype(np.float32) / weights.sum(1, keepdims=True)
        # A borrowed correction may take a stack past what it can win or lose. The others make up for what is cut.
        least, most = (self.prizes[:size].min(), self.prizes[:size].max()) if self.prizes.size else (0, self.chips)
        equities = equities.clip(least, most)
        excess = (equities - plain).sum(1, keepdims=True)
        room = np.where(excess > 0, equities - least, most - equities)
        corrected: Floats = equities - excess * room / room.sum(1, keepdims=True)
        return corrected

    def _sizes(self, tables: Floats) -> NDArray[np.intp]:
        """How many players each table has, or 0 where the hand would be refused."""
        sizes = (tables > 0).sum(1)
        level = self.level
        limits = np.full(tables.shape[1], level.big_blind * (1 + 1e-9) + level.ante)
        limits[-1:] += level.big_blind_ante
        short_stacks = ((tables > 0) & (tables <= limits)).sum(1)
        playable = (sizes > 1) & (short_stacks < MAX_POT_PLAYERS)
        if self.prizes.size:
            by_size = [(self.prizes[:size] - self.prizes[size - 1]).sum() for size in range(len(self.prizes) + 1)]
            played_for = np.array(by_size)[sizes]
            playable &= played_for > 0
        return np.where(playable, sizes, 0)

    def _places(self, tables: Floats) -> Floats:
        """Coordinates in which near tables play alike: a big blind matters more to a short stack than to a deep one."""
        return np.asarray(np.where(tables > 0, np.log1p(tables / self.level.big_blind), -_FAR), np.float32)

    def choose(self, stacks: Floats, chances: Floats, most: int) -> Floats:
        """Picks the tables to solve from the endings of the hand before, and gives the chance that each stands for."""
        tables = np.take_along_axis(stacks, _next_seating(stacks), 1)
        playable = self._sizes(tables) > 0
        tables = tables[playable]
        chances = chances[playable]
        # Paths that lead to the same stacks add up.
        keys = np.round(self._places(tables) * 1000).astype(np.int64) @ (10007 ** np.arange(tables.shape[1]))
        _, first, same = np.unique(keys, return_index=True, return_inverse=True)
        chances = np.bincount(same, chances).astype(float)
        likeliest = np.argsort(-chances, kind="stable")[: _CANDIDATES * most]
        tables = tables[first[likeliest]]
        chances = chances[likeliest]

        # The next table to be chosen is the one that is likeliest and furthest from all those chosen so far.
        places = np.ascontiguousarray(self._places(tables).T)  # [seat, table]
        chosen: list[int] = []
        gap = np.full(len(tables), _FAR)
        nearest = np.full(len(tables), most)  # among the chosen; `most` stands for none
        while len(chosen) < min(most, len(tables)):
            need = chances * gap
            if need.max() <= _NEGLIGIBLE:
                break
            chosen.append(int(need.argmax()))
            distance = np.sqrt(np.square(places - places[:, chosen[-1], None]).sum(0))
            nearest[distance < gap] = len(chosen) - 1
            gap = np.minimum(gap, distance)
        self.tables = tables[chosen]
        self.corrections = np.zeros_like(tables[chosen])
        return np.asarray(np.bincount(nearest, chances, most + 1)[: len(chosen)], float)

    def _batches(self) -> Iterator[tuple[NDArray[np.intp], Batch]]:
        """Some tables of one size at a time, with their rows."""
        sizes = (self.tables > 0).sum(1)
        for size in np.unique(sizes).tolist():
            rows = np.flatnonzero(sizes == size)
            for part in np.array_split(rows, 1 + len(rows) * size**3 // _CHUNK):
                yield part, Batch(self.tables[part, -size:], self.level)

    def _plain(self, before: Floats, stacks: Floats) -> Floats:
        if not self.prizes.size:
            return stacks
        prizes = self.prizes[: stacks.shape[1]]
        return with_busts(quick_table_equities(stacks, prizes), before, stacks, prizes, 1e-9 * self.level.big_blind)

    def scout(self, chances: Floats) -> tuple[Floats, Floats, NDArray[np.intp]]:
        """What its tables, of these chances, can lead to: stacks [ending, seat], chances, and the players in."""
        seats = self.tables.shape[1]
        endings = [np.empty((0, seats))]
        weights = [np.empty(0)]
        players = [np.empty(0, np.intp)]
        for rows, batch in self._batches():
            batch.solve(self._plain, self.at_stake, *_SCOUTING)
            for table, stacks, chance, members in batch.endings():
                endings.append(np.pad(stacks, ((0, 0), (seats - stacks.shape[1], 0))))
                weights.append(chances[rows[table]] * chance)
                players.append(np.full(len(stacks), members))
        return np.vstack(endings), np.concatenate(weights), np.concatenate(players)

    def solve(self, following: "FutureHand | None") -> None:
        def worth(before: Floats, stacks: Floats) -> Floats:
            plain = self._plain(before, stacks)
            return following.equities(stacks, plain) if following else plain

        effort = _FINE if self.tables.shape[1] <= _MOST_SEATS_SOLVED_FINELY else _COARSE
        for rows, batch in self._batches():
            plain = self._plain(batch.stacks, batch.stacks)
            self.corrections[rows, -plain.shape[1] :] = batch.solve(worth, self.at_stake, *effort) - plain


def _squared_distances(places: Floats, others: Floats) -> Floats:
    distances: Floats = places @ (-2 * others.T)
    distances += np.vecdot(places, places)[:, None]
    distances += np.vecdot(others, others)
    return distances


def _next_seating(stacks: Floats) -> NDArray[np.intp]:
    """[ending, seat of the next hand]: whose it is. The first player left after the big blind posts the next one."""
    left = stacks > 0
    rank = np.where(left, np.arange(stacks.shape[1]), -1)
    rank[np.arange(len(stacks)), left.argmax(1)] = stacks.shape[1]
    return rank.argsort(1, kind="stable")


def next_hands(table: Table) -> FutureHand:
    """The next hand, with those after it counted in. It depends on the table alone, so all solves of one share it."""
    return _next_hands(table_of(table))


@lru_cache(maxsize=16)
def _next_hands(table: Table) -> FutureHand:
    level = NextLevel(**level_of(table))
    prizes, _ = spot_prizes(table)
    hands = [FutureHand(level, prizes, table.chips)]
    hands[0].tables = np.array([table.stacks], float)
    chances: Floats = np.ones(1)
    for ahead in range(1, table.future_hands + 1):
        stacks, chances, players = hands[-1].scout(chances)
        if ahead == 1:
            stacks, chances = _with_any_play(table, stacks, chances, players)
        if table.next_level and ahead >= table.next_level.after_hands:
            level = table.next_level
        hands.append(FutureHand(level, prizes, table.chips))
        chances = hands[-1].choose(stacks, chances, _TABLES[len(table.stacks)])
    following = None
    for hand in reversed(hands[1:]):
        hand.solve(following)
        following = hand
    return hands[1]


def _with_any_play(table: Table, stacks: Floats, chances: Floats, players: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """This hand may have raises and locks, and each decision needs its figures even if push/fold never gets there."""
    seats = len(table.stacks)
    posting = post(table)
    stakes = np.array(posting.stakes)
    floors = np.array([1, 0.3, 0.01])[players - 1] / seats**2

    pairs = np.array(list(permutations(range(seats), 2)))  # [pot, winner or loser]
    beaten_by = np.full((len(pairs), seats), np.inf)
    np.put_along_axis(beaten_by, pairs, np.array([[0, 1]]), 1)
    pots = []
    for bet in (2 * table.big_blind, 6 * table.big_blind, stakes[pairs].min(1, keepdims=True) / 2):
        put_in = np.where(np.isfinite(beaten_by), np.clip(table.ante + bet, posting.posted, stakes), posting.posted)
        pots.append(settle(stakes, posting.dead, put_in, beaten_by, posting.tolerance))
    return np.vstack([stacks, *pots]), np.append(chances + floors, np.full(3 * len(pairs), 0.05 / seats**2))
