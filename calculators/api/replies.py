"""The shape of each reply."""

import math
from dataclasses import asdict
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from calculators.bets.called import Called
from calculators.core.wording import word_all
from calculators.reviews.grades import GradedDecision, PreflopGrade
from calculators.reviews.inputs import Task
from calculators.reviews.question import spot_request, street_request
from calculators.reviews.streets import StreetDecision
from pokercalc.engine import Notice
from pokercalc.engine.bets import BetOdds, MoneyOdds
from pokercalc.engine.cards import CARDS
from pokercalc.engine.postflop import PostflopDecision
from pokercalc.engine.preflop import PreflopDecision
from pokercalc.readers.histories import Hand, finishes


def _if_given(description: str) -> Any:
    """A key that is left out where it has no value."""
    return Field(default=None, exclude_if=lambda value: value is None, description=description)


class Refusal(BaseModel):
    errors: dict[str, list[str]] = Field(description="For each field at fault, what is wrong and how to mend it.")


class Reply(BaseModel):
    notices: list[str] = Field(description="What the reader of the result should know, as sentences.")


class IcmReply(Reply):
    equity: list[float] = Field(description="Prize equity, one for each of `stacks`.")
    chip_value: list[float] = Field(description="Share of the chips times the prizes left.")
    finish: list[list[float]] | None = Field(description="[player][place], a chance.")
    bubble_factors: list[list[float | None]] | None = Field(description="[risks][against], null where there is none.")
    look_ahead: list[float] | None = _if_given("Equity with `future_hands`, if it is given.")


class DealReply(Reply):
    """An amount for each player, after the tip."""

    icm: list[float]
    chip_chop: list[float]
    equal: list[float]
    look_ahead: list[float] | None = _if_given("The split by `future_hands`, if it is given.")
    tip: float = Field(description="The money taken for the staff.")


class InMoneyReply(BaseModel):
    """A figure is null where winning the pot would add nothing to its player's prize."""

    bet: float = Field(description="The bet, as far as both stacks cover it.")
    folds_needed: float | None = Field(description="By a pure bluff, in the bettor's money.")
    mdf: float | None
    call_equity: float | None = Field(description="In the caller's money.")
    bluff_share: float | None


class BetReply(Reply):
    folds_needed: float = Field(description="How often the bet must win at once to break even.")
    mdf: float = Field(description="The minimum defence frequency against it.")
    call_equity: float = Field(description="The equity that a call needs.")
    bluff_share: float = Field(description="The share of bluffs in a balanced river range.")
    equity_when_called: float | None = _if_given("Of `hand` against `calling_range`.")
    outs: list[str] | None = _if_given("On a flop or turn: the next cards that beat most of the calls now ahead.")
    behind: float | None = _if_given("On a flop or turn: the share of `calling_range` that is now ahead.")
    fold_rate: float | None = _if_given("The share of `whole_range` that doesn't call, after card removal.")
    profit: float | None = _if_given("At that fold rate, in chips, over giving up the hand.")
    in_money: InMoneyReply | None = _if_given("The same figures at `table`.")

    @classmethod
    def of(cls, odds: BetOdds, called: Called | None, in_money: MoneyOdds | None, notices: tuple[Notice, ...]) -> Self:
        values = asdict(odds) | {"notices": word_all(notices + odds.notices + (called.notices if called else ()))}
        if in_money:
            values["in_money"] = asdict(in_money)
        if called:
            values["equity_when_called"] = called.equity
            if called.outs:
                values |= {"outs": [CARDS[card] for card in called.outs.cards], "behind": called.outs.behind}
            if called.fold_rate is not None:
                values |= {"fold_rate": called.fold_rate, "profit": odds.profit(called.fold_rate)}
        return cls.model_validate(values)


class EquityReply(Reply):
    equity: list[float] = Field(description="The average share of the pot, one for each of `ranges`.")
    win: list[float] = Field(description="The chance of winning the pot alone.")
    tie: list[float] = Field(description="The chance of sharing the pot.")
    exact: bool
    margin: float = Field(description="The 95% half-width of a sampled equity, else 0.")


class DecisionReply(BaseModel):
    player: int = Field(description="The seat, from 0.")
    all_in: list[int] = Field(description="The earlier seats that are still in, ascending.")
    strategy: dict[str, float] = Field(description="How often each of the 169 hands goes in.")
    gain: dict[str, float] = Field(description="Going in minus folding, in prize units, or in chips under chip EV.")
    percent: float = Field(description="The share of the 1,326 combos, from 0 to 100.")
    range: str


class PushFoldReply(Reply):
    decisions: list[DecisionReply]
    equity: list[float] = Field(description="What the hand is worth to each seat when all play this way.")
    error_mbb: float = Field(description="The most that a seat gains by deviating, in thousandths of a big blind.")


class PreflopDecisionReply(BaseModel):
    line: str = Field(description="The moves so far.", examples=["F-F-R2-F"])
    player: int
    actions: list[str] = Field(description="F folds, C checks or calls, R2.5 raises to 2.5 big blinds, A is all-in.")
    strategy: list[list[float]] = Field(description="[action][hand]: how often the hand takes it.")
    value: list[list[float]] = Field(description="[action][hand]: what the player's seat is worth after it.")
    percent: list[float] = Field(description="For each action, its share of the combos that get here, from 0 to 100.")
    reach: float = Field(description="The chance that the hand comes to this decision.")

    @classmethod
    def of(cls, decision: PreflopDecision, big_blind: float) -> Self:
        """Values are rounded to about a millionth of a big blind, which keeps a full table's reply to a few MB."""
        return cls.model_construct(
            line=decision.line,
            player=decision.player,
            actions=list(decision.actions),
            strategy=decision.strategy.astype(float).round(6).tolist(),
            value=decision.value.round(5 - math.floor(math.log10(big_blind))).tolist(),
            percent=list(decision.percent),
            reach=decision.reach,
        )


class PreflopReply(Reply):
    hands: list[str] = Field(description="The 169 hands, in the order of every row.")
    decisions: list[PreflopDecisionReply]
    equity: list[float] = Field(description="What the hand is worth to each seat when all play this way.")
    error_mbb: float = Field(description="The most that a seat gains by deviating, in thousandths of a big blind.")


class PostflopDecisionReply(BaseModel):
    line: str = Field(description="The moves so far on this street.", examples=["C-R1.82"])
    player: int = Field(description="0 for the one who acts first, or 1.")
    actions: list[str] = Field(description="F folds, C checks or calls, R1.82 bets or raises to that, A is all-in.")
    strategy: list[list[float]] = Field(description="[action][combo]: how often the combo takes it.")
    value: list[list[float]] = Field(description="[action][combo]: what the player's seat is worth after it.")
    percent: list[float] = Field(description="For each action, its share of the combos that get here, from 0 to 100.")
    reach: float = Field(description="The chance that the street comes to this decision.")

    @classmethod
    def of(cls, decision: PostflopDecision, pot_worth: float) -> Self:
        """Values are rounded to about a hundred-thousandth of the pot."""
        return cls.model_construct(
            line=decision.line,
            player=decision.player,
            actions=list(decision.actions),
            strategy=decision.strategy.round(5).tolist(),
            value=decision.value.round(5 - math.floor(math.log10(max(pot_worth, 1e-9)))).tolist(),
            percent=list(decision.percent),
            reach=decision.reach,
        )


class PostflopReply(Reply):
    combos: list[list[str]] = Field(description="For each player, the combos in the order of his rows.")
    decisions: list[PostflopDecisionReply]
    equity: list[float] = Field(description="What the hand is worth to each of the two.")
    error: float = Field(description="What a player gains by deviating, in percent of the pot's worth.")


class GradedDecisionReply(BaseModel):
    """All but `reason` are null where there is no grade."""

    grade: Literal["best", "close", "mistake", "blunder"] | None = None
    reason: str | None = Field(default=None, description="Why there is no grade.")
    line: str | None = None
    move: str | None = None
    best: str | None = None
    loss: float | None = Field(default=None, description="In money, or in chips where the prizes are not known.")
    loss_bb: float | None = None
    spot: dict[str, Any] | None = Field(default=None, description="A request that gives this verdict at `line`.")

    @staticmethod
    def keys_of(decision: GradedDecision) -> dict[str, Any]:
        if not decision.grade:
            return {"reason": decision.reason}
        return decision.model_dump(include={"grade", "line", "move", "best", "loss", "loss_bb"})

    @classmethod
    def before_the_flop(cls, decision: PreflopGrade, task: Task) -> Self:
        spot = spot_request(decision.tree.on(task.table())) if decision.grade else None
        return cls(**cls.keys_of(decision), spot=spot)


class StreetDecisionReply(GradedDecisionReply):
    street: Literal["flop", "turn", "river"]
    equity: float | None = Field(description="The hero's, against the ranges of all who are still in.")
    equity_needed: float | None = Field(description="By a call: in money with two players in, and else in chips.")

    @classmethod
    def of(cls, decision: StreetDecision, task: Task) -> Self:
        reasons = decision.reasons
        needed = None
        if reasons:
            needed = reasons.needed if decision.grade else reasons.needed_in_chips
        return cls(
            **cls.keys_of(decision),
            spot=street_request(decision.tree.on(task.table())) if decision.tree else None,
            street=("flop", "turn", "river")[decision.street - 1],
            equity=reasons.equity if reasons else None,
            equity_needed=needed,
        )


class ReviewedHandReply(BaseModel):
    id: str | None
    players_left: int | None = Field(description="Null in chips.")
    decisions: list[GradedDecisionReply] = Field(description="One for each of the hero's moves before the flop.")
    postflop: list[StreetDecisionReply] | None = Field(description="The same after it. Null unless it was asked for.")


class ReviewReply(Reply):
    hands: list[ReviewedHandReply] = Field(description="In the order of play.")
    loss: float = Field(description="Before the flop.")
    postflop_loss: float | None


class Accepted(BaseModel):
    progress: float = Field(description="From 0 to 1. GET the reply's Location until it gives the answer.")


class MoveReply(BaseModel):
    player: int
    move: Literal["fold", "check", "call", "raise"]
    to: float = Field(description="All that the player has put in, antes aside.")
    all_in: bool


class FinishReply(BaseModel):
    player: int
    place: int
    prize: float | None = Field(description="Null where the history names no cash.")


class HandReply(BaseModel):
    """Lists are in acting order. Blinds and antes are the level's, also where a short stack posted less."""

    names: list[str]
    stacks: list[float]
    small_blind: float = Field(description="0 if none was due.")
    big_blind: float
    ante: float
    big_blind_ante: float
    bounties: list[float] | None
    hero: int | None = Field(description="A seat, from 0.")
    hero_cards: str | None = Field(examples=["AhKd"])
    id: str | None
    tournament: str | None
    time: str | None = Field(description="ISO 8601, as the room wrote it, with no zone.")
    moves: list[MoveReply] = Field(description="Before the flop, in order.")
    net: list[float] | None = Field(description="Chips won or lost by each seat; null if the history stops early.")
    board: str = Field(examples=["Ah7d2c"])
    shown: list[str | None]
    absent: list[float] = Field(description="The stacks of players who are seated but were not dealt in.")
    finishes: list[FinishReply] = Field(description="Who went out or won the tournament in this hand.")

    @classmethod
    def of(cls, hand: Hand) -> Self:
        moves = [
            MoveReply(player=each.seat, move=each.kind, to=each.total, all_in=each.all_in) for each in hand.preflop
        ]
        ends = [FinishReply(player=each.player, place=each.place, prize=each.prize) for each in finishes(hand)]
        return cls.model_validate(
            vars(hand) | {"moves": moves, "finishes": ends, "time": hand.time and hand.time.isoformat()}
        )


class TournamentReply(BaseModel):
    """A fact is null where the files don't hold it."""

    room: str
    id: str | None
    hands: list[int] = Field(description="Indexes into `hands`, in the order of play, with no duplicates.")
    name: str | None
    currency: str | None = Field(examples=["$"])
    buy_in: float | None = Field(description="Of one entry, with the fee and the bounty.")
    bounty: float | None = Field(description="The part of the buy-in that goes on the player's head.")
    starting_stack: float | None
    entrants: int | None
    finish: int | None = Field(description="The hero's place.")
    prize: float | None = Field(description="The hero's.")
    payouts: list[float] | None = Field(description="Every paid place; null unless all are known.")
    entries: int | None = Field(description="How many the hero paid for.")
    bounties_won: float | None = Field(description="By the hero, where the files give them apart from the prize.")
    knockout: Literal["plain", "progressive"] | None
    all_entries: int | None = Field(description="In the whole tournament, with re-entries.")
    extra_chips: float | None = Field(description="From all rebuys and add-ons.")
    has_rebuys: bool = Field(description="Whether the files show that rebuys or add-ons were sold.")
    was_deal: bool = Field(description="Whether the top of `payouts` looks like a deal and not like a ladder.")
    may_be_cash: bool = Field(description="Whether nothing tells these hands from a cash game's.")


class HandsReply(Reply):
    hands: list[HandReply]
    tournaments: list[TournamentReply]
    asks_hero: list[str] = Field(description="Names to choose `hero` from, where the file doesn't say whose it is.")


class PayoutsReply(Reply):
    payouts: list[float] = Field(description="One for each paid place.")
    unit: Literal["percent", "amount"]
