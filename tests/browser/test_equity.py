import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, both_looks, edit, field, fill, local, settle

pytestmark = pytest.mark.slow


@both_looks
def test_cards_are_picked_and_a_range_is_painted(open_page, language, scheme):
    page = open_page("/equity/", language, color_scheme=scheme)
    fill(page, range2="", board="Jh 7h 2c")
    page.click("#cards-board")
    expect(page.locator("#pick-Ah")).to_be_disabled()
    page.click("#pick-3s")
    assert_accessible(page)
    page.click("#grid-range2")
    page.drag_and_drop("#hand-QQ", "#hand-JJ")
    expect(field(page, "range2")).to_have_value("QQ-JJ")
    assert_accessible(page)
    fill(page, range2="Qs Qd")
    expect(page.locator("#hand-JJ")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#equities")).to_contain_text(local("34.09%", language))


def test_filling_in_a_player_offers_the_next(open_page):
    page = open_page("/equity/")
    expect(field(page, "range4")).to_be_hidden()
    fill(page, range3="9s9d")
    settle(page)
    expect(field(page, "range4")).to_be_visible()
    expect(page.locator("#equities tbody tr")).to_have_count(3)


def test_it_works_without_javascript(open_page):
    page = open_page('/equity/?ranges="AhKh","QsQd"&board=Jh7h2c', "es", java_script_enabled=False)
    edit(page)
    page.click("#cards-board")
    page.click("#pick-3s")
    expect(page.locator("#equities")).to_contain_text(local("34.09%", "es"))
