"""Playing a round: the next hand, and its answer."""

from contextlib import suppress
from random import Random

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from calculators.jobs.allowances import solving_time
from calculators.jobs.asking import ensure_queued
from calculators.jobs.calls import Call
from calculators.jobs.queues import Queue
from calculators.jobs.refusals import OUTAGES, BusyError
from pokercalc.engine import InputError

from . import dealing, mistakes
from .models import ROWS, Attempt, Round, Spot
from .spots import Marked, SolvedSpot
from .stages import MISTAKES
from .tables import RoundTable

LENGTH = 20
_HANDS_TO_A_TABLE = 5
_MOST_EMPTY_TABLES = 3


def _table(drill: Round, number: int) -> RoundTable:
    return RoundTable(drill.chosen, drill.seed + number, quick=not number)


def _next_solve(drill: Round) -> Call | None:
    if drill.chosen.stage == MISTAKES:
        return mistakes.next_solve(drill.owner)
    following = _table(drill, drill.table + 1)
    return None if following.is_shipped else following.call


def solve_ahead(drill: Round, client: str) -> None:
    """It leaves half of the address's computing time to whatever else its users ask for."""
    allowance = solving_time()
    if allowance.used(client) < allowance.limit / 2 and (call := _next_solve(drill)):
        with suppress(BusyError, *OUTAGES):  # the hand on show needs no solve
            ensure_queued(call, Queue.LONG, client)


def spots(drill: Round, dealt: int = 0) -> list[SolvedSpot]:
    """Those of the round's table, which changes once it has had its hands and the next is solved, so that nobody waits.

    May raise StillWorking, and InputError where the choice leaves nothing to ask.
    """
    following = _table(drill, drill.table + 1)
    if dealt >= _HANDS_TO_A_TABLE * (drill.table + 1) and following.is_solved and following.spots():
        drill.table += 1
    for number in range(drill.table, drill.table + _MOST_EMPTY_TABLES):
        if found := _table(drill, number).spots():
            drill.table = number
            drill.save(update_fields=["table"])
            return found
    raise InputError("nothing_to_ask")


def _next_hand(drill: Round, earlier: list[Attempt], client: str) -> Attempt | None:
    """It is not saved yet."""
    random = Random(f"{drill.code} {len(earlier)}")
    if drill.chosen.stage == MISTAKES:
        mistake = mistakes.next_due(drill.owner, earlier)
        if mistake is None:
            return None
        mistake.spot.solve()
        hand = dealing.neighbour_of(mistake.spot.solved, mistake.hand, random)
        return Attempt(spot=mistake.spot, hand=hand, missed_hand=mistake.hand)
    found = spots(drill, len(earlier))
    spot = Spot.objects.keep(found[(drill.seed + len(earlier)) % len(found)], client)
    asked = frozenset(each.hand for each in earlier if each.spot_id == spot.key)
    return Attempt(spot=spot, hand=dealing.deal(spot.solved, random, asked))


def open_attempt(drill: Round, client: str) -> Attempt | None:
    """The hand that waits for an answer, which is dealt now if need be. None once the round is over."""
    earlier = list(drill.attempts.all())
    if earlier and not earlier[-1].move:
        return earlier[-1]
    if len(earlier) >= LENGTH:
        return None
    dealt = _next_hand(drill, earlier, client)
    if dealt is None:
        return None
    ROWS.spend(client, 1)
    fields = {"spot": dealt.spot, "hand": dealt.hand, "missed_hand": dealt.missed_hand, "kind": dealt.spot.solved.kind}
    return drill.attempts.get_or_create(number=len(earlier) + 1, defaults=fields)[0]


def unfinished(owner: str) -> QuerySet[Round]:
    """Newest first, with how many hands are `answered`. A round of mistakes has no length: its open hand tells."""
    drills = Round.objects.filter(owner=owner).annotate(
        dealt=Count("attempts"), answered=Count("attempts", filter=Q(attempts__answered__isnull=False))
    )
    begun = drills.filter(dealt__gt=0, answered__lt=LENGTH)
    return begun.exclude(choice__stage=MISTAKES, dealt=F("answered")).order_by("-id")


def answer(attempt: Attempt, move: str) -> Marked:
    """The first answer counts."""
    marked = attempt.marked(move)
    with transaction.atomic():
        is_first = Attempt.objects.filter(pk=attempt.pk, move="").update(
            move=move, grade=marked.verdict.grade, loss_bb=marked.loss_bb, answered=timezone.now()
        )
        attempt.refresh_from_db(fields=["move", "grade", "loss_bb"])
        if is_first:
            mistakes.reschedule(attempt.round.owner, attempt)
    return marked if attempt.move == move else attempt.marked(attempt.move)
