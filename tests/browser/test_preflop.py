import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, fill, settle

pytestmark = pytest.mark.slow

THREE = "/preflop/?stacks=2000,1200,2600&small_blind=50&big_blind=100&payouts=65,35"
EIGHT = "/preflop/?stacks=2800,1240,3300,1800,2620,3560,2200,2480&small_blind=50&big_blind=100&model=chips"


def test_typing_asks_before_it_solves_and_a_move_can_be_added(open_page, language):
    page = open_page(THREE, language)
    fill(page, stack_0="2700" if language == "en" else "2750")
    page.click("#solve")
    expect(page.locator(".grid.large")).to_be_in_viewport()
    page.click("#offer summary")
    fill(page, size="3")
    page.keyboard.press("Enter")
    page.click("#move-R3")
    expect(page.locator("#decision-title")).to_contain_text("SB")
    expect(page.locator("#decision .shares")).to_contain_text("chip EV")
    assert_accessible(page)


def test_a_long_solve_shows_rough_ranges_first_and_can_be_cancelled(open_page):
    page = open_page(EIGHT)
    expect(page.locator("#rough progress")).to_be_visible()
    expect(page.locator(".grid.large")).to_be_visible()
    page.route("**/solves/**", lambda route: route.abort())
    expect(page.locator("#failure")).to_contain_text("can’t be reached")
    expect(page.locator("#solving")).to_be_hidden()
    page.unroute("**/solves/**")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#solving")).to_have_text("Cancelled.")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#rough")).to_have_count(0, timeout=90_000)
    settle(page)
    expect(page.locator("#decision-title")).to_have_text("UTG first in")


def test_a_fourth_player_is_walked_to(open_page):
    page = open_page("/preflop/?stacks=1500,1400,1600,1500&small_blind=50&big_blind=100&payouts=65,35&line=R2-C")
    page.click("#move-C")
    expect(page.locator("#decision-title")).to_have_text("BB against UTG’s raise and 2 calls")
    page.reload()
    expect(page.locator("#decision-title")).to_have_text("BB against UTG’s raise and 2 calls")
    assert_accessible(page)
