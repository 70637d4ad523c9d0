"""From the tournaments that were read to a visitor's stored reviews."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.db import transaction
from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.storable import storable
from calculators.core.wording import word
from calculators.jobs.allowances import STORED_BYTES
from calculators.jobs.refusals import DATABASE_AWAY, BusyError
from calculators.tableforms.hand_list import title
from pokercalc.engine import InputError
from pokercalc.readers.histories import TextFile, Tournament, account_of_hands

from .inputs import Settings, plan
from .joining import JoinedHands, joined_facts, same_tournament
from .models import Review, ReviewedHand, new_code, planned
from .players import Whose, screen_name, whose
from .sightings import Sightings, sitting_out_of
from .unread import UnreadHands
from .work import HAS_PENDING

MAX_WAITING_REVIEWS = 5000  # of one owner
_BYTES_OF_GRADES = 7000  # of a hand, on average
_BYTES_OF_STREETS = 15_000  # more, where the hero played on after the flop
_MOST_NOTES = 20


def _short(text: str | None) -> str:
    return str(storable(text or ""))[:200]


def rows_of(tournament: Tournament) -> list[ReviewedHand]:
    rows = [ReviewedHand(number=number) for number in range(1, len(tournament.hands) + 1)]
    for row, hand in zip(rows, tournament.hands, strict=True):
        row.write(hand)
    return rows


def _bytes_of(rows: Sequence[ReviewedHand]) -> int:
    """With the grades that are to come."""
    to_come = sum(_BYTES_OF_GRADES + _BYTES_OF_STREETS * bool(row.streets) for row in rows)
    return to_come + sum(len(json.dumps([row.hand, row.table])) for row in rows)


def store(tournament: Tournament, given: Settings, owner: str, client: str, **columns: Any) -> Review:
    """Whole or not at all. All the work comes before the transaction, which keeps other writers waiting."""
    basis, tasks = plan(tournament.hands, tournament.facts, given, {})
    names = {"name": _short(tournament.facts.name), "room": tournament.room[:40], "tournament": _short(tournament.id)}
    review = Review(owner=owner, client=client, **names, **columns)
    review.note_files(tournament.facts, tournament.account.joined(account_of_hands(tournament.hands)))
    review.note_down(review.known(), given, basis)
    rows = rows_of(tournament)
    for row, task in zip(rows, tasks, strict=True):
        row.review = review
        for name, value in planned(task).items():
            setattr(row, name, value)
    written = json.dumps([review.facts, review.settings, review.basis])
    sightings = Sightings(review, tournament.hands)
    with transaction.atomic():
        STORED_BYTES.spend(client, len(written) + _bytes_of(rows))
        review.save()
        ReviewedHand.objects.bulk_create(rows)
        sightings.save()
    return review


def add_files(review: Review, tournament: Tournament, rows: list[ReviewedHand], client: str) -> list[ReviewedHand]:
    """Inside a transaction. It returns those of `rows` that the review lacked. May raise InputError."""
    hands = JoinedHands(review, rows)
    sitting_out = sitting_out_of(review, hands.stored) if hands.are_changed else {}  # before they are renumbered
    before = (review.known(), review.own())
    review.note_files(*joined_facts(review, tournament, hands))
    review.name = review.name or _short(tournament.facts.name)
    if rows and not hands.stored:  # its summary may have named a tracker
        review.room = tournament.room[:40]
    review.screen_name = review.screen_name or screen_name(tournament.account)
    review.save(update_fields=["account", "played", "name", "room", "screen_name"])
    if hands.are_changed or (review.known(), review.own()) != before:
        hands.save()
        review.replan(client)
    if hands.are_changed:
        sitting_out |= {row.identity: hand.sitting_out for row, hand in zip(rows, tournament.hands, strict=True)}
        Sightings(review, [replace(row.read(), sitting_out=sitting_out[row.identity]) for row in hands.rows]).save()
    return hands.added


@dataclass
class Intake:
    owner: str
    client: str
    told: Whose | None = None  # where the owner has said whose all these hands are
    reviews: list[Review] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    busy: BusyError | None = None
    upload: str = field(default_factory=new_code)

    def take(self, tournaments: list[Tournament], files: Sequence[TextFile]) -> None:
        """A tournament that is refused doesn't stop the rest."""
        for at, tournament in enumerate(tournaments):
            unread = UnreadHands.of(tournament, files).model_dump(mode="json", exclude_defaults=True)
            try:
                hero = self.told or whose(self.owner, tournament)
                known = self._brought_up_to_date(tournament, hero, unread)
                self.reviews.append(known or self._new(tournament, hero, unread))
            except InputError as error:
                self._note(tournament, word(error))
            except BusyError as error:
                self.busy = error
                self._note(tournament, gettext("Too many hands came from your address today. Try again tomorrow."))
            except DATABASE_AWAY as outage:
                self.busy = BusyError.of(outage)
                for unsaved in tournaments[at:]:
                    self._note(unsaved, self.busy.not_saved)
                break
        if (more := len(self.notes) - _MOST_NOTES) > 0:
            self.notes[_MOST_NOTES:] = [gettext("More tournaments, not described here: {count}.").format(count=more)]

    @cached_property
    def _waiting(self) -> int:
        """How many of the owner's reviews from earlier uploads are still being graded."""
        return Review.objects.filter(HAS_PENDING, owner=self.owner).exclude(upload=self.upload).count()

    def _note(self, tournament: Tournament, sentence: str) -> None:
        self.notes.append(f"{storable(title(tournament))[:200]}: {sentence}")

    def _brought_up_to_date(self, tournament: Tournament, hero: Whose, unread: dict[str, Any]) -> Review | None:
        """Any more hands, or a summary, join the review that their tournament has."""
        rows = rows_of(tournament)
        reviews = Review.objects.filter(hero.may_join(rows), owner=self.owner)
        if not (review := same_tournament(reviews, _short(tournament.id), tournament, rows)):
            return None
        with transaction.atomic():
            review = reviews.select_for_update().get(pk=review.pk)  # the same files may be on their way twice
            added = add_files(review, tournament, rows, self.client)
            if review.asks_player and not hero.is_in_doubt:
                review.player = hero.player
                review.asks_player = False
                review.save(update_fields=["player", "asks_player"])
            STORED_BYTES.spend(self.client, _bytes_of(added))
            if unread or (rows and len(rows) == review.hands.count()):  # whole files mend an earlier, damaged one
                review.unread = unread
                review.save(update_fields=["unread"])
        sentence = gettext("You had this review already. Anything new in the files is added.")
        if added:
            sentence += " " + gettext("New hands: {count}.").format(count=figures.amount(len(added)))
        self._note(tournament, sentence)
        return review

    def _new(self, tournament: Tournament, hero: Whose, unread: dict[str, Any]) -> Review:
        if tournament.hands and all(hand.hero is None for hand in tournament.hands):
            raise InputError("no_hero")
        if tournament.hands and self._waiting + len(self.reviews) >= MAX_WAITING_REVIEWS:
            raise InputError("too_many_reviews", limit=MAX_WAITING_REVIEWS)
        filed = {"player": hero.player, "asks_player": hero.is_in_doubt, "screen_name": screen_name(tournament.account)}
        return store(tournament, Settings(), self.owner, self.client, upload=self.upload, unread=unread, **filed)
