"""Presses, failures and where the result lands."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import edit, fill, settle

pytestmark = pytest.mark.slow

SIX = "/push-fold/?stacks=900,900,900,900,900,900&small_blind=50&big_blind=100&model=chips"


def test_four_presses_of_fold_fold_four_players(open_page):
    page = open_page(SIX)
    for count in range(1, 5):
        page.click("#move-F", trial=True)
        box = page.locator("#move-F").bounding_box()
        page.mouse.move(box["x"] + 20, box["y"] + 20)
        page.mouse.down(click_count=count)  # as a browser counts clicks that are 350 ms apart
        page.mouse.up(click_count=count)
        page.wait_for_timeout(350)
        settle(page)
    expect(page.locator("#decision-title")).to_have_text("SB shoves")


def test_a_failure_keeps_the_result_and_the_press_can_be_tried_again(open_page):
    page = open_page("/push-fold/")
    page.route("**/push-fold/", lambda route: route.abort())
    page.click("#move-A")
    expect(page.locator("#failure")).to_contain_text("can’t be reached")
    expect(page.locator("#failure")).to_be_in_viewport()
    expect(page.locator(".grid.large")).to_be_visible()
    page.unroute("**/push-fold/")
    page.click("#try-again")
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")
    expect(page.locator("#failure")).to_be_hidden()


def test_a_refusal_names_its_cause_and_is_tried_again_by_itself(open_page):
    page = open_page("/push-fold/")
    refusal = {"status": 503, "headers": {"Retry-After": "1"}, "body": "<h1>The database is away</h1>"}
    page.route("**/push-fold/", lambda route: route.fulfill(**refusal), times=1)
    page.click("#move-A")
    expect(page.locator("#failure")).to_contain_text("The database is away.")
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")


def test_a_button_that_is_replaced_under_the_pointer_still_counts(open_slowly):
    page = open_slowly("/push-fold/")
    page.click("#hand-KK")
    page.hover("#move-A")
    page.mouse.down()
    settle(page)
    page.mouse.up()
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")


def test_the_result_comes_into_view(open_page, language):
    page = open_page("/push-fold/", language)
    edit(page)
    fill(page, stack_0="1700")
    page.click("#calculate")
    settle(page)
    expect(page.locator("#decision-title")).to_be_in_viewport()
    page.locator("#answer-2").evaluate("answer => answer.scrollIntoView()")
    page.click("#answer-2")
    expect(page.locator("#decision-title")).to_contain_text("SB")
    expect(page.locator("#decision-title")).to_be_in_viewport()


def test_it_needs_nothing_that_safari_16_lacks(open_page):
    page = open_page("/push-fold/")
    page.evaluate("delete AbortSignal.any")
    page.click("#move-A")
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")
