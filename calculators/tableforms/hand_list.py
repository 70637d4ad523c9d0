"""The hands of the files that were read, to pick from, and what the files say of each tournament."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.fields import short_name
from calculators.core.inputs import Amounts
from calculators.core.payouts import spell_payouts
from calculators.core.wording import word
from pokercalc.engine.table import positions
from pokercalc.readers.histories import Hand, Histories, TextFile, Tournament

from .played import PlayedHand, played_hand

_MOST_REPORTED = 20
_MOST_DESCRIBED = 20
_LONGEST_REPEATED = 1000  # characters of prizes. Longer ones go with a tournament's first hand alone


class ListedHand(PlayedHand):
    """Each option carries all that it fills in, so that the server keeps nothing of the file."""

    absent: Amounts = ()
    tournament: str = ""
    payouts: str = ""
    currency: str = ""


@dataclass(frozen=True)
class HandGroup:
    title: str
    options: list[tuple[str, str]]


@dataclass(frozen=True)
class HandList:
    groups: list[HandGroup]
    facts: list[tuple[str, str]]  # a tournament's title, and what is known of it
    notes: list[str]

    @property
    def count(self) -> int:
        return sum(len(group.options) for group in self.groups)


def hand_list(found: Histories, files: Sequence[TextFile]) -> HandList:
    # Hands keep their numbers in a file that is in order, since those that were not read are reported by them.
    as_numbered = len(files) == 1 and all(one.number < other.number for one, other in pairwise(found.hands))
    groups = []
    for tournament in found.tournaments if len(found.hands) + len(found.unread) > 1 else ():
        options = [
            (listed.model_dump_json(exclude_defaults=True), _label(hand.number if as_numbered else turn, hand))
            for turn, (hand, listed) in enumerate(zip(tournament.hands, listed_hands(tournament), strict=True), 1)
        ]
        if options:
            groups.append(HandGroup(title(tournament), options))
    described = [(title(each), _word_facts(each)) for each in found.tournaments[:_MOST_DESCRIBED]]
    facts = [(heading, known) for heading, known in described if known]
    notes = word_unread(found, files) + word_duplicates(found)
    more = len(found.tournaments) - _MOST_DESCRIBED
    if more > 0:
        notes.append(gettext("More tournaments, not described here: {count}.").format(count=figures.amount(more)))
    return HandList(groups, facts, notes)


def listed_hands(tournament: Tournament) -> Iterator[ListedHand]:
    payouts = spell_payouts(tournament.facts.payouts or ())
    for hand in tournament.hands:
        yield ListedHand(
            **dict(played_hand(hand)),
            absent=hand.absent,
            tournament=short_name(tournament.id or ""),
            payouts=payouts,
            currency=(tournament.facts.currency or "") if payouts else "",
        )
        payouts = payouts if len(payouts) <= _LONGEST_REPEATED else ""


def title(tournament: Tournament) -> str:
    number = short_name(tournament.id or "")
    parts = (tournament.room, short_name(tournament.facts.name or ""), f"#{number}" if number.isdigit() else number)
    return " · ".join(filter(None, parts))


def word_unread(found: Histories, files: Sequence[TextFile]) -> list[str]:
    sentences = []
    for unread in found.unread[:_MOST_REPORTED]:
        part = unread.part
        cause = unread.cause
        if isinstance(part, int):
            sentence = gettext("Hand {number} was not read. {cause}").format(
                number=figures.amount(part), cause=word(cause)
            )
        elif part:
            sentence = gettext("The prizes of a summary were not read. {cause}").format(cause=word(cause))
        elif cause.code == "history_unknown":
            sentence = gettext("No hands and no summary were recognised in this file.")
        else:
            sentence = gettext("This file was not read. {cause}").format(cause=word(cause))
        sentences.append(f"{short_name(files[unread.file].name)}: {sentence}" if len(files) > 1 else sentence)
    more = len(found.unread) - len(sentences)
    if more:
        sentences.append(gettext("More hands that were not read: {count}.").format(count=figures.amount(more)))
    return sentences


def word_duplicates(found: Histories) -> list[str]:
    count = found.duplicates
    return [gettext("Repeated hands left out: {count}.").format(count=figures.amount(count))] if count else []


def _label(number: int, hand: Hand) -> str:
    if hand.hero is None:
        players = gettext("{players} players, big blind {chips}")
        return f"{number} · " + players.format(players=len(hand.stacks), chips=figures.amount(hand.big_blind))
    depth = figures.fixed(hand.stacks[hand.hero] / hand.big_blind, 1)
    return f"{number} · {hand.hero_cards or figures.DASH} · {positions(len(hand.stacks))[hand.hero]} · {depth} bb"


def _word_facts(tournament: Tournament) -> str:
    facts = tournament.facts
    cash = partial(figures.cash, sign=facts.currency or "")
    more_entries = None if facts.all_entries == facts.entrants else facts.all_entries
    known: list[tuple[str, float | None, Callable[[float], str]]] = [
        (gettext("buy-in: {figure}"), facts.buy_in, cash),
        (gettext("bounty: {figure}"), facts.bounty, cash),
        (gettext("starting stack: {figure}"), facts.starting_stack, figures.amount),
        (gettext("entrants: {figure}"), facts.entrants, figures.amount),
        (gettext("entries with re-entries: {figure}"), more_entries, figures.amount),
        (gettext("places paid: {figure}"), len(facts.payouts) if facts.payouts else None, figures.amount),
        (gettext("your place: {figure}"), facts.finish, figures.amount),
        (gettext("your prize: {figure}"), facts.prize, cash),
        (gettext("your bounties: {figure}"), facts.bounties_won, cash),
        (gettext("your entries: {figure}"), facts.entries, figures.amount),
    ]
    return " · ".join(words.format(figure=write(fact)) for words, fact, write in known if fact is not None)
