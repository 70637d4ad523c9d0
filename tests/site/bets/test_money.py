import pytest

from calculators.core.links import write_query
from calculators.core.models import TOO_LONG_LIFE, HeldForm

BUBBLE = {"stacks": [6000, 1500, 500, 2000], "players": [0, 1], "payouts": [50, 30, 20]}


def link(table=BUBBLE, **values):
    return "/bets/?" + write_query({"pot": 1500, "bet": 1500, "table": table} | values)


def figure(page, name, card="bet"):
    return page.text(f"#{card} [data-figure={name}] dd")


def test_the_example_has_no_table_and_keeps_it_folded(visit):
    page = visit("/bets/")
    assert page.values("stack_0", "stack_1", "payouts") == ("", "", "")
    assert not page.soup.select("#in-money[open]")
    assert "table" not in page.address(pot="100")


def test_a_typed_table_gives_the_figures_in_money_beside_those_in_chips(visit):
    page = visit("/bets/").press("#add-player").press("#add-player")
    stacks = {f"stack_{row}": stack for row, stack in enumerate(["500", "1,500", "6k", "2000"])}
    page = page.submit(pot="1500", bet="100%", payouts="50/30/20", bettor="2", name_1="Ana", **stacks).reload()
    assert figure(page, "call_equity") == figure(page, "bluff_share") == "66.3% in money 33.3% in chips"
    assert figure(page, "mdf") == "47.7% in money 50.0% in chips"
    assert page.text(".reason").startswith("A chip lost costs Ana more")
    assert page.soup.select("#in-money[open]")


def test_each_size_that_the_stacks_cover_has_the_figures_of_the_api(visit, api):
    page = visit(link())
    expected = [
        api("bet", pot=1500, bet=bet, table=BUBBLE).json()["in_money"] for bet in (375, 500, 750, 1000, 1125, 1500)
    ]
    *covered, beyond, _twice, _thrice = page.column("sizes", 4)
    assert covered == [f"{odds['bluff_share']:.1%}" for odds in expected]
    assert "%" not in beyond
    [line] = page.soup.select(".curve polyline.bluff_share:not(.faint)")
    assert line["points"].endswith(" 50.00 33.69")


def test_a_raise_is_made_by_whoever_faced_the_bet(visit, api):
    page = visit(link(bet=500, raise_to=1200))
    odds = api("bet", pot=1500, bet=1200, facing=500, table=BUBBLE | {"players": [1, 0]}).json()["in_money"]
    assert figure(page, "folds_needed", "raise").startswith(f"{odds['folds_needed']:.1%} in money")
    assert "Whoever raises: Player 2 (1,500)" in page.text("#raise h3")


@pytest.mark.slow
def test_a_bet_beyond_the_shorter_stack_is_an_all_in_in_chips_too(visit, api):
    page = visit(link(bet=4000))
    assert figure(page, "call_equity") == "66.3% in money 33.3% in chips"
    assert "4,000 counts as an all-in for 1,500" in page.text(".notice")
    reply = api("bet", pot=1500, bet=4000, table=BUBBLE).json()
    assert (reply["folds_needed"], reply["in_money"]["bet"], len(reply["notices"])) == (0.5, 1500, 1)


@pytest.mark.slow
def test_a_table_in_big_blinds_gives_the_same_figures_and_keeps_its_unit(visit):
    page = visit(link()).submit(
        pot="15bb", bet="15", stack_0="60bb", stack_1="15bb", stack_2="5bb", stack_3="", other_stacks="20bb"
    )
    assert figure(page.reload().submit(), "call_equity") == "66.3% in money 33.3% in chips"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"pot": "15bb"}, "pot", "same unit"),
        ({"caller": "0"}, "caller", "two different players"),
        ({"stack_0": ""}, "bettor", "who has a stack"),
        ({"raise_to": "3x"}, "raise_to", "already covers"),
        ({"payouts": "10 10 10 10"}, "payouts", "nothing"),
    ],
)
def test_a_mistake_is_named_beside_its_field(visit, typed, field, words):
    page = visit(link()).submit(**typed)
    assert page.status == 422
    assert words in page.note(field)


@pytest.mark.slow
@pytest.mark.parametrize("typed", [{"payouts": ""}, {"pot": "", "bet": "100%"}])
def test_half_a_table_is_kept_and_leaves_the_figures_in_chips(visit, typed):
    page = visit(link()).submit(**typed).reload()
    assert figure(page, "call_equity") == "33.3% 1 in 3"
    assert "The figures in money need" in page.text(".notice")
    assert page.value("stack_3") == "2000"


@pytest.mark.slow
def test_a_player_with_nothing_at_stake_has_a_dash_and_the_reason(visit, api):
    safe = {"stacks": [1e9, *[10] * 5], "players": [0, 1], "payouts": [1] * 5}
    page = visit(link(safe, pot=10, bet=10))
    assert figure(page, "folds_needed").count("%") == 1
    assert "would add nothing" in page.text(".reason")
    assert api("bet", pot=10, bet=10, table=safe).json()["in_money"]["mdf"] is None


@pytest.mark.slow
@pytest.mark.parametrize(("pot", "bet"), [(1e-6, 1e-6), (1e-6, 1e12), (1e11, 0.5)])
def test_the_extremes_have_an_answer(visit, pot, bet):
    assert "in money" in figure(visit(link(pot=pot, bet=bet)), "mdf")


@pytest.mark.slow
def test_the_pot_is_among_the_chips_that_the_lobby_counts(visit):
    page = visit(link(BUBBLE | {"stacks": [6000, 1500, 500], "players_left": 4, "total_chips": 11500}))
    assert figure(page, "call_equity").startswith("66.3% in money")


@pytest.mark.slow
def test_tables_that_count_chips_say_so(visit):
    page = visit(link(outs=15))
    assert page.text(".caution").count("a call needs 66.3% equity") == 2


@pytest.mark.slow
def test_text_that_was_held_with_no_table_still_opens(visit):
    token = HeldForm.objects.hold({"bet": {"bet": "50%"}, "cards": {}}, TOO_LONG_LIFE)
    assert figure(visit(f"/bets/?held={token}"), "call_equity") == "25.0% 1 in 4"


@pytest.mark.slow
def test_the_api_has_no_figures_in_money_without_a_table_and_refuses_a_bad_one(api):
    assert "in_money" not in api("bet", pot=100, bet=50).json()
    refused = api("bet", pot=100, bet=50, table=BUBBLE | {"players": [0, 4]})
    assert (refused.status_code, list(refused.json()["errors"])) == (422, ["players"])


RIVER = {"hand": "4c3c", "board": "Kh8d5d2cQs", "calling_range": "AQ", "whole_range": "AQ JT"}


@pytest.mark.slow
def test_cards_lead_to_the_solver_which_asks_for_what_is_missing(visit):
    solver = visit(link(bet=600, **RIVER)).follow("/postflop/?")
    assert solver.values("pot", "range1", "range2", "payouts") == ("1500", "", "AQ JT", "50 / 30 / 20")
    assert solver.value(f"stack_{solver.value('player1')}") == "6000"
    assert solver.text("#blanks li") == "Big blind Range of one player"
    assert not solver.soup.select("#headline .wrong, .note.wrong")
    half_done = solver.submit(big_blind="100")
    assert half_done.text("#blanks li") == "Range of one player"
    assert not half_done.soup.select("#headline .wrong, .note.wrong")
    solved = half_done.submit(range1="KK 43s")
    assert solved.status == 200
    assert '"bets":[0.4]' in solved.query


@pytest.mark.slow
@pytest.mark.parametrize("values", [{"table": None}, {"table": None, "pot": None, "bet_unit": "pots", "bet": 0.5}])
def test_with_no_table_the_solver_opens_with_no_stacks_of_its_own(visit, values):
    solver = visit(link(**RIVER | values)).follow("/postflop/?")
    assert (solver.status, solver.values("stack_0", "stack_1", "range2")) == (200, ("", "", "AQ JT"))
    assert solver.text("#blanks li").endswith("Big blind Range of one player Stack Stack")
    half_done = solver.submit(pot="1500", big_blind="100", stack_0="6000")
    assert not half_done.soup.select("#headline .wrong, .note.wrong")
    solved = half_done.submit(range1="KK 43s", stack_1="4000")
    ranges_by_row = dict(zip(solved.values("player1", "player2"), solved.values("range1", "range2"), strict=True))
    assert (solved.status, ranges_by_row) == (200, {"0": "KK 43s", "1": "AQ JT"})


@pytest.mark.slow
def test_before_the_flop_nothing_leads_to_the_solver(visit):
    assert not visit(link(**RIVER | {"board": ""})).soup.select("#solve-street")
