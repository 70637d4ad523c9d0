"""The ICM page's tables."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.shared import figures
from calculators.shared.heat import HeatCell, heat
from calculators.shared.players import player_names
from calculators.shared.wording import word_all
from pokercalc.engine import Standings
from pokercalc.engine.matchups import Matchup, Matchups

from .inputs import IcmInputs

# Bubble factors are shaded on a fixed scale, so that a colour means the same on every table.
_HOTTEST_BUBBLE_FACTOR = 3


@dataclass(frozen=True)
class EquityRow:
    name: str
    is_me: bool
    chips: float
    chip_share: float
    equity: float
    prize_share: float
    chip_value: float
    difference: float
    equity_per_chip: float
    chip_bar: str  # an SVG width
    prize_bar: str


@dataclass(frozen=True)
class IcmReport:
    headline: str
    notices: list[str]
    rows: list[EquityRow]
    me: EquityRow
    chips: float
    prizes: list[float]
    prize_total: float
    decimals: int  # of money
    finish: list[tuple[str, list[HeatCell]]]
    rivals: list[tuple[str, Matchup]]
    matrix: list[tuple[str, list[HeatCell | None]]]  # None on the diagonal
    has_dashes: bool


def icm_report(inputs: IcmInputs) -> IcmReport:
    standings, names = inputs.standings(), player_names(inputs)
    me = inputs.me if inputs.me < len(names) else 0
    rows = _equity_rows(inputs, standings, names, me)
    matrix = _matrix(standings.matchups)
    return IcmReport(
        headline=gettext("{name}: {chips} of the chips are worth {equity}, or {prizes} of the prizes.").format(
            name=names[me],
            chips=figures.percent(rows[me].chip_share),
            equity=figures.money(rows[me].equity),
            prizes=figures.percent(rows[me].prize_share),
        ),
        notices=word_all(standings.notices),
        rows=rows,
        me=rows[me],
        chips=sum(inputs.stacks),
        prizes=standings.prizes.tolist(),
        prize_total=float(standings.prizes.sum()),
        decimals=figures.decimals_for(standings.prizes.max()),
        finish=[
            (name, [heat(chance, 0, standings.finish.max()) for chance in chances])
            for name, chances in zip(names, standings.finish.tolist(), strict=True)
        ],
        rivals=[(name, matchup) for name, matchup in zip(names, standings.matchups[me], strict=True) if matchup],
        matrix=list(zip(names, matrix, strict=True)),
        has_dashes=any(cell and cell.value is None for row in matrix for cell in row),
    )


def _equity_rows(inputs: IcmInputs, standings: Standings, names: list[str], me: int) -> list[EquityRow]:
    prize_share = standings.equity / standings.prizes.sum()
    longest = max(standings.chip_share.max(), prize_share.max())
    return [
        EquityRow(
            name=name,
            is_me=player == me,
            chips=inputs.stacks[player],
            chip_share=standings.chip_share[player],
            equity=standings.equity[player],
            prize_share=prize_share[player],
            chip_value=standings.chip_value[player],
            difference=standings.equity[player] - standings.chip_value[player],
            equity_per_chip=prize_share[player] / standings.chip_share[player],
            chip_bar=f"{standings.chip_share[player] / longest:.1%}",
            prize_bar=f"{prize_share[player] / longest:.1%}",
        )
        for player, name in enumerate(names)
    ]


def _matrix(matchups: Matchups) -> list[list[HeatCell | None]]:
    return [
        [heat(matchup.bubble_factor, 1, _HOTTEST_BUBBLE_FACTOR) if matchup else None for matchup in row]
        for row in matchups
    ]
