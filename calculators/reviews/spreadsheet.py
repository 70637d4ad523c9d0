"""A review as a spreadsheet, with a row for each decision. It names no opponent."""

from django.utils.translation import gettext

from calculators.core.spreadsheet import Rows
from calculators.ranges.verdicts import GRADE_NAMES
from pokercalc.engine.table import positions

from .inputs import Basis
from .models import Review, Streets
from .situations import ALL_STREET_NAMES

_NO_VERDICT = ("",) * 6  # from the effective stack to the big blinds lost


def _loss_heading(basis: Basis) -> str:
    """A spreadsheet travels without its page, so the heading says what the losses are in."""
    if not basis.in_money:
        return gettext("Chips lost")
    if basis.in_percent:
        return gettext("Percent of the prizes lost")
    return gettext("Money lost, at estimated prizes") if basis.is_estimate else gettext("Money lost")


def review_rows(review: Review) -> Rows:
    yield [
        *(gettext("Hand"), gettext("Id"), gettext("Cards"), gettext("Position"), gettext("Players left")),
        *(gettext("Grade"), gettext("Effective stack"), gettext("Line"), gettext("Played"), gettext("Best play")),
        _loss_heading(review.graded_on()),
        *(gettext("Big blinds lost"), gettext("Note"), gettext("Street"), gettext("Board")),
    ]
    # Translated once, and not for each of thousands of rows.
    grades = {grade: str(name) for grade, name in GRADE_NAMES.items()}
    streets = {street: str(name) for street, name in ALL_STREET_NAMES.items()}
    for row in review.hands.defer("grids", "all_in", "settings").iterator():
        hand = row.hand
        position = "" if hand["hero"] is None else positions(len(hand["stacks"]))[hand["hero"]]
        start = [row.number, hand["id"] or "", hand["hero_cards"] or "", position, row.table["players_left"] or ""]
        for decision in row.grades():
            board = hand.get("board", "")[: 2 * (decision.street + 2)] if decision.street else ""
            end = [row.note, streets[decision.street], board]
            if decision.grade:
                play = [decision.line, decision.move, decision.best_move]
                losses = [round(decision.loss, 6), round(decision.loss_bb, 3)]
                yield [*start, grades[decision.grade], round(decision.depth, 1), *play, *losses, *end]
            else:
                yield [*start, decision.reason, *_NO_VERDICT, *end]
        if not row.is_graded:
            yield [*start, gettext("Not graded yet"), *_NO_VERDICT, row.note, "", ""]
        elif row.streets in (Streets.OFFERED, Streets.WAITING):
            yield [*start, gettext("Not graded yet"), *_NO_VERDICT, row.note, gettext("After the flop"), ""]
        elif row.note and not row.decisions:
            yield [*start, "", *_NO_VERDICT, row.note, "", ""]
