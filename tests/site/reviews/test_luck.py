from dataclasses import replace

import pytest

from calculators.reviews.luck import all_in
from pokercalc.engine.table import Table
from pokercalc.readers.histories import Action, Hand
from tests.tournaments import showdown

# Aces are in for 100 against two players with 500 each. Seat 0 folds its ante.
THREE_WAY = Hand(
    number=1,
    room="",
    names=("a", "b", "c", "d"),
    stacks=(900, 100, 500, 800),
    small_blind=10,
    big_blind=20,
    ante=5,
    big_blind_ante=0,
    bounties=None,
    hero=2,
    hero_cards="KhQh",
    actions=(
        Action(0, "fold", 0, False),
        Action(1, "raise", 95, True),
        Action(2, "call", 95, False),
        Action(3, "call", 95, False),
        *(Action(seat, "check", 0, False, 1) for seat in (2, 3)),
        Action(2, "check", 0, False, 2),
        Action(3, "raise", 700, True, 2),
        Action(2, "call", 400, True, 2),
    ),
    board="2h7h9cJd3s",
    shown=(None, "AhAs", "KhQh", "JsTs"),
    net=(-5, 205, -500, 300),
)


def worth(hand):
    blinds = {name: getattr(hand, name) for name in ("small_blind", "big_blind", "ante", "big_blind_ante")}
    return all_in(hand, Table(stacks=hand.stacks, **blinds))


def test_each_pot_is_shared_by_those_in_it_as_the_outs_say():
    # Of 42 rivers, eight hearts and two more tens win all for KQ; three eights and a jack for JT.
    # In the side pot three kings and three queens win for KQ too.
    found = worth(THREE_WAY)
    assert found.board == "2h7h9cJd"
    assert found.equity == pytest.approx({1: 28 / 42, 2: 10 / 42, 3: 4 / 42})
    side = {1: 0, 2: 16 / 42, 3: 26 / 42}
    paid = {1: 100, 2: 500, 3: 500}
    assert found.expected == pytest.approx({s: 305 * found.equity[s] + 800 * side[s] - paid[s] for s in paid})
    assert found.luck(THREE_WAY) == pytest.approx(-305 * 10 / 42 - 800 * 16 / 42)


def test_a_big_blind_ante_goes_to_the_main_pot():
    hand = replace(THREE_WAY, stacks=(900, 95, 495, 815), ante=0, big_blind_ante=20)
    found = worth(hand)
    assert found.expected[1] == pytest.approx(305 * 28 / 42 - 95)
    assert sum(found.expected.values()) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "changes",
    [
        {"shown": (None, "AhAs", "KhQh", None)},
        {"shown": (None, "AhAs", "AhQh", "JsTs")},
        {"net": None},
        {"actions": (*THREE_WAY.actions[:4], Action(2, "check", 0, False, 3), Action(3, "check", 0, False, 3))},
    ],
)
def test_there_is_no_luck_to_tell_without_all_the_cards_or_after_the_river(changes):
    assert worth(replace(THREE_WAY, **changes)) is None


def test_the_page_shows_the_equity_the_luck_and_the_expected_line(visit):
    history = showdown(1, {"Ana": 300, "Dee": 100}, "Ana: shows [Ks Kd]", "Dee: shows [Ah Ad]")
    history = history.replace("Ah 9d", "Ah Ad").replace("Ks Kd", "Ks Kc").replace("[Kc]", "[Kh]")
    page = visit("/review/").submit("#upload", history=history).follow("?hand=1")
    assert "81.3% at the all-in, +3.13 bb expected" in page.text("#result")
    assert page.text("#luck").startswith("\u22128.1 bb")
    assert page.soup.select_one("#graph .expected")["points"] == "0.00,38.5 100.00,0.0"
