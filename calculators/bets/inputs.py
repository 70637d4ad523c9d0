"""What the bet calculators are asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Inputs
from calculators.ranges.equities import CardsText, RangeText
from pokercalc.engine import InputError, Notice
from pokercalc.engine.bets import BetOdds, DrawStreet, MoneyOdds, bet_odds, odds_in_money
from pokercalc.readers.bets import BetUnit, PotUnit, RaiseUnit

from .called import Called, when_called
from .table import BetTable, TableQuestion, all_in_notices, prize_notices


@contextmanager
def blaming_the_raise() -> Iterator[None]:
    """For a call in which the engine's `bet` is the raise."""
    try:
        yield
    except InputError as error:
        field = "raise_to" if error.field == "bet" else error.field
        raise InputError(error.code, field, error.index, **error.values) from error


class WithCards(Inputs):
    hand: CardsText = ""
    board: CardsText = ""
    calling_range: RangeText = ""
    whole_range: RangeText = ""

    @property
    def has_cards(self) -> bool:
        return bool(self.hand or self.board or self.calling_range or self.whole_range)


class BetQuestion(WithCards):
    pot: float
    bet: float
    facing: float = 0
    equity_when_called: float = 0
    table: TableQuestion | None = None

    def called(self) -> Called | None:
        if not self.has_cards:
            return None
        if "equity_when_called" in self.model_fields_set:
            raise InputError("equity_beside_cards", "equity_when_called")
        return when_called(self.hand, self.board, self.calling_range, self.whole_range)

    def in_money(self) -> tuple[MoneyOdds | None, tuple[Notice, ...]]:
        if self.table is None:
            return None, ()
        pot = self.table.with_pot(self.pot)
        odds = odds_in_money(pot, self.bet, facing=self.facing)
        return odds, prize_notices(pot) + all_in_notices(self.bet, odds)

    def odds(self, called: Called | None, in_money: MoneyOdds | None) -> BetOdds:
        """In chips. At a table, the bet is no more than both stacks cover."""
        bet = in_money.bet if in_money else self.bet
        equity = called.equity if called else self.equity_when_called
        return bet_odds(self.pot, bet, facing=self.facing, equity_when_called=equity)


class BetsInputs(WithCards):
    """One bet, and whatever else is asked about it. A size keeps its unit, so half the pot follows a change of pot."""

    pot: float | None = None
    pot_unit: PotUnit = "chips"  # a bet or a raise in "chips" is counted in this too
    bet: float
    bet_unit: BetUnit = "chips"
    raise_to: float | None = None
    raise_unit: RaiseUnit = "chips"
    equity_when_called: float | None = None
    fold_rate: float | None = None
    outs: int | None = None
    street: DrawStreet | Literal["river"] = "flop"
    raise_equity_when_called: float | None = None
    raise_fold_rate: float | None = None
    raise_calling_range: RangeText = ""
    raise_whole_range: RangeText = ""
    table: BetTable | None = None

    def summary(self) -> list[str]:
        size = figures.percent(self.bet, 0) if self.bet_unit == "pots" else self.with_unit(figures.amount(self.bet))
        parts = [gettext("Bet: {size}").format(size=size)]
        if self.pot is not None:
            parts.append(gettext("pot: {pot}").format(pot=self.with_unit(figures.amount(self.pot))))
        if self.outs is not None:
            parts.append(gettext("outs: {outs}").format(outs=self.outs))
        if self.table and self.table.is_complete:
            parts += self.table.summary()
        return parts + [text for text in (self.hand, self.board) if text]

    def with_unit(self, figure: str) -> str:
        return f"{figure}\u00a0bb" if self.pot_unit == "bb" else figure

    def bet_called(self) -> Called | None:
        if not (self.hand and self.calling_range):
            return None
        return when_called(self.hand, self.board, self.calling_range, self.whole_range)

    def raise_called(self) -> Called | None:
        if not (self.hand and self.raise_calling_range) or self.raise_to is None:
            return None
        return when_called(self.hand, self.board, self.raise_calling_range, self.raise_whole_range, prefix="raise_")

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
        with blaming_the_raise():
            return bet_odds(self.pot_chips, self.raise_chips, facing=self.bet_chips, equity_when_called=equity)
