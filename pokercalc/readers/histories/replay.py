"""From what a room wrote to a checked hand. Every format passes through here."""

from pokercalc.engine import InputError

from .betting import first_round
from .hand import Hand
from .posting import post
from .record import Record, hole_cards
from .seating import seat_players


def replay(record: Record, number: int) -> Hand:
    if any(len(cards) > 2 for cards in record.cards.values()):
        raise InputError("history_other_game")
    order, small_blind_due = seat_players(record)
    posted = post(record, order, small_blind_due)
    actions = first_round(record, order, posted)
    names = tuple(player.name for player in order)
    bounties = tuple(float(player.bounty) for player in order)
    hero = names.index(record.hero) if record.hero in names else None
    return Hand(
        number=number,
        room=record.room,
        names=names,
        stacks=tuple(player.stack for player in order),
        small_blind=posted.small_blind,
        big_blind=posted.big_blind,
        ante=float(posted.ante),
        big_blind_ante=posted.big_blind_ante,
        bounties=bounties if any(bounties) else None,
        hero=hero,
        hero_cards=None if hero is None else hole_cards(record.cards.get(names[hero], [])),
        actions=tuple(action for action in actions if hero is None or action.seat <= hero),
    )
