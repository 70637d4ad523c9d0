from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, edit, field, fill, settle
from tests.hands import bubble_hand


def test_pasting_a_hand_is_enough_to_get_the_verdict(open_page, language):
    page = open_page("/push-fold/", language, permissions=["clipboard-read", "clipboard-write"])
    edit(page)
    page.click("#import summary")
    page.evaluate("text => navigator.clipboard.writeText(text)", bubble_hand())
    field(page, "history").press("Control+V")
    expect(page.locator("#review")).to_contain_text("A9o")
    assert_accessible(page)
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
