"""On a slow connection a click is never lost, doubled or applied to stale inputs."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import edit, field, fill, settle

pytestmark = pytest.mark.slow

LOCKED = (
    "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=50,30,20"
    '&locks={"player":0,"range":"AA"}'
)


def test_typing_cancels_no_preset_and_no_button(open_slowly):
    page = open_slowly("/icm/")
    edit(page)
    field(page, "preset").select_option(label="6-max Sit & Go")
    fill(page, stack_0="4100")
    page.click("#remove-3")
    fill(page, stack_1="3100")
    page.click("#add-player")
    fill(page, stack_2="2100")
    settle(page)
    expect(field(page, "payouts")).to_have_value("65% / 35%")
    expect(field(page, "stack_4")).to_be_visible()
    assert "stacks=4100,3100,2100&payouts=65,35" in page.url


def test_saving_during_a_recalculation_saves_what_was_typed_and_saves_it_once(open_slowly):
    page = open_slowly("/icm/")
    fill(page, stack_0="4321")
    page.click("#save-and-share")
    page.dblclick("#get-link")
    expect(page.locator("#equity")).to_contain_text("4,321")
    page.goto("/scenarios/")
    expect(page.locator(".scenario")).to_have_count(1)

    page.click('.scenario a[href*="private"]')
    page.dblclick("#copy-private-link")
    page.dblclick("#delete-scenario")
    expect(page.locator("#confirm-delete")).to_be_visible()
    page.goto("/scenarios/")
    expect(page.locator(".scenario")).to_have_count(1)


def test_a_stroke_and_two_quick_seat_presses_all_count(open_slowly):
    page = open_slowly(LOCKED)
    page.click("#brush-A")
    page.click("#hand-KK")
    page.click("#move-A")
    page.click("#step-2")
    settle(page)
    expect(page.locator("#decision-title")).to_have_text("SB calls UTG")
    expect(field(page, "range_0")).to_have_value("KK+")


def test_a_second_all_in_does_not_act_for_the_next_player(open_slowly):
    page = open_slowly("/push-fold/")
    page.click("#move-A")
    page.click("#move-A")
    settle(page)
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")


def test_a_double_click_removes_one_player_and_can_be_undone(open_slowly):
    page = open_slowly("/icm/")
    page.dblclick("#remove-1")
    settle(page)
    expect(page.locator("#equity tbody tr")).to_have_count(3)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#equity tbody tr")).to_have_count(4)


def test_a_lock_and_the_decision_on_show_follow_their_players(open_slowly):
    page = open_slowly(LOCKED.replace(":0,", ':3,"all_in":[2],') + '&names="A","B","Cruz","Dee"&player=3&all_in=2')
    edit(page)
    page.click("#remove-0")
    page.click("#add-player")
    fill(page, stack_4="2000")
    settle(page)
    expect(page.locator("#decision-title")).to_have_text("BB (Dee) calls SB")
    expect(page.locator("#range-A")).to_have_text("AA")
