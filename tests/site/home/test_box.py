import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.hands import bubble_hand


def put(visit, text):
    return visit("/").submit("#box", anything=text)


def test_a_hand_goes_to_its_verdict(visit):
    page = put(visit, bubble_hand())
    assert page.text("#review strong") == "Blunder: Call is best"  # in chips
    assert page.submit(payouts="500 / 300 / 200").text("#review strong") == "Best play: Fold"
    page = visit("/").submit("#box", file=SimpleUploadedFile("hands.txt", bubble_hand().encode("utf-16")))
    assert page.text("#decision-title") == "BB (Dee) against SB’s all-in"


@pytest.mark.parametrize("text", ["Ana 900\nBen 500", "500\n900", "Chips\n900\n500"])
def test_stacks_go_to_icm(visit, text):
    page = put(visit, text).press("#use-paste")
    assert sorted(page.column("equity", 2)) == ["500", "900"]
    assert "The prizes are an example" in page.text(".notice")


def test_prizes_go_to_icm(visit):
    assert "Prizes used: 70 / 30" in put(visit, "70 € / 30 €").text()
    assert "Prizes used: 70 / 30" in put(visit, "1st 70%\n2nd 30%").press("#use-payouts").text()


def test_bare_falling_numbers_are_asked_about(visit):
    page = put(visit, "500 300 200")
    assert page.press("#as-stacks", "#box").press("#use-paste").column("equity", 2) == ["500", "300", "200"]
    assert "Prizes used: 500 / 300 / 200" in page.press("#as-prizes", "#box").text()


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Ah Kh vs. QQ+", ("Ah Kh", "QQ+")),
        ("aa contra 22\n", ("aa", "22")),
        ("AKs\r\n\r\n77", ("AKs", "77")),
        ("A♥K♥", ("A♥K♥", "100%")),
    ],
)
def test_cards_go_to_their_equity(visit, text, sides):
    assert put(visit, text).values("range1", "range2") == sides


def test_numbers_that_are_pairs_too_are_stacks(visit):
    assert put(visit, "22\n55").press("#use-paste").column("equity", 2) == ["22", "55"]


@pytest.mark.parametrize("text", ["hello", "", "vs"])
def test_anything_else_is_named_and_kept(visit, text):
    page = put(visit, text)
    assert (page.status, page.value("anything", "#box")) == (422, text)
    assert "were recognised" in page.note("anything")


def test_it_lists_what_this_browser_saved(visit):
    visit("/icm/").save(title="Sunday")
    assert visit("/").text("#recent a") == "Sunday"


@pytest.mark.parametrize("text", [bubble_hand(), bubble_hand().replace(" in chips)", " in chips, $5 bounty)")])
def test_a_hand_is_in_chips_until_it_has_prizes_of_its_own(visit, text):
    page = put(visit, text)
    for shown in (page, visit(page.address())):
        assert (shown.value("payouts"), "$" in shown.text("#review")) == ("", False)
        assert "What were the prizes, and how many players were left?" in shown.text(".notice")
        priced = shown.submit(payouts="€70 / €40")
        assert "€" in priced.text("#review")
        assert "How many players are left?" in priced.text(".notice")


@pytest.mark.parametrize(
    "text",
    [
        "Ana 900\nBen 500\n1st $5,000, 2nd $3,000",
        "Premios: 1º 5.000 €, 2º 3.000 €\n\nAna 900\nBen 500",
    ],
)
def test_stacks_and_prizes_together_both_go_to_icm(visit, text):
    page = put(visit, text).press("#use-paste")
    assert page.column("equity", 2) == ["900", "500"]
    assert "Prizes used: 5,000 / 3,000" in page.text()
    assert "an example, so" not in page.text()


def test_a_mistake_in_one_of_two_lists_is_named(visit):
    page = put(visit, "Ana 900 25\nBen 500 12\n1st $5,000, 2nd $3,000")
    assert page.values("paste", "payouts") == ("Ana 900 25\nBen 500 12", "1st $5,000, 2nd $3,000")
    assert "Ana 900 25" in page.text("#id_players-paste_note")


def test_another_page_still_says_which_half_is_the_example(visit):
    stacks_alone = put(visit, "Ana 900\nBen 500\nCy 300").press("#use-paste")
    deal = stacks_alone.press("#open-in-deal")
    for page in (deal, deal.press("#open-in-icm"), stacks_alone.press("#open-in-push-fold")):
        assert "These prizes are the same as the example’s" in page.text()
        assert "These stacks are the same" not in page.text()
    assert "the same as the example’s" not in stacks_alone.press("#open-in-deal", payouts="700 200 100").text()
    assert "These stacks are the same as the example’s" in put(visit, "70 € / 30 €").press("#open-in-deal").text()
