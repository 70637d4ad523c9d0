import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, edit, field, fill, local

pytestmark = pytest.mark.slow


def test_a_table_haggles_and_copies_the_deal(open_page, language):
    page = open_page("/deal/", language, permissions=["clipboard-read", "clipboard-write"])
    page.click("#add-player")
    expect(field(page, "stack_4")).to_be_focused()
    field(page, "thousands").check()
    fill(page, stack_0="420", stack_1="260", stack_2="150", stack_3="110", stack_4="60", name_0="Ana")
    fill(page, payouts="20k 13k 9k 6,5k 5k", round_to="50")
    edit(page)
    page.click("#extras summary")
    fill(page, fixed_0="15.500")
    expect(page.locator("#deal tbody tr").nth(1)).to_contain_text(local("12,000", language))
    assert_accessible(page)
    page.click("#copy-deal-text")
    assert local("Ana (420,000): 15,500", language) in page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        page.click("#download")
    assert "15500" in download.value.path().read_text("utf-8")


def test_a_deal_looks_ahead(open_page, language):
    page = open_page("/deal/", language)
    page.click("#look-ahead summary")
    fill(page, small_blind="20k", big_blind="40k", name_3="Dee")
    field(page, "button").select_option(label="Dee")
    field(page, "future_hands").select_option("1")
    expect(page.locator("#deal tbody tr").first.locator(".amount")).to_have_count(4)
    expect(page.locator("#ahead-why")).to_contain_text(local("20,000/40,000", language))
    assert_accessible(page)


def test_a_ten_way_deal_prints_on_one_page(open_page):
    numbers = ",".join(str(1000 * size) for size in range(10, 0, -1))
    page = open_page(f"/deal/?stacks={numbers}&payouts={numbers}&left_to_play_for=500&tip=2")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_table_inside_a_field(open_page, language):
    page = open_page("/icm/", language)
    edit(page)
    page.click("#field summary")
    fill(page, players_left="1.000", average_stack="2500", payouts="1: 10k\n2-150: 1.200")
    expect(page.locator("#equity tfoot")).to_contain_text(local("188,800.00", language))
    expect(page.locator("#rivals")).to_be_visible()
    assert_accessible(page)
