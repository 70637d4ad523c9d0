import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.readers.histories.samples import SAMPLES, without
from tests.summaries import GG, STARS
from tests.tournaments import showdown, sit_and_go, zipped

pytestmark = pytest.mark.slow

FIRST, LAST = sit_and_go()
OTHER = showdown(7, {"Dee": 900, "Ana": 700, "Ben": 500}, tournament=300)
WITH_ABSENT = OTHER.replace(
    "Ana: posts", "Seat 4: Eve (650 in chips) out of hand (moved from another table)\nAna: posts"
)
NAMELESS_LOG = without(SAMPLES["pokernow.csv"], "shows")


def files(*texts):
    return [SimpleUploadedFile(f"{at}.txt", text.encode()) for at, text in enumerate(texts)]


def options(page):
    return [option["value"] for option in page.soup.select("#id_history-picked option")]


def post(client, body, query=""):
    return client.post(f"/api/v1/import/hands{query}", body, content_type="application/octet-stream")


@pytest.mark.parametrize("path", ["/icm/", "/push-fold/"])
def test_several_files_are_listed_by_tournament_and_fill_in_the_prizes(visit, path):
    page = visit(path).submit(history_file=files(OTHER, LAST + FIRST, FIRST, "notes"))
    groups = {group["label"]: len(group.select("option")) for group in page.soup.select("optgroup:has([value^='{'])")}
    assert list(groups.items()) == [("PokerStars · #200", 2), ("PokerStars · #300", 1)]
    assert (page.value("payouts"), page.value("currency"), page.value("stack_0")) == ("10.5 / 4.5", "$", "500")
    assert "The prizes are now those in your files" in page.text(".notice")
    assert "Hands read: 3." in page.text(".notice")
    assert "entrants: 3 · places paid: 2 · your place: 2 · your prize: $4.50" in page.text(".facts")
    assert page.text(".unread") == (
        "3.txt: No hands and no summary were recognised in this file. Repeated hands left out: 1."
    )


def test_prizes_follow_the_tournament_and_a_correction_lasts_within_it(visit):
    page = visit("/icm/").upload("history", zipped({"a": FIRST + LAST, "b": OTHER}))
    first, second, other = options(page)
    assert page.press("#open-hand", picked=second, payouts="9/6").value("payouts") == "9/6"
    moved = page.press("#open-hand", picked=other, payouts="9/6")
    assert "from another tournament" in moved.text(".notice")
    back = moved.submit(button={"do": "pick", "history-picked": first})
    assert back.value("payouts") == "10.5 / 4.5"


def test_an_absent_players_chips_count_for_that_hand_alone(visit):
    page = visit("/icm/").press("#read-history", history=WITH_ABSENT, other_stacks="120")
    assert page.value("other_stacks").split() == ["120", "650"]
    assert "Seated but not dealt in: 650." in page.text(".notice")
    assert page.press("#read-history", history=OTHER).value("other_stacks").split() == ["120"]


def test_a_summary_alone_gives_what_it_knows(visit):
    page = visit("/icm/").press("#read-history", history=STARS)
    assert page.value("payouts") == "13 / 7"
    page = visit("/").submit("#box", anything=GG)
    assert "entrants: 1,204 · your place: 12 · your prize: $1,085.50" in page.text(".facts")
    assert "place 12 of 1,204, and a prize of 1,085.5" in visit("/icm/").submit(payouts=GG).note("payouts")


def test_the_page_asks_whose_log_it_is(visit):
    asked = visit("/push-fold/").upload("history", NAMELESS_LOG.encode())
    assert asked.text("#id_history-hero option") == "None of them Ada Ben Cleo Dov"
    assert visit("/").submit("#box", anything=NAMELESS_LOG).soup.select("#edit[open]")
    assert asked.press("#choose-hero", hero="Cleo").text("#review")
    nobody = asked.press("#choose-hero")
    assert (nobody.value("stack_0"), nobody.text("#review"), nobody.text("#id_history-hero")) == ("4000", "", "")


def test_several_logs_are_uploaded_again_with_the_answer(visit):
    logs = NAMELESS_LOG, NAMELESS_LOG.replace("id: 1001", "id: 1002")
    asked = visit("/push-fold/").submit(history_file=files(*logs))
    assert "upload the files again" in asked.text(".notice")
    assert len(options(asked.submit(hero="Cleo", history_file=files(*logs)))) == 2


def test_the_api_takes_the_heros_name(client):
    assert post(client, NAMELESS_LOG).json()["asks_hero"] == ["Ada", "Ben", "Cleo", "Dov"]
    reply = post(client, NAMELESS_LOG, "?hero=Cleo").json()
    assert (reply["asks_hero"], reply["hands"][0]["hero_cards"]) == ([], "AhTd")


def test_the_home_page_takes_several_files_or_a_zip(visit):
    for upload in (
        files(OTHER.replace("#300", "#200"), STARS),
        SimpleUploadedFile("a.zip", zipped({"a": FIRST, "b": STARS})),
    ):
        assert visit("/").submit("#box", file=upload).value("payouts") == "13 / 7"


def test_a_broken_zip_is_named_everywhere(visit, client):
    broken = zipped({"a": FIRST})[:-9]
    for page in (
        visit("/icm/").upload("history", broken),
        visit("/").submit("#box", file=SimpleUploadedFile("a", broken)),
    ):
        assert (page.status, "This zip is cut short" in page.text(".wrong")) == (422, True)
    assert "This zip is cut short" in post(client, broken).json()["errors"]["body"][0]


def test_the_api_keeps_a_text_files_order_and_puts_a_zip_in_the_order_of_play(client):
    plain = post(client, LAST + FIRST + FIRST).json()
    assert ([hand["id"] for hand in plain["hands"]], plain["tournaments"][0]["hands"]) == (["2", "1", "1"], [1, 0])
    reply = post(client, zipped({"a": LAST + FIRST, "b": FIRST})).json()
    assert [hand["finishes"] for hand in reply["hands"]] == [
        [{"player": 2, "place": 3, "prize": None}],
        [{"player": 1, "place": 2, "prize": 4.5}, {"player": 0, "place": 1, "prize": 10.5}],
    ]
    assert reply["tournaments"] == [
        {"room": "PokerStars", "id": "200", "hands": [0, 1], "name": None, "currency": "$", "buy_in": 5.5}
        | {"bounty": None, "starting_stack": 500, "entrants": 3, "finish": 2, "prize": 4.5, "payouts": [10.5, 4.5]}
        | dict.fromkeys(("entries", "bounties_won", "knockout", "all_entries", "extra_chips"))
        | dict.fromkeys(("has_rebuys", "was_deal", "may_be_cash"), False)
    ]
    assert reply["notices"] == ["Repeated hands left out: 1."]


def test_a_picked_hand_brings_no_deals_amounts_and_its_kind_of_knockout(visit):
    dealt = "".join(sit_and_go(400)).replace("$4.50", "$7.40").replace("$10.50", "$7.60")
    knockout = showdown(9, {"Ana": 900, "Dee": 500}, "Ana wins the $2 bounty for eliminating Dee", tournament=500)
    page = visit("/icm/").upload("history", (FIRST + LAST + dealt + knockout).encode())
    *_, of_deal, of_knockout = options(page)
    picked = page.press("#open-hand", picked=of_deal, payouts="9/6")
    assert (picked.value("payouts"), "look like a deal" in picked.text(".notice")) == ("9/6", True)
    assert picked.submit(button={"do": "pick", "history-picked": of_knockout}).value("kind") == "plain"
