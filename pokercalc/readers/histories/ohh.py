"""Open Hand History: a JSON object for each hand, one after another."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, FailFast, ValidationError

from pokercalc.engine import InputError

from .pieces import pieces
from .record import Found, Level, Move, Post, PostKind, Record, SeatedPlayer, WrittenKind
from .times import read_time

_START = re.compile(r'"ohh"\s*+:\s*+(?=\{)')

_POSTS: dict[str, PostKind] = {"Post Ante": "ante", "Post SB": "small", "Post BB": "big"}
_MOVES: dict[str, WrittenKind] = {"Fold": "fold", "Check": "check", "Call": "call", "Bet": "bet", "Raise": "bet"}
_OTHER_BETS = ("Straddle", "Post Dead", "Post Extra Blind")

_Item = TypeVar("_Item")
_List = Annotated[list[_Item], FailFast()]  # listing every fault of a long list is slow
# Writers put "" or null where there is nothing to say.
_Amount = Annotated[float, BeforeValidator(lambda value: value or 0)]
_Cards = Annotated[_List[str], BeforeValidator(lambda value: value or [])]


class _Action(BaseModel):
    action_number: int = 0
    player_id: int | None = None
    action: str
    amount: _Amount = 0
    is_allin: bool | None = None
    cards: _Cards = []


class _Round(BaseModel):
    street: str
    cards: _Cards = []
    actions: _List[_Action] = []


class _Player(BaseModel):
    id: int
    seat: int
    name: str
    starting_stack: float
    player_bounty: _Amount = 0
    is_sitting_out: bool | None = None


class _Win(BaseModel):
    player_id: int
    win_amount: _Amount = 0


class _Pot(BaseModel):
    player_wins: _List[_Win] = []


class _Limit(BaseModel):
    bet_type: str


class _OhhHand(BaseModel):
    game_type: str
    bet_limit: _Limit
    tournament: bool | None = None
    tournament_info: Any = None
    dealer_seat: int
    small_blind_amount: _Amount = 0
    big_blind_amount: _Amount = 0
    ante_amount: _Amount = 0
    hero_player_id: int | None = None
    players: _List[_Player]
    rounds: _List[_Round]
    pots: _List[_Pot] = []
    game_number: str | int | None = None
    start_date_utc: str | None = None


def find_hands(text: str) -> Iterator[Found]:
    return (Found(partial(_read_hand, piece[len(start[0]) :])) for start, piece in pieces(_START, text))


def _parse(text: str) -> _OhhHand:
    try:
        written = json.dumps(json.JSONDecoder().raw_decode(text)[0], ensure_ascii=False)
        # An escape can spell half of a surrogate pair, as where a name was cut short, and that is no text.
        return _OhhHand.model_validate_json(written.encode(errors="replace"))
    except ValidationError as error:
        raise InputError("history_field", name=".".join(map(str, error.errors()[0]["loc"]))) from None
    except (ValueError, RecursionError):
        raise InputError("history_broken", format="JSON") from None


def _read_hand(text: str) -> Record:
    hand = _parse(text)
    if not (hand.tournament_info if hand.tournament is None else hand.tournament):
        raise InputError("history_cash_game")
    if (hand.game_type.lower(), hand.bet_limit.bet_type.upper()) != ("holdem", "NL"):
        raise InputError("history_other_game")
    names: dict[int | None, str] = {player.id: player.name for player in hand.players}
    if len(names) < len(hand.players):
        raise InputError("history_seat_twice")
    record = Record(
        "Open Hand History",
        Level(hand.small_blind_amount, hand.big_blind_amount, hand.ante_amount),
        hand.dealer_seat,
        [
            SeatedPlayer(
                player.seat, player.name, player.starting_stack, player.player_bounty, bool(player.is_sitting_out)
            )
            for player in hand.players
        ],
        hero=names.get(hand.hero_player_id),
        sitting_out={player.name for player in hand.players if player.is_sitting_out},
        counts_uncalled=None,  # converters differ. The format states the ante, so a missing one is caught anyway
    )
    facts = hand.tournament_info if isinstance(hand.tournament_info, dict) else {}
    record.heading = "\n".join(f"{key}: {value}" for key, value in facts.items() if not isinstance(value, dict | list))
    number = facts.get("tournament_number")
    record.id = str(hand.game_number) if hand.game_number else None
    record.tournament = str(number) if number else None
    record.time = read_time(hand.start_date_utc or "")
    for street in hand.rounds:
        record.board = list(dict.fromkeys(record.board + street.cards))
        for action in sorted(street.actions, key=lambda action: action.action_number):
            _add_action(record, names.get(action.player_id, f"#{action.player_id}"), action)
    for win in (win for pot in hand.pots for win in pot.player_wins):
        record.win(names.get(win.player_id, f"#{win.player_id}"), win.win_amount)
    return record


def _add_action(record: Record, name: str, action: _Action) -> None:
    if action.action in _POSTS:
        record.posts.append(Post(name, _POSTS[action.action], action.amount))
    elif action.action in _MOVES:
        record.moves.append(Move(name, _MOVES[action.action], action.amount, bool(action.is_allin)))
    elif action.action in ("Dealt Cards", "Dealt Card"):
        record.cards.setdefault(name, []).extend(action.cards)
    elif action.action in ("Shows Cards", "Mucks Cards"):
        record.shown[name] = action.cards
    elif action.action.lower() in ("add to pot", "added to pot"):
        record.added += action.amount
    elif action.action in _OTHER_BETS:
        raise InputError("history_forced_bets")
    elif action.amount and action.action != "Added Chips":
        raise InputError("history_line", text=action.action)
