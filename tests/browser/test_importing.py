from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, fill, settle
from tests.hands import bubble_hand


def test_pasting_a_hand_is_enough_to_get_the_verdict(open_page, language):
    page = open_page("/push-fold/", language, permissions=["clipboard-read", "clipboard-write"])
    page.click("#import summary")
    page.evaluate("text => navigator.clipboard.writeText(text)", bubble_hand())
    page.press("#id_history", "Control+V")
    expect(page.locator("#review")).to_contain_text("A9o")
    assert_accessible(page)
    page.click("#final_table")
    expect(page.locator(".notice")).to_have_count(0)
    page.reload()
    expect(page.locator("#review")).to_contain_text("A9o")


def test_the_list_of_an_uploaded_file_outlives_picking_and_typing(open_page):
    page = open_page("/push-fold/")
    hands = "".join(bubble_hand(cards=cards) for cards in ("Ah 9d", "Qs Qc", "7h 2c")).encode("utf-16")
    page.click("#import summary")
    page.set_input_files("#id_history_file", {"name": "hands.txt", "mimeType": "text/plain", "buffer": hands})
    page.select_option("#id_picked", index=1)
    expect(page.locator("#review")).to_contain_text("QQ")
    fill(page, payouts="65 35")
    settle(page)
    page.select_option("#id_picked", index=2)
    expect(page.locator("#review")).to_contain_text("72o")
    expect(page.locator("#id_payouts")).to_have_value("65 35")
    assert_accessible(page)
