"""The answer is on the first screen, and a page on a phone is short until more is opened."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.helpers import assert_accessible, edit, fill
from tests.hands import bubble_hand

pytestmark = pytest.mark.slow

NINE = (
    "/push-fold/?stacks=9000,12400,13000,18000,6200,15600,12000,14800,9500&small_blind=500&big_blind=1000"
    "&big_blind_ante=1000&payouts=3000,2000,1500,1000,800,600,400,250,180"
)
ANSWERS = {
    "/": "#box",
    "/push-fold/": ".grid.large",
    NINE: ".grid.large",
    "/preflop/": ".grid.large",
    "/charts/": ".grid.large",
    "/icm/": "#equity",
    "/deal/": "#headline",
    "/bets/": "#bet",
    "/equity/": "#equities",
}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter((each) => each.checkVisibility())
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.mark.parametrize("path", ANSWERS, ids=lambda path: path[:20])
def test_the_answer_is_on_the_first_screen_of_a_short_page(open_page, language, path):
    page = open_page(path, language, viewport=PHONE)
    expect(page.locator(ANSWERS[path])).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") <= 3 * PHONE["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.set_viewport_size(DESKTOP)
    expect(page.locator(ANSWERS[path])).to_be_in_viewport(ratio=0.99)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert page.evaluate(SMALLEST_TEXT) >= 11


@pytest.mark.parametrize(
    ("path", "answer"), [("/push-fold/", ".grid.large"), ("/icm/", "#equity"), ("/deal/", "#deal")]
)
def test_after_calculate_on_a_phone_the_mistake_or_the_result_is_in_view(open_page, path, answer):
    page = open_page(path, "es")
    edit(page)
    fill(page, stack_0="mucho")
    page.click("#calculate")
    expect(page.locator(".note.wrong")).to_be_in_viewport()
    fill(page, stack_0="2000")
    page.click("#calculate")
    expect(page.locator(answer)).to_be_in_viewport(ratio=0.99)


def test_a_hand_pasted_on_the_home_page_has_its_verdict_beside_the_grid_and_outlives_a_reload(open_page):
    page = open_page("/", "es")
    fill(page, anything=bubble_hand())
    page.click("#read")
    page.wait_for_url("**/preflop/?*")
    page.reload()
    expect(page.locator("#review")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#hand-A9o")).to_be_in_viewport()
    page.click("#menu summary")
    expect(page.locator("#tools a").first).to_be_visible()
    assert_accessible(page)
