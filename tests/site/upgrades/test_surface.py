"""Programs written against an earlier release keep working.

Each file holds the lines of `surface.py` that its release added. That of 2.0.0 leaves out the addresses that only the
site's own forms post to, the `endings` of a solution, which no doc named, and what has since been widened: the values
of `most_in`, the default cap on iterations, and a review's default `bounty_cash_share`, which now follows the history.
"""

from pathlib import Path

import pytest

from calculators.core.calculator import CALCULATORS
from pokercalc import engine
from tests.site.upgrades import surface

RELEASED = {
    path.stem: set(path.read_text("utf-8").splitlines()) for path in Path(__file__).parent.glob("surface-*.txt")
}


@pytest.mark.parametrize("release", ["surface-1.0.0", "surface-2.0.0"])
def test_every_route_key_parameter_and_default_of_a_release_stands(release):
    lines = {*surface.library(), *surface.routes(), *surface.json_keys()}
    for slug, calculator in CALCULATORS.items():
        lines |= {*surface.link_parameters(slug, type(calculator.example), calculator.display)}
    assert sorted(RELEASED[release] - lines) == []


def test_a_name_becomes_public_only_on_purpose():
    released = set().union(*RELEASED.values())
    added = {name for name in engine.__all__ if f"import {name}" not in released}
    assert added == {
        "PostflopLock",
        "PostflopSizes",
        "PostflopSolution",
        "PostflopSpot",
        "StreetSizes",
        "solve_postflop",
    }
