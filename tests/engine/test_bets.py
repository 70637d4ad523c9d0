from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine import InputError
from pokercalc.engine.bets import bet_odds, chance_to_hit, largest_bet_to_call

chips = st.integers(1, 10_000)
chances = st.floats(0, 1)


def chips_gained(pot, bet, facing, equity, folds):
    """The hand played out ending by ending, with none of the engine's formulas."""
    endings = [
        (folds, pot + facing + bet),
        ((1 - folds) * equity, pot + bet + bet),
        ((1 - folds) * (1 - equity), 0),
    ]
    return sum(chance * collected for chance, collected in endings) - bet


@pytest.mark.parametrize(("n", "d"), [(1, 4), (1, 3), (1, 2), (2, 3), (1, 1), (2, 1)])
def test_the_rule_for_doing_it_in_the_head(n, d):
    odds = bet_odds(pot=d, bet=n)
    assert (odds.folds_needed, odds.mdf, odds.bluff_share) == (n / (n + d), d / (n + d), n / (d + 2 * n))


@given(pot=chips, facing=st.just(0) | chips, more=chips, equity=chances, folds=chances)
def test_each_figure_is_where_its_gamble_breaks_even(pot, facing, more, equity, folds):
    bet = facing + more
    odds = bet_odds(pot, bet, facing=facing, equity_when_called=equity)
    assert odds.profit(folds) == pytest.approx(chips_gained(pot, bet, facing, equity, folds), abs=1e-8)
    always_called = chips_gained(pot, bet, facing, equity, 0)
    assert chips_gained(pot, bet, facing, equity, odds.folds_needed) == pytest.approx(max(always_called, 0), abs=1e-8)
    assert chips_gained(pot, bet, facing, 0, 1 - odds.mdf) == pytest.approx(0, abs=1e-8)
    for wins in (odds.call_equity, odds.bluff_share, 1 / (1 + odds.pot_odds)):
        assert wins * (pot + facing + bet) == pytest.approx((1 - wins) * more)


def test_rounding_leaves_no_loss_at_the_break_even_equity():
    assert {bet_odds(pot, 1, equity_when_called=1 / (pot + 2)).folds_needed for pot in range(1, 200)} == {0}


@given(st.floats(0.001, 0.499))
def test_the_largest_bet_to_call_needs_exactly_that_equity(equity):
    assert bet_odds(1, largest_bet_to_call(equity)).call_equity == pytest.approx(equity)


def test_only_a_raise_to_less_than_double_gets_a_notice():
    assert [len(bet_odds(100, bet, facing=50).notices) for bet in (99, 100)] == [1, 0]


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"pot": 0}, "empty_pot", "pot"),
        ({"pot": 1e13}, "too_large", "pot"),
        ({"bet": 0}, "no_bet", "bet"),
        ({"facing": 50}, "not_a_raise", "bet"),
        ({"facing": -1}, "negative", "facing"),
        ({"equity_when_called": 1.2}, "not_a_chance", "equity_when_called"),
        ({"equity_when_called": float("nan")}, "not_a_chance", "equity_when_called"),
    ],
)
def test_a_refusal_names_its_field(changes, code, field):
    with pytest.raises(InputError) as refused:
        bet_odds(**{"pot": 100, "bet": 50} | changes)
    assert (refused.value.code, refused.value.field) == (code, field)


@pytest.mark.parametrize(("street", "unseen", "cards"), [("flop", 47, 1), ("flop", 47, 2), ("turn", 46, 1)])
def test_the_chance_to_hit_agrees_with_dealing_every_card(street, unseen, cards):
    deals = list(combinations(range(unseen), cards))
    for outs in range(unseen + 1):
        hits = sum(min(deal) < outs for deal in deals)
        assert chance_to_hit(outs, street, cards) == float(Fraction(hits, len(deals)))
