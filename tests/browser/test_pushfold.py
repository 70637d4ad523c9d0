import pytest
from playwright.sync_api import expect

from pokercalc.engine.table import most_future_hands
from tests.browser.helpers import assert_accessible, both_looks, field, fill, local, settle

pytestmark = pytest.mark.slow

TABLE = {"stack_0": "3200", "stack_1": "2.8k", "stack_2": "25bb", "stack_3": "6000", "big_blind": "600"}


def test_a_player_finds_the_price_of_a_call(open_page, language):
    page = open_page("/push-fold/", language)
    fill(page, **TABLE, small_blind="300")
    field(page, "small_blind").press("Enter")
    settle(page)
    page.click("#seat-2")
    settle(page)
    page.click("#move-A")
    expect(page.locator("#price")).to_contain_text(local("71.9%", language))
    page.click("#hand-A9o")
    settle(page)
    page.reload()
    expect(page.locator("#hand")).to_contain_text("A9o")
    expect(page.locator("#price")).to_contain_text(local("5,400", language))


def test_it_works_without_javascript(open_page):
    page = open_page("/push-fold/", java_script_enabled=False)
    fill(page, **TABLE, small_blind="300")
    page.click("#calculate")
    page.click("#seat-2")
    page.click("#move-A")
    page.click("#hand-AA")
    expect(page.locator("#price")).to_contain_text("71.9%")
    expect(page.locator("#hand")).to_contain_text("Call 100%")


def test_arrow_keys_and_hover_read_out_a_hand(open_page):
    page = open_page("/push-fold/")
    page.focus("#hand-AA")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#hand-name")).to_have_text("KK")
    page.keyboard.press("Enter")
    expect(page.locator("#hand-KK")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#hand-KK")).to_be_focused()
    page.hover("#hand-72o")
    expect(page.locator("#hand tbody tr").last).to_contain_text("Fold 100%")


@both_looks
def test_axe_finds_nothing(open_page, language, scheme):
    page = open_page("/push-fold/", language, color_scheme=scheme)
    page.click("#move-A")
    expect(page.locator("#price")).to_be_visible()
    assert_accessible(page)


def test_the_depths_on_offer_follow_the_seats_and_the_choice_stays(open_page, language):
    page = open_page("/push-fold/?stacks=500,1400,2000,1100&small_blind=100&big_blind=200&payouts=65,35", language)
    fill(page, stack_3="")
    expect(page.locator("#depths input")).to_have_count(1 + most_future_hands(3))
    page.check("#depth-1")
    settle(page)
    page.reload()
    expect(page.locator("#depth-1")).to_be_checked()
    expect(page.locator("#coming-hands")).to_be_visible()
    assert_accessible(page)


def test_the_curve_comes_into_view_when_it_is_asked_for(open_page, language):
    page = open_page("/push-fold/", language)
    page.click("#show-what-if")
    expect(page.locator("#what-if .curve")).to_be_in_viewport()
