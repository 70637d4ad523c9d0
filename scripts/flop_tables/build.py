"""Makes pokercalc/engine/data/flops.npz: `python -m scripts.flop_tables.build`. docs/flop.md has the method.

Each game is kept in a folder as soon as it is solved, so the script can be stopped and started again. Delete that
folder after any change to the games.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a process of its own

import zlib
from functools import cache
from itertools import permutations, product
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from pokercalc.engine import Floats
from pokercalc.engine.cards.hands import HANDS
from pokercalc.engine.cards.tables import DEALT
from pokercalc.engine.preflop.flop_grids import Lookups, add_figures
from pokercalc.engine.preflop.flop_tables import (
    BUBBLE_FACTORS,
    REALISATION,
    TABLES_FILE,
    FlopTables,
    Grid,
    Shapes,
    hand_strengths,
    hand_traits,
    range_shapes,
)
from scripts.preflop_tables.counting import HAND_OF

from .betting import grow
from .boards import Boards, deal_boards
from .game import Game

Band: TypeAlias = tuple[int, ...]  # a range, from one percentile of the hands to another; a polar one has two parts

FOLDER = Path(__file__).parents[2] / ".cache" / "flop_tables"
SEED = 15
_PAIR_BANDS = (14, 90), (1, 42), (0, 13), (0, 4)  # the weakest first
_TRIO_BANDS = (12, 85), (1, 26), (0, 6)
_USUAL_BAND = 3, 55
_POLAR_BANDS = (0, 4, 10, 30), (0, 6, 25, 60), (0, 10, 40, 100), (0, 18, 55, 100)
_CAPPED_BANDS = (6, 18), (20, 45), (8, 60), (25, 100)
_LINEAR_BANDS = (0, 25), (0, 100), (0, 10), (0, 55)
_PAIR_RATIOS, _TRIO_RATIOS, _ALL_IN_RATIOS = (0.8, 2, 4.5, 12, 100), (1.5, 5, 60), (1, 4, 40)
_SHAPE_RATIOS = 2, 4.5, 12
_ACE_MEETINGS = ((14, 90), (1, 42)), ((1, 42), (1, 42)), ((1, 42), (0, 13)), ((0, 13), (1, 42))
_ACES_KEPT = (0.35, 1), (1, 0.35), (0.35, 0.35)  # by player. Real ranges hold fewer aces than the bands do
_BOARDS = {2: 20_000, 3: 14_000}  # that a game is trained on, by the players who can bet
_DEALS = 9_000_000  # that it is played out on, for each player
_TRAPS = 0.25  # of the hands above a band are in it all the same
_ANY_HAND = 0.03  # of each range, so that every bucket is trained
# The patterns over the 169 hands that are kept. The rest is mostly the noise of dealing.
_REALISATION_PATTERNS, _CHANCE_PATTERNS, _MONEY_PATTERNS, _SHAPE_PATTERNS = 14, 6, 4, 4


class FlopMatchup(NamedTuple):
    bands: tuple[Band, ...]  # in the order of acting
    ratio: float
    acting: int  # any further player is all-in
    bubble_factors: tuple[float, ...] = (1, 1, 1)
    aces_kept: tuple[float, ...] = ()  # by player: the share of his band's unpaired aces that he holds; else all

    @property
    def held(self) -> Floats:
        """[player, hand]: how often it is held."""
        held = np.array([band_range(band) for band in self.bands])
        is_unpaired_ace = np.array([hand.count("A") == 1 for hand in HANDS])
        for player, kept in enumerate(self.aces_kept):
            held[player, is_unpaired_ace] *= kept
            held[player] /= held[player].sum()
        return held


def band_range(band: Band) -> Floats:
    """[hand]: how often it is held. The edges are soft, as those of real ranges are."""
    if len(band) > 2:
        return (band_range(band[:2]) + band_range(band[2:])) / 2
    order = np.argsort(-hand_strengths(), kind="stable")
    percentile = 100 * (DEALT[order].cumsum() - DEALT[order] / 2)[order.argsort()]
    first, last = band
    played = (_TRAPS + (1 - _TRAPS) / (1 + (first / percentile) ** 4)) / (1 + (percentile / last) ** 4)
    held: Floats = (1 - _ANY_HAND) * played * DEALT / (played @ DEALT) + _ANY_HAND * DEALT
    return held


def _keep(path: Path, array: np.ndarray) -> None:
    """Whole or not at all, wherever the script is stopped."""
    np.save(FOLDER / f"{os.getpid()}.npy", array)
    (FOLDER / f"{os.getpid()}.npy").rename(path)


@cache
def _boards() -> Boards:
    paths = [FOLDER / f"{name}.npy" for name in ("textures", "buckets", "ranks")]
    if not all(path.exists() for path in paths):
        for path, array in zip(paths, vars(deal_boards(SEED)).values(), strict=True):
            _keep(path, array)
    return Boards(*map(np.load, paths))


def solved(matchup: FlopMatchup) -> Floats:
    """[player, figure, hand]"""
    name = " ".join(str(part) for part in matchup if part)
    path = FOLDER / f"{name}.npy"
    if not path.exists():
        ranges = (matchup.held / DEALT)[:, HAND_OF]
        nodes = grow(matchup.ratio, matchup.acting, matchup.bubble_factors)
        game = Game(nodes, _boards(), ranges, matchup.acting, SEED + zlib.crc32(name.encode()))
        game.train(_BOARDS[matchup.acting])
        _keep(path, game.figures(_DEALS))
        print(name, flush=True)
    figures: Floats = np.load(path)
    return figures


def _solved_together(matchups: list[FlopMatchup]) -> Floats:
    """[game, player, figure, hand], without most of the noise."""
    with Pool() as pool:
        figures = np.array(pool.map(solved, matchups, 1))
    figures[:, :, REALISATION] = 1 + _smoothed(figures[:, :, REALISATION] - 1, _REALISATION_PATTERNS)
    chances = np.sqrt(figures[:, :, REALISATION + 1 :])  # on this scale, a rare result is as noisy as a common one
    figures[:, :, REALISATION + 1 :] = _smoothed(chances, _CHANCE_PATTERNS).clip(0) ** 2
    return figures


def _smoothed(rows: Floats, patterns: int) -> Floats:
    """[..., hand], made of the patterns over the hands that account for most of them."""
    basis = np.linalg.svd(rows.reshape(-1, len(DEALT)), full_matrices=False).Vh[:patterns]
    smoothed: Floats = rows @ basis.T @ basis
    return smoothed


def by_strength(bands: tuple[Band, ...], ratios: tuple[float, ...], players: int, acting: int) -> Grid:
    meetings = list(product(bands, repeat=players))
    figures = _solved_together([FlopMatchup(meeting, ratio, acting) for ratio in ratios for meeting in meetings])
    places = (len(bands),) * players + (1,) * (3 - players)
    figures = np.moveaxis(figures, 1, 0).reshape(players, len(ratios), *places, *figures.shape[2:])
    checked_down = np.zeros_like(figures[:, :1])
    checked_down[..., REALISATION, :] = 1
    strengths = np.array([band_range(band) @ hand_strengths() for band in bands])
    return Grid(np.array([0, *ratios]), strengths, np.concatenate([checked_down, figures], 1))


def in_money() -> Grid:
    factors = [(*pair, 1) for factor in BUBBLE_FACTORS for pair in ((factor, 1), (1, factor))]
    matchups = [FlopMatchup((_USUAL_BAND,) * 2, ratio, 2, each) for ratio in _PAIR_RATIOS for each in factors]
    distinct = list(dict.fromkeys(matchups))
    figures = _solved_together(distinct)[[distinct.index(matchup) for matchup in matchups]]
    figures = figures.reshape(len(_PAIR_RATIOS), len(BUBBLE_FACTORS), 4, *figures.shape[2:])
    in_chips = figures[:, BUBBLE_FACTORS.index(1), None]
    # A hand that hardly ever has a result takes its factor from the whole range.
    mean, mean_in_chips = ((each @ DEALT)[..., None] / 10 + 1e-5 for each in (figures, in_chips))
    logs = np.log((figures + mean) / (in_chips + mean_in_chips))
    for figure in range(logs.shape[3]):
        logs[:, :, :, figure] = _smoothed(logs[:, :, :, figure], _MONEY_PATTERNS)
    logs = np.moveaxis(logs, 2, 0)[:, :, :, None, None]
    needed = np.array(BUBBLE_FACTORS) / (1 + np.array(BUBBLE_FACTORS))
    return Grid(np.array([0, *_PAIR_RATIOS]), needed, np.concatenate([np.zeros_like(logs[:, :1]), logs], 1))


def by_shape(pairs: Grid) -> Shapes:
    """What `pairs` misses in games between ranges of other shapes, as a straight line in each range's traits."""
    families = zip(_POLAR_BANDS, _CAPPED_BANDS, _LINEAR_BANDS, strict=True)
    matchups = [FlopMatchup(meeting, 0, 2) for bands in families for meeting in permutations(bands, 2)]
    matchups += [FlopMatchup(meeting, 0, 2, aces_kept=kept) for meeting in _ACE_MEETINGS for kept in _ACES_KEPT]
    held = np.array([matchup.held for matchup in matchups])  # [game, player, hand]
    usual = np.array([band_range(band) @ hand_traits() for band in _PAIR_BANDS])
    shapes = range_shapes(held, pairs.places, usual)  # [game, player, trait]
    traits = shapes.shape[2]

    slopes = np.zeros((2, 1 + len(_SHAPE_RATIOS), 2, traits, len(DEALT)))
    for step, ratio in enumerate(_SHAPE_RATIOS, 1):
        found = _solved_together([matchup._replace(ratio=ratio) for matchup in matchups])[:, :, REALISATION]
        for player in (0, 1):
            missed = found[:, player] - _looked_up(pairs, held, player, ratio)
            fitted = np.linalg.lstsq(shapes.reshape(len(matchups), -1), missed)[0]
            slopes[player, step] = fitted.reshape(2, traits, len(DEALT))
    for trait in range(traits):
        slopes[..., trait, :] = _smoothed(slopes[..., trait, :], _SHAPE_PATTERNS)
    return Shapes(np.array([0, *_SHAPE_RATIOS]), usual, abs(shapes).max((0, 1)), slopes)


def _looked_up(pairs: Grid, held: Floats, player: int, ratio: float) -> Floats:
    """[game, hand]: the player's realisation by the strengths of the ranges [game, player, hand] alone."""
    games = len(held)
    lookups = Lookups(np.arange(games), np.ones(games), np.full(games, player), np.full(games, float(ratio)))
    realisation = np.zeros((games, 1, len(DEALT)), np.float32)
    add_figures(pairs, slice(REALISATION, 1), lookups, held @ hand_strengths(), realisation)
    return realisation[:, 0]


def save(tables: FlopTables) -> None:
    arrays: dict[str, Floats] = {}
    for kind, table in tables._asdict().items():
        *small, large = table
        names = [f"{kind}_{name}" for name in table._fields]
        arrays |= dict(zip(names, [*small, large.astype(np.float16)], strict=True))
    np.savez_compressed(str(TABLES_FILE), allow_pickle=False, **arrays)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    _boards()
    pairs = by_strength(_PAIR_BANDS, _PAIR_RATIOS, players=2, acting=2)
    trios = by_strength(_TRIO_BANDS, _TRIO_RATIOS, players=3, acting=3)
    beside_all_in = by_strength(_TRIO_BANDS, _ALL_IN_RATIOS, players=3, acting=2)
    save(FlopTables(pairs, trios, beside_all_in, in_money(), by_shape(pairs)))


if __name__ == "__main__":
    main()
