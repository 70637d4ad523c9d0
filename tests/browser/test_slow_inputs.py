"""On a slow connection what the user gave comes back unchanged, and nothing stale looks current."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import edit, field, fill, settle
from tests.hands import bubble_hand

pytestmark = pytest.mark.slow


def test_reload_back_and_a_change_of_language_bring_back_what_was_typed(open_slowly):
    page = open_slowly("/icm/?stacks=1000,2500,1500&payouts=500,300,200&bounties=150,20,30&bounty_shown=collected")
    fill(page, stack_0="1100")
    settle(page)
    fill(page, stack_1="2600")
    settle(page)
    page.evaluate("history.back()")
    expect(field(page, "stack_1")).to_have_value("2500")
    expect(field(page, "stack_0")).to_have_value("1100")
    page.wait_for_load_state()
    fill(page, stack_2="1700")
    page.click("#language")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.reload()
    typed = [field(page, name).input_value() for name in ("stack_0", "stack_2", "bounties_0", "average_bounty")]
    assert typed == ["1100", "1700", "150", ""]


def test_the_save_form_keeps_its_text_in_another_language(open_slowly):
    page = open_slowly("/icm/save/?stacks=4000,3000&payouts=65,35")
    fill(page, title="Bubble", note="Look at the short stack.")
    page.click("#language")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(field(page, "title")).to_have_value("Bubble")
    expect(field(page, "note")).to_have_value("Look at the short stack.")


def test_a_verdict_and_a_presets_name_go_with_their_table(open_slowly):
    page = open_slowly("/push-fold/")
    edit(page)
    field(page, "preset").select_option(label="6-max Sit & Go")
    edit(page)
    page.click("#import summary")
    fill(page, history=bubble_hand())
    page.click("#read-history")
    expect(page.locator("#review")).to_contain_text("A9o")
    fill(page, stack_0="9999", payouts="70 30")
    expect(page.locator("#calculator")).to_have_class("stale")
    settle(page)
    expect(page.locator("#review .verdict")).to_have_count(0)
    expect(field(page, "preset")).to_have_value("")


def test_a_saved_page_keeps_its_title_and_offers_no_link_once_edited(open_slowly):
    page = open_slowly("/push-fold/")
    page.click("#save-and-share")
    page.wait_for_url("**/save/*")
    fill(page, title="Bubble", note="Mind the short stacks.")
    page.click("#get-link")
    expect(page.locator("h1")).to_have_text("Bubble")
    page.wait_for_load_state()
    page.click("#move-A")
    settle(page)
    page.reload()
    expect(page.locator("#coach-note")).to_have_text("Mind the short stacks.")
    expect(page.locator("#decision-title")).to_have_text("BTN calls UTG")
    fill(page, stack_0="1700")
    expect(page.locator("#edited")).to_be_visible()
    expect(page.locator("#copy-share-link")).to_have_count(0)
