import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, both_looks, edit, field, fill, local, settle

pytestmark = pytest.mark.slow


def test_a_player_finds_a_calling_range_and_bookmarks_it(open_page, language):
    page = open_page("/charts/", language)
    page.click("#seat-3")
    edit(page)
    field(page, "players").select_option("4")
    page.check("[name$=ante][value='12.5']")
    fill(page, stack=local("7.5", language))
    expect(page).to_have_url(re.compile(r"/charts/\?players=4&stack=7\.5&ante=12\.5&shover=BTN$"))
    settle(page)
    expect(page.locator("#answers b")).to_have_text(["SB", "BB"])
    assert open_page(page.url, language).inner_text("#results") == page.inner_text("#results")
    page.click("#all-charts summary")
    expect(page.locator("#calls .chart")).to_have_count(2)
    assert_accessible(page)


def test_it_works_without_javascript(open_page):
    page = open_page("/charts/", java_script_enabled=False)
    edit(page)
    field(page, "players").select_option("3")
    page.click("#calculate")
    page.click("#seat-1")
    expect(page.locator("#calls h3")).to_contain_text(["BB calls SB"])


@pytest.mark.parametrize("players", [2, 10])
def test_it_prints_on_two_sheets_without_the_form(open_page, players):
    page = open_page(f"/charts/?players={players}&stack=10&ante=bb")
    page.emulate_media(media="print")
    expect(page.locator("#inputs")).to_be_hidden()
    expect(page.locator("#shoves")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 2


@both_looks
@pytest.mark.parametrize("players", [2, 4])
def test_axe_finds_nothing(open_page, language, players, scheme):
    assert_accessible(open_page(f"/charts/?players={players}&stack=5", language, color_scheme=scheme))


def test_on_a_phone_a_charts_key_has_the_colours_of_its_grid(open_page):
    page = open_page("/charts/?players=3&stack=8", "es")
    page.click("#all-charts summary")
    chart = page.locator("#shoves .chart").first
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".chart-key")).to_be_in_viewport(ratio=0.99)
    for move in ("all-in", "fold"):
        drawn = chart.locator(f"path.{move}").evaluate("(path) => getComputedStyle(path).fill")
        expect(chart.locator(f".swatch.{move}")).to_have_css("background-color", drawn)
