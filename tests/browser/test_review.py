from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible
from tests.tournaments import folded_aces, showdown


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
    page.goto("/review/")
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
