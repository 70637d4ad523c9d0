"""Ways to split the prizes that are left. Money is counted in fractions, so that no cent goes missing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest

import numpy as np

from ..arrays import Amounts, Floats
from ..limits import check_amount, check_player_count, check_stacks
from ..problems import InputError, Notice
from .equities import field_equities
from .prizes import prizes_left

MAX_DEAL_PLAYERS = 1000
MAX_EDGE = 1000
_CENT = Fraction(1, 100)


@dataclass(frozen=True)
class Deal:
    """Each method gives an amount for each player, after the tip. They add up to `shared`."""

    icm: tuple[float, ...]
    chip_chop: tuple[float, ...]
    equal: tuple[float, ...]
    prizes: tuple[float, ...]  # one for each player, before anything is taken off
    sure: float  # what each player gets at worst with no deal
    shared: float
    tip: float
    notices: tuple[Notice, ...]
    counted_stacks: tuple[float, ...] = ()  # with the skill edges
    dealt_prizes: tuple[float, ...] = ()  # less what is left to play for
    look_ahead: tuple[float, ...] = ()  # a fourth method, where `future_equity` is given


def deal(
    stacks: Amounts,
    payouts: Amounts,
    *,
    prize_pool: float | None = None,
    left_to_play_for: float = 0,
    round_to: float = 0.01,
    edges: Amounts = (),
    fixed: Sequence[float | None] = (),
    tip: float = 0,
    future_equity: Amounts = (),
) -> Deal:
    """`edges` and `tip` are percentages. `fixed` holds an agreed amount, before the tip, or None for each player.

    `future_equity` is what this deal's `counted_stacks` are worth of its `dealt_prizes`, with future hands.

    >>> deal([1000, 2500, 1500], [500, 300, 200], round_to=10).icm
    (290.0, 380.0, 330.0)
    """
    _check(stacks, left_to_play_for, round_to, edges, fixed, tip, future_equity)
    prizes, notices = prizes_left(payouts, len(stacks), prize_pool)
    sure = _exact(prizes.min())
    money = _exact(math.fsum(prizes)) - _exact(left_to_play_for)
    # Prizes that were rescaled are rounded floats, and can miss their sum by a trace.
    if money < sure * len(stacks) * (1 - Fraction(1, 10**14)):
        raise InputError("too_much_left", "left_to_play_for", limit=math.fsum(prizes - prizes.min()))
    dealt_prizes, levelled = _take_off_the_top(prizes, left_to_play_for)
    chips = [_exact(stack) * (1 + _exact(edge) / 100) for stack, edge in zip_longest(stacks, edges, fillvalue=0)]
    agreed = [None if amount is None else _exact(amount) for _, amount in zip_longest(stacks, fixed)]
    terms = _Terms(list(stacks), agreed, money, sure, _exact(tip) / 100, _exact(round_to))
    terms.check()

    above_sure = field_equities(np.array(chips, float), np.maximum(dealt_prizes - prizes.min(), 0))
    by_icm = terms.split([Fraction(equity) for equity in above_sure.tolist()])
    by_chips = terms.split(chips)
    equally = terms.split([Fraction(1)] * len(stacks))
    ahead = [max(Fraction(float(equity)) - sure, Fraction(0)) for equity in future_equity]
    by_future = terms.split(ahead) if ahead else []
    if levelled:
        notices += (Notice("levelled", {"prizes": dealt_prizes.tolist()}),)
    if any(
        amount is None and share + _exact(left_to_play_for) > _exact(prizes.max()) + terms.unit
        for share, amount in zip(by_chips, agreed, strict=True)
    ):
        notices += (Notice("chop_above_first", {"first": prizes.max()}),)
    if min(*by_icm, *by_chips, *equally, *by_future) < sure * (1 - terms.tip_share) - _CENT:
        notices += (Notice("rounded_below_sure", {"sure": prizes.min()}),)
    return Deal(
        icm=tuple(map(float, by_icm)),
        chip_chop=tuple(map(float, by_chips)),
        equal=tuple(map(float, equally)),
        prizes=tuple(prizes.tolist()),
        sure=float(sure),
        shared=float(terms.shared),
        tip=float(money - terms.shared),
        notices=notices,
        counted_stacks=tuple(map(float, chips)),
        dealt_prizes=tuple(dealt_prizes.tolist()),
        look_ahead=tuple(map(float, by_future)),
    )


def _check(
    stacks: Amounts,
    left: float,
    round_to: float,
    edges: Amounts,
    fixed: Sequence[float | None],
    tip: float,
    future_equity: Amounts,
) -> None:
    check_player_count(len(stacks), MAX_DEAL_PLAYERS)
    check_stacks(stacks)
    for field, value in (("left_to_play_for", left), ("round_to", round_to), ("tip", tip)):
        check_amount(value, field)
    if round_to == 0:
        raise InputError("above_zero", "round_to")
    if tip >= 100:
        raise InputError("tip_takes_all", "tip")
    for field, given in (("edges", len(edges)), ("fixed", len(fixed)), ("future_equity", len(future_equity))):
        if given not in (0, len(stacks)):
            raise InputError("one_for_each", field, count=len(stacks))
    for player, edge in enumerate(edges):
        if not -99 <= edge <= MAX_EDGE:
            raise InputError("edge_out_of_range", "edges", player, limit=MAX_EDGE)
    for player, amount in enumerate(fixed):
        check_amount(amount or 0, "fixed", player)


def _take_off_the_top(prizes: Floats, amount: float) -> tuple[Floats, bool]:
    """The prizes less `amount`, and whether more than the first had to give."""
    if amount == 0 or _exact(prizes[0]) - _exact(amount) >= _exact(prizes[1]):
        return np.append(prizes[0] - amount, prizes[1:]), False
    # Levelling the top k prizes would leave each with this much. The true level is the highest of these.
    levels = (np.sort(prizes)[::-1].cumsum() - amount) / np.arange(1, len(prizes) + 1)
    return np.minimum(prizes, levels.max()), True


@dataclass(frozen=True)
class _Terms:
    """What the methods have in common."""

    stacks: list[float]
    agreed: list[Fraction | None]
    money: Fraction  # the prizes, less what is left to play for
    sure: Fraction
    tip_share: Fraction
    unit: Fraction

    @property
    def shared(self) -> Fraction:
        """The money less the tip, which gives or takes up to half a unit so that every amount can be round."""
        smallest = min(_CENT, self.unit)
        tip = math.floor(self.money * self.tip_share / smallest) * smallest
        unrounded = self.money - tip
        nearest = math.floor(unrounded / self.unit + Fraction(1, 2)) * self.unit
        # Rounding must not wipe out or double the tip, nor what the players share.
        return nearest if abs(nearest - unrounded) < min(tip, unrounded) else unrounded

    @property
    def open_money(self) -> Fraction:
        """What lies above the sure prize for those whose amount is not fixed."""
        return self.money - sum(self.sure if amount is None else amount for amount in self.agreed)

    def check(self) -> None:
        amounts = [(player, amount) for player, amount in enumerate(self.agreed) if amount is not None]
        for player, amount in amounts:
            if amount < self.sure:
                raise InputError("fixed_below_sure", "fixed", player, sure=float(self.sure))
        if len(amounts) == len(self.agreed) and self.open_money:
            raise InputError("fixed_miss_total", "fixed", amounts[-1][0], total=float(self.money))
        if amounts and self.open_money < 0:
            player, amount = max(amounts, key=lambda fixed: fixed[1])
            limit = float(max(amount + self.open_money, self.sure))
            raise InputError("fixed_too_high", "fixed", player, sure=float(self.sure), limit=limit)

    def split(self, weights: list[Fraction]) -> list[Fraction]:
        """The sure prize for all and the rest by weight, then the tip, then whole units."""
        free = [player for player, amount in enumerate(self.agreed) if amount is None]
        rate = self.open_money / (sum(weights[player] for player in free) or 1)
        before_tip = [
            self.sure + rate * weight if amount is None else amount
            for weight, amount in zip(weights, self.agreed, strict=True)
        ]
        paid = self._agreed_payments() if free or not self.tip_share else {}
        rest = [player for player in range(len(weights)) if player not in paid]
        if rest:
            total = self.shared - sum(paid.values())
            claimed = sum(before_tip[player] for player in rest)
            shares = [total * before_tip[player] / claimed if claimed else total / len(rest) for player in rest]
            whole = _round_shares(shares, total, self.unit, [self.stacks[player] for player in rest])
            paid |= dict(zip(rest, whole, strict=True))
        return [paid[player] for player in range(len(weights))]

    def _agreed_payments(self) -> dict[int, Fraction]:
        """The same in every method: as agreed or, once a tip has changed them, to the nearest unit that fits."""
        agreed = {player: amount for player, amount in enumerate(self.agreed) if amount is not None}
        if not self.tip_share:
            return agreed
        units = {player: amount * (1 - self.tip_share) / self.unit for player, amount in agreed.items()}
        fits = sum(round(count) for count in units.values()) * self.unit <= self.shared
        return {player: (round(count) if fits else math.floor(count)) * self.unit for player, count in units.items()}


def _exact(amount: float) -> Fraction:
    """The decimal that a float stands for: 0.1 is one tenth, and three thirds of a pool are the pool."""
    return Fraction(f"{amount:.15g}")


def _round_shares(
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
