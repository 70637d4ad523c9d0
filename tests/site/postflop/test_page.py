"""The page after the flop, against the API, the engine and figures worked out by hand."""

from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from calculators.core.page import page_url
from calculators.ranges import streets
from calculators.ranges.flops import spot_values
from pokercalc.engine import PostflopLock, PostflopSpot, PreflopSpot, solve_postflop, solve_preflop
from pokercalc.engine.postflop import next_street
from pokercalc.readers.ranges import read_combos, read_range

RANGES = ("KQs 88 T9s 76s", "AA KJs 99 A4s")
TABLE = "stacks=1500,500,2000,6000&players=3,0&pot=1500&big_blind=100&payouts=50,30,20"


def link(board="Kh8d5d2cQs", ranges=RANGES, table=TABLE, **more):
    return f"/postflop/?{table}&" + urlencode({"board": board, "ranges": '"{}","{}"'.format(*ranges), **more})


def spot(board):
    table = {"stacks": (1500, 500, 2000, 6000), "players": (3, 0), "pot": 1500, "payouts": (50, 30, 20)}
    ranges = tuple(tuple(read_combos(text).tolist()) for text in RANGES)
    return PostflopSpot(**table, big_blind=100, board=board, ranges=ranges)


def shares(page):
    """From the fold or check to the all-in."""
    return [float(share.text.rstrip("%")) for share in page.soup.select(".move b")][::-1]


@pytest.fixture
def solves(monkeypatch, worker):
    made = []
    queue = worker.queue
    monkeypatch.setattr(worker, "queue", lambda key, priority: (made.append(key), queue(key, priority)))
    return made


def test_it_opens_on_a_solved_example_as_the_third_game(visit):
    page = visit("/postflop/")
    assert page.text("#decision-title") == "River · BB first to act"
    assert page.text(".switch [aria-current]") == "After the flop"
    assert sum(shares(page)) == pytest.approx(100, abs=0.3)


def test_walking_a_street_shows_the_engines_figures_and_solves_nothing(visit, solves):
    solution = solve_postflop(spot("Kh8d5d2cQs"))
    page = visit(link())
    assert shares(page) == pytest.approx(solution.decisions[""].percent, abs=0.06)
    assert len(solves) == 2  # in money and in chips
    page = page.press("#move-C").press("#move-A")
    assert page.text("#decision-title") == "River · BB against UTG’s all-in"
    assert shares(page) == pytest.approx(solution.decisions["C-A"].percent, abs=0.06)
    assert page.press("#step-0").text("#decision-title") == "River · BB first to act"
    assert len(solves) == 2


def test_picking_the_next_card_solves_that_street_from_the_ranges_that_get_there(visit):
    page = visit(link("Kh8d5d2c", line="R4.95")).press("#move-C")
    assert page.soup.select_one("#deal-Kh").has_attr("disabled")
    page = page.press("#deal-7d")
    river = solve_postflop(next_street(solve_postflop(spot("Kh8d5d2c")), ("R4.95", "C"), "7d"))
    assert "line=R4.95-C-7d" in page.query
    assert page.text(".pot") == "24.9 bb"
    assert shares(page) == pytest.approx(river.decisions[""].percent, abs=0.06)
    assert page.press("#step-2").soup.select("#next-card")


def test_a_bet_has_its_figures_in_money_in_chips_and_as_played(visit):
    page = visit(link(line="A"))
    assert page.column("bet", 2)[2] == "66.3%"
    assert page.column("bet", 3) == ["50.0%", "50.0%", "33.3%"]
    assert page.column("bet", 4)[0] == f"{shares(page)[0]}%"


def test_nuts_or_nothing_bluffs_as_the_formula_says(visit):
    table = "stacks=1000,1000&players=1,0&pot=1000&big_blind=100&model=chips"
    page = visit(link("Kh8d5d2cQs", ("KK 43s 43o", "99"), table, line="A"))
    played = [float(figure.rstrip("%")) for figure in page.column("bet", 3)]
    assert played == pytest.approx([50, 50, 33.3], abs=3)


def test_a_re_raise_risks_only_what_it_adds(visit):
    table = "stacks=3000,3000&players=1,0&pot=400&big_blind=100&model=chips"
    # It adds 28 to win the 4 + 2 + 6 in the middle, and the call is 24 for a pot of 64.
    assert visit(link(table=table, line="R2-R6-A")).column("bet", 2) == ["70.0%", "30.0%", "37.5%"]


def test_a_cell_lists_its_combos_with_their_equity(visit):
    page = visit(link()).press("#hand-KQs")
    assert [card["aria-label"] for card in page.soup.select("#combos .playing-card")] == [
        *("K diamonds", "Q diamonds", "K clubs", "Q clubs")
    ]
    assert page.column("combo-moves", 2) == ["100%", "100%"]


def test_a_kind_of_hand_filters_the_grid_and_can_be_locked(visit):
    page = visit(link()).press("#holding-set")
    assert [cell.text for cell in page.soup.select(".cells > button:not(.absent)")] == ["88"]
    page = page.press("#give-C")
    assert "Locked" in page.text(".shares")
    assert page.text("#kind-moves").endswith("Check 100%")
    assert "River · BB first to act: All-in" in page.text("#locks")
    assert "Locked" not in page.press("#clear-locks").text(".shares")


def test_a_lock_holds_on_its_own_street_and_card_only(visit):
    locks = '{"line":"C-C-7d","ranges":{"A":"100%"}}'
    assert shares(visit(link("Kh8d5d2c", line="C-C-7d", locks=locks)))[-1] == 100
    assert "Locked" not in visit(link("Kh8d5d2c", line="C-C-7c", locks=locks)).text(".shares")
    page = visit(link("Kh8d5d2c", line="C-C-7d", locks=locks)).submit(range_0="zz")
    assert "not a hand" in page.note("range_0")


def test_sizes_are_typed_as_percentages_and_the_line_follows_them(visit):
    page = visit(link(line="R4.95")).submit(river_bets="20, 50 %")
    assert "line=R3&" in f"{page.query}&"
    assert [move["id"] for move in page.press("#step-0").soup.select(".move")][1:] == ["move-R7.5", "move-R3", "move-C"]


@pytest.mark.slow_after(3)
@pytest.mark.parametrize(
    ("field", "text", "says"),
    [
        ("board", "Kh Kh 2c", "used twice"),
        ("board", "Kh 2c", "three cards"),
        ("range2", "KhQh", "used twice"),
        ("range1", "", "Fill this in"),
        ("player2", "3", "two different players"),
        ("river_bets", "0.33", "percentage of the pot"),
        ("river_bets", "1/3", "percentage of the pot"),
        ("river_bets", "33,75", "more than one way"),
        ("moves", "R0.2: F C", "too small"),
    ],
)
def test_a_mistake_is_named_beside_its_field(visit, field, text, says):
    page = visit(link()).submit(**{field: text})
    assert (page.status, page.value(field)) == (422, text)
    assert says in page.note(field)


def test_a_line_that_cant_be_read_is_named_and_calculate_starts_the_street(visit):
    page = visit(link(line="C-zz"))
    assert "zz" in page.text(".mistakes")
    assert page.submit().text("#decision-title") == "River · BB first to act"


def test_the_button_says_who_acts_first_and_each_range_stays_with_its_player(visit):
    query = QueryDict(visit(link()).submit(mark="3").query)
    assert (query["players"], query["ranges"]) == ("2,1", '"{1}","{0}"'.format(*RANGES))


def test_a_link_whose_players_are_against_the_seats_moves_the_button(visit):
    page = visit(link(table="stacks=6000,1500,500,2000&players=0,3&pot=1500&big_blind=100&payouts=50,30,20"))
    assert page.text("#seat-2") == "SB 60 bb"
    assert page.text("#decision-title") == "River · SB first to act"
    assert page.values("stack_0", "stack_3", "mark") == ("6000", "2000", "3")


def test_one_tap_carries_the_table_the_pot_and_both_ranges_from_before_the_flop(visit):
    table = {"stacks": (2000, 2500, 3000), "small_blind": 50, "big_blind": 100, "big_blind_ante": 100}
    solution = solve_preflop(PreflopSpot(**table, payouts=(65, 35)))
    before = "/preflop/?stacks=2000,2500,3000&small_blind=50&big_blind=100&big_blind_ante=100&payouts=65,35"
    page = visit(f"{before}&line=R2-F").press("#move-C")
    assert page.values("stack_0", "stack_1", "stack_2", "pot", "board") == ("1800", "2450", "2700", "550", "")
    assert page.soup.select("#picker")
    for field, line, move in (("range1", "R2-F", "C"), ("range2", "", "R2")):
        decision = solution.decisions[line]
        assert read_range(page.value(field)) == pytest.approx(decision.strategy[decision.actions.index(move)], abs=0.02)
    assert visit(before).press("#to-postflop").query == page.query


def test_the_switch_back_says_what_became_of_the_pot(visit, short_solves):
    page = visit(link()).press("#to-push-fold")
    assert page.values("stack_0", "stack_3") == ("2250", "6750")
    assert "in halves" in page.text(".notices")
    assert "only the table came over" in page.press("#to-postflop").text(".notices")


def test_a_long_solve_shows_rough_ranges_first(visit, worker, monkeypatch):
    monkeypatch.setattr(streets, "_LONG_SECONDS", 0)
    queue = worker.queue

    def first_only(key, priority):
        queue(key, priority)
        worker.is_paused = True

    monkeypatch.setattr(worker, "queue", first_only)
    page = visit(link())
    assert "rough" in page.text("#rough")
    assert sum(shares(page)) == pytest.approx(100, abs=0.3)
    worker.work()
    assert not page.reload().soup.select("#rough")


def test_a_saved_scenario_asks_first_about_one_combo(visit):
    page = visit(link(line="A")).save(hand="9s9h")
    assert page.text("#question") == "You are UTG with 9♠9♥. River: BB All-in."
    assert not page.soup.select(".grid")
    answered = page.submit("#moves", {"answer": "C"})
    assert "Fold is best" in answered.text("#verdict")
    assert answered.soup.select("#combos [aria-current]")


def test_a_spot_becomes_a_link_with_its_weights_line_and_hand(visit):
    lock = PostflopLock("", (("R6", tuple(read_combos("88 7h6h:0.5").tolist())),))
    given = replace(spot("Kh8d5d2cQs"), locks=(lock,), bounties=(1, 2, 3, 4), other_stacks=(700,), prize_pool=1000)
    page = visit(page_url("postflop", spot_values(given) | {"line": "R6", "hand": "AsAh", "currency": "$"}))
    assert shares(page) == pytest.approx(solve_postflop(given).decisions["R6"].percent, abs=0.06)
    assert page.soup.select("#combos [aria-current]")


def test_the_pot_is_among_the_chips_that_the_lobby_counts(visit):
    listed = visit(link(table=f"{TABLE}&other_stacks=700"))
    from_the_lobby = visit(link(table=f"{TABLE}&players_left=5&total_chips=12200"))
    assert shares(from_the_lobby) == shares(listed) != shares(visit(link(table=f"{TABLE}&other_stacks=2200")))
