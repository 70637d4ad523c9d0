import json
import re
from urllib.parse import quote, unquote

import pytest

from pokercalc.engine.preflop import STANDARD, solver
from tests.hands import bubble_hand

THREE = "/preflop/?stacks=2000,1200,2600&small_blind=50&big_blind=100&payouts=65,35"
NAMED = f'{THREE}&names="Ana","Ben","Cruz"'
HEADS_UP = {"stacks": [2000, 2000], "small_blind": 50, "big_blind": 100, "model": "chips"}


def test_a_common_line_is_walked_with_no_new_solve(visit, monkeypatch):
    # At the usual target, whether the last hand has settled at a decision is a matter of where the solve stops.
    monkeypatch.setattr("calculators.ranges.preflop.STANDARD", STANDARD._replace(target_mbb=0.2))
    page = visit(THREE)
    monkeypatch.delattr(solver, "solve_tree")
    assert page.press("#move-R2").press("#move-A").text("#decision-title").startswith("BB against ")
    page = page.press("#move-R2").press("#seat-2")
    assert (page.text("#decision-title"), page.text(".moves span")) == (
        "BB against BTN’s raise",
        "All-in Raise 5 Call → Flop Fold",
    )
    monkeypatch.undo()  # the solution seldom re-raises, so what follows gets a solve of its own
    assert page.press("#move-A").text("#decision-title") == "BTN against BB’s all-in"
    page = page.press("#move-R5").press("#hand-AA").reload()
    assert (page.text("#decision-title"), page.column("hand", 1)) == (
        "BTN against BB’s re-raise",
        ["All-in", "Call", "Fold"],
    )
    assert page.column("hand", 2)[-1] == "0%"
    assert "absent" in page.soup.select_one("#hand-72o")["class"]


@pytest.mark.usefixtures("short_solves")
def test_the_switch_keeps_the_table(visit):
    page = visit(f"{NAMED}&ante=10").press("#to-push-fold")
    assert page.text("#decision-title") == "BTN (Ana) shoves"
    assert page.press("#lock").press("#to-preflop").values("stack_1", "name_2", "ante") == ("1200", "Cruz", "10")


@pytest.mark.usefixtures("short_solves")
def test_typing_says_what_a_solve_would_take_and_starts_none(visit, client, monkeypatch):
    typed = visit(THREE).filled(stack_0="2100") | {"typing": ""}
    monkeypatch.delattr(solver, "solve_tree")
    reply = client.post("/preflop/", typed, headers={"HX-Request": "true"})
    assert (reply.status_code, "decisions, and takes about 1 s" in reply.text) == (200, True)
    assert "stacks=2100," in reply["HX-Push-Url"]


@pytest.mark.usefixtures("short_solves")
def test_a_tap_does_not_restart_a_cancelled_solve(visit, client, monkeypatch):
    tap = visit(THREE).filled(stack_0="2150") | {"show": "hand:KK", "cancelled": "on"}
    monkeypatch.delattr(solver, "solve_tree")
    assert "Ready to solve" in client.post("/preflop/", tap, headers={"HX-Request": "true"}).text


@pytest.mark.usefixtures("short_solves")
def test_moves_are_added_and_removed(visit):
    page = visit(THREE).press("#add-raise", size="2,5").press('#offer [value$=":F C R2 R2.5 A"]')
    assert page.text(".moves span") == "All-in Raise 2.5 Raise 2 Limp Fold"
    page = page.press('#offer [value$=":F C R2.5 A"]').submit()
    assert page.text(".moves span") == "All-in Raise 2.5 Limp Fold"
    assert page.press("#restore-offer-0").text(".moves span") == "All-in Raise 2 Fold"


@pytest.mark.parametrize(
    ("size", "cause"), [("1.5", "least raise is to 2 bb"), ("25", "whole stack"), ("lots", "not a move")]
)
@pytest.mark.usefixtures("short_solves")
def test_an_illegal_move_is_named_beside_its_row(visit, size, cause):
    assert cause in visit(THREE).press("#add-raise", size=size).note("moves_0")


def test_the_move_that_the_others_are_compared_with_cannot_be_taken_away(visit):
    page = visit(THREE).press("#add-raise", size="2,5").submit(moves_0="C R2.5 A")
    assert page.note("moves_0") == "This page compares every move with F, so keep that one."


def test_a_lock_is_typed_move_by_move_and_unlocked_as_a_whole(visit):
    page = visit(THREE).press("#lock").submit(range_0="KK-QQ", range_1="AA JJ")
    assert (page.text("#range-R2"), page.text("#range-A")) == ("KK-QQ", "AA JJ")
    assert page.submit(range_0="AA").note("range_0").startswith("AA is given to these moves more than 100%")
    assert not page.press("#clear-lock-0").text(".shares .tag")


@pytest.mark.usefixtures("short_solves")
def test_a_lock_and_the_decision_follow_their_players(visit):
    page = visit(f"{NAMED}&line=F-C").press("#lock").press("#remove-0").submit(mark="1")
    assert (page.text("#decision-title"), page.text(".shares .tag")) == ("BB (Cruz) against SB’s limp", "Locked")


def test_a_question_offers_every_move(visit):
    saved = visit(f"{THREE}&line=R2-F").save(hand="AA")
    assert (saved.text("#question"), saved.text(".move")) == (
        "You are BB with AA. BTN: Raise 2.",
        "Fold F Call C Raise 5 R All-in A",  # each with its key
    )
    assert visit(saved.text("#share-link") + "?answer=fold").soup.select("#verdict .blunder")


def test_the_api_gives_the_lines_asked_for(api):
    reply = api("preflop", **HEADS_UP, sizes={"open": 2.5}, lines=["r2.50", ""]).json()
    assert [(each["line"], each["player"]) for each in reply["decisions"]] == [("R2.5", 1), ("", 0)]
    first = reply["decisions"][1]
    assert first["actions"] == ["F", "C", "R2.5", "A"]
    assert first["value"][0] == [1950] * 169
    assert reply["decisions"][0]["reach"] == pytest.approx(first["percent"][2] / 100, abs=1e-3)
    assert sum(reply["equity"]) == pytest.approx(4000)


def test_the_api_offers_the_sizes_that_its_lines_name(api):
    reply = api("preflop", **HEADS_UP, lines=["", "R3", "R4"]).json()
    assert reply["decisions"][0]["actions"] == ["F", "C", "R2", "R3", "R4", "A"]


def test_very_many_lines_come_from_the_whole_table(api):
    whole, many = (api("preflop", **HEADS_UP, **keys).json() for keys in ({}, {"lines": ["R2"] * 31}))
    assert many["decisions"] == [each for each in whole["decisions"] if each["line"] == "R2"]
    assert "one solve of the whole table" in many["notices"][0]


@pytest.mark.parametrize(
    ("keys", "field", "cause"),
    [
        ({"lines": ["R9-F"]}, "lines", "no decision after “R9-F”"),
        ({"lines": ["R9"], "moves": {"": ["F", "A"]}}, "lines", "no decision after “R9”"),
        ({"lines": ["R1.5"]}, "lines", "least raise is to 2 bb"),
        ({"moves": {"C": ["F", "A"]}}, "moves", "check is free"),
        ({"moves": {"": ["F", "C"]}}, "moves", "Add A"),
        ({"locks": [{"line": "F", "ranges": {}}]}, "locks", "no decision after “F”"),
        ({"moves": {"": ["F", "A"]}, "locks": [{"line": "", "ranges": {"R4": "AA"}}]}, "locks", "R4 is not on offer"),
        ({"sizes": {"open": 1}}, "open", "between 2 and"),
    ],
)
def test_the_api_names_what_does_not_fit(api, keys, field, cause):
    assert cause in api("preflop", **HEADS_UP, **keys).json()["errors"][field][0]


def test_a_called_hand_shows_how_much_of_its_equity_it_realises(visit):
    def realised(hand):
        return int(re.search(r"realises (\d+)%", visit(f"{THREE}&line=R2-F&hand={hand}").text("#hand"))[1])

    assert realised("72o") < realised("76s") < realised("AA")
    assert "realises" not in visit(f"{THREE}&line=R2-F&flop=checked").text("#hand")


def test_a_pasted_hand_gets_a_verdict_on_each_decision_with_the_sizes_really_used(visit):
    action = ("Ana: folds", "Ben: folds", "Núñez: raises 450 to 750", "Dee: raises 900 to 1650")
    page = visit(THREE).submit(
        history=bubble_hand(*action, "Núñez: raises 5850 to 7500 and is all-in", "Dee: folds", cards="Ah Ad")
    )
    assert page.text("#decision-title") == "BB (Dee) against SB’s raise"
    assert page.values("moves_0", "moves_1") == ("F C R2.5 A", "F C R5.5 A")
    first, second = page.soup.select("#review .verdict")
    assert "Raise 5.5" in first.text
    assert "Blunder: Call is best" in second.text
    assert not page.submit(stack_0="1700").text("#review")


def test_any_seat_can_be_made_a_typical_player_and_solved_again(visit):
    page = visit(THREE).press("#typical")
    assert 'opponents="typical",null,null' in page.address().replace("%22", '"')
    assert (page.text("#decision .tag"), page.text(".moves span")) == ("Typical player", "All-in Raise 2 Limp Fold")
    assert page.press("#move-C").text("#decision-title") == "SB against BTN’s limp"
    assert page.press("#lock").text("#decision .tag") == "Locked"
    assert "opponents" not in page.press("#typical").address()


def test_a_known_player_is_shown_with_his_hands_and_kept_in_links_and_scenarios(visit, api):
    known = {"hands": 14000, "decisions": [{"facing": "first_in", "made": [4000, 0, 1000, 5000]}]}
    opponents = f"{json.dumps(known, separators=(',', ':'))},null,null"
    page = visit(f"{THREE}&opponents={quote(opponents)}")
    assert page.text("#decision .tag") == "Known player · Hands: 14,000"
    assert float(page.text("#decision .shares strong").strip("%")) == pytest.approx(60, abs=1)
    assert f"opponents={opponents}" in unquote(page.address())
    assert page.save(title="Known").text("#decision .tag") == "Known player · Hands: 14,000"
    assert page.press("#typical").press("#typical").text("#decision .tag") == "Typical player"

    table = {"stacks": [10, 10], "small_blind": 0.5, "big_blind": 1, "model": "chips", "lines": [""]}
    [decision] = api("preflop", **table, opponents=[known, None]).json()["decisions"]
    assert decision["percent"] == pytest.approx([40, 0, 10, 50], abs=1)
    refused = api("preflop", **table, opponents=[known | {"hands": 20}, None])
    assert (refused.status_code, "more first decisions than hands" in refused.text) == (422, True)
    assert (
        "more first decisions than hands"
        in visit(f"{THREE}&opponents={quote(opponents.replace('14000', '9'))}").soup.text
    )
