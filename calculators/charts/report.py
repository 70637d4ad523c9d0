"""The page of charts: one decision at large, and every position's opening range beside it."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core.heat import HeatCell, heat
from calculators.core.links import write_query
from calculators.ranges import grids
from calculators.ranges.game import Game, Line, Turn
from calculators.ranges.navigator import Selection, after, folding_from
from calculators.ranges.screen import Screen, range_as_text
from calculators.ranges.worth import Worth
from pokercalc.engine.table import given_values, table_of

from .caveats import caveats
from .classic import ClassicGrid, classic_grids
from .inputs import ChartDisplay, ChartInputs


@dataclass(frozen=True)
class Chart:
    title: str
    share: float
    text: str
    picture: SafeString
    labels: SafeString


@dataclass(frozen=True)
class Opener:
    """A row of the table of percentages."""

    position: str
    share: float
    answers: list[HeatCell]  # by each seat but the first; no value where that seat has no such decision


@dataclass(frozen=True)
class ChartReport:
    headline: str
    notices: list[str]
    terms: list[str]  # of the table that was solved
    screen: Screen
    worth: Worth
    openings: list[Chart]
    answers: list[Chart]  # to the first player in on the line on show
    openers: list[Opener]
    callers: list[str]
    classic: list[ClassicGrid]
    ranges_url: str
    error_mbb: float

    @property
    def model(self) -> str:
        return gettext("in chip EV")


def chart_report(asked: ChartInputs, display: ChartDisplay) -> ChartReport:
    asked.check()
    game = asked.game()
    turn, worth, openings = display.turn(game), Worth(game.spot), list(folding_from(game, game.turn(())))
    assert turn is not None  # the first seat always has chips behind
    screen, first_in = Screen(game, turn, display, worth), min(Selection.of(turn).rivals, default=turn.player)
    terms, notices = (
        asked.model_copy(update={"stack": game.spot.stacks[0]}).summary(),
        [] if asked.raises else caveats(asked, game.solution),
    )
    screen.line(), screen.answers  # here rather than in the template, since they may have to wait for a solve
    if not _answers(game, openings[-1]):
        notices.append(gettext("The big blind is all-in from posting, so it plays every hand."))
    return ChartReport(
        headline=f"{', '.join(terms[:2])}: {game.headline(turn, screen.range.played)}",
        notices=notices,
        terms=terms,
        screen=screen,
        worth=worth,
        openings=[_chart(game, opening) for opening in openings],
        answers=[_chart(game, answer) for answer in _answers(game, openings[first_in], turn.line[first_in:])],
        openers=[_opener(game, opening) for opening in openings],
        callers=game.positions[1:],
        classic=classic_grids(asked.ante) if asked.players == 2 and not asked.raises else [],
        ranges_url=_ranges_url(game, turn, raises=asked.raises),
        error_mbb=game.error_mbb,
    )


def _answers(game: Game, opening: Turn, line: Line = ()) -> list[Turn]:
    """To the first move of the line or, with none, to the opening that is made most often."""
    move = (line and opening.move(line[0])) or game.range_at(opening).main_move
    return list(folding_from(game, after(game, opening, opening.moves[move])))


def _chart(game: Game, turn: Turn) -> Chart:
    played = game.range_at(turn)
    drawn = grids.picture(turn.moves, played), grids.labels(turn.moves, played)
    return Chart(game.title(turn), played.played, range_as_text(played), *drawn)


def _opener(game: Game, opening: Turn) -> Opener:
    shares = {turn.player: game.range_at(turn).played for turn in _answers(game, opening)}
    answers = [heat(shares.get(seat), 0, 1) for seat in range(1, len(game.positions))]
    return Opener(game.positions[opening.player], game.range_at(opening).played, answers)


def _ranges_url(game: Game, turn: Turn, *, raises: bool) -> str:
    shown = {"line": "-".join(turn.line)} if raises else {"player": turn.player, "all_in": Selection.of(turn).rivals}
    query = write_query(given_values(table_of(game.spot)) | shown)
    return f"{reverse('calculator', args=['preflop' if raises else 'push-fold'])}?{query}"
