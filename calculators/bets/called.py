"""What real cards say about a bet or a raise: its equity when called, its outs, and how often it gets a fold."""

from dataclasses import dataclass

import numpy as np

from calculators.ranges.equities import computed_equities
from pokercalc.engine import Floats, InputError, Notice, blaming
from pokercalc.engine.cards import Outs, check_ranges, find_outs, one_combo
from pokercalc.readers.cards import read_cards, read_hand
from pokercalc.readers.ranges import read_combos, write_combos


@dataclass(frozen=True)
class Called:
    hand: tuple[int, int]
    board: tuple[int, ...]
    calling_range: str  # as it was counted
    equity: float
    outs: Outs | None  # on a flop or turn
    calling_combos: float  # by weight, and without those that need a known card
    whole_combos: float | None
    notices: tuple[Notice, ...]

    @property
    def fold_rate(self) -> float | None:
        return None if self.whole_combos is None else 1 - self.calling_combos / self.whole_combos

    @property
    def is_drawing(self) -> bool:
        """Outs stand for the equity only of a hand that is behind."""
        return self.outs is not None and self.outs.behind >= 0.5


def when_called(hand_text: str, board_text: str, calling_text: str, whole_text: str, *, prefix: str = "") -> Called:
    """A mistake in a range is laid on `calling_range` or `whole_range`, after the prefix."""
    with blaming("hand"):
        hand = read_hand(hand_text)
    with blaming("board"):
        board = read_cards(board_text)
    calling = _live(hand, board, calling_text, f"{prefix}calling_range")
    whole = None
    notices: tuple[Notice, ...] = ()
    if whole_text:
        whole = _live(hand, board, whole_text, f"{prefix}whole_range")
        if (calling > whole).any():
            notices = (Notice("calls_beyond_range", {"combos": round(float((calling - whole).clip(0).sum()), 3)}),)
            calling = np.minimum(calling, whole)
            calling_text = write_combos(np.minimum(read_combos(calling_text), read_combos(whole_text)))
        if not calling.any():
            raise InputError("no_call_in_range", f"{prefix}calling_range")
    return Called(
        hand=hand,
        board=board,
        calling_range=calling_text,
        equity=computed_equities([one_combo(*hand), calling], board).equity[0],
        outs=find_outs(hand, board, calling) if len(board) in (3, 4) else None,
        calling_combos=float(calling.sum()),
        whole_combos=None if whole is None else float(whole.sum()),
        notices=notices,
    )


def _live(hand: tuple[int, int], board: tuple[int, ...], text: str, field: str) -> Floats:
    """The range without the combos that the hand and the board block."""
    with blaming(field):
        weights = read_combos(text)
    try:
        return np.where(check_ranges([one_combo(*hand), weights], board, ())[1] > 0, weights, 0)
    except InputError as error:
        at_fault = field
        if error.field == "board":
            at_fault = "board"
        elif error.index == 0:
            at_fault = "hand"
        raise InputError(error.code, at_fault, **error.values) from error
