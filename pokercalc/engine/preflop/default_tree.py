"""The actions on offer where the user has changed nothing. docs/preflop-solver.md has them as a table."""

from ..table.notation import Line, raise_to
from ..table.state import HandState
from .spot import Sizes

_COMMITS = 0.4  # of the effective stack: a raise, or a flat call of an all-in, that puts in more is left to the all-in
_FOUR_BET_DEPTH = 40  # big blinds
_SMALL_BLIND_OPEN = 3  # big blinds


def default_actions(state: HandState, sizes: Sizes) -> Line:
    """From the fold to the all-in."""
    stake = state.effective_stake
    if stake <= state.price + state.posting.tolerance or not state.may_raise:
        return ("F", "C")
    depth = state.in_big_blinds(stake)
    actions = [] if state.is_free else ["F"]
    if state.is_free or _may_call(state, depth):
        actions.append("C")
    size = _raise_size(state, sizes, depth)
    if size:
        size = max(size, state.in_big_blinds(state.price + state.least_raise))
        if size <= _COMMITS * depth + 1e-9:
            actions.append(raise_to(size))
    return (*actions, "A")


def _may_call(state: HandState, depth: float) -> bool:
    small_blind = len(state.put_in) - 2
    if not state.raisers:
        return bool(state.callers) or state.seat >= small_blind
    if state.is_all_in(state.raisers[-1]):
        return state.in_big_blinds(state.price) <= _COMMITS * depth
    return len(state.raisers) == 1 or state.seat in state.acted


def _raise_size(state: HandState, sizes: Sizes, depth: float) -> float:
    """In big blinds, or 0 where there is no raise short of all-in."""
    if not state.raisers:
        return _over_limp_size(state, sizes) if state.callers else _open_size(state, sizes)
    if state.is_all_in(state.raisers[-1]):
        return 0
    price = state.in_big_blinds(state.price)
    if len(state.raisers) == 1:
        times = _reraise_times(state, depth) if sizes.reraise is None else sizes.reraise
        return round(price * (times + state.callers), 1) if times else 0
    if len(state.raisers) == 2 and depth > _FOUR_BET_DEPTH:
        return round(price * sizes.four_bet, 1)
    return 0


def _open_size(state: HandState, sizes: Sizes) -> float:
    seats = len(state.put_in)
    if state.seat != seats - 2:
        return sizes.open
    if sizes.small_blind_open is not None:
        return sizes.small_blind_open
    return sizes.open if seats == 2 else _SMALL_BLIND_OPEN


def _over_limp_size(state: HandState, sizes: Sizes) -> float:
    further_limpers = state.callers - 1
    return sizes.over_limp + further_limpers if sizes.over_limp else 0


def _reraise_times(state: HandState, depth: float) -> float:
    """2.5 times the open at 20 big blinds, rising to 3.25 at 30 and, out of position, on to 4 at 40."""
    order = state.order_after_the_flop
    is_out_of_position = order.index(state.seat) < order.index(state.raisers[-1])
    deepest = 40 if is_out_of_position else 30
    return 2.5 + 0.075 * (min(max(depth, 20), deepest) - 20)
