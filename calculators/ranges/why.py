"""One sentence that says why a move after the flop is right or wrong, from the solution's own figures."""

from collections.abc import Sequence

import numpy as np
from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine import Floats
from pokercalc.engine.cards import COMBO_CARDS
from pokercalc.engine.grading import BetResponse, GradedMove, Reasons
from pokercalc.engine.postflop import MADE_HANDS, holdings_on
from pokercalc.readers.cards import read_cards

from .game import LabelledMove

_STRONG = MADE_HANDS[: MADE_HANDS.index("top_pair") + 1]
_UNPAIRED = ("ace_high", "nothing")


def why(
    reasons: Reasons, graded: GradedMove, moves: Sequence[LabelledMove], rival: Floats, board: str, held: str
) -> str:
    """`rival` is his range by combo at this decision. `board` and `held` are cards, as in `Kh8d5d` and `AhKd`."""
    shares = holding_shares(rival, board, held)
    return gettext("{reason}; {strong} of his range is top pair or better, and {unpaired} has made no pair.").format(
        reason=_reason(reasons, graded, moves),
        strong=_percent(sum(shares[kind] for kind in _STRONG)),
        unpaired=_percent(sum(shares[kind] for kind in _UNPAIRED)),
    )


def holding_shares(weights: Floats, board: str, held: str) -> dict[str, float]:
    """How much of a range each made hand and each draw is, among the combos that the cards in sight leave."""
    live = weights * ~np.isin(COMBO_CARDS, read_cards(board + held)).any(1)
    return {kind: float(live @ combos / (live.sum() or 1)) for kind, combos in holdings_on(read_cards(board)).items()}


def _percent(share: float) -> str:
    return figures.percent(share, 0)


def _reason(reasons: Reasons, graded: GradedMove, moves: Sequence[LabelledMove]) -> str:
    """It is about the two moves that the verdict compares: the one made, and the best of the others."""
    others = [move for move in range(len(moves)) if move != graded.move]
    other = max(others, key=graded.values.__getitem__, default=graded.move)
    better, worse = (other, graded.move) if graded.loss else (graded.move, other)
    compared = [(moves[move], reasons.answers[move]) for move in (better, worse)]
    bets = [(move, answer) for move, answer in compared if answer]
    if moves[better].kind in ("fold", "call") and reasons.needed is not None:
        price = _price(reasons, moves[better])
        # The price says why not to fold or call, but not why a raise that was made is worse.
        return f"{price}; {_bet(*bets[0])}" if bets and graded.loss else price
    equity = gettext("You have {equity} equity").format(equity=_percent(reasons.equity))
    return "; ".join([equity, *(_bet(*bet) for bet in bets[: 2 if graded.loss else 1])])


def _bet(move: LabelledMove, answer: BetResponse) -> str:
    if answer.equity_when_played is None:
        return gettext("“{move}” makes almost every hand fold").format(move=move.label)
    sentence = gettext("“{move}” gets {folds} folds and leaves you {equity} against the hands that play on")
    return sentence.format(move=move.label, folds=_percent(answer.folds), equity=_percent(answer.equity_when_played))


def _price(reasons: Reasons, better: LabelledMove) -> str:
    """`better` is the fold or the call, whichever the verdict prefers."""
    needed = reasons.needed
    in_chips = reasons.needed_in_chips
    realised = reasons.realised
    assert needed is not None
    assert in_chips is not None
    assert realised is not None
    # As many decimals as it takes to tell what a call is worth from what it needs.
    decimals = next((each for each in range(3) if figures.percent(realised, each) != figures.percent(needed, each)), 0)
    shares = {"needed": needed, "in_chips": in_chips, "equity": reasons.equity, "realised": realised}
    said = {name: figures.percent(share, decimals) for name, share in shares.items()}
    need = gettext("A call needs {needed}")
    if said["needed"] != said["in_chips"]:
        need = gettext("A call needs {needed} in money ({in_chips} in chips)")
    have = gettext("{need} and you have {equity}")
    if said["equity"] != said["realised"]:
        have = gettext("{need}, and your {equity} equity is worth {realised} of the pot once the hand is played out")
    sentence = have.format(need=need.format(**said), **said)
    if (realised > needed) != (better.kind == "call"):  # a move that loses so little counts as the best
        return gettext("{price}, which is too near to tell a call from a fold").format(price=sentence)
    return sentence
