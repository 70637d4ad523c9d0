from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine.cards.hands import COMBOS, HAND_INDEX
from pokercalc.engine.cards.showdowns import show_down
from pokercalc.engine.cards.tables import ORDERINGS, tables
from pokercalc.engine.icm import icm
from pokercalc.engine.problems import InputError
from pokercalc.engine.pushfold import Lock, Spot, solve
from pokercalc.engine.table.spot import big_blind_worth
from tests.engine.slow_preflop import slow_push_fold

BUBBLE = Spot(stacks=(1600, 1400, 7500, 3000), small_blind=150, big_blind=300, payouts=(50, 30, 20))


def in_chips(*stacks, **antes):
    return Spot(stacks=stacks, small_blind=50, big_blind=100, model="chips", **antes)


def random_spot(seed):
    random, seats = np.random.default_rng(seed), 2 + seed % 5
    stacks = np.append(random.uniform(120, 2500, seats - 1), random.uniform(10, 400)).round()
    antes = [{}, {"ante": 10}, {"big_blind_ante": 100}][seed % 3]
    payouts = [(65, 35), (1,) * (seats - 1), (30, 24, 19, 15, 12), (1,)][seed % 4]
    return Spot(stacks=tuple(random.permutation(stacks)), small_blind=50, big_blind=100, payouts=payouts, **antes)


@pytest.mark.parametrize(
    ("big_blinds", "push", "call"), [(3, 77.96, 92.27), (7, 66.31, 48.61), (10, 58.29, 37.38), (15, 45.66, 28.55)]
)
def test_heads_up_ranges_match_the_holdemresources_equilibrium(big_blinds, push, call):
    solution = solve(in_chips(100 * big_blinds, 100 * big_blinds))
    assert [decision.percent for decision in solution.decisions] == pytest.approx([push, call], abs=0.5)


def test_heads_up_gains_equity_and_error_match_a_direct_sum_over_both_hands():
    solution = solve(in_chips(1000, 1500))
    push, call = solution.decisions
    together, losses, ties = tables().two_way.astype(float)  # [small blind's hand, big blind's hand]
    deals = together * np.outer(COMBOS, COMBOS) / 1326**2
    called = 1000 * (together - ties - 2 * losses) / together  # the small blind's profit
    pushed = call.strategy * called + (1 - call.strategy) * 100
    push_gain = (deals * (pushed + 50)).sum(1) / deals.sum(1)
    met = deals * push.strategy[:, None]
    call_gain = (met * (100 - called)).sum(0) / met.sum(0)

    assert push.gain == pytest.approx(push_gain, abs=1)
    assert call.gain == pytest.approx(call_gain, abs=1)
    assert solution.equity[0] == pytest.approx(950 + deals.sum(1) @ (push.strategy * push_gain), abs=0.01)
    regrets = [
        deals.sum(1) @ (((push_gain > 0) - push.strategy) * push_gain),
        met.sum(0) @ (((call_gain > 0) - call.strategy) * call_gain),
    ]
    assert solution.error_mbb == pytest.approx(10 * max(regrets), abs=0.002)


def test_a_small_blind_facing_a_big_blind_with_no_chips_behind_plays_by_pot_odds():
    (decision,) = solve(Spot(stacks=(1000, 100), small_blind=10, big_blind=100, model="chips")).decisions
    gains = decision.gain[[HAND_INDEX["AA"], HAND_INDEX["32o"]]]
    assert gains == pytest.approx([200 * 0.852037 - 90, 200 * 0.323032 - 90], abs=1e-3)


def test_a_hand_with_no_decision_still_has_equities():
    solution = solve(in_chips(1000, 40))
    assert solution.decisions == ()
    assert solution.equity == pytest.approx((1000, 40))


def test_aces_fold_on_a_satellite_bubble_so_the_other_big_stack_shoves_everything():
    solution = solve(Spot(stacks=(1000, 1000, 4000, 4000), small_blind=100, big_blind=200, payouts=(100, 100, 100)))
    assert solution.decision(2, ()).percent == 100
    assert solution.decision(3, (2,)).percent == 0


def test_winner_takes_all_is_played_as_chips():
    chips = in_chips(900, 1500, 600, ante=10)
    in_money, in_chip_ev = solve(replace(chips, model="icm", payouts=(3000,))), solve(chips)
    assert in_money.equity == pytest.approx(in_chip_ev.equity, abs=0.05)
    for money, chip in zip(in_money.decisions, in_chip_ev.decisions, strict=True):
        assert money.percent == pytest.approx(chip.percent, abs=0.5)


def test_winner_takes_all_in_a_field_is_played_as_chips():
    chips = in_chips(900, 1500, 600, ante=10)
    in_field = solve(replace(chips, model="icm", payouts=(53_000,), other_stacks=(1000,) * 50))
    assert in_field.equity == pytest.approx(solve(chips).equity, abs=0.05)


def test_folds_leave_the_big_blind_a_stronger_hand_so_a_late_shove_gains_less():
    alone = solve(in_chips(1000, 1000)).decision(0, ())
    after_folds = solve(in_chips(*[1000] * 7)).decision(5, ())
    assert (after_folds.gain - alone.gain) @ COMBOS / 1326 < -1


def test_the_big_blind_on_the_bubble_needs_72_percent_to_call():
    solution = solve(BUBBLE)
    assert solution.decision(3, (2,)).price.equity_needed == pytest.approx(0.719, abs=5e-4)
    assert all((decision.price is None) == (not decision.all_in) for decision in solution.decisions)


@pytest.mark.parametrize(
    ("player", "all_in", "fold", "win", "lose"),
    [(1, (0,), 950, 2100, 0), (2, (0,), 900, 2050, 0), (2, (0, 1), 900, 3000, 0)],
)
def test_the_price_of_a_call_in_chips_is_the_pot_odds(player, all_in, fold, win, lose):
    price = solve(in_chips(1000, 1000, 1000)).decision(player, all_in).price
    assert (price.fold, price.win, price.lose, price.equity_needed) == pytest.approx((fold, win, lose, fold / win))


def test_a_price_with_one_rival_is_one_outcome():
    price = solve(BUBBLE).decision(3, (2,)).price
    fold, win = (icm((1600, 1400, 10_500 - stack, stack), BUBBLE.payouts).equity[3] for stack in (2700, 6000))
    assert (price.players, price.fold, price.win, price.lose) == pytest.approx((2, fold, win, 0))
    assert (price.fold_range, price.win_range, price.lose_range) == ((price.fold,) * 2, (price.win,) * 2, (0, 0))


def test_a_three_way_price_spans_the_side_pot_and_the_rivals_finishes():
    spot = Spot(stacks=(500, 1000, 2000), small_blind=50, big_blind=100, payouts=(50, 30, 20))
    price = solve(spot).decision(2, (0, 1)).price

    def equity(*stacks):
        return icm(stacks, spot.payouts[: len(stacks)]).equity[-1]

    assert price.players == 3
    assert price.win_range == (50, 50)
    assert price.fold_range == pytest.approx((equity(550, 1050, 1900), equity(1600, 1900)))
    assert price.lose_range == pytest.approx((equity(1500, 1000, 1000), equity(1500, 2000)))
    assert price.lose_range[0] < price.lose < price.lose_range[1]


def test_a_player_all_in_from_posting_counts_at_the_showdown():
    assert solve(in_chips(1000, 1000, 80)).decision(1, (0,)).price.players == 3


def test_a_three_way_call_gains_by_how_far_its_wins_are_above_the_equity_needed():
    hands = ("76s", "AKo", "QQ")  # these hardly ever tie
    only = [tuple(float(hand == other) for other in HAND_INDEX) for hand in hands]
    locks = tuple(Lock(seat, tuple(range(seat)), only[seat]) for seat in range(3))
    call = solve(replace(in_chips(500, 1000, 2000), locks=locks)).decision(2, (0, 1))
    chances = show_down(np.array([only], np.float32), np.zeros((1, 13, 3), np.float32)).chances[0]
    wins = chances[(ORDERINGS[3][:, 2] == 0) & (ORDERINGS[3][:, :2] > 0).all(1)].sum()
    lead = (wins - call.price.equity_needed) * (call.price.win - call.price.lose)
    assert call.gain[HAND_INDEX["QQ"]] == pytest.approx(lead, abs=3)  # chips, for the ties


@pytest.mark.slow_after(5)
@pytest.mark.parametrize("seed", range(20))
def test_a_random_table_converges_keeps_its_money_and_plays_every_hand_by_its_gain(seed):
    spot = random_spot(seed)
    assert solve(spot).error_mbb <= 0.1
    # Whether a satellite's last mixed hands settle before the usual cap turns on how the processor rounds.
    solution = solve(spot, max_iterations=3000)
    # The solver shows an indifferent hand's gain as 0, so its play is judged by gains worked out apart.
    gains, equity, error = slow_push_fold(solution)
    unit = big_blind_worth(spot)
    assert error <= 0.1
    assert solution.error_mbb == pytest.approx(error, abs=0.001)
    assert solution.equity == pytest.approx(equity, abs=1e-5 * unit)
    assert sum(solution.equity) == pytest.approx(sum(spot.payouts[: len(spot.stacks)]))
    for decision in solution.decisions:
        gain = gains[decision]
        clear = abs(gain) > 0.004 * np.ptp(gain)
        assert (decision.strategy[clear] == (gain[clear] > 0)).all()
        assert decision.gain[clear] == pytest.approx(gain[clear], abs=1e-4 * unit)
        assert (decision.strategy[decision.gain > 0] == 1).all()
        assert (decision.strategy[decision.gain < 0] == 0).all()


def test_ten_seats_have_a_decision_for_every_way_to_face_at_most_two_all_ins():
    solution = solve(in_chips(*[1000] * 10), max_iterations=1)
    assert len(solution.decisions) == sum(1 + seat + seat * (seat - 1) // 2 for seat in range(10)) - 1  # no walk
    assert sum(solution.equity) == pytest.approx(10_000)


def test_the_units_of_chips_and_prizes_change_nothing():
    scaled = Spot(stacks=(1.6e9, 1.4e9, 7.5e9, 3e9), small_blind=1.5e8, big_blind=3e8, payouts=(1.5, 1.3, 1.2, 1))
    assert (np.array(solve(scaled).equity) - 1) * 100 == pytest.approx(
        solve(BUBBLE).equity, abs=1e-3 * big_blind_worth(BUBBLE)
    )


def test_the_same_spot_gives_the_same_solution():
    first, second = solve(BUBBLE), solve(BUBBLE)
    assert first.equity == second.equity
    assert all((a.strategy == b.strategy).all() for a, b in zip(first.decisions, second.decisions, strict=True))


def test_a_solve_that_is_cut_short_says_so():
    solution = solve(BUBBLE, max_iterations=2)
    assert solution.error_mbb > 1
    assert [(notice.code, notice.values) for notice in solution.notices] == [
        ("not_converged", {"error": solution.error_mbb})
    ]


def test_notices_about_the_prizes_are_passed_on():
    solution = solve(Spot(stacks=(900, 700), small_blind=50, big_blind=100, payouts=(50, 30, 20)))
    assert [notice.code for notice in solution.notices] == ["already_paid"]


@pytest.mark.parametrize(
    ("spot", "code"),
    [
        (in_chips(*[1000] * 11), "too_many_players"),
        (in_chips(60, 70, 80, 2000, 2000), "too_many_short_stacks"),
        (replace(BUBBLE, small_blind=400), "blinds_swapped"),
        (replace(BUBBLE, payouts=()), "no_prizes"),
        (replace(BUBBLE, payouts=(1, 1, 1, 1)), "nothing_to_play_for"),
    ],
)
def test_a_spot_with_no_answer_is_refused(spot, code):
    with pytest.raises(InputError) as refusal:
        solve(spot)
    assert refusal.value.code == code


def test_aces_call_two_all_ins_of_100_big_blinds_and_are_the_best_hand_there():
    solution = solve(in_chips(*[10_000] * 9))
    for decision in solution.decisions:
        assert decision.strategy[HAND_INDEX["AA"]] == 1
        assert decision.gain.argmax() == HAND_INDEX["AA"]


def test_a_player_decides_stays_in_with_no_choice_or_must_fold():
    solution = solve(in_chips(1000, 1000, 1000, 1000, 80), max_iterations=1)
    turns = [solution.turn(*each) for each in ((1, (0,)), (2, (0, 1)), (4, (0, 1)), (4, ()))]
    assert turns == ["decides", "folds", "stays", "stays"]
