"""What a tournament's summary says of it, in each room's layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pokercalc.engine import InputError

from ..payouts.summaries import (
    both_ends,
    is_ots,
    listed_entries,
    listed_prize,
    ots_payouts,
    own_result,
    read_ots,
    read_summary,
)
from .accounts import Account, account_of_summary
from .events import HEAD, LINE, MONEY, SIGNS, Facts, heading_facts, money
from .times import read_time
from .typography import plain_punctuation, plain_spacing

MAX_SUMMARIES = 2000

_SUMMARY = re.compile(
    r"^[ \t]*+(?:(?P<room>PokerStars|Unibet) Tournament #(?P<id>[0-9]{1,30}),"
    r"|Tournament #(?P<gg>[0-9]{1,30}), .{0,200}\s{1,9}Buy-in"
    r"|Winamax Poker - Tournament summary ?: .{0,200}\((?P<winamax>[0-9]{1,30})\)"
    r"|\*{5} [^*\n]{1,40} Tournament Summary \*{5}\s{1,9}Tournament I[Dd]: (?P<cassava>[0-9]{1,30})"
    r"|PokerTracker . Tournament Summary(?:\s{1,9}(?:Site|Game): .{0,60}){0,2}"
    r"\s{1,9}Tournament #: (?P<tracker>[0-9]{1,30}))",
    re.MULTILINE,
)
_ROOMS = {"gg": "GGPoker", "winamax": "Winamax", "cassava": "888poker", "tracker": "PokerTracker"}
_NEXT_HAND = re.compile(r"(?:Hand|Game|GAME) #|Hand History for Game|Winamax Poker - Tournament \"")
_RE_ENTRIES = re.compile(r"^You (?:made|have re-entered) ([0-9]{1,4}) (?:re-entr|time)", re.MULTILINE)
_ONE_ENTRY = re.compile("^You (?:received a total of|have advanced to)", re.MULTILINE)  # GGPoker's, with no re-entries
_BOUNTIES_WON = re.compile(
    rf"^You (?:won (?:.{{1,40}} \+ )?Bounty |collected [0-9]+ bount\w+ for a total of (?:[A-Z]{{3}} )?)({MONEY})",
    re.MULTILINE,
)
_REBUYS = re.compile(
    r"^(?:You made [0-9]+ (?:rebuy|addon)|(?:Rebuy|Add-?[Oo]n)(?: cost)? ?:[^1-9\n]*[1-9])", re.MULTILINE
)


@dataclass(frozen=True)
class Summary:
    room: str
    tournament: str
    facts: Facts
    places: tuple[tuple[str, int, float], ...] = ()  # name, place and prize, where it doesn't say who the hero is
    no_payouts: InputError | None = None  # why its list of prizes was not taken
    hero: str | None = None  # which name of `places` it is, where the summary says
    account: Account = field(default_factory=Account)


def read_summaries(text: str) -> Iterator[Summary]:
    if is_ots(text):
        yield _from_ots(text)
        return
    text = plain_punctuation(plain_spacing(text))
    for start, after in pairwise([*_SUMMARY.finditer(text), None]):
        if start:
            piece = _NEXT_HAND.split(text[start.start() : after and after.start()], maxsplit=1)[0]
            group = str(start.lastgroup)  # the one that holds the tournament's number
            yield _from_text(piece, start["room"] or _ROOMS[group], start[group])


def _from_text(text: str, room: str, tournament: str) -> Summary:
    lines = text.splitlines()
    facts = heading_facts(text, room).filled_from(_entries_and_bounties(both_ends(lines)))
    refusal = None
    fee = re.search(r"^Fee: (.{1,30})$", text[:HEAD], re.MULTILINE)
    if fee:  # PokerTracker's is on its own line
        amount = money(fee[1])
        facts = replace(facts, buy_in=None if facts.buy_in is None or amount is None else facts.buy_in + amount)
    try:
        own = own_result(lines)
        # Winamax writes one for each entry, with the field as it stood then.
        entrants = None if "Late Registration" in lines[0] else own.entrants
        facts = replace(facts, entrants=entrants or None, finish=own.place or None, prize=own.prize)
        if room == "PokerStars":
            facts = facts.filled_from(_from_rows(text, facts))
        payouts = read_summary(lines)
        if payouts and payouts.unit == "amount":
            facts = replace(facts, payouts=payouts.prizes)
            if own.place and own.prize is None:
                facts = replace(facts, prize=sum(payouts.prizes[own.place - 1 : own.place]))
    except InputError as error:
        refusal = None if error.code.startswith("own_") else error.with_traceback(None)
    return Summary(room, tournament, facts, no_payouts=refusal, account=account_of_summary(text, room, facts))


def _entries_and_bounties(text: str) -> Facts:
    re_entries = _RE_ENTRIES.search(text)
    bounties = _BOUNTIES_WON.search(text)
    entries = None
    if re_entries:
        entries = 1 + int(re_entries[1])
    elif _ONE_ENTRY.search(text):
        entries = 1
    return Facts(
        entries=entries,
        bounties_won=money(bounties[1]) if bounties else None,
        has_rebuys=bool(_REBUYS.search(text)),
    )


def _from_rows(text: str, known: Facts) -> Facts:
    rows = listed_entries(text)
    return Facts(
        prize=listed_prize(text, known.finish) if known.finish else None,
        all_entries=rows if known.entrants and rows >= known.entrants else None,  # fewer is a list that was cut
    )


def _from_ots(text: str) -> Summary:
    ots = read_ots(text)
    rows = ots.tournament_finishes_and_winnings
    parts = (ots.buyin_amount, ots.fee_amount, ots.bounty_fee_amount)
    facts = Facts(
        name=ots.tournament_name[:LINE] or None,
        currency=SIGNS.get(ots.currency, ots.currency[:8]) or None,
        buy_in=None if ots.buyin_amount is None else round(sum(filter(None, parts)), 6),
        bounty=ots.bounty_fee_amount or None,
        entrants=ots.player_count or None,
        all_entries=len(rows) if len(rows) > ots.player_count > 0 else None,
    )
    tournament = str(ots.tournament_number).removeprefix("T#")[:LINE]
    hero = None if ots.hero_player_name == "Hero" else ots.hero_player_name
    account = Account(hero=hero, started=read_time((ots.start_date_utc or "")[:LINE]), has_summary=True)
    try:
        payouts = ots_payouts(ots).prizes
    except InputError as error:  # then those who play on have places that mean nothing
        return Summary("WPN", tournament, facts, no_payouts=error.with_traceback(None), account=account)
    places = tuple((row.player_name, row.finish_position, row.prize) for row in rows)
    return Summary(
        "WPN", tournament, replace(facts, payouts=payouts), places, hero=ots.hero_player_name, account=account
    )
