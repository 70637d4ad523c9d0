"""What is known of a tournament, and from it the table that each of its hands is graded at."""

import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, mode
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from django.utils.functional import cached_property
from pydantic import Field, TypeAdapter

from calculators.core.inputs import Amounts, Count, Inputs, Name, SomeAmounts
from calculators.core.payouts import is_about_100
from calculators.tableforms.inputs import MAX_CURRENCY_LENGTH
from calculators.tableforms.played import PlayedMoves, played_moves
from pokercalc.engine import MAX_PLAYERS, MAX_SEATS, InputError, NextLevel, Notice, PreflopSpot, check_amount
from pokercalc.engine.icm import assumed_stacks, check_payouts, usual_payouts
from pokercalc.engine.preflop import future_seconds
from pokercalc.engine.table import level_of, most_future_hands
from pokercalc.readers.histories import SIGNS, Facts, Hand

from .field import TournamentField

MAX_HANDS = 3000  # in one tournament; the longest real ones have about half as many
_SECONDS_PER_HAND = 0.5  # to grade one, with no look ahead
_FEE = 0.09  # the usual share of a buy-in that the room keeps
_SPOT = TypeAdapter(PreflopSpot)

Source: TypeAlias = Literal["given", "files", "table", "finish", "buy_in", "usual", "unknown"]
Subject: TypeAlias = Literal["prizes", "field", "bounties"]


class Settings(Inputs):
    """What the user has said of a tournament. Whatever is left empty comes from the files."""

    payouts: Amounts = ()
    prize_pool: float | None = None
    currency: Annotated[Name, Field(max_length=MAX_CURRENCY_LENGTH, description="The sign of these prizes.")] = ""
    usual_ladder: bool = Field(default=False, description="Estimate unknown prizes from the entries and the buy-in.")
    buy_in: float | None = Field(default=None, description="Of one entry, with the fee and the bounty.")
    entrants: Annotated[int, Field(ge=2, le=MAX_PLAYERS)] | None = Field(default=None, description="With re-entries.")
    starting_stack: float | None = None
    extra_chips: float | None = Field(default=None, description="From everybody's rebuys and add-ons.")
    finish: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] | None = None
    bounty: float | None = Field(default=None, description="The whole of it on each head at the start; 0 for none.")
    bounty_cash_share: float | None = Field(default=None, description="By default 0.5, or 1 in a plain knockout.")
    game: Literal["tournament", "cash"] | None = Field(default=None, description="A cash game is graded in chips.")
    future_hands: int = Field(default=1, description="Hands to look ahead, once the whole field is at the table.")

    def over(self, facts: Facts) -> Facts:
        """The tournament with these figures in place of the files'. The prizes stay the files'."""
        given = Facts(
            buy_in=self.buy_in,
            bounty=self.bounty,
            starting_stack=self.starting_stack or None,
            all_entries=self.entrants or facts.all_entries or facts.entrants,
            extra_chips=self.extra_chips,
            finish=self.finish,
        )
        return given.filled_from(facts)


class HandSettings(Inputs):
    """What the user has said of one hand."""

    players_left: Count | None = None
    bounties: SomeAmounts = ()  # by seat; None keeps the history's or the estimate


@dataclass(frozen=True)
class Basis:
    """What all of a review's hands are graded on."""

    payouts: tuple[float, ...]  # empty in chips
    prize_pool: float | None
    sources: dict[Subject, Source]
    notices: list[Notice]
    in_percent: bool = False  # the prizes are percentages of a pool that isn't known

    @property
    def in_money(self) -> bool:
        return bool(self.payouts)

    @property
    def is_estimate(self) -> bool:
        """Whether the prizes are a usual ladder, and not the real ones."""
        return self.in_money and self.sources.get("prizes") == "usual"

    @cached_property
    def prizes_key(self) -> int:
        """It stands for the prizes, since there may be thousands."""
        return hash(self.payouts)


@dataclass(frozen=True, repr=False)
class Task:
    """All that one hand's grades depend on. The stacks at other tables are spread out only for a solve."""

    spot: PreflopSpot
    players_left: int | None  # None in chips
    assumed_players: int
    assumed_chips: float
    played: PlayedMoves | None
    prizes_key: int

    def __repr__(self) -> str:
        return f"Task({self.key})"

    def stored(self) -> dict[str, Any]:
        """Without what the hand and the review's basis hold."""
        spot = _SPOT.dump_python(replace(self.spot, payouts=()), mode="json", exclude_defaults=True)
        field = {name: getattr(self, name) for name in ("players_left", "assumed_players", "assumed_chips")}
        return {"spot": spot, **field}

    @classmethod
    def restored(cls, stored: dict[str, Any], hand: Hand, basis: Basis) -> Self:
        spot = replace(_SPOT.validate_python(stored["spot"]), payouts=basis.payouts)
        return cls(
            spot=spot,
            players_left=stored["players_left"],
            assumed_players=stored["assumed_players"],
            assumed_chips=stored["assumed_chips"],
            played=_played(hand),
            prizes_key=basis.prizes_key,
        )

    @property
    def key(self) -> str:
        """It changes when, and only when, the hand must be graded again."""
        written = f"{json.dumps(self.stored(), sort_keys=True)} {self.played!r} {self.prizes_key}"
        return hashlib.sha256(written.encode()).hexdigest()[:32]

    @property
    def priority(self) -> int:
        """Lowest first: hands in which the hero put chips in, then the rest, and of each the quickest to solve."""
        if self.played is None:
            return 0
        hero = self.played.hero
        stacks = self.spot.stacks
        entered = {move.seat for move in self.played.moves if move.kind in ("call", "raise")}
        seats = len(stacks) - min(entered | {hero})
        depth = stacks[hero] / self.spot.big_blind
        return 2000 * (hero not in entered) + 100 * seats + round(min(depth, 99))

    @property
    def seconds(self) -> float:
        """About how long the grading takes."""
        ahead = self.spot.future_hands
        return _SECONDS_PER_HAND + (future_seconds(len(self.spot.stacks), ahead) if ahead else 0)

    def table(self) -> PreflopSpot:
        if not self.assumed_players:
            return self.spot
        assumed = assumed_stacks(self.assumed_players, self.assumed_chips).round(2).tolist()
        return replace(self.spot, other_stacks=(*self.spot.other_stacks, *assumed))


class Plan(NamedTuple):
    basis: Basis
    tasks: list[Task]


def _played(hand: Hand) -> PlayedMoves | None:
    return None if hand.hero is None else played_moves(hand, hand.hero)


def _check(settings: Settings, by_hand: Mapping[int, HandSettings], hands: Sequence[Hand]) -> None:
    if len(hands) > MAX_HANDS:
        raise InputError("review_too_long", "history", limit=MAX_HANDS)
    if settings.payouts:
        check_payouts(settings.payouts)
    for name in ("prize_pool", "buy_in", "starting_stack", "extra_chips", "bounty", "bounty_cash_share"):
        check_amount(getattr(settings, name) or 0, name)
    if (settings.bounty_cash_share or 0) > 1:
        raise InputError("share_above_one", "bounty_cash_share")
    if settings.future_hands < 0:
        raise InputError("negative", "future_hands")
    for at, own in by_hand.items():
        seated = len(hands[at].stacks + hands[at].absent)
        if own.players_left is not None and own.players_left < seated:
            raise InputError("fewer_than_listed", "players_left", count=seated)
        if (own.players_left or 0) > MAX_PLAYERS:
            raise InputError("too_large", "players_left", limit=MAX_PLAYERS)
        for bounty in own.bounties:
            check_amount(bounty or 0, "bounties")


def check_entered(settings: Settings, facts: Facts, seats: int) -> None:
    """For what is typed or sent now, at a table of `seats`. A stored review may fail this, and must still open."""
    event = settings.over(facts)
    entries = event.all_entries
    if settings.entrants and settings.entrants < seats:
        raise InputError("fewer_entries_than_seats", "entrants", count=seats)
    if entries and event.finish and event.finish > entries and (settings.finish or settings.entrants):
        field = "finish" if settings.finish else "entrants"
        raise InputError("place_beyond_entries", field, place=event.finish, entries=entries)
    if settings.usual_ladder and not settings.payouts and not usual_ladder(event, settings.prize_pool):
        if not entries:
            raise InputError("ladder_needs_entries", "entrants")
        raise InputError("ladder_needs_pool", "buy_in")


def check_players_left(count: int | None, event: Facts) -> None:
    """As `check_entered`, for one hand."""
    if count and event.all_entries and count > event.all_entries:
        raise InputError("more_left_than_entries", "players_left", entries=event.all_entries)


def usual_ladder(event: Facts, prize_pool: float | None) -> tuple[float, ...]:
    """Empty where too little is known."""
    entries = event.all_entries or 0
    rebuys = (event.extra_chips or 0) / event.starting_stack if event.starting_stack else 0
    for_prizes = (event.buy_in or 0) * (1 - _FEE) - (event.bounty or 0)
    try:
        payouts = usual_payouts(entries, prize_pool or (entries + rebuys) * for_prizes)
    except InputError:
        return ()
    return payouts if all(payouts) else ()


def _prizes(settings: Settings, event: Facts) -> tuple[tuple[float, ...], Source]:
    if settings.payouts:
        return settings.payouts, "given"
    if event.payouts and not event.was_deal:
        return event.payouts, "files"
    if settings.usual_ladder and (ladder := usual_ladder(event, settings.prize_pool)):
        return ladder, "usual"
    return (), "unknown"


def sign_of(currency: str | None) -> str:
    """So that "usd" and "$" are one currency."""
    written = (currency or "").upper()
    return SIGNS.get(written, written)


def are_two_currencies(one: str | None, other: str | None) -> bool:
    return bool(one and other) and sign_of(one) != sign_of(other)


def _bounty_source(hands: Sequence[Hand], settings: Settings, event: Facts) -> Source | None:
    """None for a tournament with no bounties."""
    if any(hand.bounties for hand in hands):
        return "files"
    if event.bounty:
        return "given" if settings.bounty else "buy_in"
    return "unknown" if event.knockout and settings.bounty is None else None


def _cash_share(settings: Settings, event: Facts) -> float:
    if settings.bounty_cash_share is not None:
        return settings.bounty_cash_share
    return 1 if event.knockout == "plain" else 0.5


def _estimated_heads(bounty: float, cash_share: float, entries: float, counts: Sequence[int]) -> list[float]:
    """For each hand. In a progressive knockout the part that is not paid out gathers on those who are left."""
    if cash_share == 1:
        return [bounty] * len(counts)
    return [round(bounty * math.sqrt(entries / count), 4) for count in counts]


def _heads(hand: Hand, own: HandSettings, estimate: float) -> tuple[float, ...]:
    written = hand.bounties or (estimate,) * len(hand.stacks)
    given = (*own.bounties, *[None] * len(written))
    heads = tuple(head if typed is None else typed for head, typed in zip(written, given, strict=False))
    return heads if any(heads) else ()


def _looking_ahead(spot: PreflopSpot, future_hands: int, hands: Sequence[Hand]) -> PreflopSpot:
    """A small blind that is missing from this hand is back in the next."""
    if future_hands > (limit := most_future_hands(len(spot.stacks))):
        raise InputError("too_many_future_hands", "future_hands", limit=limit, count=len(spot.stacks))
    level = None
    if not spot.small_blind:
        posted = [hand.small_blind for hand in hands if hand.big_blind == spot.big_blind and hand.small_blind]
        level = replace(NextLevel(**level_of(spot)), small_blind=mode(posted or [spot.big_blind / 2]))
    return replace(spot, future_hands=future_hands, next_level=level)


def _in_chips(hands: Sequence[Hand], sources: dict[Subject, Source], notices: list[Notice]) -> Plan:
    basis = Basis((), None, sources, notices)
    spots = [PreflopSpot(stacks=hand.stacks, model="chips", **level_of(hand)) for hand in hands]
    tasks = [Task(spot, None, 0, 0.0, _played(hand), basis.prizes_key) for spot, hand in zip(spots, hands, strict=True)]
    return Plan(basis, tasks)


def _bounties_elsewhere(heads: tuple[float, ...], left: int, settings: Settings) -> float:
    """Until somebody is out, the bounties in play are those that the entries began with. Later they are estimated."""
    if settings.bounty and left == settings.entrants:
        return max(settings.bounty * left - math.fsum(heads), 0)
    return fmean(heads) * (left - len(heads)) if heads else 0


def _in_money(
    hand: Hand, basis: Basis, chips: float, left: int, heads: tuple[float, ...], elsewhere: float, cash_share: float
) -> Task:
    seated = hand.stacks + hand.absent
    others = left - len(seated)
    # A count that was given may leave no chips for the rest.
    rest = max(chips - sum(seated), others * hand.big_blind) if others else 0
    spot = PreflopSpot(
        stacks=hand.stacks,
        **level_of(hand),
        payouts=basis.payouts,
        prize_pool=basis.prize_pool,
        other_stacks=hand.absent,
        bounties=heads,
        other_bounties=elsewhere,
        bounty_cash_share=cash_share if heads or elsewhere else 0.5,
    )
    return Task(spot, left, others, rest, _played(hand), basis.prizes_key)


def plan(hands: Sequence[Hand], facts: Facts, settings: Settings, by_hand: Mapping[int, HandSettings]) -> Plan:
    """`by_hand` counts from 0. While anything that the money needs is unknown, it is in chips. May raise InputError."""
    _check(settings, by_hand, hands)
    if not hands:  # a summary alone
        return _in_chips(hands, {}, [])
    if settings.game == "cash":
        return _in_chips(hands, {}, [Notice("cash_game")])
    event = settings.over(facts)
    payouts, prizes_source = _prizes(settings, event)
    if event.may_be_cash and not (settings.game or payouts):
        return _in_chips(hands, {}, [Notice("may_be_cash")])

    given_counts = {at: own.players_left for at, own in by_hand.items() if own.players_left}
    field = TournamentField(hands, event, given_counts, len(payouts))
    is_field_given = field.source == "files" and settings.entrants
    sources: dict[Subject, Source] = {"prizes": prizes_source, "field": "given" if is_field_given else field.source}
    if bounty_source := _bounty_source(hands, settings, event):
        sources["bounties"] = bounty_source
    if not (payouts and field.chips) or bounty_source == "unknown":
        notices = field.notices([]) if payouts else [Notice("prizes_of_a_deal" if event.payouts else "prizes_unknown")]
        if bounty_source:
            notices.append(Notice("bounty_unknown" if bounty_source == "unknown" else "bounties_left_out"))
        return _in_chips(hands, sources, notices)
    are_bounties_read = bounty_source in ("files", "buy_in")
    if are_bounties_read and prizes_source != "files" and are_two_currencies(settings.currency, facts.currency):
        currencies = {"prizes": settings.currency, "bounties": facts.currency}
        return _in_chips(hands, sources, [Notice("two_currencies", currencies)])

    counts = field.players_left()
    notices = [Notice("prizes_estimated")] if prizes_source == "usual" else []
    notices += field.notices(counts)
    pool = settings.prize_pool if prizes_source == "given" else None
    in_percent = prizes_source == "given" and pool is None and is_about_100(payouts)
    cash_share = _cash_share(settings, event)
    estimates = [0.0] * len(hands)
    if bounty_source and in_percent:
        notices.append(Notice("bounties_left_out"))
    elif event.bounty and bounty_source != "files":
        estimates = _estimated_heads(event.bounty, cash_share, field.entries(counts[0]), counts)
        notices.append(Notice("bounties_plain" if cash_share == 1 else "bounties_estimated", {"bounty": event.bounty}))

    basis = Basis(payouts, pool, sources, notices, in_percent)
    tasks = []
    for at, hand in enumerate(hands):
        heads = () if in_percent else _heads(hand, by_hand.get(at, HandSettings()), estimates[at])
        elsewhere = 0 if in_percent else round(_bounties_elsewhere(heads, counts[at], settings), 2)
        task = _in_money(hand, basis, field.chips, counts[at], heads, elsewhere, cash_share)
        if settings.future_hands and counts[at] == len(hand.stacks) <= MAX_SEATS and not (heads or elsewhere):
            task = replace(task, spot=_looking_ahead(task.spot, settings.future_hands, hands))
        tasks.append(task)
    if ahead := sum(bool(task.spot.future_hands) for task in tasks):
        notices.append(Notice("looks_ahead", {"count": ahead, "total": len(tasks)}))
    return Plan(basis, tasks)
