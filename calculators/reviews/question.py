"""A review through the API, which stores nothing: the outcomes of its jobs hold the grades."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from calculators.core.inputs import Count
from calculators.jobs.asking import all_computed
from calculators.ranges.flops import spot_values
from pokercalc.engine import InputError, PostflopSpot, PreflopSpot
from pokercalc.engine.table import given_values
from pokercalc.readers.histories import Hand, Histories, Tournament, read_tournaments
from pokercalc.readers.text import MAX_FILE_BYTES

from .grades import PreflopGrade, grade_hand
from .inputs import MAX_HANDS, HandSettings, Plan, Settings, Task, check_entered, check_players_left, plan
from .streets import StreetDecision, grade_streets, real_hand


class ReviewQuestion(Settings):
    history: Annotated[str, Field(max_length=MAX_FILE_BYTES, description="The text of one tournament.")]
    players_left: Annotated[dict[str, Count], Field(max_length=MAX_HANDS, description="By the id of a hand.")] = {}
    postflop: bool = Field(default=False, description="Also grade the hero's moves after the flop.")

    def read(self) -> tuple[Histories, Tournament, Plan]:
        try:
            found = read_tournaments([self.history])
        except InputError as error:
            raise InputError(error.code, "history", **error.values) from error
        played = [tournament for tournament in found.tournaments if tournament.hands]
        if len(played) != 1:
            raise InputError("one_tournament", "history", count=len(played))
        hands = played[0].hands
        if all(hand.hero is None for hand in hands):
            raise InputError("no_hero", "history")
        places = {hand.id: at for at, hand in enumerate(hands)}
        if unknown := self.players_left.keys() - places.keys():
            raise InputError("no_such_hand", "players_left", text=min(unknown))
        by_hand = {places[key]: HandSettings(players_left=count) for key, count in self.players_left.items()}
        facts = played[0].facts
        check_entered(self, facts, max(len(hand.stacks + hand.absent) for hand in hands))
        check_players_left(max(self.players_left.values(), default=None), self.over(facts))
        return found, played[0], plan(hands, facts, self, by_hand)


def grade_all(tasks: list[Task]) -> list[list[PreflopGrade]]:
    """Raises StillWorking until the last job has ended."""
    return [[decision for decision, _grid in found] for found in all_computed(grade_hand, [(task,) for task in tasks])]


def grade_all_streets(tasks: list[Task], hands: Sequence[Hand]) -> list[list[StreetDecision]]:
    """As `grade_all`, after the flop."""
    played = {at: real for at, hand in enumerate(hands) if (real := real_hand(hand))}
    graded = all_computed(grade_streets, [(tasks[at], real) for at, real in played.items()])
    by_hand = dict(zip(played, graded, strict=True))
    return [[decision for decision, _grid in by_hand.get(at, ())] for at in range(len(hands))]


def street_request(spot: PostflopSpot) -> dict[str, Any]:
    """As /api/v1/postflop takes it."""
    values = spot_values(spot)
    return {name: value for name, value in values.items() if value not in (None, (), [])} | {"precision": "grading"}


def spot_request(spot: PreflopSpot) -> dict[str, Any]:
    """As /api/v1/preflop takes it, without what is as by default."""
    moves = {"moves": dict(spot.moves)} if spot.moves else {}
    # A longer solve would mix the earlier players' ranges a little differently, and so give another loss.
    return given_values(spot) | moves | {"precision": "grading"}
