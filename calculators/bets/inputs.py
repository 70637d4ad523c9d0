"""What the bet calculators are asked."""

from typing import Literal

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Inputs
from pokercalc.engine import InputError
from pokercalc.engine.bets import BetOdds, Street, bet_odds
from pokercalc.readers.bets import BetUnit, RaiseUnit


class BetQuestion(Inputs):
    pot: float
    bet: float
    facing: float = 0
    equity_when_called: float = 0

    def odds(self) -> BetOdds:
        return bet_odds(self.pot, self.bet, facing=self.facing, equity_when_called=self.equity_when_called)


class BetsInputs(Inputs):
    """One bet, and whatever else is asked about it. A size keeps its unit, so half the pot follows a change of pot."""

    pot: float | None = None
    bet: float
    bet_unit: BetUnit = "chips"
    raise_to: float | None = None
    raise_unit: RaiseUnit = "chips"
    equity_when_called: float | None = None
    fold_rate: float | None = None
    outs: int | None = None
    street: Street | Literal["river"] = "flop"

    def summary(self) -> list[str]:
        size = figures.percent(self.bet, 0) if self.bet_unit == "pots" else figures.amount(self.bet)
        parts = [gettext("Bet: {size}").format(size=size)]
        if self.pot is not None:
            parts.append(gettext("pot: {pot}").format(pot=figures.amount(self.pot)))
        if self.outs is not None:
            parts.append(gettext("outs: {outs}").format(outs=self.outs))
        return parts

    @property
    def pot_chips(self) -> float:
        """With no pot given, the pot itself is the unit."""
        return 1 if self.pot is None else self.pot

    @property
    def bet_chips(self) -> float:
        return self.bet * self.pot_chips if self.bet_unit == "pots" else self._beside_the_pot(self.bet, "bet")

    @property
    def bet_pots(self) -> float:
        return self.bet if self.bet_unit == "pots" else self.bet / self.pot_chips

    @property
    def raise_chips(self) -> float:
        size = self.raise_to or 0
        return size * self.bet_chips if self.raise_unit == "bets" else self._beside_the_pot(size, "raise_to")

    def _beside_the_pot(self, chips: float, field: str) -> float:
        if self.pot is None:
            raise InputError("chips_need_a_pot", field)
        return chips

    def odds_of_bet(self, equity: float = 0) -> BetOdds:
        return bet_odds(self.pot_chips, self.bet_chips, equity_when_called=equity)

    def odds_of_raise(self, equity: float = 0) -> BetOdds:
        try:
            return bet_odds(self.pot_chips, self.raise_chips, facing=self.bet_chips, equity_when_called=equity)
        except InputError as error:
            # The engine's `bet` is here the raise.
            raise InputError(error.code, "raise_to" if error.field == "bet" else error.field, **error.values) from error
