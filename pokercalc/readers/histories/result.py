"""What each seat won or lost. The pot that the history gives must be the chips that went in."""

import math
from collections.abc import Sequence

from pokercalc.engine import InputError, check_amount

from .betting import Betting
from .record import Record, SeatedPlayer, chips

_SLACK = 0.011  # rooms that split a chip round each share to a hundredth


def net_chips(record: Record, order: Sequence[SeatedPlayer], betting: Betting) -> tuple[float, ...] | None:
    """None where the history stops before it says who won."""
    state = betting.state
    if not state.is_over:
        if record.won:
            raise InputError("history_cut_short")
        return None
    paid = state.paid
    pot = sum(paid) + record.added
    uncalled = state.uncalled + betting.overstated
    rounding = record.rounding * len(order)

    def is_pot(amount: float, whole: float) -> bool:
        return math.isclose(amount, whole, rel_tol=0, abs_tol=_SLACK * len(state.still_in) + rounding)

    won = _won(record, order, paid)
    # Trying both ways for every room would let lost antes pass for an uncalled bet of the same size.
    counts_uncalled = record.counts_uncalled
    if counts_uncalled is None:
        counts_uncalled = not is_pot(sum(won) if record.pot is None else record.pot, pot)
    counted = uncalled if counts_uncalled else 0.0
    if record.pot is not None and not is_pot(record.pot, pot + counted):
        raise InputError("history_pot", stated=record.pot, put_in=chips(pot + counted))
    if sum(won) > pot + counted and not is_pot(sum(won), pot + counted):
        raise InputError("history_pot", stated=chips(sum(won)), put_in=chips(pot + counted))
    won[state.put_in.index(max(state.put_in))] -= counted
    if sum(won) < pot and not is_pot(sum(won), pot):
        if len(state.still_in) > 1:
            return None
        won = [won[seat] if seat not in state.still_in else pot for seat in range(len(order))]
    if rounding:  # no chips are made or lost by it
        won[won.index(max(won))] += pot - sum(won)
    # A blind that folds to a shorter all-in may get a side pot back, but nobody wins more than each could lose to him.
    dead = state.posting.dead + record.added
    limits = [
        sum(min(other, own) for other in state.put_in) + dead if seat in state.still_in else own
        for seat, own in enumerate(state.put_in)
    ]
    slack = _SLACK + rounding
    if any(not -slack <= each <= limit + slack for each, limit in zip(won, limits, strict=True)):
        raise InputError("history_pot", stated=chips(sum(won)), put_in=chips(pot))
    return tuple(chips(taken - given) + 0.0 for taken, given in zip(won, paid, strict=True))


def _won(record: Record, order: Sequence[SeatedPlayer], paid: Sequence[float]) -> list[float]:
    for amount in (*record.won.values(), *record.final_stacks.values(), record.added):
        check_amount(amount, "")
    strangers = record.won.keys() - {player.name for player in order}
    if strangers:
        raise InputError("history_no_seat", name=min(strangers))
    if record.final_stacks:
        return [record.final_stacks[each.name] - each.stack + given for each, given in zip(order, paid, strict=True)]
    return [record.won.get(player.name, 0.0) for player in order]
