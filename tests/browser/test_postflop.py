import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, both_looks, field, settle

pytestmark = pytest.mark.slow

TURN = (
    "/postflop/?stacks=1500,500,2000,6000&players=3,0&pot=1500&big_blind=100&payouts=50,30,20&board=Kh8d5d2c"
    '&ranges="KQs 88 T9s 76s","AA KJs 99 A4s"'
)


@both_looks
def test_a_hand_is_walked_to_the_river_and_a_lock_is_painted(open_page, language, scheme):
    page = open_page(TURN, language, color_scheme=scheme)
    for button in ("#move-C", "#step-1[value='at:C']", "#move-C"):
        page.click(button)
        settle(page)
    expect(page.locator("#next-card")).to_be_visible()
    assert_accessible(page)
    page.click("#deal-Qs")
    expect(page.locator("#decision-title")).to_contain_text("River")
    page.click("#lock")
    page.click("#brush-C")
    for hand in ("88", "KQs"):
        if page.get_attribute(f"#hand-{hand}", "aria-pressed") == "false":
            page.click(f"#hand-{hand}")
    page.click("#stop-painting")
    settle(page)
    page.click("#holding-set")
    expect(page.locator("#kind-moves")).to_contain_text("Check 100")
    page.click("#move-A")
    page.click("#hand-AA")
    expect(page.locator("#combo-moves tbody tr")).to_have_count(6)
    page.reload()
    expect(page.locator("#bet")).to_be_visible()
    assert_accessible(page)


def test_a_tap_on_the_board_picks_its_cards_and_a_range_is_painted_beside_the_result(open_page):
    page = open_page(TURN, "es")
    page.click("#board")
    expect(page.locator("#picker")).to_be_in_viewport()
    page.click("#pick-Qs")
    expect(field(page, "board")).to_have_value("Kh8d5d2cQs")
    expect(page.locator("#decision-title")).to_contain_text("River")
    page.click("#grid-range1")
    page.click("#range-hand-JJ")
    expect(page.locator("#hand-JJ")).not_to_contain_class("absent")
    assert_accessible(page)
