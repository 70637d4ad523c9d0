"""What each review has seen of each opponent. It is added up as the hands are stored, so that no page reads them."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import TypeVar

from django.db.models import F, QuerySet

from calculators.core.fields import short_name
from calculators.core.storable import storable
from pokercalc.engine.grading import RealMove, steps_of
from pokercalc.engine.players import KnownPlayer, Tally
from pokercalc.engine.table import Table, level_of
from pokercalc.readers.histories import Hand, lifetime_of_name, still_seated

from .models import LONGEST_TEXT, ListedDecision, Review, ReviewedHand, Sighting, Stay

Row = TypeVar("Row", ReviewedHand, ListedDecision)


def _stored_name(name: str) -> str:
    return short_name(storable(name))


def opponent_keys(row: ReviewedHand, hand: Hand) -> dict[int, str]:
    """By seat, for each opponent in a stored hand who could be followed."""
    present = Stay.objects.filter(review=row.review_id, first__lte=row.number, last__gte=row.number).values("key")
    keys = dict(Sighting.objects.filter(review=row.review_id, key__in=present).values_list("name", "key"))
    return {seat: keys[name] for seat, name in enumerate(map(_stored_name, hand.names)) if name in keys}


def with_opponent(rows: QuerySet[Row], key: str) -> QuerySet[Row]:
    """Those that he was dealt into and did not sit out. His stays never overlap, so the join repeats no row."""
    return rows.filter(
        review__stays__key=key, review__stays__first__lte=F("number"), review__stays__last__gte=F("number")
    )


def opponent_name(reviews: QuerySet[Review], key: str) -> str | None:
    return Sighting.objects.filter(review__in=reviews, key=key).values_list("name", flat=True).first()


def sitting_out_of(review: Review, rows: Sequence[ReviewedHand]) -> dict[str, tuple[int, ...]]:
    """By the identity of each stored hand, the seats of the opponents who were followed, but have no stay in it."""
    keys = dict(review.sightings.values_list("name", "key"))
    stays = review.stays.values_list("key", "first", "last")
    played = {(key, number) for key, first, last in stays for number in range(first, last + 1)}
    found = {}
    for row in rows:
        hand = row.read()
        found[row.identity] = tuple(
            seat
            for seat, name in enumerate(map(_stored_name, hand.names))
            # A seat's name has a key for each of its stays, and none in a hand that stands alone.
            if name in keys and (keys[name], row.number) not in played and lifetime_of_name(hand, seat) != "stay"
        )
    return found


def _first_decisions(hand: Hand) -> dict[int, Tally]:
    table = Table(stacks=hand.stacks, **level_of(hand))
    steps = steps_of(table, [RealMove(action.seat, action.kind, action.total) for action in hand.preflop])
    firsts = (step for step in steps if not step.ungraded and step.seat not in step.state.acted)
    return {step.seat: Tally.of(step.state, step.move) for step in firsts}


def _count(sighting: Sighting, number: int, hand: Hand, seat: int) -> None:
    kinds = {action.kind for action in hand.preflop if action.seat == seat}
    sighting.hands += 1
    sighting.played += bool(kinds & {"call", "raise"})
    sighting.raised += "raise" in kinds
    cards = hand.shown[seat] if hand.shown else None
    if cards and len(cards) == len("AhKd"):  # some players show only one
        strongest_move = next((kind for kind in ("raise", "call") if kind in kinds), "")
        sighting.showdowns += 1
        sighting.shown.append([number, cards, strongest_move])


def _take_decisions(sighting: Sighting, player: KnownPlayer) -> None:
    sighting.decisions = [asdict(tally) for tally in player.decisions]
    for tally in player.decisions:
        _folds, calls, *raises = tally.made
        if tally.facing == "raise":
            sighting.raises_faced = sum(tally.made)
            sighting.reraised = sum(raises)
        elif tally.facing == "all_in":
            sighting.all_ins_faced = sum(tally.made)
            sighting.all_ins_called = calls + sum(raises)


class Sightings:
    """Of all of a review's hands, in the order of their numbers."""

    def __init__(self, review: Review, hands: Sequence[Hand]) -> None:
        self._review = review
        self._sightings: dict[str, Sighting] = {}
        self._stays: defaultdict[str, list[Stay]] = defaultdict(list)
        self._tallies: defaultdict[str, list[Tally]] = defaultdict(list)
        self._heroes = {hand.names[hand.hero] for hand in hands if hand.hero is not None}
        self._arrivals: dict[str, int] = {}  # by name, the hand from which his chips have carried over
        for number, hand in enumerate(hands, 1):
            stayed = still_seated(hands[number - 2], hand) if number > 1 else set()
            self._arrivals = {name: self._arrivals[name] if name in stayed else number for name in hand.names}
            staying = still_seated(hand, hands[number]) if number < len(hands) else set()
            self._add(number, hand, stayed | staying)
        for key, sighting in self._sightings.items():
            _take_decisions(sighting, KnownPlayer.of(sighting.hands, self._tallies[key]))

    def _keys(self, hand: Hand, seated: set[str]) -> dict[int, str]:
        """By seat. An address holds a key, and never a name. `seated` are known to be in a neighbouring hand too."""
        keys = {}
        for seat, name in enumerate(hand.names):
            lifetime = lifetime_of_name(hand, seat)
            if name in self._heroes or lifetime == "hand" or (lifetime == "stay" and name not in seated):
                continue
            tournament = "" if lifetime == "account" else self._review.code
            arrival = self._arrivals[name] if lifetime == "stay" else 0
            marks = [hand.room, storable(name[:LONGEST_TEXT]), tournament, arrival]  # the same before and after storing
            keys[seat] = hashlib.sha256(repr(marks).encode()).hexdigest()[:20]
        return keys

    def _add(self, number: int, hand: Hand, seated: set[str]) -> None:
        keys = self._keys(hand, seated)
        decisions = _first_decisions(hand) if keys else {}
        for seat, key in keys.items():
            if key not in self._sightings:
                name = _stored_name(hand.names[seat])
                self._sightings[key] = Sighting(review=self._review, key=key, name=name, plain_name=name.casefold())
            if seat in hand.sitting_out:
                continue
            _count(self._sightings[key], number, hand, seat)
            if seat in decisions:
                self._tallies[key].append(decisions[seat])
            stays = self._stays[key]
            if stays and stays[-1].last == number - 1:
                stays[-1].last = number
            else:
                stays.append(Stay(review=self._review, key=key, first=number, last=number))

    def save(self) -> None:
        """In place of those that the review had. Call it inside the transaction that saves the hands."""
        self._review.sightings.all().delete()
        self._review.stays.all().delete()
        Sighting.objects.bulk_create(self._sightings.values())
        Stay.objects.bulk_create(stay for stays in self._stays.values() for stay in stays)
