"""What a bet or a raise asks of each side, in chips."""

import math
from dataclasses import dataclass

from ..limits import check_amount
from ..problems import InputError, Notice


@dataclass(frozen=True)
class BetOdds:
    folds_needed: float  # a chance; 0 where the bet loses nothing even if always called
    mdf: float  # the share of hands that must go on, or a pure bluff profits
    call_equity: float  # the equity at which a call breaks even
    bluff_share: float  # of a balanced river range
    pot_odds: float  # chips that a call can win for each one it costs; also value bets for each bluff
    to_call: float  # chips
    won_by_a_fold: float  # chips
    loss_when_called: float  # chips, on average; negative for a gain
    notices: tuple[Notice, ...]

    def profit(self, fold_rate: float) -> float:
        """Chips gained on average over giving up the hand."""
        _check_chance(fold_rate, "fold_rate")
        return fold_rate * self.won_by_a_fold - (1 - fold_rate) * self.loss_when_called


def bet_odds(pot: float, bet: float, *, facing: float = 0, equity_when_called: float = 0) -> BetOdds:
    """The odds of a bet or, over a bet that we are `facing`, of a raise to `bet`. The pot is as it was before either.

    >>> odds = bet_odds(pot=100, bet=150, facing=50)
    >>> odds.folds_needed, odds.call_equity
    (0.5, 0.25)
    """
    check_sizes(pot, bet, facing)
    _check_chance(equity_when_called, "equity_when_called")
    won = pot + facing
    to_call = bet - facing
    final_pot = pot + 2 * bet
    won_back = equity_when_called * final_pot
    # At exactly the break-even equity, rounding must not leave a sliver of a loss.
    loss = 0.0 if math.isclose(bet, won_back, rel_tol=1e-14) else bet - won_back
    return BetOdds(
        folds_needed=loss / (won + loss) if loss > 0 else 0.0,
        mdf=won / (won + bet),
        call_equity=to_call / final_pot,
        bluff_share=to_call / final_pot,
        pot_odds=(won + bet) / to_call,
        to_call=to_call,
        won_by_a_fold=won,
        loss_when_called=loss,
        notices=(Notice("short_raise"),) if bet < 2 * facing else (),
    )


def largest_bet_to_call(equity: float) -> float | None:
    """In pots. None for an equity of a half or more, which can call any bet."""
    return equity / (1 - 2 * equity) if equity < 0.5 else None


def check_sizes(pot: float, bet: float, facing: float) -> None:
    for field, amount in (("pot", pot), ("bet", bet), ("facing", facing)):
        check_amount(amount, field)
    if pot == 0:
        raise InputError("empty_pot", "pot")
    if facing and bet <= facing:
        raise InputError("not_a_raise", "bet")
    if bet == 0:
        raise InputError("no_bet", "bet")


def _check_chance(chance: float, field: str) -> None:
    if not 0 <= chance <= 1:
        raise InputError("not_a_chance", field)
