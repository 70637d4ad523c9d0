"""Deals a sit-and-go among bots, and writes its history in PokerStars' format, which the site reads."""

import random
from datetime import datetime, timedelta

import numpy as np
from phevaluator import evaluate_cards

from pokercalc.engine.cards import CARDS
from pokercalc.engine.table import HandState, Table
from pokercalc.engine.table.settling import settle

from .bots import Bot

SEATS = 4
_PRIZES = ("$26.00", "$14.00")
_STARTING_STACK = 1000
_BIG_BLINDS = (50, 80, 120, 160, 200, 300, 400)
_HANDS_IN_A_LEVEL = 4
_STREETS = (("FLOP", 3), ("TURN", 4), ("RIVER", 5))  # each with the size of its board
_PLACES = ("1st", "2nd", "3rd", "4th")


class DealtHand:
    """`stacks` are in the order of play before the flop, so the big blind is last."""

    def __init__(self, stacks: dict[Bot, int], big_blind: int, hero: Bot, chance: random.Random) -> None:
        self._bots = list(stacks)
        self._hero = hero
        self._chance = chance
        deck = chance.sample(CARDS, len(CARDS))
        self._cards = [[deck.pop(), deck.pop()] for _ in stacks]
        self._board = deck[:5]
        table = Table(stacks=tuple(stacks.values()), small_blind=big_blind // 2, big_blind=big_blind)
        self._state = HandState.start(table, most_in=len(stacks))
        self.lines: list[str] = []

    def play(self) -> dict[Bot, int]:
        """Writes the `lines` from the blinds to the winners, and returns the stacks afterwards."""
        self._post_and_deal()
        self._bet([])
        for street, size in _STREETS:
            if self._state.is_over:
                break
            self._state = self._state.next_street()
            self._show_board(street, self._board[:size])
            self._bet(self._board[:size])
        return self._pay_out()

    @property
    def pot(self) -> int:
        return round(sum(self._state.paid))

    def _write_move(self, seat: int, words: str) -> None:
        all_in = " and is all-in" if self._state.is_all_in(seat) else ""
        self.lines.append(f"{self._bots[seat].name}: {words}{all_in}")

    def _post_and_deal(self) -> None:
        for seat, blind in ((-2, "small"), (-1, "big")):
            self._write_move(seat, f"posts {blind} blind {self._state.put_in[seat]:.0f}")
        self.lines.append("*** HOLE CARDS ***")
        if self._hero in self._bots:
            cards = " ".join(self._cards[self._bots.index(self._hero)])
            self.lines.append(f"Dealt to {self._hero.name} [{cards}]")

    def _show_board(self, street: str, board: list[str]) -> None:
        cards = " ".join(board) if street == "FLOP" else f"{' '.join(board[:-1])}] [{board[-1]}"
        self.lines.append(f"*** {street} *** [{cards}]")

    def _bet(self, board: list[str]) -> None:
        while self._state.player is not None:
            before = self._state
            seat = before.seat
            move = self._bots[seat].move(before, self._cards[seat], board, self._chance)
            before.check(move)
            self._state = before.after(move)
            self._write_move(seat, _in_words(before, move))
        if uncalled := round(self._state.uncalled):
            is_last_round = self._state.is_over or self._state.next_street().player is None
            if is_last_round and not any(line.startswith("Uncalled") for line in self.lines):
                bettor = self._bots[int(np.argmax(self._state.put_in))]
                self.lines.append(f"Uncalled bet ({uncalled}) returned to {bettor.name}")

    def _pay_out(self) -> dict[Bot, int]:
        state = self._state
        ranks = {seat: evaluate_cards(*self._cards[seat], *self._board) for seat in state.still_in}
        if len(ranks) > 1:
            self.lines.append("*** SHOW DOWN ***")
            self.lines += [f"{self._bots[seat].name}: shows [{' '.join(self._cards[seat])}]" for seat in ranks]
        beaten_by = np.full(len(self._bots), np.inf)
        for seat, rank in ranks.items():
            beaten_by[seat] = sum(other < rank for other in ranks.values())
        before = np.array(state.table.stacks)
        [exact] = settle(before, 0.0, np.array([state.put_in]), beaten_by[None], state.posting.tolerance)
        after = np.floor(exact.round(6))
        after[beaten_by.argmin()] += before.sum() - after.sum()  # the odd chip of a split pot
        for bot, collected in zip(self._bots, after - before + state.paid, strict=True):
            if round(collected):
                self.lines.append(f"{bot.name} collected {collected:.0f} from pot")
        return {bot: int(stack) for bot, stack in zip(self._bots, after, strict=True)}


def _in_words(state: HandState, move: str) -> str:
    if move == "F":
        return "folds"
    total = state.total(move)
    added = round(total - state.put_in[state.seat])
    if not state.is_raise(move):
        return f"calls {added}" if added else "checks"
    if state.street and not state.raisers:
        return f"bets {added}"
    return f"raises {total - state.price:.0f} to {total - state.carried:.0f}"


def _finish_line(bot: Bot, place: int) -> str:
    if place == 1:
        return f"{bot.name} wins the tournament and receives {_PRIZES[0]} - congratulations!"
    prize = f" and received {_PRIZES[place - 1]}." if place <= len(_PRIZES) else ""
    return f"{bot.name} finished the tournament in {_PLACES[place - 1]} place{prize}"


class SitAndGo:
    def __init__(self, number: int, start: datetime, hero: Bot, opponents: list[Bot], chance: random.Random) -> None:
        self._number = number
        self._start = start
        self._hero = hero
        self._chance = chance
        self._seated = chance.sample([hero, *opponents], SEATS)
        self._stacks = dict.fromkeys(self._seated, _STARTING_STACK)  # in the order of play
        self._places: dict[Bot, int] = {}

    def play(self) -> list[str]:
        """The hero's two files: the hands that he was dealt into, and the summary."""
        history = []
        played = 0
        while self._stacks:
            has_hero = self._hero in self._stacks
            lines = self._play_hand(played)
            if has_hero:
                history += lines
            played += 1
        return ["\n".join(history), self._summary()]

    def _play_hand(self, played: int) -> list[str]:
        level = min(played // _HANDS_IN_A_LEVEL, len(_BIG_BLINDS) - 1)
        heading = self._heading(played, level)
        hand = DealtHand(self._stacks, _BIG_BLINDS[level], self._hero, self._chance)
        after = hand.play()
        finishes = self._take_places(after)
        left = [bot for bot in after if bot not in self._places]
        self._stacks = {bot: after[bot] for bot in left[1:] + left[:1]}  # the first to act posts the next big blind
        return [*heading, *hand.lines, *finishes, "*** SUMMARY ***", f"Total pot {hand.pot} | Rake 0", "\n"]

    def _heading(self, played: int, level: int) -> list[str]:
        big_blind = _BIG_BLINDS[level]
        time = self._start + timedelta(minutes=played)
        in_order = list(self._stacks)
        button = in_order[-3] if len(in_order) > 2 else in_order[0]
        seats = {bot: seat for seat, bot in enumerate(self._seated, 1) if bot in self._stacks}
        return [
            f"PokerStars Hand #{self._number}{played + 1:03}: Tournament #{self._number}, $10+$0.50 USD Hold'em "
            f"No Limit - Level {level + 1} ({big_blind // 2}/{big_blind}) - {time:%Y/%m/%d %H:%M:%S} ET",
            f"Table '{self._number} 1' {SEATS}-max Seat #{seats[button]} is the button",
            *(f"Seat {seat}: {bot.name} ({self._stacks[bot]} in chips)" for bot, seat in seats.items()),
        ]

    def _take_places(self, after: dict[Bot, int]) -> list[str]:
        """Of two who go out in one hand, the one who began it with fewer chips places lower."""
        finished = sorted((bot for bot in after if not after[bot]), key=lambda bot: self._stacks[bot])
        survivors = [bot for bot in after if after[bot]]
        if len(survivors) == 1:
            finished += survivors
        for bot in finished:
            self._places[bot] = SEATS - len(self._places)
        return [_finish_line(bot, self._places[bot]) for bot in finished]

    def _summary(self) -> str:
        lines = [
            f"PokerStars Tournament #{self._number}, No Limit Hold'em",
            "Buy-In: $10.00/$0.50 USD",
            f"{SEATS} players",
            f"Total Prize Pool: ${10 * SEATS}.00 USD",
            f"Tournament started {self._start:%Y/%m/%d %H:%M:%S} ET",
        ]
        for bot, place in reversed(self._places.items()):
            prize = _PRIZES[place - 1] if place <= len(_PRIZES) else ""
            lines.append(f"  {place}: {bot.name} (Nowhere), {prize}")
        lines.append(f"You finished in {_PLACES[self._places[self._hero] - 1]} place.")
        return "\n".join(lines)
