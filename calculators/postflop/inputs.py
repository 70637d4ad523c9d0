"""What the solver after the flop is asked, and what its page has on show."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, Self, TypeAlias

from django.utils.translation import gettext
from pydantic import Field

from calculators.core import figures
from calculators.core.inputs import Amounts, Display, Index, Inputs, LineText
from calculators.ranges.cards import cards_at
from calculators.ranges.equities import CardsText, RangeText
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import NO_MONEY
from calculators.ranges.streets import Precision, StreetGame, read_path, solved
from calculators.tableforms.inputs import Blinds, BountyInputs, TournamentInputs
from calculators.tableforms.players import rotated
from pokercalc.engine import (
    InputError,
    PostflopLock,
    PostflopSizes,
    PostflopSolution,
    PostflopSpot,
    StreetSizes,
    blaming,
)
from pokercalc.engine.cards import CARDS, HANDS, combo_of, hand_of
from pokercalc.engine.postflop import DRAWS, MADE_HANDS, PostflopBetting, check_postflop
from pokercalc.engine.table import button_seat, read_line, turn_after_the_flop
from pokercalc.readers.cards import read_cards, write_cards
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_combos

MAX_LINES = 200  # with moves of their own, or asked for
MAX_LOCKS = 50
_LONGEST_LOCKS = 10 * MAX_RANGE_LENGTH  # characters in all

MoveText: TypeAlias = Annotated[str, Field(max_length=32)]
Shares: TypeAlias = Annotated[tuple[float, ...], Field(fail_fast=True, max_length=20)]


class OneStreetsSizes(Inputs):
    bets: Shares = Field(default=StreetSizes.bets, description="Shares of the pot.")
    raises: Shares = Field(default=StreetSizes.raises, description="Shares of the pot after a call.")


class SizesByStreet(Inputs):
    """By default the street being solved has bets of 0.33 and 0.75, later ones of 0.66, and each a raise of 0.5."""

    flop: OneStreetsSizes | None = None
    turn: OneStreetsSizes | None = None
    river: OneStreetsSizes | None = None


class LockedStreetLine(Inputs):
    line: LineText
    ranges: Annotated[dict[MoveText, RangeText], Field(max_length=20)]


class StreetInputs(Inputs):
    """What a street is, apart from the table that it is played at."""

    players: Annotated[tuple[Index, Index], Field(description="Two seats: who acts first, and who second.")]
    pot: float
    big_blind: float
    board: CardsText
    ranges: tuple[RangeText, RangeText]
    sizes: SizesByStreet = SizesByStreet()
    moves: Annotated[
        dict[LineText, Annotated[tuple[MoveText, ...], Field(fail_fast=True, max_length=20)]],
        Field(max_length=MAX_LINES),
    ] = {}
    locks: Annotated[tuple[LockedStreetLine, ...], Field(fail_fast=True, max_length=MAX_LOCKS)] = ()

    def street(self) -> dict[str, Any]:
        """As the engine's spot takes it. Raises InputError."""
        with blaming("board"):
            board = write_cards(read_cards(self.board))
        ranges = []
        for player, text in enumerate(self.ranges):
            with blaming("ranges", player):
                ranges.append(_weights(text))
        if sum(len(text) for lock in self.locks for text in lock.ranges.values()) > _LONGEST_LOCKS:
            raise InputError("too_long", "locks", limit=_LONGEST_LOCKS)
        locks = []
        for index, lock in enumerate(self.locks):
            with blaming("locks", index):
                locks.append(
                    PostflopLock(lock.line, tuple((move, _weights(text)) for move, text in lock.ranges.items()))
                )
        sizes = {name: StreetSizes(own.bets, own.raises) for name, own in self.sizes if own}
        return {
            **self.model_dump(include={"players", "pot", "big_blind"}),
            "board": board,
            "ranges": tuple(ranges),
            "sizes": PostflopSizes(**sizes),
            "moves": tuple(self.moves.items()),
            "locks": tuple(locks),
        }


def _weights(text: str) -> tuple[float, ...]:
    return tuple(read_combos(text).tolist())


class PostflopQuestion(StreetInputs, BountyInputs):
    """Stacks are every seat's chips behind as the street begins, and the pot is all that is in the middle."""

    stacks: Amounts
    model: Literal["icm", "chips"] = "icm"
    payouts: Amounts = ()
    prize_pool: float | None = None
    other_stacks: Amounts = ()
    lines: Annotated[tuple[LineText, ...], Field(fail_fast=True, max_length=MAX_LINES)] | None = None
    precision: Precision = Field(default="standard", description="How far it is solved.")

    def solution(self) -> PostflopSolution:
        """With the decisions that are asked for and no others. A legal move that a line names is put on offer."""
        spot = PostflopSpot(
            **self.model_dump(exclude={"lines", "precision", *StreetInputs.model_fields}), **self.street()
        )
        if self.lines is None:
            return solved(spot, self.precision)
        lines = []
        for index, text in enumerate(self.lines):
            with blaming("lines", index, line=text):
                lines.append(read_line(text))
        spot = check_postflop(spot).betting.offering(*lines)
        betting = PostflopBetting(spot)
        for index, line in enumerate(lines):
            with blaming("lines", index, line="-".join(line)):
                betting.reached(line)
        whole = solved(spot, self.precision)
        return replace(whole, decisions={text: whole.decisions[text] for text in map("-".join, lines)})


_CARD = f"({'|'.join(CARDS)})"


class PostflopDisplay(Display):
    line: LineText = ""  # a path, which may run on through later streets
    hand: Annotated[str, Field(pattern=f"^({'|'.join(HANDS)}|{_CARD}{_CARD})?$")] = ""  # a hand, or one combo
    holding: Annotated[str, Field(pattern=f"^({'|'.join((*MADE_HANDS, *DRAWS))})?$")] = ""
    by_gain: bool = False

    @property
    def combo(self) -> int | None:
        cards = set() if self.hand in HANDS else set(read_cards(self.hand))
        return combo_of(*cards) if len(cards) == 2 else None

    @property
    def grid_hand(self) -> str:
        if self.combo is not None:
            return hand_of(self.hand)
        return self.hand if self.hand in HANDS else ""


class PostflopInputs(StreetInputs, TournamentInputs):
    """Seats are in the order in which they act before the flop. Moves and locks are named by path."""

    payouts: Amounts = ()
    model: Literal["icm", "chips"] = "icm"
    first_row: Index = 0  # the row of the form that holds the first seat
    precision: Precision = "standard"  # of the first street. A verdict's link gives that of its own solve

    @property
    def asks_who_is_left(self) -> bool:
        return self.model == "icm" and super().asks_who_is_left

    def game(self) -> StreetGame:
        """The first street. Raises InputError."""
        street = self.street()
        others = self.holding(self.pot).everyone_else()
        money = {"other_stacks": others, **self.prizes(), **dict(self.whole_bounties())}
        if self.model == "chips" and not self.has_bounties:  # with them it is refused
            money = {name: NO_MONEY[name] for name in money}
        game = StreetGame(PostflopSpot(stacks=self.stacks, model=self.model, **money, **street), self.names)
        game.precision = self.precision
        return game

    def worth(self, game: StreetGame) -> EvFormatter:
        return EvFormatter(game.spot.table(self.big_blind), self.currency, in_percent=self.has_results_in_percent)

    def estimate(self) -> str:
        return self.game().estimate()

    def offering(self, display: PostflopDisplay) -> Self:
        inputs = self._with_the_button_behind()
        with suppress(InputError):  # the page names the mistake
            return inputs.model_copy(update={"moves": inputs.game().offering(read_path(display.line))})
        return inputs

    def _with_the_button_behind(self) -> Self:
        """Where `players` are against the order of the seats, the second of them gets the button."""
        seats = len(self.stacks)
        first, second = self.players
        if max(self.players) >= seats or turn_after_the_flop(first, seats) <= turn_after_the_flop(second, seats):
            return self
        order = rotated(range(seats), second - button_seat(seats))
        columns = {"stacks": self.stacks, "bounties": self.bounties, "names": self.names}
        if self.names:
            columns["names"] = tuple(map(self.name, range(seats)))
        moved = {name: tuple(own[seat] for seat in order) for name, own in columns.items() if len(own) == seats}
        players = (order.index(first), order.index(second))
        return self.model_copy(update=moved | {"players": players, "first_row": (self.first_row + order[0]) % seats})

    def between_hands(self) -> Self:
        half = self.pot / 2
        stacks = tuple(stack + half if seat in self.players else stack for seat, stack in enumerate(self.stacks))
        return self.model_copy(update={"stacks": stacks})

    def level(self) -> Blinds:
        return Blinds(small_blind=self.big_blind / 2, big_blind=self.big_blind)

    def summary(self) -> list[str]:
        players, *prizes = super().summary()
        board = ""
        with suppress(InputError):  # the page names the mistake
            board = " ".join(map(str, cards_at(read_cards(self.board))))
        pot = gettext("pot {chips}").format(chips=figures.amount(self.pot))
        return [*filter(None, [board]), pot, players, *(["ICM", *prizes] if self.model == "icm" else ["Chip EV"])]
