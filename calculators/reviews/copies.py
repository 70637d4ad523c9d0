"""Several reviews of one tournament, as from an earlier release or from two browsers that were joined.

Each keeps its address and its notes. The longest takes in what the others hold, and only it counts in progress.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import Count, Q
from django.dispatch import receiver

from calculators.owners.belongings import owners_joined
from pokercalc.engine import InputError
from pokercalc.readers.histories import Tournament

from .intake import add_files, rows_of
from .joining import same_tournament
from .models import Review, ReviewedHand
from .results import TypedResult
from .sightings import sitting_out_of


def count_each_tournament_once(owner: str, newcomers: Collection[int] = ()) -> None:
    """For whatever makes or deletes reviews, or gives them another owner or player. `newcomers` give way to others."""
    reviews = Review.objects.filter(owner=owner).order_by()
    # One that has gone to another player than its copy's no longer stands for it.
    for copy in reviews.exclude(counted_in=None).select_related("counted_in"):
        if copy.counted_in and copy.counted_in.player_id != copy.player_id:
            reviews.filter(pk=copy.pk).update(counted_in=None)
    counted = reviews.filter(counted_in=None)
    numbered = counted.exclude(tournament="").values("player", "tournament")
    numbers = [each["tournament"] for each in numbered.annotate(count=Count("pk")).filter(count__gt=1)]
    unnumbered = ReviewedHand.objects.filter(review__in=counted.filter(tournament="")).order_by()
    repeated = unnumbered.values("identity").annotate(count=Count("pk")).filter(count__gt=1).values("identity")
    suspect = Q(tournament__in=numbers)
    suspect |= Q(pk__in=unnumbered.filter(identity__in=repeated).values("review"))
    suspects = counted.filter(suspect).annotate(length=Count("hands"))
    longest_first = list(suspects.order_by("-length", "-pk").values_list("pk", flat=True))
    kept: list[int] = []
    for pk in sorted(longest_first, key=lambda pk: pk in newcomers):
        # Two parts that are too long together for one review stay apart.
        with suppress(InputError), transaction.atomic():
            if not _fold(Review.objects.get(pk=pk), kept):
                kept.append(pk)


@receiver(owners_joined)
def _after_joining(owner: str, **_signal: object) -> None:
    count_each_tournament_once(owner)


def _fold(copy: Review, kept: list[int]) -> bool:
    """Whether one of the kept reviews is of the same tournament, and now stands for this one."""
    stored = list(copy.hands.only("review", "hand", "number", "identity"))
    sitting_out = sitting_out_of(copy, stored)
    hands = tuple(replace(row.read(), sitting_out=sitting_out[row.identity]) for row in stored)
    tournament = Tournament(copy.room, copy.tournament or None, hands, copy.known(), account=copy.own())
    rows = rows_of(tournament)
    others = Review.objects.filter(pk__in=kept, player=copy.player_id, asks_player=copy.asks_player)
    if not (review := same_tournament(others, copy.tournament, tournament, rows)):
        return False
    if copy.typed_result and not review.typed_result:
        review.type_result(TypedResult.model_validate(copy.typed_result))
    add_files(review, tournament, rows, review.client or copy.client)
    Review.objects.filter(Q(pk=copy.pk) | Q(counted_in=copy)).update(counted_in=review)
    return True
