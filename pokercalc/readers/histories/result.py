"""What each seat won or lost. The pot that the history gives must be the chips that went in."""

import math
from collections.abc import Sequence

from pokercalc.engine import InputError, check_amount

from .betting import Betting
from .posting import Posted, chips
from .record import Player, Record

_SLACK = 0.011  # rooms that split a chip round each share to a hundredth


def net_chips(record: Record, order: Sequence[Player], posted: Posted, betting: Betting) -> tuple[float, ...] | None:
    """None where the history stops before it says who won."""
    if not betting.is_over:
        if record.won:
            raise InputError("history_cut_short")
        return None
    antes = [player.stack - cap for player, cap in zip(order, posted.caps, strict=True)]
    dead = record.added + (antes[-1] if posted.big_blind_ante else 0)
    live = [bet + ante * (not posted.big_blind_ante) for bet, ante in zip(betting.put_in, antes, strict=True)]
    second, most = sorted(live)[-2:]
    top, uncalled = live.index(most), most - second
    paid = [bet + ante for bet, ante in zip(betting.put_in, antes, strict=True)]
    paid[top] -= uncalled
    pot, uncalled = sum(paid) + record.added, uncalled + betting.overstated

    def is_pot(amount: float, whole: float) -> bool:
        return math.isclose(amount, whole, rel_tol=0, abs_tol=_SLACK * len(betting.still_in))

    if record.pot is not None and not is_pot(record.pot, pot) and not is_pot(record.pot, pot + uncalled):
        raise InputError("history_pot", stated=record.pot, put_in=chips(pot))
    won = _won(record, order, paid)
    if not is_pot(sum(won), pot) and is_pot(sum(won), pot + uncalled):
        won[top] -= uncalled
    if sum(won) < pot and not is_pot(sum(won), pot):
        if len(betting.still_in) > 1:
            return None
        won = [won[seat] if seat not in betting.still_in else pot for seat in range(len(order))]
    # A blind that folds to a shorter all-in may get a side pot back, but nobody wins more than each could lose to him.
    limits = [
        sum(min(other, own) for other in live) + dead if seat in betting.still_in else own
        for seat, own in enumerate(live)
    ]
    if not is_pot(sum(won), pot) or any(
        not -_SLACK <= each <= limit + _SLACK for each, limit in zip(won, limits, strict=True)
    ):
        raise InputError("history_pot", stated=chips(sum(won)), put_in=chips(pot))
    return tuple(chips(taken - given) + 0.0 for taken, given in zip(won, paid, strict=True))


def _won(record: Record, order: Sequence[Player], paid: list[float]) -> list[float]:
    for amount in (*record.won.values(), *record.final_stacks.values(), record.added):
        check_amount(amount, "")
    if strangers := record.won.keys() - {player.name for player in order}:
        raise InputError("history_no_seat", name=min(strangers))
    if record.final_stacks:
        return [record.final_stacks[each.name] - each.stack + given for each, given in zip(order, paid, strict=True)]
    return [record.won.get(player.name, 0.0) for player in order]
