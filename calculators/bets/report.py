"""The bets page's figures and tables."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Display
from calculators.core.wording import word_all
from calculators.ranges.cards import Card, cards_at
from calculators.ranges.equities import equity_url
from calculators.ranges.picker import BY_SUIT
from pokercalc.engine.bets import BetOdds, MoneyOdds, bet_odds, largest_bet_to_call, odds_by_size
from pokercalc.engine.postflop import Pot
from pokercalc.readers.cards import write_cards

from . import phrases
from .assumptions import Assumptions, of_bet, of_raise
from .called import Called
from .curve import Curve, curve
from .inputs import BetsInputs
from .money import InMoney, at_the_table
from .solving import solver_url

_USUAL_SIZES = tuple(map(Fraction, ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2", "3")))
# A bet of less than a chip, and less than this many pots, was probably meant as a share of the pot.
_SUSPECT_POTS = 0.1


@dataclass(frozen=True)
class Chance:
    value: float
    one_in: str

    @classmethod
    def of(cls, value: float) -> Self:
        return cls(value, phrases.one_in(value))


@dataclass(frozen=True)
class Bluff:
    """The bet or the raise, made with one kind of hand."""

    hand: str
    equity: float
    folds_needed: Chance
    profit: str | None


@dataclass(frozen=True)
class FromCards:
    hand: list[Card]
    board: list[Card]
    outs: list[Card]
    notices: list[str]
    equity_url: str


@dataclass(frozen=True)
class Wager:
    """A bet or a raise, seen from both sides."""

    size: str
    folds_needed: Chance
    mdf: Chance
    call_equity: Chance
    bluff_share: Chance
    value_to_bluffs: str
    pot_odds: str
    to_call: str
    bluffs: list[Bluff]  # the pure bluff first
    assumed: Assumptions
    from_cards: FromCards | None
    money: InMoney | None


@dataclass(frozen=True)
class Draw:
    cards: str
    hits: Chance
    verdict: str
    profit: str
    largest_bet: str


@dataclass(frozen=True)
class SizeRow:
    size: str
    is_chosen: bool
    odds: BetOdds
    value_to_bluffs: str
    in_money: MoneyOdds | None  # None with no table, and for a size that the stacks don't cover


@dataclass(frozen=True)
class BetsReport:
    headline: str
    notices: list[str]
    inputs: BetsInputs
    bet: Wager
    raised: Wager | None
    draws: list[Draw]
    curve: Curve
    sizes: list[SizeRow]
    solver_url: str
    all_in: str  # the largest bet that the stacks cover, where there is a table


def bets_report(inputs: BetsInputs, _display: Display) -> BetsReport:
    inputs.odds_of_bet()  # a mistake in the bet itself is named before any in the table
    notices = _doubts(inputs)
    table = at_the_table(inputs)
    if table:
        inputs = table.inputs
        notices += table.notices
    elif inputs.table:
        notices.append(gettext("The figures in money need the pot, at least two stacks and the prizes."))
    pot = table.pot if table else None
    for_bet = of_bet(inputs)
    for_raise = of_raise(inputs, for_bet)
    bet = _wager(inputs, inputs.odds_of_bet, phrases.bet_size(inputs), for_bet, table.bet if table else None)
    raised = None
    notices += _unused(inputs, for_bet, for_raise)
    if inputs.raise_to is not None:
        notices += word_all(inputs.odds_of_raise().notices)
        raised = _wager(
            inputs, inputs.odds_of_raise, phrases.raise_size(inputs), for_raise, table.raised if table else None
        )
    return BetsReport(
        headline=_headline(bet),
        notices=notices,
        inputs=inputs,
        bet=bet,
        raised=raised,
        draws=[_draw(inputs, cards, chance) for cards, chance in for_bet.chances_to_hit().items()],
        curve=curve(inputs.bet_pots, inputs.odds_of_bet(), pot),
        sizes=_size_rows(inputs.bet_pots, pot),
        solver_url=solver_url(inputs, for_bet),
        all_in=phrases.of_the_pot(phrases.pot_percent(pot.effective_stack / pot.pot)) if pot else "",
    )


def _headline(bet: Wager) -> str:
    sentence = gettext("A pure bluff of {size} needs {folds} folds. A call needs {equity} equity.")
    folds: float | None = bet.folds_needed.value
    equity: float | None = bet.call_equity.value
    if bet.money:
        sentence = gettext("In money, a pure bluff of {size} needs {folds} folds. A call needs {equity} equity.")
        folds = bet.money.odds.folds_needed
        equity = bet.money.odds.call_equity
    return sentence.format(size=bet.size, folds=figures.percent(folds), equity=figures.percent(equity))


def _doubts(inputs: BetsInputs) -> list[str]:
    if inputs.bet_unit == "pots" or inputs.bet >= 1 or inputs.bet_pots >= _SUSPECT_POTS:
        return []
    doubt = gettext("Beside a pot, {bet} is read as chips. If you meant a share of the pot, type {share}.")
    if inputs.pot_unit == "bb":
        doubt = gettext("Beside this pot, {bet} is read as big blinds. If you meant a share of the pot, type {share}.")
    return [doubt.format(bet=figures.amount(inputs.bet), share=phrases.pot_percent(inputs.bet))]


def _unused(inputs: BetsInputs, bet: Assumptions, raised: Assumptions) -> list[str]:
    """What was filled in, and can't count until something else is."""
    sentences = []
    waits = (inputs.calling_range or inputs.whole_range) if raised.called else inputs.has_cards
    if waits and not bet.called:
        sentences.append(gettext("The cards count once you give your hand and the range that calls the bet."))
    has_ranges = inputs.raise_calling_range or inputs.raise_whole_range
    if inputs.raise_to is None:
        if has_ranges or inputs.raise_equity_when_called is not None or inputs.raise_fold_rate is not None:
            sentences.append(gettext("The figures and ranges of the raise count once you give its size."))
    elif has_ranges and not raised.called:
        sentences.append(gettext("The ranges of the raise count once you give your hand and the range that calls it."))
    return sentences


def _from_cards(called: Called) -> FromCards:
    by_suit = sorted(called.outs.cards if called.outs else (), key=BY_SUIT.index)
    url = equity_url([write_cards(called.hand), called.calling_range], write_cards(called.board))
    return FromCards(cards_at(called.hand), cards_at(called.board), cards_at(by_suit), word_all(called.notices), url)


def _wager(
    inputs: BetsInputs, odds_with: Callable[[float], BetOdds], size: str, assumed: Assumptions, money: InMoney | None
) -> Wager:
    pure = odds_with(0)
    return Wager(
        size=size,
        folds_needed=Chance.of(pure.folds_needed),
        mdf=Chance.of(pure.mdf),
        call_equity=Chance.of(pure.call_equity),
        bluff_share=Chance.of(pure.bluff_share),
        value_to_bluffs=phrases.ratio(pure.pot_odds),
        pot_odds=f"{figures.amounts([pure.pot_odds])}:1",
        to_call=phrases.chips(inputs, pure.to_call),
        bluffs=[
            _bluff(inputs, hand, equity, odds_with(equity), assumed.fold_rate)
            for hand, equity in assumed.hands().items()
        ],
        assumed=assumed,
        from_cards=_from_cards(assumed.called) if assumed.called else None,
        money=money,
    )


def _bluff(inputs: BetsInputs, hand: str, equity: float, odds: BetOdds, fold_rate: float | None) -> Bluff:
    profit = None if fold_rate is None else phrases.gain(inputs, odds.profit(fold_rate))
    return Bluff(hand, equity, Chance.of(odds.folds_needed), profit)


def _is_enough(loss: float) -> str:
    if loss == 0:
        return gettext("Break-even")
    return gettext("Not enough") if loss > 0 else gettext("Enough")


def _draw(inputs: BetsInputs, cards: str, chance: float) -> Draw:
    # Calling a bet puts the same chips into the same final pot as making it and being called.
    loss = inputs.odds_of_bet(chance).loss_when_called
    largest = largest_bet_to_call(chance)
    return Draw(
        cards=cards,
        hits=Chance.of(chance),
        verdict=_is_enough(loss),
        profit=phrases.gain(inputs, -loss),
        largest_bet=gettext("Any bet") if largest is None else phrases.chips(inputs, largest * inputs.pot_chips),
    )


def _size_rows(chosen_pots: float, pot: Pot | None) -> list[SizeRow]:
    in_money = {}
    if pot:
        covered = [size for size in _USUAL_SIZES if figures.tidy(size * pot.pot) <= pot.effective_stack]
        in_money = dict(zip(covered, odds_by_size(pot, [size * pot.pot for size in covered]), strict=True))
    return [_size_row(size, chosen_pots, in_money.get(size)) for size in _USUAL_SIZES]


def _size_row(size: Fraction, chosen_pots: float, in_money: MoneyOdds | None) -> SizeRow:
    odds = bet_odds(size.denominator, size.numerator)
    label = str(size) if size < 1 else f"{figures.amount(float(size))}×"
    return SizeRow(label, math.isclose(size, chosen_pots), odds, phrases.ratio(odds.pot_odds), in_money)
