"""Real hands after the flop. Locks keep the ranges small, so that each solve is quick."""

from random import Random

import numpy as np
import pytest

from pokercalc.engine import LineLock, PreflopSpot
from pokercalc.engine.bets import odds_in_money
from pokercalc.engine.cards import CARD_INDEX, CARDS, COMBO_HANDS, HAND_INDEX, HANDS, combo_of
from pokercalc.engine.grading import (
    TRACE,
    RealHand,
    RealMove,
    flop_ranges,
    grade_combo,
    judge_streets,
    solve_to_grade,
    states_of,
)
from pokercalc.engine.grading.heads_up import heads_up_line, offering_line, pot_between, street_spot
from pokercalc.engine.postflop import PostflopBetting, Pot
from pokercalc.engine.preflop import no_progress

BUTTON, SMALL, BIG = range(3)
KINDS = {"f": "fold", "x": "check", "c": "call", "r": "raise"}


def moves(text):
    """Such as `2x 0r150`: the seat, the kind of move, and its total on the street."""
    return [RealMove(int(each[0]), KINDS[each[1]], float(each[2:] or 0)) for each in text.split()]


def lock(line, move, hands):
    return LineLock(line, ((move, tuple(float(hand in hands.split()) for hand in HANDS)),))


def table(**changes):
    locks = (
        lock("", "R2", "AA KK AKs QJs 65s"),
        lock("R2", "C", "99 JTs"),
        lock("R2-F", "C", "KQs 88 T9s 76s"),
        lock("R2-C", "C", "KQs 88 T9s 76s"),
    )
    usual = {"stacks": (1500, 2500, 1200), "small_blind": 50, "big_blind": 100, "model": "chips", "locks": locks}
    return PreflopSpot(**usual | changes)


def judged(hero, cards, *streets, board="Kh8d5d2c3s", before="0r200 1f50 2c200", **changes):
    return judge_streets(table(**changes), RealHand(hero, cards, board, [moves(each) for each in (before, *streets)]))


def test_each_of_the_heros_moves_gets_a_grade_and_folding_the_best_hand_loses_the_pot_and_the_bet():
    found = judged(BUTTON, "KsKc", "2x 0x", "2x 0x", "2r300 0f")
    assert [(each.street, each.line) for each in found] == [(1, ("C",)), (2, ("C",)), (3, ("R3",))]
    river = found[-1]
    assert (river.graded.grade, river.reasons.equity) == ("blunder", 1)
    assert river.graded.values[1] == pytest.approx(450 + 300, abs=0.5)
    assert river.reasons.needed == river.reasons.needed_in_chips == pytest.approx(300 / 1050)


def test_a_hand_that_its_range_would_never_hold_is_graded_with_a_trace_of_weight():
    [*_checks, call] = judged(BIG, "7c2h", "2x 0x", "2x 0r1000 2c1000", board="KhQd9dAc")
    assert call.graded.grade == "blunder"
    assert call.solution.spot.ranges[0][combo_of(CARD_INDEX["7c"], CARD_INDEX["2h"])] == TRACE


def test_a_call_is_priced_in_money_as_the_bets_page_prices_it():
    money = {"model": "icm", "payouts": (50, 50), "stacks": (3000, 400, 1200)}
    [*_checks, call] = judged(BIG, "KsQs", "2x 0x", "2x 0x", "2x 0r2800 2c1000", **money)
    pot = Pot(stacks=(2800, 350, 1000), players=(BUTTON, BIG), pot=450, payouts=(50, 50))
    assert call.reasons.needed == pytest.approx(odds_in_money(pot, 1000).call_equity)
    assert call.reasons.needed > call.reasons.needed_in_chips == pytest.approx(1000 / 2450)
    assert call.reasons.realised == pytest.approx(call.reasons.equity, abs=0.01)  # no betting is left


@pytest.mark.slow
def test_a_bet_that_the_solution_never_makes_still_holds_a_range_and_is_answered_from_there():
    [fold] = judged(BUTTON, "AsAc", "2r4000 0f", board="AhKd2s", stacks=(9000, 9000, 9000))
    assert fold.is_off_the_book
    assert fold.solution.decisions[""].actions == ("R40",)
    assert len(set(COMBO_HANDS[fold.ranges[BIG] > 0])) > 1
    assert fold.graded.grade == "blunder"


def test_a_verdicts_spot_gives_that_verdict_again():
    [_flop, turn] = judged(BUTTON, "QsJs", "2x 0r150 2c150", "2x 0r700")
    again = solve_to_grade(turn.solution.spot)
    assert grade_combo(again, turn.line, combo_of(CARD_INDEX["Qs"], CARD_INDEX["Js"]), "R7") == turn.graded


def test_with_three_in_there_is_a_price_and_an_equity_and_the_grades_start_once_two_are_left():
    crowded, later = judged(BIG, "8s8c", "1r300 2c300 0f", "1r400 2f", before="0r200 1c200 2c200")
    assert (crowded.ungraded, crowded.graded, set(crowded.ranges)) == ("three_or_more", None, {BUTTON, SMALL})
    assert crowded.reasons.needed_in_chips == pytest.approx(300 / 1200)
    assert 0.6 < crowded.reasons.equity < 1
    spot = later.solution.spot
    assert (spot.players, spot.pot, spot.stacks) == ((SMALL, BIG), 1200, (1300, 2000, 700))
    assert later.graded.grade == "blunder"


def test_a_limper_comes_to_the_flop_with_a_typical_range_and_a_raiser_with_the_solutions():
    limped = flop_ranges(table(locks=()), moves("0c100 1f50 2x100"), no_progress)
    raised = flop_ranges(table(locks=()), moves("0r200 1f50 2c200"), no_progress)
    assert (limped.off_the_book, raised.off_the_book) == ({BUTTON}, set())
    worst, best = (HAND_INDEX[hand] == COMBO_HANDS for hand in ("32o", "AA"))
    assert raised.weights[BUTTON, worst].max() < 0.01 < 0.5 < raised.weights[BUTTON, best].min()
    assert limped.weights[BUTTON].min() > 0


def street(text, stacks=(5000, 5000, 5000)):
    """The flop between the blinds, after the button has called too."""
    _before, states = states_of(table(stacks=stacks), [moves("0c100 1c100 2x100"), moves(text)])
    spot = street_spot(pot_between(states[0], states[-1], (SMALL, BIG)), 100, "Kh8d5d", np.ones((2, 169)))
    return spot, heads_up_line(spot, moves(text))


@pytest.mark.parametrize(
    ("real", "line"),
    [
        ("1r200 2c200 0f", "R2 C"),
        ("1x 2x 0r200 1c200 2c200", "R2 C"),  # they had both checked, and then paid
        ("1x 2r200 0c200 1r700 2c700 0f", "C R2 R7 C"),
        ("1r200 2c200 0r600 1c600 2r1500 0f 1c1500", "R6 R15 C"),
        ("1r4900 2c4900 0f", "A C"),
    ],
)
def test_two_players_moves_are_read_as_if_they_had_been_alone(real, line):
    assert [each.move for each in street(real)[1]] == line.split()


@pytest.mark.parametrize(
    ("bet", "is_heros", "offered"),
    [(150, True, "C R1 R1.5 R2.25"), (210, True, "C R1 R2.1"), (150, False, "C R1.5 R2.25")],
)
def test_the_heros_size_is_offered_beside_the_usual_ones_and_a_rivals_in_place_of_the_nearest(bet, is_heros, offered):
    spot, line = street(f"1r{bet} 2f 0f")
    assert offering_line(spot, line, frozenset([0] if is_heros else [])).moves[0] == ("", tuple(offered.split()))


@pytest.mark.parametrize("seed", range(100))
def test_any_legal_street_of_three_is_a_line_of_the_solver_for_the_two_who_stay(seed):
    random = Random(seed)
    stacks = tuple(random.choice([130, 333, 1000, 5000]) + random.randrange(50) for _ in range(3))
    state = states_of(table(stacks=stacks), [moves("0c100 1c100 2x100"), []])[1][0]
    played = []
    while state.player is not None:
        facing, most = state.price - state.carried, state.all_in_bet(state.seat)
        total = min(facing + state.least_raise * random.choice([1, 1.37, 4]), most)
        if total > facing and state.may_raise and random.random() < 0.4:
            played.append(f"{state.seat}r{total}")
        elif state.seat == BUTTON and not state.is_free and random.random() < 0.5:
            played.append(f"{BUTTON}f")
        else:
            played.append(f"{state.seat}{'x' if state.is_free else 'c'}{min(facing, most)}")
        state = states_of(state.table, [moves("0c100 1c100 2x100"), moves(" ".join(played))])[1][-1]
    spot, line = street(" ".join(played), stacks)
    if min(spot.stacks) > 0:
        ended = PostflopBetting(offering_line(spot, line, frozenset())).follow(tuple(each.move for each in line))
        assert ended.player is None
        assert 100 * ended.price == pytest.approx(min(state.bet(SMALL), state.bet(BIG)), abs=100)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("seed", range(4))
def test_on_any_board_a_loss_is_never_negative_and_a_call_gains_just_where_it_realises_its_price(seed):
    random = Random(seed)
    cards = random.sample(CARDS, 7)
    money = {"model": "icm", "payouts": (65, 35)} if seed % 2 else {}
    streets = ("2x 0r150 2c150", "2r100 0c100", "2x 0r400 2c400")
    for each in judged(BIG, "".join(cards[:2]), *streets, board="".join(cards[2:]), **money):
        assert each.graded.loss >= 0
        if each.reasons.needed and each.graded.values[1] and not each.graded.mixed_share:
            assert (each.reasons.realised > each.reasons.needed) == (each.graded.values[1] > 0)
