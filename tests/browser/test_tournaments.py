import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, edit, field, fill, local, settle

pytestmark = pytest.mark.slow

CALL = "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=500,300,200&player=3&all_in=2"


def locked(open_page, language="en"):
    page = open_page(CALL, language)
    page.click("#lock")
    fill(page, range_0="AA")
    expect(page.locator("#range-A")).to_have_text("AA")
    page.click("#brush-A")
    settle(page)
    return page


def test_a_knockout_table(open_page, language):
    page = open_page(CALL, language)
    expect(field(page, "bounties_0")).to_be_hidden()
    edit(page)
    page.click("#extras summary")
    fill(page, bounties_0="100", bounties_1="60", bounties_2="300", bounties_3="40")
    expect(page.locator("#worth")).to_contain_text(local("150.00", language))
    assert_accessible(page)
    page.click("#open-in-icm")
    expect(page.locator("#equity")).to_contain_text(local("277.78", language))


def test_a_table_in_a_field(open_page, language):
    page = open_page(CALL, language)
    edit(page)
    page.click("#field summary")
    fill(page, payouts="1: 5000\n2-180: 300", players_left="200", average_stack="3k")
    expect(page.locator(".notice")).to_contain_text("196")
    expect(page.locator("#price")).not_to_contain_text(local("71.9%", language))


def test_locking_by_mouse(open_page, language):
    page = locked(open_page, language)
    page.hover("#hand-AKs")
    page.mouse.down()
    page.hover("#hand-AJs")
    page.mouse.up()
    page.click("#hand-KK")
    top = "document.querySelector('#hand-KK').getBoundingClientRect().y"  # in one step, as a reply may replace the cell
    before = page.evaluate(top)
    expect(field(page, "range_0")).to_have_value("KK+ AJs+")
    assert abs(page.evaluate(top) - before) < 2
    assert_accessible(page)
    page.click("#lock")
    expect(page.locator("#locks")).to_be_hidden()


def test_locking_by_keyboard(open_page):
    page = locked(open_page)
    page.focus("#hand-AA")
    for key in ("ArrowRight", "Space", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(field(page, "range_0")).to_have_value("KK+ AKs")
    expect(page.locator("#hand-KK")).to_be_focused()
    settle(page)
    page.press("#top-hands", "End")
    page.click("#stop-painting")
    expect(page.locator("#decision .shares strong")).to_have_text("100.0%")


def test_a_finger_paints_only_with_a_brush_and_can_undo(open_page):
    page = open_page(CALL, "es", has_touch=True)
    page.tap("#lock")
    fill(page, range_0="AA")
    settle(page)
    expect(page.locator(".large .cells")).to_have_css("touch-action", "auto")
    grid, box = (page.locator(part).bounding_box() for part in (".grid.large", "#locks textarea"))
    assert box["y"] - grid["y"] < 780
    page.tap("#brush-A")
    settle(page)
    page.tap("#hand-KK")
    expect(field(page, "range_0")).to_have_value("KK+")
    page.tap("#undo")
    expect(field(page, "range_0")).to_have_value("AA")
