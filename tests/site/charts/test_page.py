import pytest

from calculators.charts.inputs import ChartInputs
from pokercalc.engine import Spot, solve, solve_preflop
from pokercalc.engine.cards.hands import players_range_text
from pokercalc.engine.preflop import solver
from pokercalc.engine.pushfold import heads_up


def texts(page, selector):
    return [" ".join(found.get_text().split()) for found in page.soup.select(selector)]


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("ante", "posted"), [("none", {}), ("10", {"ante": 20}), ("12.5", {"ante": 25}), ("bb", {"big_blind_ante": 200})]
)
def test_the_ranges_are_the_solvers_for_stacks_before_posting(visit, ante, posted):
    page = visit(f"/charts/?players=4&stack=8&ante={ante}&shover=BTN")
    solution = solve(Spot(stacks=(1600,) * 4, small_blind=100, big_blind=200, model="chips", **posted), target_mbb=0.02)
    shoves = [solution.decision(seat, ()) for seat in range(3)]
    calls = [solution.decision(seat, (1,)) for seat in (2, 3)]
    assert texts(page, "#shoves .range-text") == [players_range_text(decision.strategy) for decision in shoves]
    assert texts(page, "#calls h3") == [
        f"SB calls BTN {calls[0].percent:.1f}%",
        f"BB calls BTN {calls[1].percent:.1f}%",
    ]
    assert page.column("percentages", 2) == [f"{decision.percent:.1f}%" for decision in shoves]
    assert texts(page, "#percentages tr:nth-child(2) td")[1:] == ["–", *(f"{call.percent:.1f}%" for call in calls)]


def test_the_form_leads_to_a_short_address_and_keeps_the_shover(visit):
    page = visit("/charts/").press("#seat-3").submit(players="4", stack="7,5bb", ante="10")
    assert page.query == "players=4&stack=7.5&ante=10&shover=BTN"
    assert "4 players · 7.5 bb · Ante of 10%" in page.text("#terms")
    assert page.press("#move-A").reload().text("#decision-title") == "SB calls BTN"


def test_a_position_that_the_table_lacks_gives_way_to_the_first(visit):
    assert visit("/charts/?players=3&stack=10&shover=UTG2").text("#decision-title") == "BTN shoves"


@pytest.mark.parametrize(
    ("stack", "mistake"),
    [("0.5", "the least is 1"), ("26", "from 1 to 25"), ("101", "the limit is 100"), ("5%", "“%”")],
)
def test_a_stack_off_the_charts_is_named(visit, stack, mistake):
    page = visit("/charts/").submit(stack=stack)
    assert mistake in page.note("stack")
    assert not page.soup.select(".grid")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("ante", ["none", "10", "12.5", "bb"])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_shortest_stacks_have_a_chart(visit, players, ante):
    for stack in (1, 1.1, 2):  # in one test, since they share the classic grids
        page = visit(f"/charts/?players={players}&stack={stack}&ante={ante}&shover=SB")
        assert len(page.soup.select("#shoves h3:-soup-contains('shoves')")) == players - 1
        refused = players > 2 and stack <= {"10": 1.1, "12.5": 1.125}.get(ante, 1)
        assert (f"the chart for 1.2 bb, not {stack} bb" in page.text(".notice")) == refused
        assert f"· {1.2 if refused else stack} bb" in page.text("#terms")
        assert ("rough guide" in page.text(".notice")) == (players == 5)
        assert ("all-in from posting" in page.text(".notice")) != ("BB calls SB" in page.text(".chart h3"))


def test_only_deep_stacks_are_warned_of_smaller_raises(visit):
    assert not visit("/charts/?players=4&stack=20").text(".notice")
    assert "smaller raises" in visit("/charts/?players=4&stack=25").text(".notice")


def test_heads_up_has_the_classic_grids_and_the_figures_of_the_explanation(visit):
    page = visit("/charts/?players=2&stack=10")
    assert page.text("#terms").startswith("Heads-up")
    assert [round(float(share[:-1])) for share in texts(page, "h3 .answer")] == [58, 37]
    shoves, calls = (dict(map(str.split, texts(page, f"#classic-{side} ol li"))) for side in ("shove", "call"))
    assert (len(shoves), shoves["22"], calls["AA"]) == (169, "20+", "20+")
    assert float(calls["22"]) == pytest.approx(15, abs=0.3)
    assert [hand for hand in shoves if hand.endswith("*")] == ["63s*", "53s*", "43s*"]
    assert texts(page, ".gaps li")[0].startswith("63s: 1.0–2.")


def test_the_classic_grids_are_solved_once_for_all_stacks(visit, monkeypatch):
    first = visit("/charts/?players=2&stack=10&ante=bb")
    monkeypatch.delattr(heads_up, "solve")
    assert visit("/charts/?players=2&stack=12&ante=bb").text("#classic-shove") == first.text("#classic-shove")


def test_a_chart_opens_in_push_fold_with_the_same_range(visit):
    page = visit("/charts/?players=3&stack=9&ante=12.5&shover=SB")
    assert page.follow("/push-fold/?").text(".decision .shares strong") == texts(page, "#shoves h3 .answer")[1]


@pytest.mark.slow_after(2)
@pytest.mark.parametrize("players", [2, 3, 6, 8, 9])
def test_a_common_chart_with_raises_needs_no_solve(visit, monkeypatch, players):
    monkeypatch.delattr(solver, "solve_tree")
    page = visit(f"/charts/?players={players}&stack=25&ante=bb&raises=true")
    assert len(page.soup.select("#shoves .chart")) == players - 1
    assert page.press("#move-R2").press("#hand-AA").text("#decision-title").endswith("raise")


@pytest.mark.parametrize("players", [2, 3])
def test_the_shipped_charts_are_what_the_solver_gives_today(players):
    game = ChartInputs(players=players, stack=20, ante="bb", raises=True).game()
    # The first decision rests on all the others, and is never replaced by a solve of its own.
    fresh = solve_preflop(game.spot).decisions[""]
    kept = game.strategy_at(game.node(()))
    assert kept.gain == pytest.approx(fresh.gain - fresh.gain[0], abs=0.05), "run scripts/charts.py"
    assert [100 * share for share in kept.shares] == pytest.approx(fresh.percent, abs=1)


def test_a_long_line_of_a_shipped_chart_takes_its_earlier_ranges_from_the_chart(visit, monkeypatch):
    starts, solve = [], solver.solve_tree
    monkeypatch.setattr(solver, "solve_tree", lambda *given: starts.append("-".join(given[3])) or solve(*given))
    page = visit("/charts/?players=6&stack=25&ante=bb&raises=true&most_in=10&line=R2-C-C")
    assert page.text("#decision-title") == "BTN against UTG’s raise and 2 calls"
    assert starts[-1] == "R2-C-C"
    assert not {"", "R2"} & set(starts)


def test_another_chart_with_raises_is_solved_and_opens_among_the_ranges(visit):
    page = visit("/charts/").submit(players="2", stack="17", raises="on").press("#move-C")
    assert page.text("#decision-title") == page.follow("/preflop/?").text("#decision-title") == "BB against SB’s limp"


def test_each_chart_has_a_key_to_its_own_colours(visit):
    page = visit("/charts/?players=3&stack=8")

    def key(chart):
        return [(item.i["class"][1], item.get_text().strip()) for item in chart.select(".chart-key li")]

    assert key(page.soup.select_one("#shoves .chart")) == [("all-in", "All-in"), ("fold", "Fold")]
    assert key(page.soup.select_one("#calls .chart")) == [("call", "Call"), ("fold", "Fold")]
    for chart in page.soup.select(".chart"):
        drawn = {path["class"][0] for path in chart.select("path:not(.gaps)")}
        assert drawn <= dict(key(chart)).keys()
