"""Money in whole units, with the total kept exact."""

import math
from collections.abc import Sequence
from fractions import Fraction


def exact(amount: float) -> Fraction:
    """The decimal that a float stands for: 0.1 is one tenth, and three thirds of a pool are the pool."""
    return Fraction(f"{amount:.15g}")


def round_shares(
    amounts: Sequence[Fraction], total: Fraction, unit: Fraction, stacks: Sequence[float]
) -> list[Fraction]:
    """Amounts in multiples of `unit` that add up to `total`, which is their sum.

    Spare units go to the largest remainders, then to the larger stack, then to the earlier player.
    What is left below one unit goes to the chip leader.
    """
    units = [amount / unit for amount in amounts]
    whole = [math.floor(count) for count in units]
    spare, crumbs = divmod(total - sum(whole) * unit, unit)
    # Equities are floats, so remainders that should tie can differ in their last digits.
    claims = sorted(range(len(amounts)), key=lambda player: (-round(units[player] % 1, 7), -stacks[player]))
    for player in claims[:spare]:
        whole[player] += 1
    shares = [count * unit for count in whole]
    shares[stacks.index(max(stacks))] += crumbs
    return shares
