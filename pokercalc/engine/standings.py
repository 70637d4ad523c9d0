"""What each stack in a tournament is worth."""

from dataclasses import dataclass

import numpy as np

from .arrays import Amounts, Floats
from .checks import check_player_count, check_stacks
from .harville import table_equities, table_finishes
from .limits import MAX_PLAYERS
from .matchups import Matchups, all_matchups
from .prizes import prizes_left
from .problems import Notice


@dataclass(frozen=True, eq=False)
class Standings:
    """Arrays follow the order of the stacks given. Money is in the unit of the prizes; shares are fractions of 1."""

    prizes: Floats  # one for each player left, first place first
    equity: Floats
    chip_share: Floats
    chip_value: Floats  # the share of the chips times the prizes left
    finish: Floats  # [player, place], a chance
    matchups: Matchups  # [risks][against]
    notices: tuple[Notice, ...]


def icm(stacks: Amounts, payouts: Amounts, *, prize_pool: float | None = None) -> Standings:
    """Exact Malmuth-Harville equity. With a `prize_pool`, `payouts` are percentages of it.

    >>> icm([1000, 2500, 1500], [500, 300, 200]).equity.round(2).tolist()
    [288.57, 383.93, 327.5]
    """
    check_player_count(len(stacks), MAX_PLAYERS)
    check_stacks(stacks)
    prizes, notices = prizes_left(payouts, len(stacks), prize_pool)
    chips = np.array(stacks, dtype=float)
    chip_share = chips / chips.sum()
    return Standings(
        prizes=prizes,
        equity=table_equities(chips[None], prizes)[0],
        chip_share=chip_share,
        chip_value=chip_share * prizes.sum(),
        finish=table_finishes(chips),
        matchups=all_matchups(chips, prizes),
        notices=notices,
    )
