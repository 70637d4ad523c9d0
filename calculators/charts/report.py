"""The page of charts: every position's shove, and the calls against one of them."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.heat import HeatCell, heat
from calculators.core.links import write_query
from calculators.core.text import Text
from calculators.ranges.grids import cells, small_grid
from calculators.ranges.titles import decision_title
from calculators.solves.spots import solved
from calculators.tableforms.positions import positions
from pokercalc.engine import Solution, Spot
from pokercalc.engine.cards import range_text
from pokercalc.engine.pushfold import Decision

from .caveats import caveats, solvable
from .classic import ClassicGrid, classic_grids
from .forms import ANTE_NAMES
from .inputs import ChartDisplay, ChartInputs, shover_names


@dataclass(frozen=True)
class Range:
    title: str
    share: float
    text: str
    grid: SafeString


@dataclass(frozen=True)
class Shover:
    """A row of the table of percentages."""

    position: str
    name: str  # as links write it
    share: float
    calls: list[HeatCell]  # by each seat but the first; no value where that seat has no such decision


@dataclass(frozen=True)
class ChartReport:
    headline: str
    notices: list[str]
    shown: ChartInputs
    ante: Text
    shoves: list[Range]
    calls: list[Range]
    shovers: list[Shover]
    chosen: Shover
    callers: list[str]
    big_blind_is_all_in: bool
    classic: list[ClassicGrid]
    push_fold_url: str
    error_mbb: float


def chart_report(asked: ChartInputs, display: ChartDisplay) -> ChartReport:
    shown = solvable(asked)
    solution, names = solved(shown.spot()), positions(shown.players)
    openings = [decision for decision in solution.decisions if not decision.all_in]
    shoves = [_range(decision, names) for decision in openings]
    shovers = [_shover(asked, solution, decision) for decision in openings]
    seat = display.shover_seat(shown.players)
    return ChartReport(
        headline=gettext("{players} players with {stack} bb: {play} with {share} of hands.").format(
            players=shown.players,
            stack=figures.amount(shown.stack),
            play=shoves[seat].title,
            share=figures.percent(shoves[seat].share),
        ),
        notices=caveats(asked, shown, solution),
        shown=shown,
        ante=ANTE_NAMES[shown.ante],
        shoves=shoves,
        calls=[_range(decision, names) for decision in solution.decisions if decision.all_in == (seat,)],
        shovers=shovers,
        chosen=shovers[seat],
        callers=names[1:],
        big_blind_is_all_in=solution.turn(shown.players - 1, (seat,)) == "stays",
        classic=classic_grids(shown.ante) if shown.players == 2 else [],
        push_fold_url=_push_fold_url(shown.spot(), seat),
        error_mbb=solution.error_mbb,
    )


def _range(decision: Decision, names: list[str]) -> Range:
    played = decision.strategy.round(1)  # a chart is learnt by heart, and `A4s:0.002` is only clutter
    return Range(
        title=decision_title(names[decision.player], [names[seat] for seat in decision.all_in]),
        share=decision.percent / 100,
        text=range_text(played),
        grid=small_grid(cells(played, decision.gain, None, _write_gain)),
    )


def _write_gain(gain: float) -> str:
    return f"{figures.signed(figures.fixed(gain))} bb"


def _shover(asked: ChartInputs, solution: Solution, shove: Decision) -> Shover:
    calls = (solution.decision(seat, (shove.player,)) for seat in range(1, asked.players))
    return Shover(
        position=positions(asked.players)[shove.player],
        name=shover_names(asked.players)[shove.player],
        share=shove.percent / 100,
        calls=[heat(call.percent / 100 if call else None, 0, 1) for call in calls],
    )


def _push_fold_url(spot: Spot, seat: int) -> str:
    keys = ("stacks", "small_blind", "big_blind", "ante", "big_blind_ante", "model")
    query = write_query({key: vars(spot)[key] for key in keys} | {"player": seat})
    return f"{reverse('calculator', args=['push-fold'])}?{query}"
