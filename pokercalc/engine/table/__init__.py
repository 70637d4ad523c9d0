"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MAX_POT_PLAYERS
from .all_ins import expectations
from .notation import Line, action_order, raise_to, read_line, read_move
from .seats import button_seat, positions, turn_after_the_flop
from .situation import (
    Faced,
    FacedAfterTheFlop,
    MoveKind,
    blinded_all_in,
    blinds_at,
    chips_in_front,
    chips_in_the_pot,
    effective_stack,
    faced,
    faced_after_the_flop,
    is_flop_for_two,
    move_kind,
)
from .spot import (
    NextLevel,
    Posting,
    Spot,
    Table,
    big_blind_worth,
    check_table,
    given_values,
    level_of,
    most_future_hands,
    post,
    spot_prizes,
    table_of,
)
from .state import HandState

__all__ = [
    "MAX_POT_PLAYERS",
    "Faced",
    "FacedAfterTheFlop",
    "HandState",
    "Line",
    "MoveKind",
    "NextLevel",
    "Posting",
    "Spot",
    "Table",
    "action_order",
    "big_blind_worth",
    "blinded_all_in",
    "blinds_at",
    "button_seat",
    "check_table",
    "chips_in_front",
    "chips_in_the_pot",
    "effective_stack",
    "expectations",
    "faced",
    "faced_after_the_flop",
    "given_values",
    "is_flop_for_two",
    "level_of",
    "most_future_hands",
    "move_kind",
    "positions",
    "post",
    "raise_to",
    "read_line",
    "read_move",
    "spot_prizes",
    "table_of",
    "turn_after_the_flop",
]
