"""A review as a spreadsheet, with a row for each decision. It names no opponent."""

from django.utils.translation import gettext

from calculators.core.spreadsheet import Rows
from calculators.ranges.verdicts import GRADE_NAMES
from pokercalc.engine.table import positions

from .models import Review, Streets
from .situations import ALL_STREET_NAMES


def review_rows(review: Review) -> Rows:
    yield [
        *(gettext("Hand"), gettext("Id"), gettext("Cards"), gettext("Position"), gettext("Players left")),
        *(gettext("Grade"), gettext("Effective stack"), gettext("Line"), gettext("Played"), gettext("Best play")),
        gettext("Money lost") if review.graded_on().in_money else gettext("Chips lost"),
        *(gettext("Big blinds lost"), gettext("Note"), gettext("Street"), gettext("Board")),
    ]
    names = {grade: str(name) for grade, name in GRADE_NAMES.items()}
    for row in review.hands.defer("grids", "all_in", "settings").iterator():
        hand = row.hand
        position = "" if hand["hero"] is None else positions(len(hand["stacks"]))[hand["hero"]]
        start = [row.number, hand["id"] or "", hand["hero_cards"] or "", position, row.table["players_left"] or ""]
        for each in row.grades():
            board = hand.get("board", "")[: 2 * (each.street + 2)] if each.street else ""
            end = [row.note, str(ALL_STREET_NAMES[each.street]), board]
            if each.grade:
                verdict: list[str | float] = [
                    names[each.grade],
                    round(each.depth, 1),
                    each.line,
                    each.move,
                    each.best_move,
                ]
                yield [*start, *verdict, round(each.loss, 6), round(each.loss_bb, 3), *end]
            else:
                yield [*start, each.reason, *[""] * 6, *end]
        is_whole = row.is_graded and row.streets in (Streets.NONE, Streets.GRADED)
        if not is_whole or (row.note and not row.decisions):
            street = gettext("After the flop") if row.is_graded and not is_whole else ""
            yield [*start, "" if is_whole else gettext("Not graded yet"), *[""] * 6, row.note, street, ""]
