"""The moves, replayed by the rules. A history that doesn't obey them has been damaged or misread.

The rules also say where each street ends, since some converters write its heading after its moves.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from pokercalc.engine import InputError

from .hand import Action
from .posting import Posted, chips
from .record import Move, Player, Record

_STREETS = 4


class Betting:
    def __init__(self, record: Record, order: Sequence[Player], posted: Posted) -> None:
        self._record, self._names, self._posted = record, [player.name for player in order], posted
        self._moves = deque(record.moves)
        self.actions: list[Action] = []
        self.put_in = [0.0] * len(order)  # on the streets that are over, antes aside
        self.overstated = 0.0  # chips that the history bets but the players didn't have
        self.still_in = list(range(len(order)))
        self.is_over = all(self._street(street) for street in range(_STREETS))
        # With nobody left to bet against, some rooms still write a check.
        if stray := next((move for move in self._moves if move.kind not in ("check", "match")), None):
            raise InputError("history_turn", name=stray.name)

    def _street(self, street: int) -> bool:
        """False where the history stops in the middle of it."""
        seats, moves = len(self._names), self._moves
        if len(self.still_in) < 2:
            return True
        bets = [0.0] * seats if street else list(self._posted.blinds)
        caps = [chips(cap - spent) for cap, spent in zip(self._posted.caps, self.put_in, strict=True)]
        first = 0 if not street else 1 if seats == 2 else seats - 2 if self._posted.small_blind else seats - 1
        waiting = deque(seat % seats for seat in range(first, first + seats))
        while waiting and len(self.still_in) > 1:
            if (seat := waiting.popleft()) not in self.still_in or bets[seat] == caps[seat] == 0:
                continue
            name, rivals = self._names[seat], [other for other in self.still_in if other != seat]
            faced, reach = max(bets[other] for other in rivals), max(caps[other] for other in rivals)
            if moves and moves[0].name == name:
                move = moves.popleft()
            elif bets[seat] == caps[seat] or bets[seat] >= reach:  # all-in, or nobody can outbid the blind
                continue
            elif moves and name in self._record.unwritten_folds:
                move = Move(name, "fold")
            elif street and not moves:
                return False
            else:
                raise InputError("history_turn", name=name)
            room = caps[seat] - bets[seat] * (move.kind != "raise_to")
            if (
                self._record.overstates_all_ins
                and street
                and room < move.amount <= self._posted.caps[seat] + self._posted.ante
            ):
                self.overstated, move = self.overstated + move.amount - room, move._replace(amount=room)
            # A big blind that is short still sets the price of a call at the whole blind.
            price = faced if street else max(faced, self._posted.big_blind)
            prices = (price, faced, min(price, reach))
            action = _play(seat, move, bets[seat], caps[seat], prices, self._record.rounding)
            self.actions.append(replace(action, street=street) if street else action)
            bets[seat] = action.total
            if action.kind == "fold":
                self.still_in.remove(seat)
            elif action.total > faced:
                waiting = deque(other % seats for other in range(seat + 1, seat + seats))
                if action.kind == "call":  # of a short blind in full, which those who have acted have matched
                    acted = {each.seat for each in self.actions}
                    waiting = deque(other for other in waiting if other not in acted or bets[other] < action.total)
        self.put_in = [chips(spent + bet) for spent, bet in zip(self.put_in, bets, strict=True)]
        return True


def _play(seat: int, move: Move, bet: float, cap: float, prices: tuple[float, float, float], rounding: float) -> Action:
    """`prices` are the ways in which rooms size a call: in full, to the largest bet, and to what can be matched."""
    price, faced, matchable = prices
    if move.kind == "fold":
        return Action(seat, "fold", bet, all_in=False)
    if move.kind == "match":
        total = max(bet, min(cap, matchable))
    elif move.kind == "shove":
        total = cap
    elif move.kind == "raise_to" or (move.all_in and chips(move.amount) == cap):
        # Converters disagree on whether an all-in counts the blind, and the stack settles it.
        total = chips(move.amount)
    else:
        total = chips(bet + move.amount)
    if rounding >= 1 and move.amount:
        total = next((exact for exact in (cap, price) if abs(total - exact) <= rounding), total)

    all_in = total == cap
    if bet <= total <= cap and (all_in or not move.all_in):
        if total == bet and move.kind in ("check", "match", "call") and (all_in or bet >= faced):
            return Action(seat, "check", total, all_in)
        if total > price and move.kind in ("bet", "raise_to", "shove"):
            return Action(seat, "raise", total, all_in)
        if move.kind != "check" and bet < total <= price and (all_in or total in prices):
            return Action(seat, "call", total, all_in)
    raise InputError("history_chips", name=move.name)
