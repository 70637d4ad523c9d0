"""From what a room wrote to a checked hand. Every format passes through here."""

from pokercalc.engine import InputError

from .betting import Betting
from .hand import Hand
from .posting import after_posting
from .record import Record, hole_cards, spell_cards
from .result import net_chips
from .seating import seat_players


def replay(record: Record, number: int) -> Hand:
    if any(len(cards) > 2 for cards in record.cards.values()):
        raise InputError("history_other_game")
    order, small_blind_due = seat_players(record)
    names = tuple(player.name for player in order)
    start = after_posting(record, order, small_blind_due)
    betting = Betting(record, names, start)
    net = net_chips(record, order, betting)
    bounties = tuple(float(player.bounty) for player in order)
    hero = names.index(record.hero) if record.hero in names else None
    cards = record.shown | {name: dealt for name, dealt in record.cards.items() if hole_cards(dealt)}
    shown = tuple(hole_cards(cards[name]) if name in cards else None for name in names)
    came_back = {action.seat for action in betting.actions if action.kind in ("call", "raise")}
    return Hand(
        number=number,
        room=record.room,
        names=names,
        stacks=tuple(player.stack for player in order),
        small_blind=start.table.small_blind,
        big_blind=start.table.big_blind,
        ante=float(start.table.ante),
        big_blind_ante=float(start.table.big_blind_ante),
        bounties=bounties if any(bounties) else None,
        hero=hero,
        hero_cards=None if hero is None else shown[hero],
        # Where the history is cut, so may its last amount be.
        actions=tuple(action for action in betting.actions if net or not action.street),
        board=spell_cards(record.board) if 3 <= len(record.board) <= 5 else "",
        shown=shown,
        net=net,
        absent=tuple(player.stack for player in record.players if player.name not in names and player.stack > 0),
        id=record.id,
        tournament=record.tournament,
        time=record.time,
        heading=record.heading,
        sitting_out=tuple(
            seat for seat, name in enumerate(names) if name in record.sitting_out and seat not in came_back
        ),
        remarks=tuple(record.remarks),
    )
