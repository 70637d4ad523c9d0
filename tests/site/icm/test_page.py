import csv

import pytest

THREE = {"stack_0": "1000", "stack_1": "2500", "stack_2": "1500", "stack_3": ""}


def test_it_opens_on_a_worked_example(visit):
    page = visit("/icm/")
    assert page.column("equity", 3) == ["33.60", "29.49", "23.59", "13.32"]
    assert page.column("rivals", 3) == ["63.1%", "56.7%", "52.9%"]
    assert page.column("rivals", 4) == ["+13.1%", "+6.7%", "+2.9%"]


def test_a_pool_turns_percentages_into_money(visit):
    page = visit("/icm/").submit(**THREE, prize_pool="1000")
    assert page.text("#finish tbody tr:first-child td") == "20.00% 28.57% 51.43%"
    assert page.text("#equity tbody tr:first-child td") == "1,000 20.00% 288.57 28.86% 200.00 1.44 +88.57"


def test_each_stack_has_its_chip_value_and_its_equity_over_its_chips(visit):
    assert visit("/icm/?stacks=1000,2500,1500&payouts=500,300,200").column("equity", 4) == [
        "200.00",
        "500.00",
        "300.00",
    ]
    assert visit("/icm/").column("equity", 5) == ["0.84", "0.98", "1.18", "1.33"]
    with_bounties = visit("/icm/?stacks=4000,3000,2000,1000&payouts=50,30,20&bounties=5,5,5,5")
    assert (with_bounties.column("equity", 6)[0], with_bounties.column("equity", 7)[0]) == ("40.00", "0.84")


def downloaded(page):
    return list(csv.reader(page.press("#download").response.content.decode("utf-8-sig").splitlines()))


def test_the_other_tables_are_one_row_on_the_page_and_in_the_file(visit):
    page = visit("/icm/?stacks=4000,3000&other_stacks=2000,1000&payouts=50,30,20&bounties=5,5&other_bounties=10")
    assert (
        page.text("#equity tfoot tr:first-child")
        == "Other tables (2) 3,000 30.00% 36.91 36.91% 6.00 42.91 30.00 1.23 +6.91"
    )
    _heading, *rows = downloaded(page)
    assert [row[0] for row in rows] == ["Player 1", "Player 2", "Other tables (2)"]
    figures = [float(cell) for cell in rows[-1][1:]]
    assert figures == pytest.approx([3000, 36.91, 0.3, 0.3691, 30, 6.91, 1.23, 6], rel=1e-3)


def test_the_file_says_which_stacks_were_assumed(visit):
    page = visit("/icm/?stacks=4000,3000&players_left=5&total_chips=20000&payouts=50,30,20")
    *_, others, notice = downloaded(page)
    assert others[:2] == ["Other tables (3)", "13000"]
    assert notice == [page.text(".notice")]


def test_spanish_has_its_own_words_and_number_format(visit):
    page = visit("/icm/?lang=es").submit(**THREE, prize_pool="10.000")
    assert page.column("equity", 3)[0] == "2.885,71"
    assert "Prima de riesgo" in page.text()
    assert all("," not in bar["width"] for bar in page.soup.select(".bars rect"))


@pytest.mark.slow_after(4)
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("typed", ["25.000", "25,000", "25 000", "25k", "25K", "0,025M", "$25,000.00", "25.000,00 €"])
def test_each_spelling_of_a_stack_reads_the_same(visit, language, typed):
    assert visit(f"/icm/?lang={language}").submit(stack_0=typed).value("stack_0") == "25000"


@pytest.mark.parametrize("language", ["en", "es"])
def test_what_the_form_prints_reads_back_unchanged(visit, language):
    page = visit(f"/icm/?stacks=4.125,1375&payouts=12.345,1.125&lang={language}")
    assert page.submit().query == "stacks=4.125,1375&payouts=12.345,1.125"


def test_a_mistake_is_named_beside_its_field_and_nothing_is_lost(visit):
    page = visit("/icm/").submit(stack_1="lots", stack_2="2k")
    assert page.status == 422
    assert "“lots” is not a number" in page.note("stack_1")
    assert (page.value("stack_1"), page.value("stack_2")) == ("lots", "2k")
    assert not page.soup.select("#equity")


def test_a_mistake_survives_a_change_of_language(visit):
    page = visit("/icm/").submit(stack_1="lots").press("#language")
    assert "«lots» no es un número" in page.note("stack_1")


def test_the_engines_refusal_lands_on_the_row_below_an_empty_one(visit):
    page = visit("/icm/").submit(stack_0="", stack_2="0")
    assert "no chips" in page.note("stack_2")


def test_me_follows_its_row_when_rows_are_empty_or_removed(visit):
    page = visit("/icm/").submit(stack_0="", mark="2")
    assert page.text("#rivals-title") == "Player 3 against each rival"
    assert visit("/icm/").press("#remove-0", mark="2", name_2="Cruz").text("#rivals-title").startswith("Cruz")


def test_a_pasted_list_moves_into_the_rows(visit):
    page = visit("/icm/").submit(paste="Chips\n1,5\n\n2\n", thousands="on").press("#use-paste")
    assert page.column("equity", 2) == ["1,500", "2,000"]
    assert (page.value("stack_0"), page.value("paste")) == ("1.5", "")


def test_rescaled_percentages_get_a_notice_with_the_sum_and_the_prizes(visit):
    page = visit("/icm/").submit(payouts="50/50/50", prize_pool="900")
    assert "add up to 150" in page.text(".notice")
    assert "300 / 300 / 300" in page.text(".notice")


def test_amounts_beside_a_different_pool_are_refused(visit):
    assert "add up to 1,000" in visit("/icm/").submit(payouts="500/300/200", prize_pool="2000").note("prize_pool")


def test_seats_and_leftover_cash_fill_the_prizes(visit):
    page = visit("/icm/").press("#fill-satellite", seats="2", seat_value="109", leftover="40")
    assert page.value("payouts") == "109 / 109 / 40"


def test_a_win_that_gains_nothing_shows_a_dash_and_the_reason(visit):
    page = visit("/icm/?stacks=9000,1000&payouts=1,1")
    assert page.column("rivals", 2) == ["–"]
    assert "gains nothing" in page.text()


def test_a_name_stays_text(visit):
    page = visit("/icm/").submit(name_0='<b>x</b>, "y"')
    assert page.text("#rivals-title").startswith('<b>x</b>, "y"')


@pytest.mark.parametrize("query", ["stacks=4000,30x&payouts=1", "stacks=" + "[" * 3000, "stacks=1,2", "held=gone"])
def test_a_damaged_link_says_so(visit, query):
    page = visit(f"/icm/?{query}")
    assert page.status == 422
    assert page.text(".mistakes")


def test_htmx_gets_the_slots_and_the_new_address(visit, client):
    response = client.post("/icm/", visit("/icm/").filled(**THREE), headers={"HX-Request": "true"})
    assert response["HX-Push-Url"] == "/icm/?stacks=1000,2500,1500&payouts=50,30,20"
    assert "HX-Request" in response["Vary"]
    assert b"<html" not in response.content


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ({"payouts": "500 € / 300 € / 200 €"}, "€288.57"),
        ({"prize_pool": "£1000"}, "£288.57"),
        ({"prize_pool": "1000 usd"}, "288.57\xa0USD"),
    ],
)
def test_prizes_typed_with_a_sign_set_the_currency(visit, typed, shown):
    assert visit("/icm/").submit(**THREE, **typed).reload().column("equity", 3)[0] == shown
