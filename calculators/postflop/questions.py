"""One combo at one decision after the flop, as a question, and the verdict on its answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from django.utils.translation import gettext

from calculators.ranges import questions
from calculators.ranges.cards import as_cards, hole_cards
from calculators.ranges.combos import ComboStrategy
from calculators.ranges.earlier import EarlierMove, hand_so_far
from calculators.ranges.questions import PosedQuestion, answer_names, tournament_terms
from calculators.ranges.streets import StreetNode, read_path
from calculators.ranges.verdicts import Verdict, no_verdict, titled
from calculators.ranges.why import why
from pokercalc.engine.cards import COMBO_CARDS
from pokercalc.engine.grading import grade_combo, reasons_in
from pokercalc.engine.postflop import by_combo
from pokercalc.readers.cards import write_cards

from .inputs import PostflopDisplay, PostflopInputs

RangeLock: TypeAlias = tuple[str, dict[str, str]]  # a path, and the range of each move there


def node_on_show(inputs: PostflopInputs, display: PostflopDisplay) -> StreetNode:
    return inputs.game().walk(read_path(display.line)).last_decision


@questions.hands_to_ask.register
def hands_to_ask(inputs: PostflopInputs, display: PostflopDisplay) -> dict[str, str]:
    """The combos of the player's range, those on show first."""
    node = node_on_show(inputs, display)
    spot = node.game.spot
    combos = COMBO_CARDS[by_combo(spot.ranges[node.player]) > 0].tolist()
    texts = [write_cards(combo) for combo in combos if set(combo).isdisjoint(spot.cards)]
    texts.sort(key=lambda text: (text != display.hand, PostflopDisplay(hand=text).grid_hand != display.grid_hand))
    return {text: as_cards(text) for text in texts}


@questions.question.register
def question(inputs: PostflopInputs, display: PostflopDisplay) -> PosedQuestion:
    node = node_on_show(inputs, display)
    held = display.hand if display.combo is not None else ""
    rival_range = inputs.ranges[1 - node.player]
    return question_at(node, held, inputs.currency, inputs.other_stacks, rival_range, rivals_locks(inputs, node))


def rivals_locks(inputs: PostflopInputs, node: StreetNode) -> tuple[RangeLock, ...]:
    game = inputs.game()
    locked = [(game.walk(read_path(lock.line)).last_decision, lock) for lock in inputs.locks]
    return tuple(
        (lock.line, lock.ranges) for where, lock in locked if where.player != node.player and where.path == lock.line
    )


def question_at(
    node: StreetNode,
    held: str,
    currency: str,
    known_elsewhere: Sequence[float],
    rival_range: str,
    locks: Sequence[RangeLock],
    earlier: Sequence[EarlierMove] = (),
) -> PosedQuestion:
    """The student is told of the rival's range, unless that is empty, and of his `locks`."""
    game = node.game
    told = [(gettext("The range of {player}").format(player=game.who(node.rival)), rival_range)] if rival_range else []
    for path, ranges in locks:
        where = node.streets[0].game.walk(read_path(path))
        told += [(f"{where.title} · {move.label}", ranges[move.code]) for move in where.moves if move.code in ranges]
    sentence = gettext("You are {player} with {hand}. {action}")
    return PosedQuestion(
        **tournament_terms(game.spot.table(game.spot.big_blind), currency, known_elsewhere),
        player=game.who(node.seat),
        sentence=sentence.format(player=game.who(node.seat), hand=as_cards(held), action=hand_so_far(node, earlier)),
        table=node.table(hole_cards(held), currency),
        answers=questions.answers(node.moves),
        locks=told,
        typical=[],
        known=[],
        future="",
    )


@questions.judge_answer.register
def judge_answer(inputs: PostflopInputs, display: PostflopDisplay, answer: str) -> Verdict | None:
    node = node_on_show(inputs, display)
    combo = display.combo
    if combo is None:
        return None
    if len(node.moves) == 1:
        return no_verdict(gettext("There is only one move here."))
    if node.game.estimate():  # the ranges on show are still rough
        return no_verdict(gettext("The full solve is on its way."))
    solution = node.game.solution
    solved = ComboStrategy.of(solution, "-".join(node.line))
    if not solved.in_range[combo]:
        return no_verdict(gettext("Never gets here"))
    move = answer_names(node.moves).index(answer)
    graded = grade_combo(solution, node.line, combo, node.moves[move].code)
    worth = inputs.worth(node.game)
    verdict = titled(node.moves, graded, as_cards(display.hand), hole_cards(display.hand), worth)
    rival = solution.ranges_after(node.line)[1 - node.player]
    reasons = reasons_in(solution, node.line, combo)
    return replace(verdict, odds=why(reasons, graded, node.moves, rival, solution.spot.board, display.hand))
