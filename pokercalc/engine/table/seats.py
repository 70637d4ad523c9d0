"""The positions at a table, whose seats are numbered in the order in which they act before the flop."""

_FROM_THE_BIG_BLIND = ("BB", "SB", "BTN", "CO", "HJ", "LJ")


def positions(seats: int) -> list[str]:
    """In acting order. From four seats up, the first is under the gun."""
    late = _FROM_THE_BIG_BLIND[: seats if seats <= 3 else seats - 1][::-1]
    return [f"UTG+{seat}" if seat else "UTG" for seat in range(seats - len(late))] + list(late)


def button_seat(seats: int) -> int:
    """Heads-up the button is the small blind, and acts first."""
    return max(seats - 3, 0)


def turn_after_the_flop(seat: int, seats: int) -> int:
    """From 0 for the seat after the button."""
    return (seat - button_seat(seats) - 1) % seats
