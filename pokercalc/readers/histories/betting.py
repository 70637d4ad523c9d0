"""Each seat's first move, replayed by the rules. A history that doesn't obey them has been damaged or misread."""

from collections import deque
from collections.abc import Sequence

from pokercalc.engine import InputError

from .hand import Action
from .posting import Posted, chips
from .record import Move, Player, Record


def first_round(record: Record, order: Sequence[Player], posted: Posted) -> list[Action]:
    moves = deque(record.moves)
    bets = dict(enumerate(posted.blinds))  # of the seats still in
    actions = []
    for seat, player in enumerate(order):
        bet, cap = bets.pop(seat), posted.caps[seat]
        faced = max(bets.values(), default=0.0)
        reach = max((posted.caps[other] for other in bets), default=0.0)
        if moves and moves[0].name == player.name:
            move = moves.popleft()
        elif bet == cap or bet >= reach:  # all-in from posting, or nobody can outbid the blind
            bets[seat] = bet
            continue
        elif moves and player.name in record.unwritten_folds:
            move = Move(player.name, "fold")
        else:
            raise InputError("history_turn", name=player.name)
        # A big blind that is short still sets the price of a call at the whole blind.
        price = max(faced, posted.big_blind)
        action = _play(seat, move, bet, cap, prices=(price, faced, min(price, reach)))
        actions.append(action)
        if action.kind != "fold":
            bets[seat] = action.total
    if moves and not any(action.kind == "raise" for action in actions):
        raise InputError("history_turn", name=moves[0].name)
    return actions


def _play(seat: int, move: Move, bet: float, cap: float, prices: tuple[float, float, float]) -> Action:
    """`prices` are the ways in which rooms size a call: in full, to the largest bet, and to what can be matched."""
    price, faced, matchable = prices
    if move.kind == "fold":
        return Action(seat, "fold", bet, all_in=False)
    if move.kind == "match":
        total = max(bet, min(cap, matchable))
    elif move.kind == "raise_to" or (move.all_in and chips(move.amount) == cap):
        # Converters disagree on whether an all-in counts the blind, and the stack settles it.
        total = chips(move.amount)
    else:
        total = chips(bet + move.amount)

    all_in = total == cap
    if bet <= total <= cap and (all_in or not move.all_in):
        if total == bet and move.kind in ("check", "match", "call") and (all_in or bet >= faced):
            return Action(seat, "check", total, all_in)
        if total > price and move.kind in ("bet", "raise_to"):
            return Action(seat, "raise", total, all_in)
        if move.kind != "check" and bet < total <= price and (all_in or total in prices):
            return Action(seat, "call", total, all_in)
    raise InputError("history_chips", name=move.name)
