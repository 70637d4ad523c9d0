"""No-limit hold'em tournament hands, from the histories that poker rooms write."""

from .accounts import Account, account_of_hands, goes_out
from .archives import TextFile, is_zip, unpack
from .events import SIGNS, Facts, Finish, finishes
from .files import read_hands
from .hand import Action, Hand
from .identity import lifetime_of_name, still_seated
from .tournaments import Histories, Tournament, in_order, may_be_one_room, read_tournaments

__all__ = [
    "SIGNS",
    "Account",
    "Action",
    "Facts",
    "Finish",
    "Hand",
    "Histories",
    "TextFile",
    "Tournament",
    "account_of_hands",
    "finishes",
    "goes_out",
    "in_order",
    "is_zip",
    "lifetime_of_name",
    "may_be_one_room",
    "read_hands",
    "read_tournaments",
    "still_seated",
    "unpack",
]
