"""Fields beyond one table, against answers that share nothing with the race."""

from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from pokercalc.engine import InputError, icm
from pokercalc.engine.icm.equities import ending_equities, field_equities
from pokercalc.engine.icm.harville import table_equities, table_finishes
from pokercalc.engine.limits import MAX_AMOUNT, MAX_PLAYERS, MIN_AMOUNT

FIELDS = {
    "usual": lambda random, players: random.lognormal(10, 0.9, players),
    "equal": lambda random, players: np.full(players, 5000.0),
    "huge leader": lambda random, players: np.append(MAX_AMOUNT, random.uniform(1, 90, players - 1)),
    "one chip": lambda random, players: np.append(1, random.lognormal(14, 0.5, players - 1)),
    "cluster": lambda random, players: np.append([2700, 1600, 3], random.uniform(1000, 1000.001, players - 3)),
    "extremes": lambda random, players: random.permutation(np.geomspace(MIN_AMOUNT, MAX_AMOUNT, players)),
}
PRIZES = {
    "usual": lambda places: np.where(places < len(places) / 6, 1e6 / (places + 1), 0),
    "satellite": lambda places: 1.0 * (places < len(places) / 3),
    "bubble": lambda places: 1.0 * (places < len(places) - 1),
    "cliff": lambda places: np.where(places < 3, MAX_AMOUNT, MIN_AMOUNT) * (places < len(places) - 2),
    "rising": lambda places: places + 1.0,
}
every_field = pytest.mark.parametrize("shape", FIELDS)
every_payout = pytest.mark.parametrize("payout", PRIZES)


def field(shape, players):
    return FIELDS[shape](np.random.default_rng(players), players)


def prize_list(payout, players):
    return PRIZES[payout](np.arange(players))


def exactly(expected):
    return pytest.approx(expected, rel=1e-10, abs=0)


def by_groups(groups, me, prizes):
    """The equity of a stack `me` against groups of (stack, players), drawing place after place. Exact on fractions."""

    @cache
    def equity(left):
        place = sum(players for _, players in groups) - sum(left)
        chips = [stack * players for (stack, _), players in zip(groups, left, strict=True)]
        later = sum(
            hand_values * equity((*left[:group], left[group] - 1, *left[group + 1 :]))
            for group, hand_values in enumerate(chips)
            if hand_values
        )
        return (me * prizes[place] + later) / (me + sum(chips))

    return equity(tuple(players for _, players in groups))


@every_field
@every_payout
def test_the_integral_agrees_with_summing_over_every_set_of_players(shape, payout):
    stacks, prizes = field(shape, 13), prize_list(payout, 13)
    standings = icm(stacks[:4], prizes, other_stacks=stacks[4:])
    assert standings.equity == exactly(table_equities(stacks[None], prizes)[0, :4])
    assert standings.finish == exactly(table_finishes(stacks)[:4])


@every_field
@pytest.mark.parametrize("players", [31, 90, 2000])
def test_prizes_one_apart_pay_the_chance_of_outlasting_each_rival(shape, players):
    stacks = field(shape, players)
    outlasts = stacks[:, None] / (stacks[:, None] + stacks)
    np.fill_diagonal(outlasts, 0)
    assert icm(stacks, np.arange(players)[::-1]).equity == exactly(outlasts.sum(1))


@every_field
@pytest.mark.parametrize(("players", "first_prize"), [(60, 0), (700, 1)])
def test_rising_prizes_pay_the_chance_of_falling_to_each_rival(shape, players, first_prize):
    stacks = field(shape, players)
    falls = stacks / (stacks[:, None] + stacks)
    np.fill_diagonal(falls, 0)
    assert icm(stacks, np.arange(players) + first_prize).equity == exactly(falls.sum(1) + first_prize)


@every_field
def test_winner_takes_all_pays_the_share_of_the_chips_in_the_largest_field(shape):
    stacks = field(shape, MAX_PLAYERS)
    assert icm(stacks, [1]).equity == exactly(stacks / stacks.sum())


@every_payout
@pytest.mark.parametrize(
    "groups", [[(900, 40), (2500, 25), (1, 1)], [(MAX_AMOUNT, 3), (MIN_AMOUNT, 60), (1, 8)], [(7, 150), (1e9, 1)]]
)
def test_groups_of_equal_stacks_agree_with_drawing_place_after_place(groups, payout):
    stacks = np.repeat(*zip(*groups, strict=True))
    prizes = prize_list(payout, len(stacks))
    equity = icm(stacks, prizes).equity
    for me, _ in groups:
        rivals = [(stack, players - (stack == me)) for stack, players in groups]
        assert equity[stacks == me] == exactly(by_groups(rivals, me, prizes.tolist()))


@every_field
@pytest.mark.parametrize("payout", ["usual", "satellite", "bubble", "cliff"])
def test_equities_add_up_and_follow_the_stacks_whatever_their_order_and_scale(shape, payout):
    stacks, prizes = field(shape, 400), prize_list(payout, 400)
    equity = field_equities(stacks, prizes)
    ascending = equity[stacks.argsort()]
    assert equity.sum() == exactly(prizes.sum())
    assert (ascending[1:] >= ascending[:-1] * (1 - 1e-10)).all()
    assert field_equities(stacks[::-1] * 0.37, prizes * 3)[::-1] == exactly(equity * 3)


@pytest.mark.slow_after(30)
@every_field
@every_payout
@pytest.mark.parametrize("players", [8, 12, 200])
def test_each_ending_is_worth_what_the_field_that_it_leaves_is(shape, payout, players):
    stacks, prizes = field(shape, players), prize_list(payout, players)
    (first, second, third, fourth), others = stacks[:4], stacks[4:]
    endings = np.array([stacks[:4], [0, first + second, third, fourth], [first + second + fourth, 0, third, 0]])
    for ending, equity in zip(endings, ending_equities(endings, others, prizes), strict=True):
        left = np.append(ending[ending > 0], others)
        assert equity[ending > 0] == exactly(field_equities(left, prizes[: len(left)])[: np.count_nonzero(ending)])
        assert not equity[ending == 0].any()


def test_many_endings_are_each_valued_as_they_are_alone():
    endings, others, prizes = field("usual", 900).reshape(-1, 3), field("usual", 47), prize_list("usual", 50)
    assert ending_equities(endings, others, prizes)[-2:] == exactly(ending_equities(endings[-2:], others, prizes))


@pytest.mark.parametrize(
    ("mine", "theirs", "payouts", "has_factor"),
    [
        (5000, 3000, [50, 30, 20], True),  # far from the money
        (1, 3000, [50, 30, 20], True),
        (3000, 1, [1] * 30, True),
        (3000, 5000, [1] * 41, True),  # a satellite's bubble
        (3000, 5000, [10**9 + 2, 10**9 + 1] + [10**9] * 40, True),  # nearly all of the money is sure
        (3000, 5000, [5, 9, 2], True),
        (10**6, 5000, [1] * 30, False),  # the seat is already won
        (10**12, 1, [50, 30, 20], False),
        (3000, 5000, [1] * 42, False),
    ],
)
def test_a_bubble_factor_in_a_field_is_right_or_absent(mine, theirs, payouts, has_factor):
    prizes = [Fraction(prize) for prize in payouts + [0] * (42 - len(payouts))]
    stake = min(mine, theirs)
    lose, now, win = (
        by_groups([(theirs - won, int(theirs > won)), (2000, 40)], mine + won, prizes) if mine + won else prizes[-1]
        for won in (-stake, 0, stake)
    )
    matchup = icm([mine, theirs], payouts, other_stacks=[2000] * 40).matchups[0][1]
    assert (matchup.win, matchup.lose) == exactly((float(win), float(lose)))
    assert matchup.bubble_factor == (pytest.approx(float((now - lose) / (win - now))) if has_factor else None)


def test_results_cover_the_stacks_and_shares_cover_the_field():
    standings = icm([30, 10], [6, 4], other_stacks=[20, 40])
    assert standings.chip_share == exactly([0.3, 0.1])
    assert standings.chip_value == exactly([3, 1])
    assert standings.prizes.tolist() == [6, 4, 0, 0]
    assert standings.finish.shape == (2, 4)


def test_one_stack_is_enough_beside_other_stacks():
    assert icm([1], [12], other_stacks=[1] * 11).equity == exactly([1])


def test_finishes_stop_above_thirty_players_and_matchups_above_ten_stacks():
    at_limit, above = (icm([1] * seats, [1], other_stacks=[1] * 20) for seats in (10, 11))
    assert at_limit.finish == exactly(np.full((10, 30), 1 / 30))
    assert len(at_limit.matchups) == 10
    assert (above.finish, above.matchups) == (None, None)


@pytest.mark.parametrize(
    ("stacks", "others", "fault"),
    [
        ([1] * (MAX_PLAYERS + 1), [], ("too_many_players", "stacks", None)),
        ([1, 1], [1] * (MAX_PLAYERS - 1), ("too_many_players", "other_stacks", None)),
        ([], [1, 1], ("too_few_players", "stacks", None)),
        ([1], [1, 0], ("no_chips", "other_stacks", 1)),
        ([1], [float("nan")], ("negative", "other_stacks", 0)),
    ],
)
def test_a_refusal_names_the_field_at_fault(stacks, others, fault):
    with pytest.raises(InputError) as refusal:
        icm(stacks, [1], other_stacks=others)
    assert (refusal.value.code, refusal.value.field, refusal.value.index) == fault
