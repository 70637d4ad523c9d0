"""One review for each tournament of a player: finding it, and adding later files to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise

from django.db.models import F, OuterRef, QuerySet, Subquery

from pokercalc.readers.histories import (
    Account,
    Facts,
    Tournament,
    account_of_hands,
    goes_out,
    in_order,
    may_be_one_room,
)

from .inputs import MAX_HANDS
from .models import Review, ReviewedHand

_LOOKED_UP_AT_ONCE = 500  # hands
_MOST_TURNS = 4  # from one file to the other, in the order of play, where one fills the other's gaps


def same_tournament(
    reviews: QuerySet[Review], number: str, tournament: Tournament, rows: Sequence[ReviewedHand]
) -> Review | None:
    """Among one player's `reviews`. `rows` are the tournament's hands."""
    candidates = reviews.filter(tournament=number, counted_in=None)
    if not number:
        identities = [row.identity for row in rows]
        for at in range(0, len(identities), _LOOKED_UP_AT_ONCE):
            alike = ReviewedHand.objects.filter(identity__in=identities[at : at + _LOOKED_UP_AT_ONCE]).values("review")
            if review := candidates.filter(room=tournament.room, pk__in=alike).first():
                return review
        return None
    fitting = [review for review in candidates if _is_the_same(review, tournament, rows)]
    if len(fitting) > 1 and not rows:  # a summary that doesn't name its hero goes by his place
        fitting = [review for review in fitting if review.known().finish == tournament.facts.finish]
    return fitting[0] if fitting else None


def _is_the_same(review: Review, tournament: Tournament, rows: Sequence[ReviewedHand]) -> bool:
    """For one of the same number."""
    stored = set(review.hands.values_list("identity", flat=True)) if rows else set()
    if not rows:
        is_one_room = may_be_one_room(review.room, review.own().hero, tournament.room)
    elif not stored:
        is_one_room = may_be_one_room(tournament.room, tournament.account.hero, review.room)
    else:
        is_one_room = review.room == tournament.room
    if not is_one_room:
        return False
    heroes = {review.own().hero, tournament.account.hero}
    if None not in heroes:
        return len(heroes) == 1
    if not stored or not stored.isdisjoint(row.identity for row in rows):
        return True
    return not _are_two_heroes(list(review.hands.only("review", "hand")), rows)


def _are_two_heroes(stored: Sequence[ReviewedHand], offered: Sequence[ReviewedHand]) -> bool:
    """With no name to go by and no hand in common: they met in a deal, or they played at the same time."""
    deals = [{(row.hand["id"], *row.hand["stacks"]) for row in rows if row.hand["id"]} for rows in (stored, offered)]
    times = sorted((row.hand["time"], bool(row.pk)) for row in (*stored, *offered) if row.hand["time"])
    turns = sum(one[1] != other[1] for one, other in pairwise(times))
    return bool(deals[0] & deals[1]) or turns > _MOST_TURNS


def _without_finish(facts: Facts, account: Account) -> tuple[Facts, Account]:
    """For hands after which the hero entered again."""
    if account.has_summary:
        return facts, account
    return replace(facts, finish=None, prize=None, bounties_won=None), replace(account, outcome=None)


def joined_facts(review: Review, tournament: Tournament, hands: "JoinedHands") -> tuple[Facts, Account]:
    """A summary stands above hands, and later files above earlier ones. But the hero's best place is his last."""
    old = review.known()
    own = review.own()
    new = tournament.facts_for(own.hero)
    other = tournament.account
    if hands.go_on_after(hands.stored):
        old, own = _without_finish(old, own)
    if hands.go_on_after(hands.offered):
        new, other = _without_finish(new, other)
    is_new_better = other.has_summary or not own.has_summary
    better, worse = (new, old) if is_new_better else (old, new)
    facts = better.filled_from(worse)
    if old.finish and new.finish and old.finish != new.finish:
        last = old if old.finish < new.finish else new
        facts = replace(facts, finish=last.finish, prize=last.prize, bounties_won=last.bounties_won)
    entries = max(old.entries or 0, new.entries or 0)
    entrants = max(old.entrants or 0, new.entrants or 0)
    facts = replace(facts, entries=entries or None, entrants=entrants or None)
    account = own.joined(other)
    if hands.stored:  # a part may show too few levels to tell a cash game, and only some of the re-entries
        facts = replace(facts, may_be_cash=old.may_be_cash and new.may_be_cash)
        account = replace(account, comebacks=account_of_hands([row.read() for row in hands.rows]).comebacks)
    return facts, account


class JoinedHands:
    """A review's hands with those of later files, in the order of play. A stored row stays, with all that it holds."""

    def __init__(self, review: Review, offered: Sequence[ReviewedHand]) -> None:
        self._review = review
        self.stored = list(review.hands.defer("grids", "decisions", "table")) if offered else []
        by_identity = {row.identity: row for row in self.stored}
        self.offered = [by_identity.get(row.identity, row) for row in offered]
        self.added = [row for row in self.offered if not row.pk]
        self._completed = [
            (old, row)
            for old, row in zip(self.offered, offered, strict=True)
            if old.hand.get("net") is None and row.hand["net"] is not None
        ]
        self.rows = self.stored
        if self.added:
            # Where hands have neither times nor ids, only their files say which came first.
            leads = bool(self.stored) and any(row is self.stored[0] for row in self.offered)
            parts = (*self.offered, *self.stored) if leads else (*self.stored, *self.offered)
            self.rows = _ordered(list({id(row): row for row in parts}.values()))

    def go_on_after(self, part: Sequence[ReviewedHand]) -> bool:
        """Whether the hero loses all his chips at the end of this part, and is dealt in again."""
        end_of_part = _last_dealt_in(part)
        if end_of_part is None or end_of_part is _last_dealt_in(self.rows):
            return False
        return goes_out(end_of_part.read())

    @property
    def are_changed(self) -> bool:
        return bool(self.added or self._completed)

    def save(self) -> None:
        """The review must then be planned again."""
        self._keep_links()
        self._renumber()
        for row in self.added:
            row.review = self._review
            row.wanted = ""
        ReviewedHand.objects.bulk_create(self.added)
        for old, whole in self._completed:
            old.write(whole.read())
            old.wanted = ""
            old.graded = ""
            old.all_in = None
            old.luck = None
            old.save()

    def _keep_links(self) -> None:
        """A stored hand keeps the number that links know it by, and new ones take those that follow."""
        review = self._review
        unused = count(len(self.stored) + 1)
        link_numbers = [review.link_number(row.number) if row.pk else next(unused) for row in self.rows]
        if link_numbers != sorted(link_numbers):
            review.link_numbers = link_numbers
            review.save(update_fields=["link_numbers"])

    def _renumber(self) -> None:
        by_shift: defaultdict[int, list[int]] = defaultdict(list)
        for number, row in enumerate(self.rows, 1):
            if row.pk and row.number != number:
                by_shift[number - row.number].append(row.pk)
            row.number = number
        if not by_shift:
            return
        # By way of numbers that no hand has, since two may never hold the same.
        hands = self._review.hands
        aside = 100 * MAX_HANDS
        for shift, pks in by_shift.items():
            hands.filter(pk__in=pks).update(number=F("number") + shift + aside)
        hands.filter(number__gt=aside).update(number=F("number") - aside)
        self._review.listed.update(number=Subquery(hands.filter(pk=OuterRef("hand")).values("number")))


def _last_dealt_in(rows: Sequence[ReviewedHand]) -> ReviewedHand | None:
    return next((row for row in reversed(rows) if row.stack is not None), None)


def _ordered(rows: list[ReviewedHand]) -> list[ReviewedHand]:
    hands = [row.read() for row in rows]
    row_of = {id(hand): row for hand, row in zip(hands, rows, strict=True)}
    return [row_of[id(hand)] for hand in in_order(list(hands))]
