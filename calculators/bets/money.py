"""The bets page's figures in money, at the table that was given."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from calculators.tableforms.players import player_name
from pokercalc.engine import InputError
from pokercalc.engine.bets import BetOdds, MoneyOdds, odds_in_money
from pokercalc.engine.postflop import Pot

from .inputs import BetsInputs, blaming_the_raise
from .table import BetTable, all_in_notices, prize_notices


@dataclass(frozen=True)
class InMoney:
    """A bet or a raise."""

    odds: MoneyOdds
    bettor: str  # a name, and a stack
    caller: str
    reason: str  # why the figures are not those in chips


@dataclass(frozen=True)
class AtTheTable:
    pot: Pot
    inputs: BetsInputs  # with the sizes cut down to what both stacks cover
    bet: InMoney
    raised: InMoney | None
    notices: list[str]


def at_the_table(inputs: BetsInputs) -> AtTheTable | None:
    """None until there are a pot, two stacks and prizes."""
    table = inputs.table
    if table is None or not table.is_complete or inputs.pot is None:
        return None
    if table.unit != inputs.pot_unit:
        raise InputError("pot_and_stacks_differ", "pot")
    pot = table.with_pot(inputs.pot)
    odds = odds_in_money(pot, inputs.bet_chips)
    notices = [*prize_notices(pot), *table.holding(pot.pot).field_notices(), *table.bounty_notices()]
    all_in = all_in_notices(inputs.bet_chips, odds)
    if all_in:
        notices += all_in
        inputs = inputs.model_copy(update={"bet": odds.bet, "bet_unit": "chips"})
    bet = _in_money(inputs, table, pot, odds, inputs.odds_of_bet())
    raised = None
    if inputs.raise_to is not None:
        turned = replace(pot, players=(pot.players[1], pot.players[0]))  # whoever faced the bet makes the raise
        with blaming_the_raise():
            odds = odds_in_money(turned, inputs.raise_chips, facing=inputs.bet_chips)
        all_in = all_in_notices(inputs.raise_chips, odds)
        if all_in:
            notices += all_in
            inputs = inputs.model_copy(update={"raise_to": odds.bet, "raise_unit": "chips"})
        raised = _in_money(inputs, table, turned, odds, inputs.odds_of_raise())
    return AtTheTable(pot, inputs, bet, raised, word_all(notices))


def _in_money(inputs: BetsInputs, table: BetTable, pot: Pot, odds: MoneyOdds, in_chips: BetOdds) -> InMoney:
    names = [player_name(table, seat) for seat in pot.players]
    stacks = [inputs.with_unit(figures.amount(pot.stacks[seat])) for seat in pot.players]
    bettor, caller = (f"{name} ({stack})" for name, stack in zip(names, stacks, strict=True))
    reason = _reason(odds, in_chips, has_bounties=table.has_bounties)
    return InMoney(odds, bettor, caller, reason.format(bettor=names[0], caller=names[1]))


def _reason(odds: MoneyOdds, in_chips: BetOdds, *, has_bounties: bool) -> str:
    if odds.call_equity is None or odds.folds_needed is None:
        return gettext("A dash means that winning this pot would add nothing to that player’s prize.")
    if figures.percent(odds.call_equity) == figures.percent(in_chips.call_equity):
        return gettext("Here a chip won is worth as much to {caller} as a chip lost, so the pot odds hold in money.")
    if odds.call_equity > in_chips.call_equity:
        return gettext(
            "A chip lost costs {caller} more prize money than a chip won brings, "
            "so a call needs more than its pot odds and {bettor} can bluff more."
        )
    if has_bounties:
        return gettext(
            "With the bounties, a win brings {caller} more than its chips, so a call needs less than its pot odds."
        )
    return gettext(
        "Here a chip won brings {caller} more than a chip lost costs, so a call needs less than its pot odds."
    )
