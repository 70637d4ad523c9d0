"""What each stack in a tournament is worth."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Amounts, Floats
from ..limits import MAX_FINISH_PLAYERS, MAX_PLAYERS, MAX_SEATS, check_player_count, check_stacks
from ..problems import InputError, Notice
from .bounties import bounties_in_play
from .equities import field_equities, field_finishes
from .matchups import Matchups, all_matchups
from .prizes import prizes_left


@dataclass(frozen=True, eq=False)
class Standings:
    """Arrays follow `stacks`, without the other stacks. Money is in the prizes' unit; shares are fractions of 1."""

    prizes: Floats  # one for each player in the field, first place first
    equity: Floats  # in the prizes alone
    bounty_equity: Floats  # the share of the chips times all bounty money
    chip_share: Floats  # of all the chips in the field
    chip_value: Floats  # the share of the chips times the prizes left
    finish: Floats | None  # [player, place in the field], a chance; None above MAX_FINISH_PLAYERS in the field
    matchups: Matchups | None  # [risks][against]; None above MAX_SEATS stacks
    notices: tuple[Notice, ...]


def icm(
    stacks: Amounts,
    payouts: Amounts,
    *,
    other_stacks: Amounts = (),
    prize_pool: float | None = None,
    bounties: Amounts = (),
    other_bounties: float = 0,
    bounty_cash_share: float = 0.5,
) -> Standings:
    """Exact Malmuth-Harville equity of `stacks`, in a field that also holds `other_stacks`.

    With a `prize_pool`, `payouts` are percentages of it. `bounties` are the whole amounts on the heads of `stacks`,
    `other_bounties` is the total on the rest, and a knockout pays `bounty_cash_share` of a bounty.

    >>> icm([1000, 2500, 1500], [500, 300, 200]).equity.round(2).tolist()
    [288.57, 383.93, 327.5]
    """
    seats = len(stacks)
    players = len(stacks) + len(other_stacks)
    if not seats:
        raise InputError("too_few_players", "stacks")
    check_player_count(players, MAX_PLAYERS, "other_stacks" if seats <= MAX_PLAYERS < players else "stacks")
    check_stacks(stacks)
    check_stacks(other_stacks, "other_stacks")
    prizes, notices = prizes_left(payouts, players, prize_pool)
    in_play = bounties_in_play(seats, bounties, other_bounties, bounty_cash_share)
    chips = np.array(stacks, dtype=float)
    others = np.array(other_stacks, dtype=float)
    field = np.append(chips, others)
    chip_share = chips / field.sum()
    return Standings(
        prizes=prizes,
        equity=field_equities(field, prizes)[:seats],
        bounty_equity=chip_share * in_play.total,
        chip_share=chip_share,
        chip_value=chip_share * prizes.sum(),
        finish=field_finishes(field)[:seats] if players <= MAX_FINISH_PLAYERS else None,
        matchups=all_matchups(chips, others, prizes, in_play) if seats <= MAX_SEATS else None,
        notices=notices,
    )
