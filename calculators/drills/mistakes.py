"""Missed spots, from reviews and from drills, which come back at growing intervals."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from calculators.jobs.calls import Call
from calculators.ranges.earlier import earlier_moves
from calculators.ranges.streets import StreetNode
from calculators.reviews.models import Review
from calculators.reviews.report import Entry, Place, Report
from calculators.reviews.streets import StreetDecision, real_hand
from pokercalc.engine.cards import hand_of
from pokercalc.engine.table import read_line

from .models import Attempt, Mistake, Spot
from .spots import SpotBeforeTheFlop, StoredTable
from .stages import MISTAKES
from .street_spots import SpotToSolve, StreetQuestion, WalkedGame, read_combo

_LATEST_REVIEWS = 10
_WORST_OF_A_REVIEW = 20
_LONGEST_STREAK = 6  # after which a spot comes back every 243 days
_UNSOLVED = Q(spot__data__has_key="tree")


def _after_the_flop(entry: Entry, decision: StreetDecision) -> tuple[SpotToSolve, str]:
    hand = real_hand(entry.hand)
    assert hand is not None
    assert decision.tree is not None
    table = entry.task.table()
    asked = StreetQuestion.at(
        StreetNode(WalkedGame(decision.tree.on(table)), read_line(decision.line)),
        earlier=earlier_moves(table, hand.streets[: decision.street]),
        currency=entry.report.currency,
        known_elsewhere=entry.task.spot.other_stacks,
        in_percent=entry.report.in_percent,
        is_off_the_book=decision.is_off_the_book,
    )
    return SpotToSolve(asked=asked, tree=decision.tree), read_combo(hand.cards)


def from_review(entry: Entry) -> tuple[SpotBeforeTheFlop | SpotToSolve, str]:
    """The spot and the hand of a decision that has a grade."""
    if isinstance(entry.decision, StreetDecision):
        return _after_the_flop(entry, entry.decision)
    decision = entry.decision
    grid = entry.row.grid(entry.index)
    assert decision is not None
    assert grid is not None
    table = StoredTable.of(
        decision.tree.on(entry.task.table()),
        entry.report.currency,
        entry.task.spot.other_stacks,
        in_percent=entry.report.in_percent,
    )
    spot = SpotBeforeTheFlop(
        table=table, line=read_line(decision.line), moves=decision.moves, kind=decision.kind, grid=grid
    )
    return spot, hand_of(entry.hand.hero_cards or "")


def _note_mistake(owner: str, spot: Spot, hand: str) -> None:
    """A decision that has been graded again, as with other prizes, keeps its schedule and takes the new solution."""
    with_the_hand = Mistake.objects.filter(owner=owner, hand=hand)
    if with_the_hand.filter(spot=spot).exists():
        return
    known = next((each for each in with_the_hand.select_related("spot") if each.spot.moment == spot.moment), None)
    mistake = known or Mistake(owner=owner, hand=hand)
    mistake.spot = spot
    mistake.save()


def gather_from_reviews(owner: str, client: str, opened: str = "") -> None:
    """From the latest reviews, and from the one whose code is `opened`, however old it is."""
    own = Review.objects.with_hands().filter(owner=owner, player=None, asks_player=False)
    for review in dict.fromkeys([*own.filter(code=opened), *own[:_LATEST_REVIEWS]]):
        report = Report(review, shared=False)
        worst = report.mistakes.order_by("-loss").values_list("number", "index")[:_WORST_OF_A_REVIEW]
        for entry in report.entries(Place(*each) for each in worst):
            solved, hand = from_review(entry)
            _note_mistake(owner, Spot.objects.keep(solved, client), hand)


def due(owner: str) -> QuerySet[Mistake]:
    return Mistake.objects.filter(owner=owner, due__lte=timezone.now())


def next_due(owner: str, earlier: list[Attempt]) -> Mistake | None:
    """Each comes once in a round. One that needs a solve, or whose grid the round has shown, waits for the others."""
    waiting = due(owner)
    for attempt in earlier:
        waiting = waiting.exclude(_asked_again_by(attempt))
    unseen = waiting.exclude(spot__in=[attempt.spot_id for attempt in earlier])
    return unseen.exclude(_UNSOLVED).first() or unseen.first() or waiting.first()


def next_solve(owner: str) -> Call | None:
    mistake = due(owner).filter(_UNSOLVED).first()
    return mistake.spot.to_solve.call if mistake and mistake.spot.to_solve else None


def _asked_again_by(attempt: Attempt) -> Q:
    at_the_spot = Q(spot=attempt.spot_id)
    return at_the_spot & Q(hand=attempt.missed_hand) if attempt.missed_hand else at_the_spot


def reschedule(owner: str, attempt: Attempt) -> None:
    """A miss is due at once. Each right answer to a mistake that was due then triples the wait, from one day."""
    is_asked_again = attempt.round.chosen.stage == MISTAKES
    if attempt.is_missed:
        same = _asked_again_by(attempt) if is_asked_again else Q(spot=attempt.spot_id, hand=attempt.hand)
        if not Mistake.objects.filter(same, owner=owner).update(streak=0, due=timezone.now()):
            Mistake.objects.create(owner=owner, spot=attempt.spot, hand=attempt.hand)
    elif is_asked_again:
        for mistake in due(owner).filter(_asked_again_by(attempt)):
            mistake.due = timezone.now() + timedelta(days=3**mistake.streak)
            mistake.streak = min(mistake.streak + 1, _LONGEST_STREAK - 1)
            mistake.save()
