"""A hand's gain against the width of the opponents' ranges. Coordinates are text, so that no locale rewrites them."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine.cards import HAND_INDEX
from pokercalc.engine.preflop import GainCurve, call_curve, shove_curve

from .ev_formatter import EvFormatter
from .game import DecisionNode, Game, LabelledMove

_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_ROOM_FOR_A_LABEL = 0.12  # of the chart's height


@dataclass(frozen=True)
class SolvedMark:
    x: str
    y: str


@dataclass(frozen=True)
class WhatIf:
    sentence: str
    solved: str  # the width and the gain that the solution has
    axis: str
    points: str  # in a box of 100 by 100
    widths: list[tuple[str, str]]  # the position and the label of each tick
    gains: list[tuple[str, str]]
    zero: str
    mark: SolvedMark
    anchor: str  # of the mark's label, which must stay on the chart
    flips: list[str]


def what_if(game: Game, node: DecisionNode, hand: str, worth: EvFormatter) -> WhatIf | None:
    """For a call of an all-in or, failing one, for a shove."""
    call = game.call_at(node)
    last = node.moves[-1]
    tree, line = game.tree_at(node)
    curve = call_curve(tree, line, call, HAND_INDEX[hand]) if call else None
    if call and curve:
        move = node.moves[node.move(call) or 0]
        condition = gettext("if {player} shoves {widths} of hands")
        axis = gettext("Hands that {player} shoves")
    else:
        move = last
        curve = shove_curve(tree, line, last.code, HAND_INDEX[hand]) if last.kind == "all-in" else None
        if not curve:
            return None
        condition = gettext("if {player} calls with {widths} of hands")
        axis = gettext("Hands that {player} calls with")
        if len(curve.rivals) > 1:
            condition = gettext("if the others call with {widths} of hands, on average")
            axis = gettext("Hands that the others call with, on average")
    player = game.positions[curve.rivals[0]]
    sentence = _in_words(curve, node, move, hand, condition, player)
    return _chart(curve, sentence, axis.format(player=player), worth)


def _widths_that_gain(curve: GainCurve) -> str:
    """Before the first flip and after the last or, failing those, between just two. Empty where there are none such."""
    flips = [figures.percent(flip, 0) for flip in curve.flips]
    if not flips:
        return ""
    ends = {"start": flips[0], "end": flips[-1]}
    match bool(curve.gains[0] > 0), bool(curve.gains[-1] > 0):
        case True, True:
            return gettext("less than {start} or more than {end}").format(**ends)
        case True, False:
            return gettext("less than {width}").format(width=flips[0])
        case False, True:
            return gettext("more than {width}").format(width=flips[-1])
    return gettext("between {start} and {end}").format(**ends) if len(flips) == 2 else ""


def _in_words(curve: GainCurve, node: DecisionNode, move: LabelledMove, hand: str, condition: str, player: str) -> str:
    widths = _widths_that_gain(curve)
    if widths:
        condition = condition.format(player=player, widths=widths)
    else:
        condition = gettext("at some widths only") if curve.flips else gettext("against a range of any width")
    sentence = _sentence(curve, node, move, hand, condition)
    still_in = {seat for seat, _code in node.entered if seat in node.state.still_in} - {node.player}
    if len(curve.rivals) == 1 and still_in - {*curve.rivals}:
        sentence += " " + gettext("Only the range of {player} is varied.").format(player=player)
    return sentence


def _sentence(curve: GainCurve, node: DecisionNode, move: LabelledMove, hand: str, condition: str) -> str:
    """Only where there is no third move does beating the first make a move right."""
    never = not curve.flips and curve.gains[0] <= 0
    if len(node.moves) > 2:
        sentence = gettext("With {hand}, “{move}” beats “{other}” {condition}.")
    elif move.kind == "call":
        right = gettext("With {hand}, this call is right {condition}.")
        sentence = gettext("With {hand}, this call is wrong {condition}.") if never else right
    else:
        right = gettext("With {hand}, this shove is right {condition}.")
        sentence = gettext("With {hand}, this shove is wrong {condition}.") if never else right
    better, worse = (node.moves[0], move) if never else (move, node.moves[0])
    return sentence.format(hand=hand, move=better.label, other=worse.label, condition=condition)


def _anchor(width: float) -> str:
    if width < _QUARTERS[1]:
        return "start"
    return "end" if width > _QUARTERS[-2] else "middle"


def _chart(curve: GainCurve, sentence: str, axis: str, worth: EvFormatter) -> WhatIf:
    top = max(float(curve.gains.max()), 0)
    bottom = min(float(curve.gains.min()), 0)

    def down(gain: float) -> float:
        return (top - gain) / (top - bottom) if top > bottom else 0.5

    width = float(curve.widths[curve.solved])
    gain = float(curve.gains[curve.solved])
    points = zip(curve.widths.tolist(), curve.gains.tolist(), strict=True)
    ends = [end for end in (top, bottom) if abs(down(end) - down(0)) > _ROOM_FOR_A_LABEL]
    return WhatIf(
        sentence=sentence,
        solved=gettext("The solution has {width}, for a gain of {gain}.").format(
            width=figures.percent(width), gain=worth.gain(gain)
        ),
        axis=axis,
        points=" ".join(f"{100 * x:.1f} {100 * down(y):.1f}" for x, y in points),
        widths=[(f"{x:.0%}", figures.percent(x, 0)) for x in _QUARTERS],
        gains=[(f"{down(end):.0%}", worth.gain(end)) for end in ends],
        zero=f"{down(0):.1%}",
        mark=SolvedMark(f"{width:.1%}", f"{down(gain):.1%}"),
        anchor=_anchor(width),
        flips=[f"{flip:.1%}" for flip in curve.flips],
    )
