"""The spots that have no answer."""

from ..checks import check_amount, check_player_count, check_stacks
from ..limits import MAX_PLAYERS, MAX_SEATS, MOST_IN
from ..problems import InputError
from ..table.locks import Locks
from ..table.spot import Spot, big_blind_worth, post, spot_bounties
from .tree import grow


def check_spot(spot: Spot) -> None:
    """Raise InputError for a spot that has no answer, without solving it."""
    check_player_count(len(spot.stacks), MAX_SEATS)
    check_player_count(len(spot.stacks + spot.other_stacks), MAX_PLAYERS, "other_stacks")
    check_stacks(spot.stacks)
    check_stacks(spot.other_stacks, "other_stacks")
    for field in ("small_blind", "big_blind", "ante", "big_blind_ante"):
        check_amount(getattr(spot, field), field)
    if spot.big_blind == 0:
        raise InputError("no_big_blind", "big_blind")
    if spot.small_blind > spot.big_blind:
        raise InputError("blinds_swapped", "small_blind")
    if spot.model not in ("icm", "chips"):
        raise InputError("unknown_model", "model")
    if spot_bounties(spot).total and spot.model == "chips":
        raise InputError("bounties_need_money", "bounties")
    if big_blind_worth(spot) <= 0:
        raise InputError("nothing_to_play_for", "payouts")

    posting, limit = post(spot), spot.big_blind + spot.ante
    short = posting.all_in | {seat for seat, stack in enumerate(spot.stacks) if stack <= limit + posting.tolerance}
    if len(short) >= MOST_IN:
        raise InputError("too_many_short_stacks", "stacks", count=len(short), limit=limit)
    if spot.locks:
        Locks(spot.locks, grow(posting).decisions)
