"""The common charts with raises, solved beforehand by scripts/charts.py so that they open at once."""

from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

import numpy as np

from calculators.ranges.game import Range, Turn
from calculators.ranges.preflop import PreflopGame
from calculators.solves.work import computed
from pokercalc.engine import PreflopSolution, PreflopSpot, solve_preflop

FOLDER = files("calculators.charts") / "data"
_MOST_MOVES = 2  # besides folds: an opening, an answer and what follows them. Longer lines are solved when asked for
_STEPS = 200  # to a frequency of 1, and to a big blind


def solve_chart(spot: PreflopSpot, progress: Callable[[float], None] = lambda _fraction: None) -> PreflopSolution:
    return solve_preflop(spot, target_mbb=3, max_iterations=600, progress=progress)


def file_name(spot: PreflopSpot) -> str:
    return f"{len(spot.stacks)}-{spot.stacks[0]:g}-{spot.ante:g}-{spot.big_blind_ante:g}.npz"


def pack(solution: PreflopSolution) -> bytes:
    kept = [
        each
        for line, each in solution.decisions.items()
        if len(line.replace("F", "").replace("-", " ").split()) <= _MOST_MOVES
    ]
    arrays = {
        "strategy": np.vstack([each.strategy for each in kept]),
        "gain": np.vstack([each.gain - each.gain[0] for each in kept]),
        "reach": np.array([each.hand_reach for each in kept]),
        "realisation": np.array([np.zeros(169) if each.realisation is None else each.realisation for each in kept]),
    }
    # As planes of high and low bytes, which compress far better than whole numbers.
    planes = {name: np.stack(np.divmod((array * _STEPS).round().astype(int), 256)) for name, array in arrays.items()}
    np.savez_compressed(
        file := BytesIO(),
        allow_pickle=False,
        lines=[each.line for each in kept],
        counts=[len(each.actions) for each in kept],
        error_mbb=solution.error_mbb,
        **{name: array.astype(np.uint8) for name, array in planes.items()},
    )
    return file.getvalue()


@lru_cache(4)
def _unpack(name: str) -> tuple[dict[str, Range], float]:
    if not (FOLDER / name).is_file():
        return {}, 0
    with (FOLDER / name).open("rb") as file, np.load(file) as stored:
        strategy, gain, reach, realisation = (
            (high.astype(np.int8) * np.float32(256) + low) / _STEPS
            for high, low in map(stored.get, ("strategy", "gain", "reach", "realisation"))
        )
        ends = stored["counts"].cumsum()[:-1]
        ranges = {
            str(line): Range(played / played.sum(0), gains, held, False, None, realised if realised.any() else None)
            for line, played, gains, held, realised in zip(
                stored["lines"], np.split(strategy, ends), np.split(gain, ends), reach, realisation, strict=True
            )
        }
        return ranges, float(stored["error_mbb"])


class ChartGame(PreflopGame):
    """A table of equal stacks, in chips and in big blinds."""

    has_tree = False

    @property
    def error_mbb(self) -> float:
        return _unpack(file_name(self.spot))[1] or self.solution.error_mbb

    def estimate(self) -> str:
        return ""

    def solve(self) -> PreflopSolution:
        return computed(solve_chart, self.spot)

    def range_at(self, turn: Turn) -> Range:
        return _unpack(file_name(self.spot))[0].get("-".join(turn.line)) or super().range_at(turn)
