"""Amounts of a solve, each with its unit."""

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine.table import Table, big_blind_worth, spot_prizes


class EvFormatter:
    def __init__(self, table: Table, currency: str = "", *, in_percent: bool = False) -> None:
        self.in_money = table.model == "icm"
        self.currency = currency
        self.big_blind = big_blind_worth(table)
        self.prizes: list[float] = spot_prizes(table)[0].tolist()
        self.total = sum(self.prizes)
        self.in_percent = in_percent and not any(table.bounties)

    @property
    def unit(self) -> str:
        """For the head of a column, where the figures can't carry it."""
        if not self.in_money or self.currency:
            return ""
        return gettext("as a share of the prizes") if self.in_percent else gettext("in prize money")

    def big_blinds(self, amount: float) -> str:
        return f"{figures.fixed(amount / self.big_blind)}\u00a0bb"

    def _share(self, amount: float) -> str:
        share = amount / (100 if self.in_percent else self.total)
        return figures.percent(share, 2 if abs(share) >= 1e-3 or not share else 4)

    def figure(self, amount: float) -> str:
        if not self.in_money:
            return self.big_blinds(amount)
        return self._share(amount) if self.in_percent else figures.cash(amount, self.currency)

    def gain(self, amount: float) -> str:
        return figures.signed(self.figure(amount))

    def in_words(self, amount: float) -> str:
        """For a sentence."""
        if not self.in_money:
            return self.figure(amount)
        share = gettext("{share} of the prizes").format(share=self._share(amount))
        if self.in_percent:
            return f"{share} ({self.big_blinds(amount)})"
        return f"{self.figure(amount)} {self.unit}".strip() + f" ({share}; {self.big_blinds(amount)})"
