"""The ICM page's tables."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.heat import HeatCell, heat
from calculators.core.spreadsheet import Rows
from calculators.core.wording import word_all
from calculators.tableforms.looking_ahead import Explanation, explain
from calculators.tableforms.players import player_name, player_names
from pokercalc.engine import MAX_FINISH_PLAYERS, InputError, Standings
from pokercalc.engine.icm import Matchup
from pokercalc.readers.numbers import read_number

from .inputs import IcmDisplay, IcmInputs

_PAGE_LENGTH = 25
# Bubble factors are shaded on a fixed scale, so that a colour means the same on every table.
_HOTTEST_BUBBLE_FACTOR = 3
_DIGITS_ACROSS_A_PHONE = 40


@dataclass(frozen=True)
class EquityRow:
    name: str
    is_me: bool
    chips: float
    chip_share: float
    equity: float
    bounty_equity: float
    total_equity: float
    prize_share: float
    chip_value: float
    difference: float
    equity_per_chip: float
    chip_bar: str = ""  # an SVG width
    prize_bar: str = ""


@dataclass(frozen=True)
class AheadRow:
    name: str
    is_me: bool
    big_blinds: float
    posts: str
    plain: float
    equity: float
    difference: float


@dataclass(frozen=True)
class Ahead:
    explanation: Explanation
    rows: list[AheadRow]


@dataclass(frozen=True)
class IcmReport:
    headline: str
    notices: list[str]
    rows: list[EquityRow]
    page: "Page[int]"
    me: EquityRow
    others: EquityRow | None  # the other tables, as one
    chips: float
    prizes: list[float]
    prize_total: float
    decimals: int  # of money
    across: int  # how many of a row's figures stand side by side on a phone
    finish: list[tuple[str, list[HeatCell]]]  # empty in a large field
    rivals: list[tuple[str, Matchup]]  # empty, like the matrix, for more stacks than a table seats
    matrix: list[tuple[str, list[HeatCell | None]]]  # None on the diagonal
    has_dashes: bool
    is_searchable: bool
    ahead: Ahead | None


def icm_report(inputs: IcmInputs, display: IcmDisplay) -> IcmReport:
    future = inputs.future_equity()
    standings = inputs.standings()
    others = inputs.everyone_else()
    seat = display.me if display.me and display.me < len(inputs.stacks) else 0
    page = Paginator(_found(inputs, display.find), _PAGE_LENGTH).get_page(display.page)
    me, *rows = _equity_rows(inputs, standings, [seat, *page], display.me)
    names = [player_name(inputs, player) for player in range(min(len(inputs.stacks), MAX_FINISH_PLAYERS))]
    matchups = standings.matchups or ()
    prize_total = float(standings.prizes.sum())
    finish = [] if standings.finish is None else standings.finish.tolist()
    likeliest = max(map(max, finish), default=0)
    matrix = [
        [heat(cell.bubble_factor, 1, _HOTTEST_BUBBLE_FACTOR) if cell else None for cell in row] for row in matchups
    ]
    chips = sum(inputs.stacks + others)
    decimals = figures.decimals_for(standings.prizes.max())
    notices = word_all([*standings.notices, *inputs.field_notices(), *inputs.bounty_notices()])
    return IcmReport(
        headline=_headline(me, inputs.currency, future.equity[seat] if future else None),
        notices=notices + inputs.future_notices(future),
        rows=rows,
        page=page,
        me=me,
        others=_other_tables(inputs, standings),
        chips=chips,
        prizes=standings.prizes.tolist(),
        prize_total=prize_total,
        decimals=decimals,
        across=_across(inputs, chips, prize_total + _all_bounties(standings), decimals),
        finish=[
            (name, [heat(chance, 0, likeliest) for chance in row]) for name, row in zip(names, finish, strict=False)
        ],
        rivals=[(names[rival], matchup) for rival, matchup in enumerate(matchups[seat] if matchups else ()) if matchup],
        matrix=list(zip(names, matrix, strict=False)),
        has_dashes=any(cell and cell.value is None for row in matrix for cell in row),
        is_searchable=len(inputs.stacks) > _PAGE_LENGTH or bool(display.find),
        ahead=_ahead(inputs, standings.equity.tolist(), future.equity, decimals, display.me) if future else None,
    )


def _all_bounties(standings: Standings) -> float:
    """In the whole field, where each stack's bounty equity is its share of them."""
    return float(standings.bounty_equity.sum() / standings.chip_share.sum())


def _across(inputs: IcmInputs, chips: float, money: float, decimals: int) -> int:
    """A row has four figures, or six with bounties, and none is longer than the totals."""
    written_money = figures.with_currency(figures.fixed(money, decimals), inputs.currency)
    longest = max(len(figures.amount(chips)), len(written_money))
    wanted = 3 if inputs.has_bounties else 4
    return wanted if wanted * longest <= _DIGITS_ACROSS_A_PHONE else 2


def _ahead(inputs: IcmInputs, plain: list[float], equity: Sequence[float], decimals: int, me: int | None) -> Ahead:
    names = player_names(inputs)
    big_blind = inputs.next_hands().big_blind
    # Of the figures as they are shown, so that each row adds up.
    gains = [round(ahead, decimals) - round(now, decimals) for ahead, now in zip(equity, plain, strict=True)]
    sizes = [figures.with_currency(figures.fixed(abs(gain), decimals), inputs.currency) for gain in gains]
    explanation = explain(inputs, names, gains, sizes)
    rows = [
        AheadRow(
            name=name,
            is_me=player == me,
            big_blinds=inputs.stacks[player] / big_blind,
            posts=explanation.posts[player] if explanation.posts else "",
            plain=plain[player],
            equity=equity[player],
            difference=gains[player],
        )
        for player, name in enumerate(names)
    ]
    return Ahead(explanation, rows)


def _plain(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter)
    )


def _found(inputs: IcmInputs, text: str) -> Sequence[int]:
    players = range(len(inputs.stacks))
    number = None
    wanted = _plain(text)
    if not text:
        return players
    with suppress(InputError):
        number = read_number(text)
    return [
        player
        for player in players
        if number in (player + 1, inputs.stacks[player])
        or wanted in _plain(inputs.name(player) if number else player_name(inputs, player))
    ]


def _headline(me: EquityRow, currency: str, ahead: float | None) -> str:
    sentence = gettext("{name}: {chips} of the chips are worth {equity}, or {prizes} of the prizes.")
    if me.bounty_equity:
        sentence += " " + gettext("Bounties add {bounties}.")
    if ahead is not None:
        sentence += " " + gettext("Looking ahead, {ahead}.")
    decimals = 1 if me.chip_share > 0.01 else 3
    return sentence.format(
        name=me.name,
        chips=figures.percent(me.chip_share, decimals),
        equity=figures.cash(me.equity, currency),
        prizes=figures.percent(me.prize_share, decimals),
        bounties=figures.cash(me.bounty_equity, currency),
        ahead=figures.cash(ahead, currency),
    )


def _equity_rows(
    inputs: IcmInputs, standings: Standings, players: list[int], me: int | None = None
) -> Iterator[EquityRow]:
    prize_share = standings.equity / standings.prizes.sum()
    longest = max(standings.chip_share.max(), prize_share.max())
    for player in players:
        yield EquityRow(
            name=player_name(inputs, player),
            is_me=player == me,
            chips=inputs.stacks[player],
            chip_share=standings.chip_share[player],
            equity=standings.equity[player],
            bounty_equity=standings.bounty_equity[player],
            total_equity=standings.equity[player] + standings.bounty_equity[player],
            prize_share=prize_share[player],
            chip_value=standings.chip_value[player],
            difference=standings.equity[player] - standings.chip_value[player],
            equity_per_chip=prize_share[player] / standings.chip_share[player],
            chip_bar=f"{standings.chip_share[player] / longest:.1%}",
            prize_bar=f"{prize_share[player] / longest:.1%}",
        )


def _other_tables(inputs: IcmInputs, standings: Standings) -> EquityRow | None:
    """Everyone else as one row: they hold whatever the listed players don't."""
    others = inputs.everyone_else()
    if not others:
        return None
    chips = sum(others)
    chip_share = chips / (chips + sum(inputs.stacks))
    prize_total = standings.prizes.sum()
    equity = prize_total - standings.equity.sum()
    bounty_equity = chip_share * _all_bounties(standings)
    return EquityRow(
        name=gettext("Other tables") + f" ({figures.amount(len(others))})",
        is_me=False,
        chips=chips,
        chip_share=chip_share,
        equity=equity,
        bounty_equity=bounty_equity,
        total_equity=equity + bounty_equity,
        prize_share=equity / prize_total,
        chip_value=chip_share * prize_total,
        difference=equity - chip_share * prize_total,
        equity_per_chip=equity / prize_total / chip_share,
    )


def icm_rows(inputs: IcmInputs) -> Rows:
    future = inputs.future_equity()
    standings = inputs.standings()
    heads = [
        gettext("Player"),
        gettext("Chips"),
        gettext("ICM equity"),
        gettext("Share of chips"),
        gettext("Share of prizes"),
        gettext("Chip value"),
        gettext("Difference"),
        gettext("Equity / chips"),
    ]
    if inputs.has_bounties:
        heads.append(gettext("Bounty equity"))
    if future:
        heads.append(gettext("Looking ahead"))
    yield heads
    for player, row in enumerate(_equity_rows(inputs, standings, list(range(len(inputs.stacks))))):
        yield _cells(inputs, row) + ([future.equity[player]] if future else [])
    others = _other_tables(inputs, standings)
    if others:
        yield _cells(inputs, others)
        yield from ([notice] for notice in word_all(inputs.field_notices()))
    yield from ([notice] for notice in inputs.future_notices(future))


def _cells(inputs: IcmInputs, row: EquityRow) -> list[str | float]:
    cells: list[str | float] = [
        row.name,
        row.chips,
        row.equity,
        row.chip_share,
        row.prize_share,
        row.chip_value,
        row.difference,
        row.equity_per_chip,
    ]
    if inputs.has_bounties:
        cells.append(row.bounty_equity)
    return cells
