"""One hand at one table as a solver is asked about it: the seats, what they post and what they play for."""

from dataclasses import asdict, dataclass, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ..arrays import Floats
from ..icm.bounties import Bounties, bounties_in_play
from ..icm.prizes import prizes_left
from ..limits import (
    MAX_FUTURE_HANDS,
    MAX_LEVEL_HANDS,
    MAX_PLAYERS,
    MAX_POT_PLAYERS,
    MAX_SEATS,
    check_amount,
    check_player_count,
    check_stacks,
)
from ..problems import InputError, Notice


@dataclass(frozen=True, kw_only=True)
class NextLevel:
    """The blinds and antes that future hands are played at, once they have risen."""

    after_hands: int = 1  # 1 is from the next hand on
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0


@dataclass(frozen=True, kw_only=True)
class Table:
    """Stacks are in acting order, the blinds last, as they stood before any posting."""

    stacks: tuple[float, ...]
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    model: Literal["icm", "chips"] = "icm"
    payouts: tuple[float, ...] = ()
    prize_pool: float | None = None
    other_stacks: tuple[float, ...] = ()  # at other tables; chip EV ignores them
    bounties: tuple[float, ...] = ()  # the whole amount on each seat's head, in prize units; or empty
    other_bounties: float = 0  # their total at other tables
    bounty_cash_share: float = 0.5  # the part of a bounty that a knockout pays
    future_hands: int = 0  # how many hands after this one are played out before ICM takes over
    next_level: NextLevel | None = None

    @property
    def chips(self) -> float:
        return sum(self.stacks + self.other_stacks)


@dataclass(frozen=True)
class Lock:
    """How a player acts at one decision, whatever it costs."""

    player: int
    all_in: tuple[int, ...]  # the earlier seats that are still in, in any order
    strategy: tuple[float, ...]  # how often each of the 169 hands goes in, in grid order


@dataclass(frozen=True, kw_only=True)
class Spot(Table):
    """A table at which every player goes all-in or folds."""

    locks: tuple[Lock, ...] = ()


def table_of(spot: Table) -> Table:
    """Without what belongs to one game, such as its locks."""
    return Table(**{field.name: getattr(spot, field.name) for field in fields(Table)})


def given_values(spot: Table) -> dict[str, Any]:
    """The fields that are not as by default, as a link or a request to the API holds them."""
    values = {}
    for field in fields(spot):
        value = getattr(spot, field.name)
        if value != field.default:
            values[field.name] = asdict(value) if is_dataclass(type(value)) else value
    return values


def level_of(holder: object) -> dict[str, Any]:
    """The blinds and antes of anything that has them, as keyword arguments."""
    return {name: getattr(holder, name) for name in ("small_blind", "big_blind", "ante", "big_blind_ante")}


def spot_prizes(table: Table) -> tuple[Floats, tuple[Notice, ...]]:
    """The prize for each place still to be decided. Under chip EV there are none."""
    if table.model == "chips":
        return np.zeros(0), ()
    return prizes_left(table.payouts, len(table.stacks + table.other_stacks), table.prize_pool)


def spot_bounties(table: Table) -> Bounties:
    return bounties_in_play(len(table.stacks), table.bounties, table.other_bounties, table.bounty_cash_share)


def big_blind_worth(table: Table) -> float:
    """A big blind's share of what is still played for, in the unit of the solve. It is the scale of the error."""
    if table.model == "chips":
        return table.big_blind
    prizes, _ = spot_prizes(table)
    played_for = float((prizes - prizes[-1]).sum()) + spot_bounties(table).total
    return played_for * table.big_blind / table.chips


@dataclass(frozen=True)
class Posting:
    """The chips once the antes and blinds are in."""

    posted: tuple[float, ...]  # each seat's ante and blind, which count toward side pots
    stakes: tuple[float, ...]  # what each seat has in when all-in, the posted chips included
    dead: float  # the big-blind ante, which nobody has to match
    tolerance: float  # amounts closer than this are equal

    @cached_property
    def all_in(self) -> frozenset[int]:
        """The seats with no chips behind."""
        return frozenset(seat for seat, stake in enumerate(self.stakes) if stake <= self.posted[seat] + self.tolerance)


def post(table: Table) -> Posting:
    blinds = [0.0] * (len(table.stacks) - 2) + [table.small_blind, table.big_blind]
    posted = tuple(min(stack, table.ante + blind) for stack, blind in zip(table.stacks, blinds, strict=True))
    dead = min(table.big_blind_ante, table.stacks[-1] - posted[-1])
    stakes = (*table.stacks[:-1], table.stacks[-1] - dead)
    return Posting(posted, stakes, dead, tolerance=1e-9 * table.big_blind)


def check_table(table: Table) -> None:
    """Raise InputError for a table that no solver has an answer for."""
    check_player_count(len(table.stacks), MAX_SEATS)
    check_player_count(len(table.stacks + table.other_stacks), MAX_PLAYERS, "other_stacks")
    check_stacks(table.stacks)
    check_stacks(table.other_stacks, "other_stacks")
    _check_level(table)
    if table.model not in ("icm", "chips"):
        raise InputError("unknown_model", "model")
    if spot_bounties(table).total and table.model == "chips":
        raise InputError("bounties_need_money", "bounties")
    if big_blind_worth(table) <= 0:
        raise InputError("nothing_to_play_for", "payouts")

    posting = post(table)
    limit = table.big_blind + table.ante
    short = posting.all_in | {seat for seat, stack in enumerate(table.stacks) if stack <= limit + posting.tolerance}
    if len(short) >= MAX_POT_PLAYERS:
        raise InputError("too_many_short_stacks", "stacks", count=len(short), limit=limit)
    _check_future(table)


def most_future_hands(seats: int) -> int:
    return MAX_FUTURE_HANDS.get(seats, 0)


def _check_level(level: Table | NextLevel, at: str = "") -> None:
    for field, amount in level_of(level).items():
        check_amount(amount, at or field)
    if level.big_blind == 0:
        raise InputError("no_big_blind", at or "big_blind")
    if level.small_blind > level.big_blind:
        raise InputError("blinds_swapped", at or "small_blind")


def _check_future(table: Table) -> None:
    if table.next_level:
        _check_level(table.next_level, "next_level")
        if not 1 <= table.next_level.after_hands <= MAX_LEVEL_HANDS:
            raise InputError("bad_next_level", "next_level", limit=MAX_LEVEL_HANDS)
    if table.future_hands < 0:
        raise InputError("negative", "future_hands")
    if not table.future_hands:
        return
    if table.other_stacks:
        raise InputError("future_needs_one_table", "future_hands")
    if spot_bounties(table).total:
        raise InputError("future_with_bounties", "future_hands")
    limit = most_future_hands(len(table.stacks))
    if table.future_hands > limit:
        raise InputError("too_many_future_hands", "future_hands", count=len(table.stacks), limit=limit)
