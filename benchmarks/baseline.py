"""Fixed work by another library, which makes times from different machines, and different runs, comparable."""

from functools import partial

from pokerkit import calculate_icm

from benchmarks.figures import milliseconds
from benchmarks.spots import FINAL_TABLE


def baseline_ms() -> float:
    """One ICM equity by pokerkit, of nine players and nine prizes."""
    return milliseconds(partial(calculate_icm, FINAL_TABLE.payouts, FINAL_TABLE.stacks), runs=3)
