"""The deal page: the methods side by side, and the same as text and as a spreadsheet."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Display
from calculators.core.spreadsheet import Rows
from calculators.core.wording import word_all
from calculators.tableforms.looking_ahead import Explanation, explain
from calculators.tableforms.players import player_names
from pokercalc.engine import Deal

from .inputs import DealInputs

_MOST_IN_THE_HEADLINE = 9


@dataclass(frozen=True)
class DealOffer:
    method: str
    amount: str
    if_they_win: str
    rank: Literal["best", "worst", ""]


@dataclass(frozen=True)
class DealRow:
    name: str
    chips: float
    is_fixed: bool
    edge: float | None  # a fraction of 1
    offers: list[DealOffer]


@dataclass(frozen=True)
class DealReport:
    headline: str
    notices: list[str]
    methods: list[str]
    rows: list[DealRow]
    chips: float
    sure: str
    shared: str
    terms: list[str]  # the prizes, and what is set aside
    plays_on: bool
    has_edges: bool
    text: str
    ahead: Explanation | None


class Cash:
    """Writes a deal's amounts, all with the decimals that the finest of them needs."""

    def __init__(self, deal: Deal, inputs: DealInputs) -> None:
        amounts = (*deal.icm, *deal.chip_chop, *deal.equal, *deal.look_ahead, deal.tip, inputs.left_to_play_for)
        finest = max(-int(Decimal(repr(round(amount, 6))).normalize().as_tuple().exponent) for amount in amounts)
        self.decimals = max(2, finest) if finest > 0 or deal.sure % 1 else 0
        self.sign = inputs.currency

    def __call__(self, amount: float) -> str:
        return figures.with_currency(figures.fixed(amount, self.decimals), self.sign)


def _methods(deal: Deal) -> dict[str, tuple[float, ...]]:
    methods = {gettext("ICM"): deal.icm, gettext("Chip chop"): deal.chip_chop, gettext("Equal split"): deal.equal}
    return methods | ({gettext("Looking ahead"): deal.look_ahead} if deal.look_ahead else {})


def _explain(deal: Deal, inputs: DealInputs, cash: Cash) -> Explanation | None:
    if not deal.look_ahead:
        return None
    gains = [ahead - plain for ahead, plain in zip(deal.look_ahead, deal.icm, strict=True)]
    return explain(inputs, player_names(inputs), gains, [cash(abs(gain)) for gain in gains])


def _offers(methods: dict[str, tuple[float, ...]], player: int, left: float, cash: Cash) -> list[DealOffer]:
    amounts = [split[player] for split in methods.values()]
    ranks: dict[float, Literal["best", "worst", ""]] = {}
    if max(amounts) > min(amounts):
        ranks = {max(amounts): "best", min(amounts): "worst"}
    return [
        DealOffer(method, cash(amount), cash(amount + left), ranks.get(amount, ""))
        for method, amount in zip(methods, amounts, strict=True)
    ]


def _tip(deal: Deal, inputs: DealInputs, cash: Cash) -> str:
    """With the percentage that is really taken, which round amounts can move far from the one that was asked for."""
    money = deal.shared + deal.tip
    asked = figures.amounts([inputs.tip])
    taken = figures.amounts([100 * deal.tip / money]) if money else asked
    sentence = gettext("Tip for the staff, already taken from every amount: {amount} ({taken}%)")
    if taken != asked:
        sentence = gettext(
            "Tip for the staff, already taken from every amount: {amount} "
            "({taken}% after rounding, instead of {asked}%)"
        )
    return sentence.format(amount=cash(deal.tip), taken=taken, asked=asked)


def _terms(deal: Deal, inputs: DealInputs, cash: Cash) -> list[str]:
    terms = [gettext("Prizes: {prizes}").format(prizes=figures.amounts(deal.prizes, most=30))]
    if inputs.left_to_play_for:
        terms.append(gettext("Left to play for: {amount}").format(amount=cash(inputs.left_to_play_for)))
    if inputs.tip:
        terms.append(_tip(deal, inputs, cash))
    agreed = gettext("Agreed amount: {name} {amount}")
    if inputs.tip:
        agreed = gettext("Agreed amount, before the tip: {name} {amount}")
    for name, amount in zip(player_names(inputs), inputs.fixed, strict=False):
        if amount is not None:
            terms.append(agreed.format(name=name, amount=cash(amount)))
    for name, edge in zip(player_names(inputs), inputs.edges, strict=False):
        if edge:
            what_if = gettext("What-if skill edge: {name} {percent}%")
            terms.append(what_if.format(name=name, percent=figures.signed(figures.amount(edge))))
    return terms


def _lines(ahead: Explanation | None) -> list[str]:
    return [" ".join([f"{ahead.title}.", *ahead.sentences])] if ahead else []


def _as_text(methods: list[str], rows: list[DealRow], terms: list[str], shared: str) -> str:
    blocks = [[*terms, gettext("Shared now: {amount}").format(amount=shared)]]
    for index, method in enumerate(methods):
        blocks.append(
            [method, *(f"{row.name} ({figures.amount(row.chips)}): {row.offers[index].amount}" for row in rows)]
        )
    return "\n\n".join("\n".join(block) for block in blocks)


def deal_report(inputs: DealInputs, _display: Display) -> DealReport:
    future = inputs.future_equity()
    deal = inputs.deal(future)
    names = player_names(inputs)
    cash = Cash(deal, inputs)
    methods = _methods(deal)
    notices = word_all(deal.notices) + inputs.future_notices(future)
    ahead = _explain(deal, inputs, cash)
    rows = [
        DealRow(
            name=name,
            chips=inputs.stacks[player],
            is_fixed=bool(inputs.fixed) and inputs.fixed[player] is not None,
            edge=inputs.edges[player] / 100 if inputs.edges else None,
            offers=_offers(methods, player, inputs.left_to_play_for, cash),
        )
        for player, name in enumerate(names)
    ]
    terms = _terms(deal, inputs, cash)
    amounts = " · ".join(cash(amount) for amount in deal.icm[:_MOST_IN_THE_HEADLINE])
    if len(names) > _MOST_IN_THE_HEADLINE:
        amounts += " · …"
    return DealReport(
        headline=gettext("ICM deal: {amounts}").format(amounts=amounts),
        notices=notices,
        methods=list(methods),
        rows=rows,
        chips=sum(inputs.stacks),
        sure=cash(deal.sure),
        shared=cash(deal.shared),
        terms=terms,
        plays_on=inputs.left_to_play_for > 0,
        has_edges=any(inputs.edges),
        text=_as_text(list(methods), rows, [*notices, *terms, *_lines(ahead)], cash(deal.shared)),
        ahead=ahead,
    )


def deal_rows(inputs: DealInputs) -> Rows:
    future = inputs.future_equity()
    deal = inputs.deal(future)
    methods = _methods(deal)
    yield [gettext("Player"), gettext("Chips"), gettext("Already sure of"), *methods]
    for player, name in enumerate(player_names(inputs)):
        is_fixed = bool(inputs.fixed) and inputs.fixed[player] is not None
        label = gettext("{name} (fixed)").format(name=name) if is_fixed else name
        yield [label, inputs.stacks[player], deal.sure, *(amounts[player] for amounts in methods.values())]
    for label, amount in ((gettext("Left to play for"), inputs.left_to_play_for), (gettext("Tip"), deal.tip)):
        if amount:
            yield [label, "", "", *[amount] * len(methods)]
    explanation = _lines(_explain(deal, inputs, Cash(deal, inputs)))
    yield from ([line] for line in [*word_all(deal.notices), *inputs.future_notices(future), *explanation])
