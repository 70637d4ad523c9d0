"""What a moment of a hand comes to in a player's terms: the kind of each move, what he faces, and how deep."""

from typing import Any, Literal, TypeAlias

from .spot import Table, level_of, post
from .state import HandState

MoveKind: TypeAlias = Literal["fold", "check", "limp", "call", "raise", "all-in"]
Faced: TypeAlias = Literal["first_in", "limp", "raise", "reraise", "all_in"]
FacedAfterTheFlop: TypeAlias = Literal["first_to_act", "checked_to", "facing_bet", "facing_raise"]


def move_kind(state: HandState, move: str) -> MoveKind:
    """An all-in for no more than the price is a call."""
    if move == "F":
        return "fold"
    if state.is_raise(move):
        return "all-in" if move == "A" else "raise"
    if state.is_free:
        return "check"
    return "limp" if state.is_limp else "call"


def is_call_all_in(state: HandState) -> bool:
    """Whether a call puts in all that the player can have matched."""
    return state.effective_stake <= state.price + state.posting.tolerance


def faced(state: HandState) -> Faced:
    """A raise that the player can only call counts as an all-in."""
    if not state.raisers:
        return "limp" if state.acted else "first_in"
    if state.is_all_in(state.raisers[-1]) or is_call_all_in(state):
        return "all_in"
    return "raise" if len(state.raisers) == 1 else "reraise"


def faced_after_the_flop(state: HandState) -> FacedAfterTheFlop:
    if not state.raisers:
        return "checked_to" if state.acted else "first_to_act"
    return "facing_bet" if len(state.raisers) == 1 else "facing_raise"


def effective_stack(state: HandState) -> float:
    """In big blinds, before any posting: the player's own stack, or the largest of those still in against it."""
    stacks = state.table.stacks
    largest_rival = max(stacks[seat] for seat in state.still_in if seat != state.seat)
    return min(stacks[state.seat], largest_rival) / state.table.big_blind


def chips_in_front(state: HandState) -> list[float]:
    """Each seat's blind or bet. Antes go straight to the middle."""
    return [max(chips - state.table.ante, 0) for chips in state.put_in]


def chips_in_the_pot(state: HandState) -> float:
    return sum(state.put_in) + state.posting.dead


def blinds_at(table: Table, hand: int) -> dict[str, Any]:
    """The blinds and antes of a hand ahead, as keyword arguments. This hand is number 0."""
    if table.next_level and hand >= table.next_level.after_hands:
        return level_of(table.next_level)
    return level_of(table)


def blinded_all_in(table: Table) -> tuple[int, list[int]]:
    """The first hand ahead in which posting alone takes a whole stack, and whose, if none of them wins a pot first."""
    stacks = list(table.stacks)
    seats = list(range(len(stacks)))
    for hand in range(table.future_hands + 1):
        posting = post(Table(stacks=tuple(stacks[seat] for seat in seats), **blinds_at(table, hand)))
        if posting.all_in:
            # After an all-in nobody can say who is left, and so whose blind is due.
            return hand, [seats[at] for at in sorted(posting.all_in) if hand]
        for at, seat in enumerate(seats):
            stacks[seat] = posting.stakes[at] - posting.posted[at]
        seats.append(seats.pop(0))
    return 0, []


def is_flop_for_two(state: HandState) -> bool:
    """Whether the betting has closed with just two players in, and both have chips."""
    is_all_in = any(map(state.is_all_in, state.still_in))
    return state.player is None and len(state.still_in) == 2 and not is_all_in
