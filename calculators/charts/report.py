"""The page of charts: one decision at large, and every position's opening range beside it."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core.heat import HeatCell, heat
from calculators.core.links import write_query
from calculators.core.wording import word_all
from calculators.ranges import grids
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import DecisionNode, Game
from calculators.ranges.navigator import Selection, after, folding_from
from calculators.ranges.screen import Screen, range_as_text
from pokercalc.engine.grading import NodeStrategy
from pokercalc.engine.table import Line, given_values, table_of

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
    key: list[tuple[str, str]]  # the colour and the label of each move, the boldest first as in a cell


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
    worth: EvFormatter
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
    node = display.node(game)
    worth = EvFormatter(game.spot)
    openings = list(folding_from(game, game.node(())))
    assert node is not None  # the first seat always has chips behind
    screen = Screen(game, node, display, worth)
    first_in = min(Selection.of(node).rivals, default=node.player)
    terms = asked.model_copy(update={"stack": game.spot.stacks[0]}).summary()
    notices = word_all(game.notices_at(node)) if asked.raises else caveats(asked, game)
    if not _answers(game, openings[-1]):
        notices.append(gettext("The big blind is all-in from posting, so it plays every hand."))
    return ChartReport(
        headline=f"{', '.join(terms[:2])}: {game.headline(node, screen.range.played)}",
        notices=notices,
        terms=terms,
        screen=screen,
        worth=worth,
        openings=[_chart(game, opening) for opening in openings],
        answers=[_chart(game, answer) for answer in _answers(game, openings[first_in], node.line[first_in:])],
        openers=[_opener(game, opening) for opening in openings],
        callers=game.positions[1:],
        classic=classic_grids(asked.ante) if asked.players == 2 and not asked.raises else [],
        ranges_url=_ranges_url(game, node, raises=asked.raises),
        error_mbb=game.error_at(node),
    )


def _charted(game: Game, node: DecisionNode) -> NodeStrategy:
    """Of an opening or an answer to one, which every solution of a whole table holds."""
    found = game.preview_at(node)
    assert found is not None
    return found


def _answers(game: Game, opening: DecisionNode, line: Line = ()) -> list[DecisionNode]:
    """To the first move of the line or, with none, to the opening that is made most often."""
    on_the_line = opening.move(line[0]) if line else None
    move = on_the_line or _charted(game, opening).main_move  # a fold, which is move 0, has no answers
    return list(folding_from(game, after(game, opening, opening.moves[move])))


def _chart(game: Game, node: DecisionNode) -> Chart:
    played = _charted(game, node)
    drawn = grids.picture(node.moves, played), grids.labels(node.moves, played)
    key = list(zip(grids.colours(node.moves), (move.label for move in node.moves), strict=True))
    return Chart(game.title(node), played.played, range_as_text(played), *drawn, key=key[::-1])


def _opener(game: Game, opening: DecisionNode) -> Opener:
    shares = {node.player: _charted(game, node).played for node in _answers(game, opening)}
    answers = [heat(shares.get(seat), 0, 1) for seat in range(1, len(game.positions))]
    return Opener(game.positions[opening.player], _charted(game, opening).played, answers)


def _ranges_url(game: Game, node: DecisionNode, *, raises: bool) -> str:
    shown: dict[str, object] = {"player": node.player, "all_in": Selection.of(node).rivals}
    if raises:
        shown = {"line": "-".join(game.written(node) or ()), "most_in": game.spot.most_in}
    query = write_query(given_values(table_of(game.spot)) | shown)
    return f"{reverse('calculator', args=['preflop' if raises else 'push-fold'])}?{query}"
