"""The range editor paints in the browser, whatever the line is doing, and writes what the server reads."""

import pytest
from playwright.sync_api import expect

from pokercalc.engine.cards import range_text, top_hands
from tests.browser.helpers import assert_accessible, edit, field, fill, settle

pytestmark = pytest.mark.slow

LOCKED = '/push-fold/?stacks=1000,1000&small_blind=50&big_blind=100&model=chips&locks={"player":0,"range":"22%2B"}'
WITH_RAISES = (
    '/preflop/?stacks=1500,1500&small_blind=50&big_blind=100&model=chips&locks={"line":"","ranges":{"A":"QQ%2B"}}'
)


def tap(page, *hands):
    for hand in hands:
        page.click(f"#hand-{hand}")


def test_quick_taps_all_count_on_a_slow_line(open_slowly):
    page = open_slowly('/equity/?ranges="AhKh","AA"&board=Jh7h2c')
    page.click("#grid-range2")
    page.click("#clear-picked")
    tap(page, "AA", "KK", "QQ")
    assert field(page, "range2").input_value() == "QQ+"
    settle(page)
    assert "QQ%2B" in page.url

    # These strokes, and Done, wait for the server to read what was typed.
    fill(page, range2="QQ+ AsKs 55:0.5")
    tap(page, "JJ", "AA")
    page.click("#close-picker")
    expect(page.locator("#picker")).to_have_count(0)
    expect(field(page, "range2")).to_have_value("KK-JJ 55:0.5 AsKs")


def test_text_with_a_mistake_is_not_painted_over(open_page):
    page = open_page("/equity/")
    page.click("#grid-range2")
    settle(page)
    fill(page, range2="QQ+ oops")
    tap(page, "TT")
    settle(page)
    expect(field(page, "range2")).to_have_value("QQ+ oops")


def test_a_lock_is_painted_with_no_request_and_undo_keeps_what_was_typed(open_page, language):
    page = open_page(LOCKED, language)
    box = field(page, "range_0")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.click("#brush-A")
    tap(page, "22", "AKs")
    expect(box).to_have_value("33+ AKs")
    page.wait_for_timeout(500)
    assert not posts
    expect(page.locator("#unsent")).to_be_visible()
    assert_accessible(page)

    box.fill("kk+")
    settle(page)
    tap(page, "QQ")
    for button, text in [("undo", "kk+"), ("undo", "33+ AKs"), ("undo", "33+"), ("redo", "33+ AKs"), ("redo", "kk+")]:
        page.click(f"#{button}")
        expect(box).to_have_value(text)
    page.click("#stop-painting")
    settle(page)
    page.reload()
    expect(page.locator("#range-A")).to_have_text("KK+")


def test_the_slider_writes_the_top_hands_as_the_server_does(open_page):
    page = open_page(LOCKED)
    for percent in (1, 17, 42, 100, 0):
        page.fill("#top-hands", str(percent))
        expect(field(page, "range_0")).to_have_value(range_text(top_hands(percent)))


def test_a_move_with_no_row_can_be_painted_and_the_grid_outlasts_typing(open_page):
    page = open_page(WITH_RAISES)
    page.click("#brush-R2")
    tap(page, "AA")
    edit(page)
    fill(page, stack_0="1600")  # its solve waits to be asked for
    settle(page)
    tap(page, "JJ")
    page.click("#stop-painting")
    expect(page.locator("#range-R2")).to_have_text("AA JJ")
    expect(page.locator("#range-A")).to_have_text("KK-QQ")
    page.click("#clear-lock-1")
    expect(page.locator("#locks")).to_be_hidden()
