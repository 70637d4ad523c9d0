"""What a player's history knows of his opponents: their frequencies, and the cards that they showed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, Max, QuerySet, Sum, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from calculators.ranges.cards import Card, hole_cards
from pokercalc.engine.players import KnownPlayer, Tally

from .models import Review, Sighting

_COUNTS = ("hands", "played", "raised", "raises_faced", "reraised", "all_ins_faced", "all_ins_called", "showdowns")
_MOVES = {"raise": _("raised"), "call": _("called"), "": _("checked")}


class Frequency(NamedTuple):
    times: int
    chances: int

    @property
    def share(self) -> float | None:
        return self.times / self.chances if self.chances else None


class ShownHand(NamedTuple):
    cards: list[Card]
    move: Text  # his boldest before the flop
    url: str


@dataclass(frozen=True)
class OpponentTotals:
    key: str
    name: str
    hands: int
    showdowns: int
    frequencies: tuple[Frequency, ...]  # in the order of templates/reviews/frequency_heads.html

    @classmethod
    def of(cls, row: dict[str, Any]) -> "OpponentTotals":
        """From a row of `added_up`."""
        hands, played, raised, raises_faced, reraised, all_ins_faced, all_ins_called, showdowns = (
            row[f"all_{name}"] for name in _COUNTS
        )
        pairs = ((played, hands), (raised, hands), (reraised, raises_faced), (all_ins_called, all_ins_faced))
        return cls(row["key"], row["shown_name"], hands, showdowns, tuple(Frequency(*pair) for pair in pairs))


def sightings_in(reviews: QuerySet[Review]) -> QuerySet[Sighting]:
    return Sighting.objects.filter(review__in=reviews, hands__gt=0)  # one who only sat out has none


def added_up(sightings: QuerySet[Sighting]) -> QuerySet[Any, dict[str, Any]]:
    """A row for each opponent, the most seen first."""
    sums = {f"all_{name}": Sum(name) for name in _COUNTS}
    return sightings.values("key").annotate(shown_name=Max("name"), **sums).order_by("-all_hands", "key")


def known_players(sightings: QuerySet[Sighting]) -> dict[str, KnownPlayer]:
    """By key."""
    hands: defaultdict[str, int] = defaultdict(int)
    tallies: defaultdict[str, list[Tally]] = defaultdict(list)
    for key, count, decisions in sightings.order_by("pk").values_list("key", "hands", "decisions"):
        hands[key] += count
        tallies[key] += [Tally(**tally) for tally in decisions]
    return {key: KnownPlayer.of(count, tallies[key]) for key, count in hands.items()}


def latest_shown(
    sightings: QuerySet[Sighting], keys: Iterable[str], most: int, url_of: Callable[[Review], str]
) -> dict[str, list[ShownHand]]:
    """By key, the latest first."""
    latest_first = (F("review__played").desc(), F("review_id").desc())
    ranked = sightings.filter(key__in=keys, showdowns__gt=0).annotate(
        rank=Window(RowNumber(), partition_by="key", order_by=latest_first)
    )
    found: defaultdict[str, list[ShownHand]] = defaultdict(list)
    latest = ranked.filter(rank__lte=most).order_by("rank")
    columns = ("key", "shown", "review__code", "review__share_code", "review__link_numbers")
    for key, shown, code, share_code, link_numbers in latest.values_list(*columns):
        if wanted := most - len(found[key]):
            review = Review(code=code, share_code=share_code, link_numbers=link_numbers)
            review_url = url_of(review)
            for number, cards, move in reversed(shown[-wanted:]):
                url = f"{review_url}?hand={review.link_number(number)}"
                found[key].append(ShownHand(hole_cards(cards), _MOVES[move], url))
    return found
