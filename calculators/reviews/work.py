"""Each hand is a job of its own, and its play after the flop another.

An address has only a few on the queue at a time, so addresses take turns.
"""

from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from calculators.jobs.allowances import GRADING_TIME
from calculators.jobs.asking import ensure_queued
from calculators.jobs.calls import Call, JobOutcome
from calculators.jobs.chores import every
from calculators.jobs.models import Job
from calculators.jobs.queues import Queue
from calculators.jobs.refusals import BusyError, naming_outages
from calculators.owners.models import LONGEST_ABSENCE, Owner
from pokercalc.engine import InputError
from pokercalc.engine.grading import NodeStrategy, RealHand
from pokercalc.engine.preflop import Progress
from pokercalc.readers.histories import Hand

from .grades import PreflopGrade, grade_hand
from .inputs import Task
from .luck import AllIn, all_in
from .models import (
    MODEL_VERSION,
    NOT_SOLVED,
    PENDING,
    STREETS_PENDING,
    UNFINISHED,
    ListedDecision,
    Review,
    ReviewedHand,
    ReviewTotals,
    Streets,
)
from .streets import StreetDecision, grade_streets, real_hand, ungraded_streets

HAS_PENDING = Exists(ReviewedHand.objects.filter(UNFINISHED, review=OuterRef("pk")))


class HandToGrade(NamedTuple):
    pk: int
    wanted: str
    hand: Hand
    task: Task

    @property
    def real(self) -> RealHand:
        """Only for a hand in which the hero moved after the flop."""
        real = real_hand(self.hand)
        assert real is not None
        return real


def _grade(
    asked: HandToGrade, progress: Progress
) -> tuple[list[tuple[PreflopGrade, NodeStrategy | None]], AllIn | None]:
    return grade_hand(asked.task, progress), all_in(asked.hand, asked.task.spot)


def _store(outcome: JobOutcome, client: str, asked: HandToGrade) -> None:
    found, shown_down = outcome.result or ([(PreflopGrade(cause="not_solved"), None)], None)
    with transaction.atomic():
        # The hand may have been deleted meanwhile, or its settings changed.
        still_wanted = ReviewedHand.objects.filter(PENDING, pk=asked.pk, wanted=asked.wanted)
        if row := still_wanted.select_for_update().first():
            row.graded = row.wanted
            row.model_version = MODEL_VERSION if outcome.result else NOT_SOLVED
            row.decisions = [decision.model_dump(mode="json") for decision, _grid in found]
            row.grids = [grid and grid.to_json() for _decision, grid in found]
            row.all_in = shown_down and shown_down.model_dump(mode="json")
            row.luck = shown_down and shown_down.luck(asked.hand)
            row.save(update_fields=["graded", "model_version", "decisions", "grids", "all_in", "luck"])
            ListedDecision.objects.bulk_create(ListedDecision.of(row))
            ReviewTotals.add_up(row.review_id)
    with suppress(BusyError):  # the chore below takes it up again
        queue_next_hands(client)


def _grade_streets(asked: HandToGrade, progress: Progress) -> list[tuple[StreetDecision, NodeStrategy | None]]:
    return grade_streets(asked.task, asked.real, progress)


def _store_streets(outcome: JobOutcome, client: str, asked: HandToGrade) -> None:
    found = outcome.result or ungraded_streets(asked.real, InputError("not_solved"))
    with transaction.atomic():
        still_wanted = ReviewedHand.objects.filter(~PENDING, STREETS_PENDING, pk=asked.pk, wanted=asked.wanted)
        if row := still_wanted.select_for_update().first():
            row.streets = Streets.GRADED
            row.model_version = row.model_version if outcome.result else NOT_SOLVED
            row.decisions += [decision.model_dump(mode="json") for decision, _grid in found]
            row.grids += [grid and grid.to_json() for _decision, grid in found]
            row.save(update_fields=["streets", "model_version", "decisions", "grids"])
            row.listed.all().delete()
            ListedDecision.objects.bulk_create(ListedDecision.of(row))
            ReviewTotals.add_up(row.review_id)
    with suppress(BusyError):
        queue_next_hands(client)


def move_to_the_front(row: ReviewedHand) -> None:
    ReviewedHand.objects.filter(UNFINISHED, pk=row.pk).update(opened=timezone.now())


def _of_the_latest(hands: QuerySet[ReviewedHand], client: str, state: Q, order: str) -> QuerySet[ReviewedHand]:
    """The few reviews are picked first, so that a year's hands are not sorted for each job."""
    reviews = Review.objects.filter(Exists(ReviewedHand.objects.filter(UNFINISHED, state, review=OuterRef("pk"))))
    latest = reviews.filter(client=client).order_by("-played", "-pk").values("pk")[: settings.WORKERS + 1]
    return hands.filter(state, review__in=latest).order_by("-review__played", "-review_id", order, "number")


def _next_hands(client: str) -> list[ReviewedHand]:
    """A hand that was opened, then all that wait before the flop, then the largest pots. The latest played leads."""
    waiting = ReviewedHand.objects.filter(UNFINISHED, review__client=client).defer("grids", "decisions")
    opened = list(waiting.exclude(opened=None).order_by("-opened")[:1])
    # One more than there are workers, so that none waits for the next to be queued.
    before_the_flop = _of_the_latest(waiting, client, PENDING, "priority")[: settings.WORKERS + 1]
    # These take seconds each, so none is queued early: it would hold up a new review, or a hand that is opened.
    after_it = _of_the_latest(waiting, client, UNFINISHED, "-pot")[: settings.WORKERS - len(opened)]
    # However many hands are opened, an address has only a few on the queue.
    is_crowded = Job.objects.unfinished().filter(client=client, queue=Queue.BACKGROUND).count() > 2 * settings.WORKERS
    if is_crowded:
        return list(before_the_flop)
    return list(dict.fromkeys(opened + (list(before_the_flop) or list(after_it))))


def queue_next_hands(client: str) -> None:
    """Raises BusyError once the client has had its time for the day."""
    GRADING_TIME.check(client)
    rows = _next_hands(client)
    reviews = Review.objects.filter(pk__in={row.review_id for row in rows}).only("basis")
    bases = {review.pk: review.graded_on() for review in reviews}
    for row in rows:
        if basis := bases.get(row.review_id):  # unless it was deleted just now
            asked = HandToGrade(row.pk, row.wanted, row.read(), row.task(basis))
            if row.is_graded:
                ensure_queued(Call(_grade_streets, (asked,), deliver=_store_streets), Queue.BACKGROUND, client)
            else:
                ensure_queued(Call(_grade, (asked,), deliver=_store), Queue.BACKGROUND, client)


def keep_grading(client: str) -> BusyError | None:
    """What holds the grading up, if anything does."""
    try:
        with naming_outages():
            queue_next_hands(client)
    except BusyError as error:
        return error
    return None


@every(seconds=10)
def resume_grading() -> None:
    """As after an upgrade, an outage or a new day. A review that is done forgets its address."""
    waiting = Review.objects.filter(pk__in=ReviewedHand.objects.filter(UNFINISHED).values("review"))
    for client in waiting.order_by().values_list("client", flat=True).distinct():
        with suppress(BusyError):
            queue_next_hands(client)
    done = Review.objects.filter(~HAS_PENDING, client__gt="")
    if done.exists():
        done.update(client="")


@every(seconds=3600)
def delete_abandoned_reviews() -> None:
    gone = Owner.objects.filter(seen__lt=timezone.now() - LONGEST_ABSENCE)
    abandoned = Review.objects.filter(owner__in=gone.values("id"), is_saved=False, share_code="")
    for pk in abandoned.values_list("pk", flat=True):
        Review.objects.filter(pk=pk).delete()  # one at a time, so that other writers get their turn
