"""From a paste on the home page to a deal."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

STACKS = "Ana 420k\nBen 260k\nCy 150k"
PASTES = {"en": f"{STACKS}\n1st $5,000, 2nd $3,000, 3rd $2,000", "es": f"1º 5.000 €, 2º 3.000 €, 3º 2.000 €\n{STACKS}"}


def deal_of(page, pasted):
    page.fill("#id_anything", pasted)
    page.locator("#box button.primary").first.click()
    page.click("#use-paste")
    expect(page.locator("#equity")).to_contain_text("Ben")
    page.locator('[value="carry:deal"]').click()
    page.wait_for_url("**/deal/?*")
    return page.locator("#results")


def test_stacks_and_prizes_pasted_together_reach_the_deal(open_page, language):
    page = open_page("/", language)
    deal = deal_of(page, PASTES[language])
    expect(deal).to_contain_text("Ben")
    assert "stacks=420000,260000,150000" in page.url
    assert "payouts=5000,3000,2000" in page.url
    expect(deal.locator(".notice")).to_have_count(0)


def test_a_deal_says_that_its_prizes_are_the_examples(open_page):
    expect(deal_of(open_page("/"), STACKS)).to_contain_text("These prizes are the same as the example’s")
