"""Tournaments of one room, name and buy-in. Each day's has prizes and a field of its own."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db import transaction

from pokercalc.engine import InputError

from .models import Review

PRIZES = {"payouts", "prize_pool", "currency"}
_FORMAT = {"starting_stack", "bounty", "bounty_cash_share"}  # these are the same every day
_MOST_SEARCHED = 20  # for one that has something entered


def _namesakes(review: Review, most: int | None = None, **wanted: str) -> Iterator[Review]:
    """The newest first."""
    buy_in = review.known().buy_in
    same_player = Review.objects.filter(owner=review.owner, player=review.player_id, asks_player=review.asks_player)
    named = same_player.filter(room=review.room, name=review.name, **wanted)
    for other in named.exclude(pk=review.pk).defer("basis", "unread")[:most]:
        if other.known().buy_in == buy_in:
            yield other


def _lacking(review: Review) -> set[str]:
    """The settings that neither the files nor the user have given."""
    given = review.given()
    event = given.over(review.known())
    known = {
        "entrants": event.all_entries,
        "starting_stack": event.starting_stack,
        "bounty": event.bounty,
        "bounty_cash_share": event.knockout or given.bounty_cash_share,
    }
    lacking = {name for name, figure in known.items() if figure is None}
    has_prizes = given.payouts or given.usual_ladder or (event.payouts and not event.was_deal)
    return lacking if has_prizes else lacking | PRIZES


def last_entered(review: Review) -> tuple[Review, dict[str, Any]] | None:
    """The newest namesake for which the user entered something that this review lacks, and those settings."""
    if not (review.name or review.known().buy_in):  # a sit-and-go may have only its buy-in to go by
        return None
    lacking = _lacking(review)
    for other in _namesakes(review, _MOST_SEARCHED):
        given = other.given()
        wanted = lacking if given.payouts else lacking - PRIZES
        entered = given.model_dump(include=wanted, exclude_defaults=True)
        if entered:
            return other, entered
    return None


def pass_on_prizes(review: Review, client: str) -> int:
    """To the namesakes of its upload that have none, or have them from this review. It returns how many changed."""
    if not (review.name and review.upload) or review.prizes_from:
        return 0
    given = review.given()
    changed = 0
    for other in _namesakes(review, upload=review.upload):
        lacking = _lacking(other)
        if not (other.prizes_from == review.code or (given.payouts and "payouts" in lacking)):
            continue
        changes = given.model_dump(include=lacking & _FORMAT)
        changes |= given.model_dump(include=PRIZES) if given.payouts else {"payouts": (), "prize_pool": None}
        passed = other.given().model_copy(update=changes)
        if passed == other.given():
            continue
        other.settings = passed.model_dump(mode="json")
        other.prizes_from = review.code if given.payouts else ""
        with suppress(InputError), transaction.atomic():  # one at a time, so that other writers get their turn
            other.replan(client)
            changed += 1
    return changed
