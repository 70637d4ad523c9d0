"""What a call or a shove gains when the opponents' ranges are wider or narrower.

docs/calls-and-bets.md has the method.
"""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..arrays import Floats
from ..cards.dead_cards import SPARE_RANKS, show_down_with_dead_cards
from ..cards.hands import HANDS
from ..cards.tables import DEALT, ORDERINGS, tables
from ..table.notation import Line
from .hand_abstraction import TREMBLE
from .walking import SolvedChoice, SolvedTree, Terminal, choice_at, folded_round, moves_made, reaches, terminals_after

_WIDTHS = np.linspace(0.005, 1, 200)  # from about one pair
_NOISE = 0.08  # crossings that are closer than this are of one run


@dataclass(frozen=True, eq=False)
class GainCurve:
    rivals: tuple[int, ...]  # the seats whose ranges change
    widths: Floats  # [point], ascending: the share of the hands that get to a rival's decision; of several, the mean
    gains: Floats  # [point], against the first move
    solved: int  # the point at which the ranges are the solution's

    @property
    def flips(self) -> list[float]:
        """The widths at which the move starts or stops gaining for good."""
        at = np.flatnonzero(np.diff(self.gains > 0))
        share = self.gains[at] / (self.gains[at] - self.gains[at + 1])
        crossings = (self.widths[at] + share * np.diff(self.widths)[at]).tolist()
        # Hands join a range one by one, so a curve near 0 crosses it to and fro. Such a run is one flip or none.
        runs = np.split(crossings, np.flatnonzero(np.diff(crossings) > _NOISE) + 1)
        return [float(np.median(run)) for run in runs if len(run) % 2]


def resized(played: Floats, gain: Floats, held: Floats, widths: Floats) -> Floats:
    """[width, hand]: the range `played`, less the hands that gain least by it or plus the others that gain most.

    `held` [hand] adds up to 1, and a range's width is its share of that.
    """
    order = np.argsort(-gain, kind="stable")
    parts = np.concatenate([played[order], 1 - played[order]])
    sizes = np.maximum(parts * np.tile(held[order], 2), 1e-30)
    starts = sizes.cumsum() - sizes  # the width at which each part begins to be taken
    taken = parts * np.clip((widths[:, None] - starts) / sizes, 0, 1)  # [width, part]
    in_order = taken.reshape(len(widths), 2, -1).sum(1)
    ranges: Floats = in_order[:, order.argsort()]
    return ranges


def call_curve(tree: SolvedTree, line: Line, call: str, hand: int) -> GainCurve | None:
    """Against the first rival to go all-in or, failing one, the last to raise. None where a flop is still to play."""
    choice = choice_at(tree, line)
    _end, ending = folded_round(tree, (*line, call))
    rivals = set(ending.members) - {choice.player}
    made = [each for each in moves_made(tree, line) if each.choice.player in rivals]
    shoves = [each for each in made if each.move == "A"]
    raises = [each for each in made if each.move.startswith("R")]
    if not ending.is_all_in or not (shoves or raises) or _draws_a_crowd(tree, line):
        return None
    before, rival, move = shoves[0] if shoves else raises[-1]
    reach = _holding(reaches(tree, line, without=before), choice.player, hand)

    def worth_of(own_move: str) -> Floats:
        endings = list(terminals_after(tree, (*line, own_move), reach))
        return _worth_by_rivals_hand(endings, choice.player, hand, rival.player)

    played = np.minimum(rival.strategy[move], 1)
    held = _shares(DEALT * reaches(tree, before)[rival.player])
    widths, solved = _with_point(float(played @ held))
    # A locked range that nothing solved has no gains, so there the stronger hands count as the better ones.
    merit = rival.gain[move] if rival.gain.any() else DEALT @ tables().equity
    ranges = resized(played, merit, held, widths)
    ranges[solved] = played
    met = _shares(ranges * _likelihood(reach, choice.player, hand, rival.player))
    gains = met @ (worth_of(call) - worth_of(choice.moves[0]))
    return GainCurve((rival.player,), widths, _through(gains, solved, choice, call, hand), solved)


def shove_curve(tree: SolvedTree, line: Line, shove: str, hand: int) -> GainCurve | None:
    """Against all who can be the first to call it. None where nobody can fold."""
    choice = choice_at(tree, line)
    end, uncalled = folded_round(tree, (*line, shove))
    player = choice.player
    callers = [(at, each) for at, each, _move in moves_made(tree, end) if len(at) > len(line) and len(each.moves) > 1]
    if not callers or _draws_a_crowd(tree, line):
        return None
    reach = [_holding(reaches(tree, at), player, hand) for at, _caller in callers]
    held = [_shares(DEALT * own[caller.player]) for own, (_at, caller) in zip(reach, callers, strict=True)]
    played = [np.minimum(caller.strategy[1:].sum(0), 1) for _at, caller in callers]
    own_widths = np.vecdot(played, held)
    mean = float(own_widths.mean())
    widths, solved = _with_point(mean)

    gains = np.zeros(len(widths))
    unanswered = np.ones(len(widths))
    # What the folds so far do to the deck, beyond what the solved ones do: [width, hand] and [width, rank].
    removal = np.ones((len(widths), len(HANDS)))
    dead = np.zeros((len(widths), SPARE_RANKS.shape[1]))
    for number, (at, caller) in enumerate(callers):
        # Each goes the same share of the way to no hands, or to all of them.
        own = np.interp(widths, (0, mean, 1), (0, own_widths[number], 1))
        ranges = resized(played[number], caller.gain[1:].max(0), held[number], own)
        ranges[solved] = played[number]
        dealt = _shares(removal * _likelihood(reach[number], player, hand, caller.player))
        worth = _worth_by_rivals_hand(_endings_if_called(tree, at, caller, reach[number]), player, hand, caller.player)
        _end, called = folded_round(tree, (*at, caller.moves[1]))
        worth = worth + dead @ _worth_of_a_dead_card(called, player, hand)
        gains += unanswered * np.vecdot(dealt * ranges, worth)
        unanswered *= 1 - np.vecdot(dealt, ranges)
        folds = _shares(held[number] * (1 - ranges + TREMBLE))
        removal *= (folds @ tables().together) / (folds[solved] @ tables().together)
        dead += (folds - folds[solved]) @ SPARE_RANKS
    rivals = tuple(caller.player for _at, caller in callers)
    last = rivals[-1]
    final = _holding(reaches(tree, end), player, hand)
    worth = _worth_by_rivals_hand([(uncalled, final)], player, hand, last)
    gains += unanswered * (worth @ _shares(_likelihood(final, player, hand, last)))
    return GainCurve(rivals, widths, _through(gains, solved, choice, shove, hand), solved)


def _draws_a_crowd(tree: SolvedTree, line: Line) -> bool:
    """Whether four or more can come to a showdown, for which no table has each ordering."""
    node = tree.at(line)
    if isinstance(node, Terminal):
        return len(node.members) not in ORDERINGS
    return any(_draws_a_crowd(tree, (*line, move)) for move in node.moves)


def _endings_if_called(
    tree: SolvedTree, line: Line, caller: SolvedChoice, reach: Floats
) -> list[tuple[Terminal, Floats]]:
    """Where he can call or raise, a hand that the solution folds does whichever is worth more."""
    best = np.arange(len(caller.moves) - 1)[:, None] == caller.gain[1:].argmax(0)
    endings = []
    for move, frequency in zip(caller.moves[1:], caller.strategy[1:] + best * caller.strategy[0], strict=True):
        onward = reach.copy()
        onward[caller.player] *= frequency
        endings += list(terminals_after(tree, (*line, move), onward))
    return endings


def _worth_of_a_dead_card(pot: Terminal, player: int, hand: int) -> Floats:
    """[rank, rival's hand]: what a card that cannot come on the board adds, as if the pot were between two."""
    basis = tables().basis
    wins = ORDERINGS[len(pot.members)][:, pot.members.index(player)] == 0
    swing = pot.payoff[wins, player].max() - pot.payoff[~wins, player].mean()
    worth: Floats = swing * (basis @ (tables().dead_rank @ basis[hand])).T / tables().together[hand]
    return worth


def _with_point(width: float) -> tuple[Floats, int]:
    widths = np.union1d(_WIDTHS[abs(_WIDTHS - width) > 1e-4], [min(width, 1)])
    return widths, int(abs(widths - width).argmin())


def _through(gains: Floats, solved: int, choice: SolvedChoice, move: str, hand: int) -> Floats:
    """The little by which the sums here differ from the solver's is taken to be the same at every width."""
    shifted: Floats = gains - gains[solved] + float(choice.gain[choice.moves.index(move), hand])
    return shifted


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(-1, keepdims=True)
    return shares


def _holding(reach: Floats, player: int, hand: int) -> Floats:
    reach[player] = np.arange(len(HANDS)) == hand
    return reach


def _likelihood(reach: Floats, player: int, hand: int, rival: int) -> Floats:
    """[..., hand]: in proportion to the chance of the moves in `reach` [..., seat, hand] and the rival's holding it."""
    together = tables().together
    ranges = reach * DEALT * together[hand]
    others = np.delete(ranges, (player, rival), -2) @ together
    chances: Floats = ranges[..., rival, :] * others.prod(-2) * reach[..., player, hand, None]
    return chances


def _worth_by_rivals_hand(endings: list[tuple[Terminal, Floats]], player: int, hand: int, rival: int) -> Floats:
    """[rival's hand]: what the player's seat is worth, as the mean of the endings, each with its reach."""
    total, weight = np.zeros((2, len(HANDS)))
    common = float(endings[0][0].payoff[0, player])  # float32 keeps the differences only without it
    endings = sorted(endings, key=lambda each: len(each[0].members))
    for size, group in groupby(endings, lambda each: len(each[0].members)):
        pots, reach = (list(part) for part in zip(*group, strict=True))
        members = np.array([pot.members for pot in pots])
        held = _shares(np.array(reach) * DEALT).astype(np.float32)  # [pot, seat, hand]
        in_pot = np.take_along_axis(held, members[..., None], 1)
        # The cards of a player who has folded are still missing from the ranges of those in the pot.
        is_member = (members == player).any(1)
        ranges = _shares(in_pot * np.where(is_member[:, None, None], 1, tables().together[hand]))
        payoff = np.array([pot.payoff[:, player] for pot in pots], float) - common  # [pot, ordering]
        # Every member is paid what the player is, so the rival's values are the player's by the rival's hand.
        paid = payoff[..., None].repeat(size, 2).astype(np.float32)
        dead = (held.sum(1) - in_pot.sum(1)) @ SPARE_RANKS
        (chances, values), _per_rank = show_down_with_dead_cards(ranges, paid, dead)
        is_in = members == rival
        by_rivals_hand = (values * is_in[..., None]).sum(1)  # [pot, hand]
        on_average = np.vecdot(chances, payoff)[:, None]
        worth = np.where(is_in.any(1)[:, None], by_rivals_hand, on_average)
        likelihood = _likelihood(np.array(reach), player, hand, rival)
        total += (likelihood * worth).sum(0)
        weight += likelihood.sum(0)
    mean: Floats = common + total / np.maximum(weight, 1e-300)
    return mean
