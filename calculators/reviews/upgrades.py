"""Reviews of earlier format versions.

Version 1 may count a raise that the rules forbid, and has no grade for a fourth player. Up to version 2 a review had no
stored tables, columns or listed decisions, and its text was stored as it came. It took the finishing place for the
players left in the last hand whether or not the hero went out there, and let no estimated bounty grow.
It graded nothing after the flop, which is now offered.
"""

import math
from dataclasses import replace

from django.db import transaction

from calculators.core.storable import storable
from pokercalc.engine import InputError
from pokercalc.engine.table import HandState, Table, big_blind_worth, level_of, read_line
from pokercalc.readers.histories import account_of_hands

from .copies import count_each_tournament_once
from .grades import PreflopGrade
from .inputs import Plan, Task
from .models import FORMAT_VERSION, NOT_SOLVED, ListedDecision, Review, ReviewedHand, ReviewTotals, Streets, planned
from .players import screen_name
from .sightings import Sightings

GRID_DEFAULTS = {"locked": False, "is_settled": True, "realisation": None, "odds": None}  # keys that one may lack


def _is_outdated(row: ReviewedHand, decision: PreflopGrade) -> bool:
    if decision.grade is None:
        return decision.cause == "fourth_player"
    hand = row.read()
    state = HandState.start(Table(stacks=hand.stacks, **level_of(hand)), decision.tree.most_in)
    for move in read_line(decision.line):
        state = state.after(move)
    return not state.may_raise and any(map(state.is_raise, decision.moves))


def _has_another_worth(row: ReviewedHand, task: Task) -> bool:
    """A loss is stored in two units, which tell what a big blind was worth at the table that it was graded at."""
    worths = [decision.loss / decision.loss_bb for decision in row.grades() if decision.loss_bb]
    try:
        return bool(worths) and not math.isclose(worths[0], big_blind_worth(task.table()), rel_tol=1e-3)
    except InputError:
        return True


def _has_other_tables(rows: list[ReviewedHand], today: Plan) -> bool:
    """It is settled for the whole review, since a hand with no loss doesn't tell what it was graded at."""
    if any(notice.code in ("finish_unseen", "bounties_estimated") for notice in today.basis.notices):
        return True
    return any(map(_has_another_worth, rows, today.tasks))


def _upgrade(review: Review) -> None:
    """An outdated hand waits to be graded again, which the queue does by itself. The others keep their grades."""
    review.facts = storable(review.facts)
    review.settings = {"future_hands": 0} | review.settings  # which is how one that names none was graded
    if review.settings.get("bounty_cash_share") == 0.5:  # it was stored where nothing was typed
        review.settings["bounty_cash_share"] = None
    rows = list(review.hands.all())
    for row in rows:
        row.hand = storable(row.hand)
        row.write(row.read())
        row.streets = row.streets and Streets.OFFERED
    today = review.plan(rows)
    has_other_tables = _has_other_tables(rows, today)
    for row, task in zip(rows, today.tasks, strict=True):
        grades = [each for each in row.grades() if isinstance(each, PreflopGrade)]
        is_current = row.is_graded and not (has_other_tables or any(_is_outdated(row, each) for each in grades))
        if any(decision.cause == "not_solved" for decision in grades):
            row.model_version = NOT_SOLVED
        for name, value in planned(task).items():
            setattr(row, name, value)
        row.graded = row.wanted if is_current else ""
        all_in = row.shown_down()
        row.luck = all_in.luck(row.read()) if all_in else None
        row.grids = [grid and GRID_DEFAULTS | grid for grid in row.grids]
        row.save()
        ListedDecision.objects.bulk_create(ListedDecision.of(row) if is_current else [])
    # Only a summary gives the entrants of a field larger than one table, or the hero's entries.
    facts = review.known()
    has_summary = bool(facts.entries) or (facts.entrants or 0) > rows[0].seated
    review.played = review.created.date()
    review.note_files(facts, replace(account_of_hands([row.read() for row in rows]), has_summary=has_summary))
    review.note_down(review.known(), review.given(), today.basis)
    review.screen_name = screen_name(review.own())
    review.version = FORMAT_VERSION
    review.save()
    ReviewTotals.add_up(review.pk)
    Sightings(review, [row.read() for row in rows]).save()


def upgrade_reviews() -> None:
    """Earlier releases made a second review of a tournament that came again with more hands."""
    outdated = Review.objects.filter(version__lt=FORMAT_VERSION).order_by()
    for owner in list(outdated.values_list("owner", flat=True).distinct()):
        with transaction.atomic():
            for pk in list(outdated.filter(owner=owner).values_list("pk", flat=True)):
                _upgrade(Review.objects.get(pk=pk))
            count_each_tournament_once(owner)
