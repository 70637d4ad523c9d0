import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, edit, field, fill, settle
from tests.hands import bubble_hand

pytestmark = pytest.mark.slow


def test_pasting_a_hand_is_enough_to_get_the_verdict(open_page, language):
    page = open_page("/push-fold/", language, permissions=["clipboard-read", "clipboard-write"])
    edit(page)
    page.click("#import summary")
    page.evaluate("text => navigator.clipboard.writeText(text)", bubble_hand())
    field(page, "history").press("Control+V")
    expect(page.locator("#review")).to_contain_text("A9o")
    assert_accessible(page)
    fill(page, payouts="50 30 20")
    page.click("#final-table")
    expect(page.locator(".notice")).to_have_count(0)
    page.reload()
    expect(page.locator("#review")).to_contain_text("A9o")


def test_the_list_of_an_uploaded_file_outlives_picking_and_typing(open_page):
    page = open_page("/push-fold/")
    hands = "".join(bubble_hand(cards=cards) for cards in ("Ah 9d", "Qs Qc", "7h 2c")).encode("utf-16")
    edit(page)
    page.click("#import summary")
    field(page, "history_file").set_input_files({"name": "hands.txt", "mimeType": "text/plain", "buffer": hands})
    field(page, "picked").select_option(index=1)
    expect(page.locator("#review")).to_contain_text("QQ")
    fill(page, payouts="65 35")
    settle(page)
    field(page, "picked").select_option(index=2)
    expect(page.locator("#review")).to_contain_text("72o")
    expect(field(page, "payouts")).to_have_value("65 35")
    assert_accessible(page)


def test_a_pasted_list_is_corrected_and_confirmed_before_it_is_used(open_page, language):
    page = open_page("/deal/", language, permissions=["clipboard-read", "clipboard-write"])
    edit(page)
    page.click("#paste summary")
    pasted = "Sunday Special 100K\nAna 25000\nBo 18500\nDealer 500\nCy 9000\nTotal general 53000"
    page.evaluate("text => navigator.clipboard.writeText(text)", pasted)
    field(page, "paste").press("Control+V")
    expect(page.locator("#paste .left-out")).to_contain_text(["Sunday Special 100K", "Total general"])
    expect(page.locator("#deal")).to_be_hidden()
    assert_accessible(page)
    page.click('#paste button[value$=":out3"]')
    expect(page.locator("#use-paste")).to_have_count(0)  # the total is now off, so it asks
    page.click('#paste button[value$=":out5"]')
    page.click("#use-paste")
    expect(page.locator("#deal tbody th")).to_contain_text(["Ana", "Bo", "Cy"])
    expect(page.locator("#deal tbody th")).to_have_count(3)


def test_a_final_table_goes_from_the_home_page_to_a_deal_on_a_phone(open_page):
    page = open_page("/", "es")
    page.fill("#box textarea", "Ana 1.250.000\nBeto 830.000\nCruz 410.000\nDani 95.000")
    page.click("#read")
    expect(page.locator("#use-paste")).to_be_in_viewport()
    page.click("#use-paste")
    page.click("#open-in-deal")
    expect(page.locator("#deal tbody th")).to_contain_text(["Ana", "Beto", "Cruz", "Dani"])


@pytest.mark.parametrize("path", ["/icm/", "/push-fold/"])
def test_a_stack_of_millions_is_whole_beside_a_bounty(open_page, path):
    page = open_page(path)
    edit(page)
    page.click("#extras summary")
    fill(page, stack_0="12,500,000", bounties_0="1250")
    assert field(page, "stack_0").evaluate("input => input.scrollWidth <= input.clientWidth")
