"""A hand from a history, as a form takes it."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from calculators.core.fields import short_name
from calculators.core.inputs import Amounts, HandName, Index, Inputs, Names, Seats
from pokercalc.engine.cards import hand_of
from pokercalc.engine.preflop import RealMove
from pokercalc.engine.table import level_of
from pokercalc.readers.histories import Action, Hand

from .inputs import Blinds

Play: TypeAlias = Literal["all-in", "fold", "other"]

_COMMITTED = 0.9
_MOST_MOVES = 40


class Review(Inputs):
    """The hero's first decision, and what the hero did."""

    seats: int
    player: Index
    all_in: Seats = ()
    hand: HandName = ""
    played: Play | None = None  # None where the turn never came
    covered: bool = True  # False after a limp or a smaller raise


class PlayedMoves(Inputs):
    """Every move before the flop, in a hand that has a hero."""

    hero: Index
    cards: Annotated[str, Field(pattern="^(([2-9TJQKA][cdhs]){2})?$")] = ""
    moves: Annotated[tuple[RealMove, ...], Field(fail_fast=True, max_length=_MOST_MOVES)]


class PlayedHand(Blinds):
    names: Names
    stacks: Amounts
    bounties: Amounts = ()
    review: Review | None = None
    played: PlayedMoves | None = None


def played_hand(hand: Hand) -> PlayedHand:
    return PlayedHand(
        names=tuple(map(short_name, hand.names)),
        stacks=hand.stacks,
        **level_of(hand),
        bounties=hand.bounties or (),
        review=None if hand.hero is None else _review(hand, hand.hero),
        played=None if hand.hero is None else played_moves(hand, hand.hero),
    )


def played_moves(hand: Hand, hero: int) -> PlayedMoves:
    moves = tuple(RealMove(action.seat, action.kind, action.total) for action in hand.preflop[:_MOST_MOVES])
    return PlayedMoves(hero=hero, cards=hand.hero_cards or "", moves=moves)


def _review(hand: Hand, hero: int) -> Review:
    plays: dict[int, Play] = {}
    for action in hand.preflop:
        if hero not in plays:
            plays.setdefault(action.seat, _play(hand, action, plays))
    played = plays.pop(hero, None)
    return Review(
        seats=len(hand.stacks),
        player=hero,
        all_in=tuple(seat for seat, play in plays.items() if play == "all-in" and seat < hero),
        hand=hand_of(hand.hero_cards) if hand.hero_cards else "",
        played=played,
        covered="other" not in plays.values(),
    )


def _play(hand: Hand, action: Action, earlier: dict[int, Play]) -> Play:
    if action.kind == "fold":
        return "fold"
    caps = hand.caps
    rivals = [cap for seat, cap in enumerate(caps) if seat != action.seat and earlier.get(seat) != "fold"]
    effective = min(caps[action.seat], max(rivals, default=0))
    # Nobody folds the crumb that such a raise leaves. A call that leaves chips to play for is only a call.
    least = effective * (_COMMITTED if action.kind == "raise" else 1)
    return "all-in" if action.all_in or (action.kind != "check" and action.total >= least) else "other"
