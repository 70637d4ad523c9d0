from dataclasses import replace
from random import Random

import numpy as np
import pytest

from pokercalc.engine import InputError, PostflopLock, PostflopSizes, PostflopSpot, StreetSizes, solve_postflop
from pokercalc.engine.bets import odds_in_money
from pokercalc.engine.cards import CARDS, COMBO_CARDS, equities
from pokercalc.engine.postflop import PostflopBetting, check_postflop, next_street
from pokercalc.readers.ranges import read_combos
from tests.engine.slow_postflop import SlowGame

BUBBLE = {"stacks": (1500, 6000, 500, 2000), "model": "icm", "payouts": (50, 30, 20)}
ONE_BET = PostflopSizes(*[StreetSizes((0.75,), ())] * 3)
NO_BETS = PostflopSizes(*[StreetSizes((), ())] * 3)


def weights(text):
    return tuple(read_combos(text).tolist())


def spot(board, first, second, **changes):
    table = {"stacks": (2000, 3000), "players": (0, 1), "pot": 1000, "big_blind": 100, "model": "chips"}
    return PostflopSpot(**table | changes, board=board, ranges=(weights(first), weights(second)))


def random_spot(seed):
    random = Random(seed)
    ranges = [tuple(random.random() * (random.random() < 0.03) for _ in COMBO_CARDS) for _ in range(2)]
    table = BUBBLE | {"players": tuple(random.sample(range(4), 2))} if seed % 2 else {}
    return replace(spot("".join(random.sample(CARDS, 5)), "AA", "AA", **table), ranges=tuple(ranges))


@pytest.mark.parametrize("seed", range(8))
def test_a_rivers_equities_and_error_are_those_that_the_twin_finds_for_its_strategies(seed):
    solution = solve_postflop(asked := random_spot(seed), target_error=2)
    twin = SlowGame(asked).adopt(solution)
    played, best = (np.array([twin.mean(player, mode) for player in (0, 1)]) for mode in ("play", "best"))
    assert (solution.equity - played) / solution.pot_worth == pytest.approx([0, 0], abs=5e-4)
    assert solution.error == pytest.approx(100 * np.mean((best - played) / solution.pot_worth), abs=0.03)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("board", "table", "iterations", "within"),
    [("Kh8d5d2c", {}, 300, 0.003), ("Kh8d5d2c", BUBBLE, 300, 0.006), ("Kh8d5d", {}, 80, 0.015)],
)
def test_a_turn_and_a_flop_are_worth_what_the_twin_solves_them_to(board, table, iterations, within):
    asked = spot(board, "KsQs 8s8c AdJd 7c6c Ah5h", "AcKc KdTd 9s9c QhJh Td9d", sizes=ONE_BET, **table)
    solution, twin = solve_postflop(asked, target_error=0.1), SlowGame(asked).solve(iterations)
    apart = (np.array(solution.equity) - [twin.mean(player, "play") for player in (0, 1)]) / solution.pot_worth
    assert apart == pytest.approx([0, 0], abs=within)


@pytest.mark.parametrize("board", ["Ah7h2h", "9s9d4c", "Kh8d5d2c"])
def test_with_no_bets_a_hand_is_worth_its_exact_equity_even_on_a_rough_river(board):
    asked = spot(board, "TT+ AQs+ 76s", "22+ A2s+ KJo:0.5", sizes=NO_BETS, stacks=(9000, 9000))
    share = equities([np.array(own) for own in asked.ranges], asked.cards).equity[0]
    assert solve_postflop(asked).equity[0] == pytest.approx(9000 + 1000 * share, abs=0.1)


@pytest.mark.parametrize("table", [{"stacks": (1500, 6000)}, BUBBLE], ids=["chips", "money"])
def test_nuts_or_nothing_against_a_bluff_catcher_bluffs_and_defends_as_the_prices_say(table):
    asked = spot("Kh8d5d2cQs", "KK:0.5 43", "AhQh", **table, moves=(("", ("C", "A")), ("C", ("C",))))
    solution = solve_postflop(asked, target_error=0.01)
    odds = odds_in_money(asked, 1500)
    first = solution.decisions[""]
    shoved = first.held * first.strategy[1]
    bluffs = shoved[[combo[0] == "4" for combo in solution.combos[0]]].sum() / shoved.sum()
    assert bluffs == pytest.approx(odds.bluff_share, abs=0.005)
    assert solution.decisions["A"].percent[0] / 100 == pytest.approx(odds.folds_needed, abs=0.005)
    if asked.model == "chips":
        assert (bluffs, odds.folds_needed) == pytest.approx((1500 / 4000, 1500 / 2500), abs=0.005)


@pytest.mark.parametrize("board", ["Kh8d5d", "Kh8h5h2c", "Kh8d5d2cQs"])
@pytest.mark.parametrize(("iterations", "within"), [(2, 0.001), (1000, 0.5)], ids=["at first", "once solved"])
def test_swapping_suits_changes_nothing(board, iterations, within):
    swap = str.maketrans("hdcs", "cshd")
    ranges = ("AdKd AhJh 88 76s", "KQs 99 Td9d")
    one = solve_postflop(spot(board, *ranges, sizes=ONE_BET), max_iterations=iterations)
    swapped = [" ".join(item.translate(swap) if len(item) == 4 else item for item in own.split()) for own in ranges]
    other = solve_postflop(spot(board.translate(swap), *swapped, sizes=ONE_BET), max_iterations=iterations)
    assert one.equity == pytest.approx(other.equity, abs=within)
    assert one.decisions["C"].percent == pytest.approx(other.decisions["C"].percent, abs=within)


def test_suits_that_are_alike_are_solved_once_with_the_same_result():
    alike = spot("Kh8h5h2c", "AKs 88 76s", "KQs 99 T9s", sizes=ONE_BET)
    barely = tuple(
        weight * (1 - 1e-4 * (cards[0] % 4 == 0)) for weight, cards in zip(alike.ranges[0], COMBO_CARDS, strict=True)
    )
    unlike = replace(alike, ranges=(barely, alike.ranges[1]))
    # Few iterations, since learning magnifies any difference in rounding.
    one, other = (solve_postflop(each, max_iterations=3).decisions[""].value for each in (alike, unlike))
    assert one == pytest.approx(other, abs=0.05)


def test_a_lock_is_played_as_given_and_is_answered():
    asked = spot("Kh8d5d2cQs", "KK 43", "AhQh", locks=(PostflopLock("", (("R5", weights("KK")),)),))
    solution = solve_postflop(asked)
    first = solution.decisions[""]
    assert (first.locked, first.actions) == (True, ("C", "R3.3", "R5", "R7.5", "A"))
    assert first.percent == pytest.approx((100 * 16 / 19, 0, 100 * 3 / 19, 0, 0), abs=0.01)
    assert solution.decisions["R5"].percent[0] > 99


def test_a_bounty_makes_a_call_worth_more():
    plain = spot("Kh8d5d2cQs", "KK 43", "AhQh", **BUBBLE)
    gains = []
    for each in (plain, replace(plain, bounties=(30, 0, 0, 0))):
        fold, call = (
            solve_postflop(replace(each, locks=(PostflopLock("", (("A", weights("KK 43")),)),))).decisions["A"].value
        )
        gains.append((call - fold)[0])
    assert gains[1] > gains[0] + 5


@pytest.mark.parametrize(
    ("line", "stack", "actions"),
    [
        ((), 10_000, "C R3.3 R7.5"),
        (("R3.3",), 10_000, "F C R11.6"),
        (("R3.3", "R11.6"), 10_000, "F C"),  # one raise, and the all-in is more than two pots away
        (("R3.3", "R11.6"), 7000, "F C A"),
        ((), 1100, "C R3.3 A"),  # two thirds of what is left is an all-in
        (("A",), 1100, "F C"),
    ],
)
def test_the_moves_on_offer(line, stack, actions):
    betting = PostflopBetting(spot("Kh8d5d", "AA", "KK", stacks=(stack, 20_000)))
    assert betting.actions(betting.reached(line), line) == tuple(actions.split())


def test_the_next_street_has_the_pot_the_stacks_and_ranges_that_get_there_even_by_a_move_never_made():
    solution = solve_postflop(spot("Kh8d5d2c", "KK 43 T9", "AQ 88 32"))
    river = next_street(solution, ("R7.5", "C"), "Qs")
    assert (river.stacks, river.pot, river.board) == ((1250, 2250), 2500, "Kh8d5d2cQs")
    assert solve_postflop(river).error <= 0.5
    for line in (("C", "C"), ("R3.3", "C"), ("C", "R7.5", "C")):
        assert (solution.ranges_after(line).max(1) == 1).all()
    with pytest.raises(InputError, match="no_next_street"):
        next_street(solution, ("A", "C"), "Qs")


@pytest.mark.parametrize("seed", range(12))
def test_any_spot_keeps_its_chips_and_gives_strategies(seed):
    random = Random(seed)
    stacks = tuple(10 ** random.uniform(1, 4.5) for _ in range(2))
    board = "".join(random.sample(CARDS, random.choice([4, 5])))
    solution = solve_postflop(
        spot(board, "10%", "5% 32s", stacks=stacks, pot=10 ** random.uniform(2, 4)), max_iterations=30
    )
    assert sum(solution.equity) == pytest.approx(sum(stacks) + solution.spot.pot, rel=1e-4)
    for decision in solution.decisions.values():
        assert decision.strategy.sum(0) == pytest.approx(1)
        assert np.isfinite(decision.value).all()


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"board": "Kh8dKh"}, "card_twice", "board"),
        ({"board": "Kh8d"}, "no_flop", "board"),
        ({"board": "AhAdAs"}, "range_blocked", "ranges"),
        ({"ranges": (weights("AhAd AhAs"), weights("AhKd AhKs"))}, "ranges_clash", "ranges"),
        ({"stacks": (0, 900)}, "no_chips_behind", "stacks"),
        ({"players": (1, 1)}, "two_seats", "players"),
        ({"pot": 0}, "empty_pot", "pot"),
        ({"moves": (("", ("C", "R0.5")),)}, "raise_too_small", "moves"),
        ({"moves": (("C-C", ("C",)),)}, "no_such_line", "moves"),
        ({"locks": (PostflopLock("A", (("A", weights("KK")),)),)}, "all_in_is_a_call", "locks"),
        ({"sizes": PostflopSizes(StreetSizes((0,)))}, "bad_sizes", "sizes"),
        (
            {"stacks": (9e4, 9e4), "sizes": PostflopSizes(*[StreetSizes((0.2, 0.5, 1, 2), (0.5, 1))] * 3)},
            "tree_too_heavy",
            "sizes",
        ),
    ],
)
def test_what_has_no_answer_is_refused_with_its_cause(changes, code, field):
    with pytest.raises(InputError) as refusal:
        check_postflop(replace(spot("Kh8d5d", "AA", "QQ"), **changes))
    assert (refusal.value.code, refusal.value.field) == (code, field)
