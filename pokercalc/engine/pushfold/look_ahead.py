"""What stacks are worth between two hands, once the next hands are played as push/fold."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..icm.equities import field_equities
from ..limits import MAX_SEATS, check_player_count
from ..preflop import future_seconds
from ..problems import InputError, Notice
from ..table import check_table, level_of, most_future_hands
from ..table.spot import Spot
from .solver import solve

_SOLVE_SECONDS = 0.002  # times the square of the seats, for a hand that looks no further
# The solver is given prizes on this scale, since what a deal leaves of them can be below the least that it takes.
_TOP_PRIZE = 1e6


@dataclass(frozen=True, kw_only=True)
class NextHands:
    """Everyone who is left, clockwise round one table."""

    stacks: tuple[float, ...]
    prizes: tuple[float, ...]  # one for each player
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    hands: int = 1
    button: int | None = None  # the player who has it in the first of them; None for each in turn

    @property
    def buttons(self) -> list[int]:
        return list(range(len(self.stacks))) if self.button is None else [self.button]


@dataclass(frozen=True)
class FutureEquity:
    equity: tuple[float, ...]  # adds up to the prizes
    unplayed: tuple[int, ...]  # the buttons that leave too many stacks short to solve, and so keep prize equity
    notices: tuple[Notice, ...]


def acting_order(seats: int, button: int) -> list[int]:
    """The players, the blinds last. Heads-up the button is the small blind."""
    first = button if seats == 2 else button + 3
    return [(first + seat) % seats for seat in range(seats)]


def most_hands_ahead(seats: int, *, knows_button: bool) -> int:
    """A known button takes one solve, which may look as far past its own hand as any. A solve for each stops short."""
    if not 2 <= seats <= MAX_SEATS:
        return 0
    return most_future_hands(seats) + 1 if knows_button else max(most_future_hands(seats), 1)


def look_ahead_seconds(seats: int, hands: int, *, knows_button: bool) -> float:
    return (1 if knows_button else seats) * (_SOLVE_SECONDS * seats**2 + future_seconds(seats, hands - 1))


def check_next_hands(table: NextHands) -> None:
    """Raise InputError for a table that has no answer, without solving it."""
    seats = len(table.stacks)
    check_player_count(seats, MAX_SEATS)
    if table.hands < 1:
        raise InputError("negative" if table.hands else "above_zero", "future_hands")
    limit = most_hands_ahead(seats, knows_button=table.button is not None)
    known = most_hands_ahead(seats, knows_button=True)
    if table.hands > limit and limit < known:
        raise InputError("too_far_without_button", "future_hands", limit=limit, known=known, count=seats)
    if table.hands > limit:
        raise InputError("too_many_future_hands", "future_hands", limit=limit, count=seats)
    if table.button is not None and not 0 <= table.button < seats:
        raise InputError("button_not_seated", "button")
    # With the players in their own order, so that a mistake in a stack names the right one.
    _refusal(_spot(table, list(range(seats))))


def future_equity(table: NextHands, progress: Callable[[float], None] = lambda _fraction: None) -> FutureEquity:
    """Each player's equity in the next hand, which itself looks `hands` - 1 further, averaged over the buttons."""
    check_next_hands(table)
    seats = len(table.stacks)
    sure = min(table.prizes)
    contested = np.array(table.prizes) - sure
    equities = np.tile(field_equities(np.array(table.stacks), contested), (len(table.buttons), 1))  # [button, player]
    unplayed = []
    errors = []
    for done, button in enumerate(table.buttons):
        order = acting_order(seats, button)
        spot = _spot(table, order)
        refusal = _refusal(spot)
        if refusal == "too_many_short_stacks":
            unplayed.append(button)
        elif not refusal:
            solution = solve(spot)
            won = np.maximum(np.array(solution.equity) - 1, 0)
            equities[done, order] = won * contested.sum() / won.sum()  # the solver's sum is right to a few digits only
            errors += [notice for notice in solution.notices if notice.code == "not_converged"]
        progress((done + 1) / len(table.buttons))
    worst = sorted(errors, key=lambda notice: notice.values["error"])[-1:]
    return FutureEquity(tuple((sure + equities.mean(axis=0)).tolist()), tuple(unplayed), tuple(worst))


def _spot(table: NextHands, order: list[int]) -> Spot:
    """The least prize is 1, so that there is a prize even where nothing is contested."""
    contested = np.array(table.prizes) - min(table.prizes)
    return Spot(
        stacks=tuple(table.stacks[player] for player in order),
        payouts=tuple((1 + contested / (contested.max() or 1) * _TOP_PRIZE).tolist()),
        **level_of(table),
        future_hands=table.hands - 1,
    )


def _refusal(spot: Spot) -> str:
    """Why the model can't play a hand that has no mistake in it, if it can't."""
    try:
        check_table(spot)
    except InputError as error:
        if error.code not in ("too_many_short_stacks", "nothing_to_play_for"):
            raise
        return error.code
    return ""
