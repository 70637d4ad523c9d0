"""Whole tournaments, from any number of histories and summaries."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import pairwise

from pokercalc.engine import InputError

from .accounts import Account, account_of_hands, hero_name
from .events import Facts, Finish, finishes, heading_facts
from .files import MAX_HANDS, MAX_UNREAD, scan_hands
from .hand import Hand, HandFile, Label
from .kinds import with_kind
from .record import chips
from .rooms import WORDINGS
from .summaries import MAX_SUMMARIES, Summary, read_summaries

_FIRST_LEVEL = re.compile(r"(?:Level|N[ií]vel):? ?(?:1|I)\b")

_ROOMS = {wording.room for wording in WORDINGS}

_Key = tuple[str | None, str | int]  # the room and the tournament's number. With no number, a file is a tournament


@dataclass(frozen=True)
class Unread:
    file: int  # from 0
    part: int | str | None  # a hand's number, "payouts" for the prizes of a summary, or None for the whole file
    cause: InputError
    room: str | None = None  # these three are None where the file doesn't tell them
    tournament: str | None = None
    hand_id: str | None = None


@dataclass(frozen=True)
class Tournament:
    room: str
    id: str | None
    hands: tuple[Hand, ...]  # in the order of play; none where there is only a summary
    facts: Facts
    unread: tuple[Unread, ...] = field(default=(), compare=False)  # those of `Histories.unread` that are its hands
    account: Account = field(default_factory=Account, compare=False)
    summaries: tuple[Summary, ...] = field(default=(), compare=False, repr=False)

    def facts_for(self, hero: str | None) -> Facts:
        """With this player's finish, where a summary lists everyone and doesn't say whose it is."""
        if self.hands or self.facts.finish:
            return self.facts
        own = _summed_up(self.summaries, hero)
        return replace(self.facts, finish=own.finish, prize=own.prize) if own.finish else self.facts


@dataclass
class Histories:
    tournaments: list[Tournament] = field(default_factory=list)  # the earliest first
    as_written: list[Hand] = field(default_factory=list)  # in the files' order, duplicates included
    unread: list[Unread] = field(default_factory=list)
    asks_hero: tuple[str, ...] = ()

    @property
    def hands(self) -> list[Hand]:
        return [hand for tournament in self.tournaments for hand in tournament.hands]

    @property
    def duplicates(self) -> int:
        return len(self.as_written) - len(self.hands)


def read_tournaments(texts: Sequence[str], hero: str = "") -> Histories:
    """Where nothing can be read, the first cause is raised."""
    found = Histories()
    summaries: list[Summary] = []
    groups: defaultdict[_Key, list[Hand]] = defaultdict(list)
    for file, text in enumerate(texts):
        has_summary = _take_summaries(found, summaries, file, text)
        read = scan_hands(text, hero)
        if not (read.hands or read.unread or has_summary):
            found.unread.append(Unread(file, None, InputError("history_unknown")))
        found.as_written += read.hands
        if len(found.as_written) > MAX_HANDS:
            raise InputError("history_too_many_hands", limit=MAX_HANDS)
        room_left = max(MAX_UNREAD - len(found.unread), 0) if read.hands else 1
        found.unread += _unread_hands(read, file)[:room_left]
        found.asks_hero = tuple(dict.fromkeys(found.asks_hero + read.asks_hero))
        for hand in read.hands:
            groups[hand.room, hand.tournament or file].append(hand)
    if not (groups or summaries):
        causes = (unread.cause for unread in found.unread if unread.cause.code != "history_unknown")
        raise next(causes, InputError("history_unknown"))
    found.tournaments = _gather(groups, summaries, found.unread)
    return found


def _unread_hands(read: HandFile, file: int) -> list[Unread]:
    """A file with no hand that can be read is reported once, by its first cause."""
    if read.unread and not read.hands:
        first = read.labels[0]
        alike = all(label.tournament == first.tournament for label in read.labels)
        hand_id = first.id if len(read.labels) == 1 else None
        return [Unread(file, None, read.unread[0][1], first.room, first.tournament if alike else None, hand_id)]
    played = {Label(hand.room, hand.tournament) for hand in read.hands}
    unread = []
    for (number, cause), label in zip(read.unread, read.labels, strict=True):
        # A hand too damaged to name its tournament is taken for one of the file's, if that has just one.
        is_nameless = not label.tournament and cause.code != "history_cash_game"
        owner = next(iter(played)) if is_nameless and len(played) == 1 else label
        unread.append(Unread(file, number, cause, owner.room, owner.tournament, label.id))
    return unread


def _take_summaries(found: Histories, summaries: list[Summary], file: int, text: str) -> bool:
    before = len(summaries)
    try:
        for summary in read_summaries(text):
            summaries.append(summary)
            if len(summaries) > MAX_SUMMARIES:
                break
            if summary.no_payouts:
                found.unread.append(Unread(file, "payouts", summary.no_payouts))
    except InputError as error:
        found.unread.append(Unread(file, None, error.with_traceback(None)))
        return True
    if len(summaries) > MAX_SUMMARIES:
        raise InputError("too_many_summaries", limit=MAX_SUMMARIES)
    return len(summaries) > before


def _gather(groups: dict[_Key, list[Hand]], summaries: list[Summary], unread: list[Unread]) -> list[Tournament]:
    missing: defaultdict[_Key, list[Unread]] = defaultdict(list)
    for each in unread:
        missing[each.room, each.tournament or each.file].append(each)
    by_id: defaultdict[str | None, list[Summary]] = defaultdict(list)
    for summary in summaries:
        by_id[summary.tournament].append(summary)
    played: list[tuple[_Key, tuple[Hand, ...]]] = []
    seen: set[Hashable] = set()
    for key, group in groups.items():
        for his in _by_hero(group):
            unseen = _unseen(his, seen)
            if unseen:
                played.append((key, in_order(unseen)))
    if all(hands[0].time for _key, hands in played):
        played.sort(key=lambda each: str(each[1][0].time))
    tournaments = []
    for key, hands in played:
        room = hands[0].room
        number = hands[0].tournament
        own = _take_own(by_id[number], room, account_of_hands(hands).hero)
        tournaments.append(_tournament(room, number, hands, own, missing[key]))
    for number, left in by_id.items():
        while left:
            room = left[0].room
            own = _take_own(left, room, left[0].account.hero)
            tournaments.append(_tournament(room, number, (), own, missing[room, number or ""]))
    return tournaments


def may_be_one_room(of_hands: str, hero: str | None, of_summary: str) -> bool:
    """A tracker's files name the tracker. A converter writes any room's hands as PokerStars', with a nameless hero."""
    is_converted = of_hands == "PokerStars" and hero is None
    return of_hands == of_summary or is_converted or not {of_hands, of_summary} <= _ROOMS


def _by_hero(hands: list[Hand]) -> list[list[Hand]]:
    """A coach may upload two students' hands of one tournament. A hand with no hero goes with the one before it."""
    hero = next(filter(None, map(hero_name, hands)), None)
    if not hands[0].tournament:
        return [hands]
    by_hero = defaultdict(list)
    for hand in hands:
        hero = hero_name(hand) or hero
        by_hero[hero].append(hand)
    return list(by_hero.values())


def _take_own(summaries: list[Summary], room: str, hero: str | None) -> list[Summary]:
    """Takes this hero's at this room out of the summaries of one number."""
    own: list[Summary] = []
    others: list[Summary] = []
    for summary in summaries:
        is_his = hero is None or summary.account.hero in (None, hero)
        if is_his and may_be_one_room(room, hero, summary.room):
            own.append(summary)
        else:
            others.append(summary)
    summaries[:] = others
    return own


def _tournament(
    room: str, number: str | None, hands: tuple[Hand, ...], summaries: list[Summary], unread: list[Unread]
) -> Tournament:
    facts = _summed_up(summaries, next((hand.names[hand.hero] for hand in hands if hand.hero is not None), None))
    if hands:
        facts = facts.filled_from(_from_hands(hands))
    account = reduce(Account.joined, (summary.account for summary in summaries), account_of_hands(hands))
    return Tournament(room, number, hands, with_kind(facts, room, hands), tuple(unread), account, tuple(summaries))


def _unseen(hands: list[Hand], seen: set[Hashable]) -> list[Hand]:
    """Of two copies, one that is whole is kept. An id alone won't do, since converters repeat them."""
    kept = []
    for hand in sorted(hands, key=lambda hand: hand.net is None):
        deal = hand.id or (hand.time, hand.names, hand.preflop)
        key = (hand.room, hand.tournament, deal, hand.stacks, hand.hero_cards)
        if key not in seen:
            seen.add(key)
            kept.append(hand)
    chosen = set(map(id, kept))
    return [hand for hand in hands if id(hand) in chosen]


def in_order(hands: list[Hand]) -> tuple[Hand, ...]:
    """By time, then by id, then as written. When clocks go back the times mislead, and the stacks show it."""
    if all(hand.id and hand.id[-1].isdigit() for hand in hands):
        hands.sort(key=lambda hand: (len(hand.id or ""), hand.id))
    if all(hand.time for hand in hands):
        by_time = sorted(hands, key=lambda hand: str(hand.time))
        if _links(by_time) >= _links(hands):
            return tuple(by_time)
    return tuple(hands)


def _links(hands: list[Hand]) -> int:
    """How many of the hands leave their winner with a stack that the next one starts with."""
    links = 0
    for hand, following in pairwise(hands):
        if hand.net:
            won, stack = max(zip(hand.net, hand.stacks, strict=True))
            links += chips(stack + won) in following.stacks
    return links


def _summed_up(summaries: Sequence[Summary], hero: str | None) -> Facts:
    """After a re-entry or a second save, the summary of the largest field and the best place is the last word."""
    facts = Facts()
    for summary in sorted(summaries, key=lambda each: (-(each.facts.entrants or 0), each.facts.finish or 0)):
        own = summary.facts
        name_here = hero or summary.hero
        places = [(place, prize) for name, place, prize in summary.places if name == name_here and place > 0]
        if places:
            own = replace(own, finish=min(places)[0], prize=min(places)[1])
        facts = facts.filled_from(replace(own, prize=None) if facts.finish else own)
    # Winamax writes a summary for each entry.
    entries = {summary.facts.finish: summary.facts for summary in summaries if summary.room == "Winamax"}
    entries.pop(None, None)
    if len(entries) > 1:
        bounties = [entry.bounties_won for entry in entries.values() if entry.bounties_won is not None]
        facts = replace(facts, entries=len(entries), bounties_won=round(sum(bounties), 6) if bounties else None)
    return facts


def _from_hands(hands: Sequence[Hand]) -> Facts:
    first = hands[0]
    last = hands[-1]
    facts = heading_facts(last.heading, last.room)
    if not first.tournament:  # then the hands may be of several
        return Facts(name=facts.name, currency=facts.currency, buy_in=facts.buy_in)
    ends = [(hand, found) for hand, found in zip(hands, map(finishes, hands), strict=True) if found]
    # An earlier finish was followed by a re-entry.
    played = next((hand for hand in reversed(hands) if hand.hero is not None), last)
    own = next((finish for finish in finishes(played) if finish.player == played.hero), None)
    payouts = _payouts([found for _, found in ends])
    stack = _starting_stack(first)
    prize = None
    if own:
        prize = 0 if own.unpaid and payouts else own.prize
    return facts.filled_from(
        Facts(
            starting_stack=stack,
            entrants=_entrants(first, ends) if stack else None,
            finish=own.place if own else None,
            prize=prize,
            payouts=payouts,
        )
    )


def _starting_stack(first: Hand) -> float | None:
    """Two stacks can be level by chance at any time."""
    level = len({*first.stacks, *first.absent}) == 1
    return first.stacks[0] if level and (len(first.stacks) > 2 or _FIRST_LEVEL.search(first.heading)) else None


def _entrants(first: Hand, ends: list[tuple[Hand, list[Finish]]]) -> int | None:
    """Known where the first table proves to be the whole field: its first player out is last, with no chips added."""
    if not ends:
        return None
    hand, found = ends[0]
    field_size = len(first.stacks + first.absent)
    same_chips = round(sum(hand.stacks + hand.absent) - sum(first.stacks + first.absent)) == 0
    is_last = max(finish.place for finish in found) == len(hand.stacks + hand.absent) == field_size
    return field_size if same_chips and is_last else None


def _payouts(ends: list[list[Finish]]) -> tuple[float, ...] | None:
    """Only where every place is seen, from the first down to one that won nothing."""
    by_place: defaultdict[int, list[tuple[int, Finish]]] = defaultdict(list)
    for hand, found in enumerate(ends):
        for finish in found:
            by_place[finish.place].append((hand, finish))
    prizes: list[float] = []
    while len(prizes) + 1 in by_place:
        tied = by_place[len(prizes) + 1]
        if all(finish.unpaid for _, finish in tied):
            return tuple(prizes) if prizes and all(above >= below for above, below in pairwise(prizes)) else None
        # Joint winners, as in a double-or-nothing, each get a whole prize. Lower down a tie splits unequal ones.
        alike = len({(hand, finish.prize) for hand, finish in tied}) == 1
        prize = tied[0][1].prize
        if not prize or not alike or (prizes and len(tied) > 1):
            return None
        prizes += [prize] * len(tied)
    return None
