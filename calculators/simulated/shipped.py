"""The reviews that scripts/simulated_play makes, and their way from the shipped file into the database."""

import hashlib
import json
import lzma
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from calculators.owners.models import Owner
from calculators.reviews.models import (
    SIMULATED_OWNER,
    ListedDecision,
    Review,
    ReviewedHand,
    ReviewTotals,
    Sighting,
    Stay,
)
from calculators.reviews.situations import MISSED

FILE = files("calculators.simulated") / "data" / "reviews.json.xz"
FEATURED = "simulated"  # the share code of the review that a newcomer opens first
# The columns that each site fills for itself.
_NOT_SHIPPED = {"id", "review_id", "owner", "client", "code", "share_code", "shows_names", "upload", "created"}


def _rows(found: QuerySet[Any]) -> list[dict[str, Any]]:
    columns = [field.attname for field in found.model._meta.fields if field.attname not in _NOT_SHIPPED]
    return list(found.order_by("pk").values(*columns))


def _how_instructive(review: Review) -> tuple[bool, int]:
    """The longest review that has mistakes both before and after the flop shows the most."""
    mistakes = review.listed.filter(MISSED)
    has_both = mistakes.filter(street=0).exists() and mistakes.exclude(street=0).exists()
    return has_both, review.hands.count()


def pack(reviews: Sequence[Review]) -> bytes:
    """Without their listed decisions and totals, which follow from the hands."""
    featured = max(reviews, key=_how_instructive)
    packed = [
        {
            "share_code": FEATURED if review == featured else f"{FEATURED}-{review.tournament}",
            "review": _rows(Review.objects.filter(pk=review.pk))[0],
            "hands": _rows(review.hands.all()),
            "sightings": _rows(review.sightings.all()),
            "stays": _rows(review.stays.all()),
        }
        for review in reviews
    ]
    return lzma.compress(json.dumps(packed, default=str, separators=(",", ":")).encode())


@cache
def _digest() -> str:
    """The reviews have it as their `upload`, which tells them from those of another release's file."""
    return hashlib.sha256(FILE.read_bytes()).hexdigest()[:32]


def _is_installed() -> bool:
    return Review.objects.filter(share_code=FEATURED, upload=_digest()).exists()


def _store(packed: dict[str, Any]) -> None:
    # A review that has a share link never expires.
    sharing = {"share_code": packed["share_code"], "shows_names": True}
    review = Review.objects.create(owner=SIMULATED_OWNER, upload=_digest(), **sharing, **packed["review"])
    hands = ReviewedHand.objects.bulk_create(ReviewedHand(review=review, **row) for row in packed["hands"])
    Sighting.objects.bulk_create(Sighting(review=review, **row) for row in packed["sightings"])
    Stay.objects.bulk_create(Stay(review=review, **row) for row in packed["stays"])
    ListedDecision.objects.bulk_create(decision for hand in hands for decision in ListedDecision.of(hand))
    ReviewTotals.add_up(review.pk)


def install() -> None:
    """It writes once on a site, and once more after each change of the file. Otherwise it costs one query."""
    if _is_installed():
        return
    shipped = json.loads(lzma.decompress(FILE.read_bytes()))
    with transaction.atomic():
        # With the owner's row locked, the later of two first visitors finds the work done.
        Owner.objects.select_for_update().get_or_create(id=SIMULATED_OWNER)
        if not _is_installed():
            Review.objects.filter(owner=SIMULATED_OWNER).delete()
            for packed in shipped:
                _store(packed)
