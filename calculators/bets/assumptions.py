"""The equities, outs and fold rate that a bet or a raise is judged by: as typed, or from the cards."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine import InputError
from pokercalc.engine.bets import DrawStreet, chance_to_hit

from .called import Called
from .inputs import BetsInputs

_STREETS: dict[int, DrawStreet | Literal["river"]] = {3: "flop", 4: "turn", 5: "river"}


@dataclass(frozen=True)
class Assumptions:
    """A typed figure is never overridden. An equity from the cards stands beside it, and the others give way to it."""

    called: Called | None
    typed_equity: float | None
    typed_fold_rate: float | None
    typed_outs: int | None
    typed_street: DrawStreet | Literal["river"]

    @property
    def fold_rate(self) -> float | None:
        return self.called.fold_rate if self.called and self.typed_fold_rate is None else self.typed_fold_rate

    @property
    def outs(self) -> int | None:
        if self.typed_outs is None and self.called and self.called.outs and self.called.is_drawing:
            return len(self.called.outs.cards)
        return self.typed_outs

    @property
    def street(self) -> DrawStreet | Literal["river"]:
        return _STREETS[len(self.called.board)] if self.called and self.called.board else self.typed_street

    def chances_to_hit(self) -> dict[str, float]:
        if self.outs is None or self.street == "river":
            return {}
        if self.street == "turn":
            return {gettext("River card"): chance_to_hit(self.outs, "turn")}
        return {
            gettext("Turn card"): chance_to_hit(self.outs, "flop"),
            gettext("By the river, if all-in"): chance_to_hit(self.outs, "flop", cards=2),
        }

    def hands(self) -> dict[str, float]:
        """The equity when called of each kind of hand, the pure bluff first."""
        hands = {gettext("Pure bluff"): 0.0}
        if self.called:
            hands[gettext("Your hand, from the cards")] = self.called.equity
        if self.typed_equity is not None:
            hands[gettext("Your equity")] = self.typed_equity
        draws = self.chances_to_hit().items()
        return hands | {gettext("Outs: {cards}").format(cards=cards.lower()): chance for cards, chance in draws}

    def overruled(self) -> list[str]:
        """A sentence for each figure of the cards that gives way to a typed one."""
        sentences = []
        if self.called and self.called.outs and self.typed_outs is not None:
            sentence = gettext("The tables use the outs that you typed, {outs}, and not those of the cards.")
            sentences.append(sentence.format(outs=self.typed_outs))
        if self.called and self.called.fold_rate is not None and self.typed_fold_rate is not None:
            sentence = gettext("The profit uses the fold rate that you typed, {rate}, and not that of the cards.")
            sentences.append(sentence.format(rate=figures.percent(self.typed_fold_rate)))
        return sentences


def of_bet(inputs: BetsInputs) -> Assumptions:
    return Assumptions(inputs.bet_called(), inputs.equity_when_called, inputs.fold_rate, inputs.outs, inputs.street)


def of_raise(inputs: BetsInputs, bet: Assumptions) -> Assumptions:
    """Where a raise has no figure of its own, it takes what was typed for the bet, but nothing of the bet's range."""
    for field in ("raise_equity_when_called", "raise_fold_rate"):
        if not 0 <= (getattr(inputs, field) or 0) <= 1:
            raise InputError("not_a_chance", field)
    own = Assumptions(inputs.raise_called(), inputs.raise_equity_when_called, inputs.raise_fold_rate, None, bet.street)
    if own.called is None and own.typed_equity is None:
        own = replace(own, typed_equity=bet.typed_equity, typed_outs=bet.typed_outs)
    return replace(own, typed_fold_rate=bet.typed_fold_rate) if own.fold_rate is None else own
