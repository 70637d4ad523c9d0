"""The shipped flop tables, and what every tournament player knows."""

from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import LineLock, PreflopSpot, solve_preflop
from pokercalc.engine.cards import COMBOS, HAND_INDEX, top_hands
from pokercalc.engine.cards.tables import tables
from pokercalc.engine.preflop import ROUGH, solve_line, solve_subgame
from pokercalc.engine.preflop.flop_tables import BUBBLE_FACTORS, flop_tables, range_shapes
from pokercalc.engine.table import HandState
from pokercalc.readers.ranges import read_range
from tests.engine.preflop_spots import lock, spot

ANY_TWO = COMBOS / COMBOS.sum()
BUBBLE = PreflopSpot(stacks=(2000, 5000, 800, 2200), small_blind=50, big_blind=100, ante=12, payouts=(50, 30, 20))
CHIPS = replace(BUBBLE, model="chips")


def played(spot, line, **options):
    decision = solve_preflop(spot, target_mbb=3, **options).decisions[line]
    return dict(zip(decision.actions, decision.percent, strict=True))


def called(table, *ranges, moves=None):
    """The last player's decision, once each earlier one has come in with his range: by a raise to 2, or a call."""
    moves = moves or ("R2", *"C" * (len(ranges) - 1))
    locks = tuple(
        lock("-".join(moves[:at]), **{move: tuple(held)})
        for at, (move, held) in enumerate(zip(moves, ranges, strict=True))
    )
    table = replace(table, flop="played", most_in=len(table.stacks), locks=locks)
    return solve_line(table, tuple(moves)).decisions["-".join(moves)]


def gain_of_a_call(decision, hand):
    return (decision.gain[decision.actions.index("C")] - decision.gain[0])[HAND_INDEX[hand]]


def test_the_grids_reach_the_ratios_of_200_big_blinds():
    assert flop_tables().pairs.ratios[-1] >= 199 / 2
    assert flop_tables().trios.ratios[-1] >= 199 / 3.5


@pytest.mark.parametrize("strength", range(4))
def test_between_equal_ranges_position_helps_and_the_pot_is_shared_out(strength):
    from scripts.flop_tables.build import _PAIR_BANDS, band_range

    held = band_range(_PAIR_BANDS[strength])
    first, second = flop_tables().pairs.figures[:, 2:, strength, strength, 0, 0] @ (held * (held @ tables().equity))
    deals = held @ tables().together @ held
    assert (second - first > 0.03 * deals).all()
    assert first + second == pytest.approx(np.full(len(first), deals), abs=0.03)


@pytest.mark.parametrize(("covered_player", "row"), [(0, 0), (1, 3)])
def test_the_higher_his_bubble_factor_the_less_often_a_player_loses_his_stack(covered_player, row):
    logs = flop_tables().in_money.figures[row, 3, :, 0, 0, 2] @ ANY_TWO
    assert logs[BUBBLE_FACTORS.index(1)] == pytest.approx(0, abs=0.01)
    assert (np.diff(logs[1:]) < 0).all()


def test_against_a_very_tight_raise_tens_take_what_a_solved_game_gives_them():
    """That is 22% of the pot of 400, for a call of 100."""
    decision = called(spot(25, 25), read_range("TT+ AQs+ AKo"))
    assert (gain_of_a_call(decision, "TT") + 100) / 400 == pytest.approx(0.22, abs=0.04)
    assert gain_of_a_call(decision, "TT") > gain_of_a_call(decision, "72o") > -100


def shape_of(weights):
    held = weights * COMBOS
    return range_shapes(held / held.sum(), flop_tables().pairs.places, flop_tables().shapes.usual)


def test_a_polar_range_has_more_of_the_best_hands_than_usual_and_a_capped_one_fewer():
    polar, capped = top_hands(5) + top_hands(60) - top_hands(45), top_hands(40) - top_hands(12)
    assert shape_of(polar)[0] > 0 > shape_of(capped)[0]


def test_a_range_of_aces_has_more_of_them_than_usual_and_one_of_kings_fewer():
    assert shape_of(np.array(read_range("A2s+ A2o+")))[1] > 0 > shape_of(np.array(read_range("K2s+ K2o+")))[1]


@pytest.mark.parametrize("stack", [40, 100])
def test_an_ace_is_a_better_open_than_a_king_with_the_same_kicker(stack):
    table = spot(stack, stack, stack, stack, ante=12, flop="played")
    first = solve_preflop(table, target_mbb=5).decisions[""]
    of_opening = first.gain[first.actions.index("R2")] - first.gain[0]
    for kicker in "98765432":
        for suits in "os":
            assert of_opening[HAND_INDEX[f"A{kicker}{suits}"]] > of_opening[HAND_INDEX[f"K{kicker}{suits}"]]


def test_behind_an_open_and_a_call_the_big_blind_defends_good_hands():
    decision = called(spot(60, 60, 61, big_blind_ante=100), top_hands(25), top_hands(18) - top_hands(4))
    assert gain_of_a_call(decision, "ATo") > 0
    assert gain_of_a_call(decision, "65s") > 0


def test_a_player_who_is_all_in_realises_more_than_two_who_can_push_each_other_out():
    table = spot(
        2,
        30,
        30,
        flop="played",
        locks=(lock("", A=(1.0,) * 169), lock("A", C=(1.0,) * 169), lock("A-C", C=(1.0,) * 169)),
    )
    played, checked = (solve_preflop(replace(table, flop=flop)).equity[0] for flop in ("played", "checked"))
    assert checked == pytest.approx(200, abs=1)
    assert 205 < played < 260


@pytest.mark.parametrize("seed", range(40))
def test_with_any_locks_no_call_is_worth_less_than_giving_up_and_no_chip_is_made_or_lost(seed):
    random, seats = np.random.default_rng(seed), 2 + seed % 4
    stacks = random.choice([1.7, 2, 6, 25, 60, 200], seats) * random.uniform(1, 1.2, seats)
    table = spot(*stacks[:-2], *stacks[-2:] + 3, ante=10 * (seed % 2), flop="played", most_in=seats)
    state, line, locks = HandState.start(table, seats), (), []
    while state.player not in (None, seats - 1):
        move = "R2" if not line and stacks[0] > 3 and seed % 3 else "C"
        edges = np.sort(random.uniform(0, 100, 2) ** 3 / 1e4)
        held = (
            top_hands(edges[1] + 1) - top_hands(edges[0] * (seed % 2)),
            random.random(169) ** 8,
            np.eye(169)[seed * 4],
        )
        locks.append(lock("-".join(line), **{move: tuple(held[random.integers(3)])}))
        state, line = state.after(move), (*line, move)
    table = replace(table, locks=tuple(locks))
    solution = solve_line(table, line, solve=lambda spot, _precision, *start: solve_subgame(spot, ROUGH, *start))
    assert sum(solution.equity) == pytest.approx(table.chips, rel=1e-6)

    def check(state, line):
        decision = solution.decisions.get("-".join(line))
        for action, value in zip(decision.actions, decision.value, strict=True) if decision else ():
            after = state.after(action)
            if action == "C" and after.player is None:
                assert value.min() >= state.posting.stakes[state.seat] - after.put_in[state.seat] - 0.01
            check(after, (*line, action))

    check(state, line)


@pytest.mark.parametrize(
    ("spot", "total"), [(CHIPS, 10_000), (BUBBLE, 100), (replace(BUBBLE, bounties=(5, 5, 5, 5)), 120)]
)
def test_no_chip_is_made_or_lost(spot, total):
    assert sum(solve_preflop(spot, max_iterations=16).equity) == pytest.approx(total, rel=1e-6)


def test_a_hands_values_add_up_to_the_seats_equity():
    any_two = LineLock("", (("R2", (1.0,) * 169),))
    solution = solve_preflop(replace(CHIPS, stacks=(3000, 3000), locks=(any_two,)))
    first = solution.decisions[""]
    assert (first.strategy * first.value).sum(0) @ ANY_TWO == pytest.approx(solution.equity[0], abs=0.5)


def test_suited_and_connected_hands_realise_more():
    shares = solve_preflop(replace(CHIPS, stacks=(3000,) * 3)).decisions["R2-F"].realisation
    assert shares[HAND_INDEX["72o"]] < shares[HAND_INDEX["76o"]] < shares[HAND_INDEX["76s"]] < shares[HAND_INDEX["AA"]]


def test_on_a_bubble_the_big_stack_opens_more_and_a_covered_stack_calls_less():
    assert played(BUBBLE, "F")["F"] < played(CHIPS, "F")["F"] - 10
    assert played(BUBBLE, "F-A-F")["C"] < played(CHIPS, "F-A-F")["C"]
    same_opens = (LineLock("F", (("R2", (1.0,) * 169),)),)
    in_money, in_chips = (played(replace(spot, locks=same_opens), "F-R2-F") for spot in (BUBBLE, CHIPS))
    assert in_money["F"] > in_chips["F"] + 5


def test_deeper_stacks_shove_less():
    shoves = [played(replace(CHIPS, stacks=(stack,) * 3), "")["A"] for stack in (800, 1400, 3000)]
    assert shoves == sorted(shoves, reverse=True)
    assert shoves[0] > 20 > 2 > shoves[2]


def test_a_bounty_widens_a_covering_players_calls():
    shove = (LineLock("F-F", (("A", (0.5,) * 169),)),)
    plain = replace(BUBBLE, locks=shove)
    assert played(replace(plain, bounties=(10, 10, 30, 10)), "F-F-A")["C"] > played(plain, "F-F-A")["C"] + 10
