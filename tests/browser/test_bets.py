import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, both_looks, field, fill, local, note

pytestmark = pytest.mark.slow

SEMI_BLUFF = {
    "pot": "100",
    "bet": "1/1",
    "outs": "9",
    "fold_rate": "40%",
    "raise_to": "3x",
    "equity_when_called": "20%",
}


def test_results_follow_the_typing_and_outlive_a_reload(open_page, language):
    page = open_page("/bets/", language)
    fill(page, **SEMI_BLUFF)
    expect(page.locator("#semi-bluff")).to_contain_text(local("28.6%", language))
    expect(field(page, "equity_when_called")).to_be_focused()
    page.check("[name$=street][value=turn]")
    expect(page.locator("#draws")).to_contain_text(local("19.6%", language))
    page.reload()
    expect(page.locator("#raise")).to_contain_text(local("28.6%", language))
    expect(field(page, "bet")).to_have_value("100%")


def test_it_works_without_javascript(open_page):
    page = open_page("/bets/", java_script_enabled=False)
    fill(page, **SEMI_BLUFF)
    field(page, "bet").press("Enter")
    expect(page.locator("#semi-bluff")).to_contain_text("+16.00")


def test_a_mistake_takes_the_old_result_away(open_page, language):
    page = open_page("/bets/", language)
    fill(page, bet="1/0")
    expect(note(page, "bet")).to_contain_text("1/0")
    expect(page.locator("#bet")).to_have_count(0)
    assert_accessible(page)


@both_looks
def test_axe_finds_nothing(open_page, language, scheme):
    everything = "/bets/?bet=0.75&bet_unit=pots&raise_to=3&raise_unit=bets&fold_rate=0.4&outs=9"
    assert_accessible(open_page(everything, language, color_scheme=scheme))


def test_a_phone_goes_from_the_equity_to_a_call_in_big_blinds(open_page):
    page = open_page('/equity/?ranges="AhKh","QQ"&board=Jh7h2c', "es")
    page.click("#open-in-bets")
    expect(page.locator("#draws")).to_contain_text(local("+4.8%", "es"))
    fill(page, pot="18bb")
    expect(page.locator("#draws")).to_contain_text("+0,862 bb")
    page.reload()
    expect(field(page, "pot")).to_have_value("18bb")
    assert_accessible(page)


def test_a_table_and_prizes_give_the_figures_in_money_as_they_are_typed(open_page, language):
    page = open_page("/bets/", language)
    fill(page, pot="1500", bet="100%")
    page.click("#in-money > summary")
    for row in (2, 3):
        page.click("#add-player")
        expect(page.locator(f"#remove-{row}")).to_be_visible()
    fill(page, stack_0="6000", stack_1="500", stack_2="1500", stack_3="2000", payouts="50/30/20")
    field(page, "caller").select_option("2")
    expect(page.locator("#bet [data-figure=call_equity] .answer")).to_contain_text(local("66.3%", language))
    assert_accessible(page)
