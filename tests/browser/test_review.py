import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible
from tests.tournaments import folded_aces, showdown


@pytest.mark.slow
def test_a_file_fills_in_and_its_hands_open(open_page, language):
    page = open_page("/review/", language)
    assert_accessible(page)
    page.set_input_files("#id_file", {"name": "a.txt", "mimeType": "text/plain", "buffer": folded_aces().encode()})
    expect(page.locator("#graded strong")).to_have_text("4")
    expect(page.locator("#progress")).to_be_hidden()
    assert_accessible(page)
    page.click("#open-2-0")
    expect(page.locator("#hand .held")).to_have_text("AA")
    expect(page.locator("#decisions")).to_be_visible(visible=language == "en")  # a phone shows the hand alone
    assert_accessible(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#hand .held")).to_have_text("A9o")
    page.wait_for_load_state()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#hand .held")).to_have_text("AA")
    page.goto("/progress/")
    expect(page.locator("#leaks")).to_be_visible()
    assert_accessible(page)


def test_prizes_are_asked_for_in_the_dark_and_a_filter_acts_at_once(open_page):
    page = open_page("/", color_scheme="dark")
    page.fill("#id_anything", showdown(1, {"Ana": 200, "Ben": 100, "Dee": 100}) + showdown(2, {"Ana": 300, "Dee": 100}))
    page.click("#read")
    page.fill("#id_payouts", "$9 / $6")
    expect(page.locator("#graded strong")).to_have_text("2")
    assert_accessible(page)
    page.click("#regrade")
    expect(page.locator("#lost strong")).to_contain_text("$")
    page.select_option("#id_position", "BTN")
    expect(page.locator("#list")).to_have_text("No decision matches these filters.")


@pytest.mark.slow
def test_it_works_without_scripts(open_page):
    page = open_page("/review/", java_script_enabled=False)
    page.fill("#id_history", folded_aces())
    page.click("#start")
    for _ in range(100):
        if not page.locator("#reload").count():
            break
        page.wait_for_timeout(200)
        page.click("#reload")
    page.select_option("#id_grade", "blunder")
    page.click("#filter")
    expect(page.locator("#decisions tbody tr")).to_have_count(1)
    page.fill("#id_note", "Never")
    page.click("#save-note")
    page.click("#share")
    shared = open_page(page.inner_text("#share-link"), "es")
    shared.click("#open-2-0")
    expect(shared.locator("#notes")).to_have_text("Never")
    assert_accessible(shared)


def graded(open_page, language="en", **options):
    page = open_page("/review/", language, **options)
    page.fill("#id_history", folded_aces())
    page.click("#start")
    expect(page.locator("#graded strong")).to_have_text("4")
    expect(page.locator("#progress")).to_be_hidden()
    return page


@pytest.mark.slow
def test_a_note_is_saved_on_leaving_and_an_older_tab_does_not_overwrite_it(open_page):
    page = graded(open_page)
    page.click("#open-2-0")
    address = page.url
    older = page.context.new_page()
    older.goto(address)
    page.fill("#id_note", "First")
    page.click("#next")
    expect(page.locator("#hand .held")).to_have_text("A9o")
    page.goto(address)
    expect(page.locator("#id_note")).to_have_value("First")
    page.fill("#id_note", "Second")
    page.click("#share")
    expect(page.locator("#share-link")).to_be_visible()

    older.fill("#id_note", "Third")
    older.click("#save-note")
    expect(older.locator("#id_note_note")).to_contain_text("changed in another tab, to “Second”")
    expect(older.locator("#note-saved")).to_be_hidden()
    older.click("#save-note")
    expect(older.locator("#note-saved")).to_be_visible()

    phone = open_page(page.inner_text("#share-link"), "es", viewport={"width": 360, "height": 740})
    assert phone.locator("#list").evaluate("list => list.scrollWidth <= list.clientWidth")
    phone.click("#open-2-0")
    expect(phone.locator("#notes")).to_have_text("Third")
    expect(phone.locator("#notes")).to_be_in_viewport()


@pytest.mark.slow
def test_every_form_works_again_after_back(open_page):
    page = graded(open_page)
    page.goto("/drills/")
    # A page from the back/forward cache comes back as it was left, and gets this event.
    page.evaluate("document.querySelectorAll('[data-once]').forEach(form => form.dataset.once = 'sent')")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    page.click("form[action*=mistakes] button")
    expect(page.locator("#question")).to_be_visible()


@pytest.mark.slow
def test_the_list_of_reviews_fills_in(open_page):
    page = open_page("/review/")
    page.fill("#id_history", folded_aces() + showdown(9, {"Ana": 230, "Dee": 170}, tournament=901))
    page.click("#start")
    expect(page.locator("#my-reviews tbody tr")).to_have_count(2)
    expect(page.locator("#my-reviews td:first-of-type")).to_have_text([re.compile(r"^(\d+) / \1$")] * 2)
    expect(page.locator("#to-progress")).to_be_visible()
    expect(page.locator("#my-reviews[hx-get]")).to_have_count(0)
