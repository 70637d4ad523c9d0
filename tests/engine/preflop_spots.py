"""Short ways to write the spots of the tests with raises."""

from pokercalc.engine import LineLock, PreflopSpot
from pokercalc.engine.cards.hands import HANDS

ANY_TWO = (1.0,) * 169


def spot(*big_blinds, **rest):
    """In chips, unless there are payouts. A big blind is 100."""
    usual = {"small_blind": 50, "big_blind": 100, "model": "icm" if "payouts" in rest else "chips", "flop": "checked"}
    return PreflopSpot(stacks=tuple(100 * stack for stack in big_blinds), **usual | rest)


def only(*hands, often=1.0):
    return tuple(often * (hand in hands) for hand in HANDS)


def lock(line, **ranges):
    return LineLock(line, tuple(ranges.items()))
