"""Solutions against real cards, dealt from one deck."""

import numpy as np
import pytest

from pokercalc.engine import solve_preflop
from pokercalc.engine.cards import COMBO_HANDS, COMBOS, top_hands
from pokercalc.engine.cards.deck import COMBO_BITS
from pokercalc.engine.cards.strength import Boards
from pokercalc.engine.preflop import solve_line
from pokercalc.engine.table import HandState, big_blind_worth
from pokercalc.readers.ranges import read_range
from tests.engine.dealing import deal, paid
from tests.engine.preflop_spots import lock, spot

pytestmark = pytest.mark.slow


def played(solution, state, line, hands, strengths, reach, found):
    """[seat, deal]: what the solution pays. `found` gets each decision's chance [deal] and values [action, deal]."""
    if state.player is None:
        return paid(state, strengths)
    decision = solution.decisions["-".join(line)]
    taken = decision.strategy[:, hands[state.player]]
    after = [
        played(solution, state.after(action), (*line, action), hands, strengths, reach * often, found)
        for action, often in zip(decision.actions, taken, strict=True)
    ]
    found[decision] = reach, np.array([each[state.player] for each in after])
    return sum(often * each for often, each in zip(taken, after, strict=True))


@pytest.mark.parametrize(
    "table", [spot(14, 9, 20, ante=10, payouts=(65, 35)), spot(12, 4, 15, payouts=(60, 40), bounties=(10, 30, 5))]
)
def test_dealt_cards_give_the_solutions_equities_reaches_and_values(table):
    solution, unit, found = solve_preflop(table), big_blind_worth(table), {}
    hands, strengths = deal(3, 400_000)
    takings = played(solution, HandState.start(table), (), hands, strengths, np.ones(hands.shape[1]), found)
    assert takings.mean(1) == pytest.approx(solution.equity, abs=0.015 * unit)
    common = [decision for decision in found if decision.reach > 0.05]
    assert len(common) >= 5
    for decision in common:
        reach, values = found[decision]
        assert reach.mean() == pytest.approx(decision.reach, abs=0.003)
        # Single hands are too noisy, so hands are taken in three groups, by strength.
        for group in (top_hands(15), top_hands(45) - top_hands(15), 1 - top_hands(45)):
            weights = reach * group[hands[decision.player]]
            if weights.sum() > 5000:
                misses = values - decision.value[:, hands[decision.player]]
                noise = np.sqrt(misses**2 @ weights**2) / weights.sum()
                assert (abs(misses @ weights / weights.sum()) <= 4 * noise + 0.003 * unit).all(), decision.line


def all_in(ranges, deals=400_000):
    """Hands and strengths [seat, deal] from these ranges, leaving out deals that use a card twice."""
    random = np.random.default_rng(0)
    combos = np.array([random.choice(1326, 6 * deals, p=each[COMBO_HANDS] / (each @ COMBOS)) for each in ranges])
    combos = combos[:, np.bitwise_count(np.bitwise_or.reduce(COMBO_BITS[combos])) == 2 * len(ranges)][:, :deals]
    is_out = np.bitwise_or.reduce(COMBO_BITS[combos])[:, None] >> np.arange(52) & 1
    board = (random.random(is_out.shape, np.float32) + is_out).argpartition(5, axis=1)[:, :5]
    return COMBO_HANDS[combos], Boards.of(board.T).strengths(combos)


ODD = [read_range(text) for text in ("22+", "A2s+ A2o+", "54s 65s 76s 87s 98s T9s JTs")]


@pytest.mark.parametrize(
    ("stacks", "ranges", "money"),
    [
        ((8,) * 4, [top_hands(width) for width in (30, 15, 8, 20)], {}),
        ((8,) * 4, [top_hands(width) for width in (8, 5, 4, 10)], {}),
        ((8,) * 5, [top_hands(width) for width in (40, 25, 15, 10, 30)], {}),
        ((8,) * 5, [*ODD, top_hands(50), top_hands(30)], {}),
        ((8,) * 6, [top_hands(width) for width in (40, 25, 20, 15, 10, 15)], {}),
        ((8,) * 6, [top_hands(width) for width in (100, 100, 100, 100, 100, 40)], {}),
        ((3, 5, 9, 7, 12), [top_hands(width) for width in (50, 30, 15, 20, 25)], {}),
        ((3, 9, 5, 12, 7), [top_hands(width) for width in (50, 30, 15, 20, 25)], {"payouts": (40, 30, 20, 10)}),
    ],
    ids=["four", "four tight", "five", "five odd", "six", "six loose", "side pots", "side pots in money"],
)
def test_four_to_six_all_in_are_within_a_point_and_a_half_of_dealing_the_cards(stacks, ranges, money):
    lines = ["-".join("A" * seat) for seat in range(len(stacks))]
    table = spot(
        *stacks,
        **money,
        most_in=len(stacks),
        moves=tuple((line, ("F", "A")) for line in lines),
        locks=tuple(lock(line, A=tuple(each)) for line, each in zip(lines, ranges, strict=True)),
    )
    line = ("A",) * (len(stacks) - 1)
    solution = solve_line(table, line)
    state = HandState.start(table, len(stacks))
    for move in (*line, "A"):
        state = state.after(move)
    hands, strengths = all_in(ranges)
    takings = paid(state, strengths)
    counts = np.bincount(hands[-1], minlength=169)
    dealt = np.bincount(hands[-1], takings[-1], 169) / np.maximum(counts, 1)
    point = np.ptp(takings[-1]) / 100
    assert abs(solution.decisions["-".join(line)].value[1] - dealt) @ counts / counts.sum() <= 1.5 * point
    assert sum(solution.equity) == pytest.approx(takings.sum(0).mean())
