import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculators.core.models import HeldForm
from tests.hands import FOLDED_TO_A_SHOVE, bubble_hand
from tests.tournaments import showdown

OMAHA = bubble_hand(cards="Ah 9d 2c 3c", game="Omaha Pot Limit")


def paste(page, history, payouts="50/30/20", **typed):
    return page.press("#read-history", history=history, payouts=payouts, **typed)


@pytest.mark.parametrize("path", ["/preflop/", "/push-fold/"])
def test_a_hand_is_never_priced_at_the_examples_prizes(visit, path):
    example = visit(path)
    page = example.press("#read-history", history=bubble_hand())
    assert page.values("payouts", "currency") == ("", "")
    assert page.text("#review strong") == "Blunder: Call is best"  # in chips
    given = page.submit(payouts=example.value("payouts"), currency=example.value("currency"))
    assert given.press("#read-history", history=bubble_hand()).text("#review strong") == "Best play: Fold"


def test_the_icm_page_asks_for_the_prizes_of_a_hand(visit):
    page = visit("/icm/").submit(history=bubble_hand())
    assert (page.status, page.value("payouts"), page.value("name_0")) == (422, "", "Ana")


def test_a_paste_fills_the_form_and_goes_to_the_heros_decision(visit):
    page = paste(visit("/push-fold/"), bubble_hand(), payouts="500/300/200")
    assert [page.value(name) for name in ("name_2", "stack_2", "big_blind", "payouts")] == [
        "Núñez",
        "7500",
        "300",
        "500/300/200",
    ]
    assert page.text("#decision-title") == "BB (Dee) calls SB"
    assert page.text('[id^=hand-][aria-pressed="true"]') == "A9o"
    assert page.text("#review .best strong") == "Best play: Fold"
    assert page.text("#review p").startswith("With A9o, Fold is worth")
    assert "71.9%" in page.text("#price")


def test_the_page_asks_how_many_are_left_until_it_is_told(visit):
    page = paste(visit("/push-fold/"), bubble_hand())
    assert "How many players are left?" in page.submit().text(".notice")
    assert not page.press("#final-table").text(".notice")
    in_a_field = page.submit(players_left="9", average_stack="3000")
    assert "How many" not in in_a_field.text(".notice")
    assert in_a_field.text("#review") != page.text("#review")
    assert "Is it right for this hand too?" in paste(in_a_field, bubble_hand()).text(".notice")


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("action", "cards", "said"),
    [
        ((), "Kh Kd", "Blunder: Call is best"),
        ((*FOLDED_TO_A_SHOVE[:3], "Dee: calls 2700 and is all-in"), "Ah 9d", "Blunder: Fold is best"),
        (("Ana: folds", "Ben: folds", "Núñez: raises 2700 to 3000", "Dee: folds"), "Ah 9d", "Best play: Fold"),
        (("Ana: calls 300", "Ben: folds", "Núñez: folds", "Dee: checks"), "Ah 9d", "doesn’t cover what happened"),
        (("Ana: folds", "Ben: folds", "Núñez: raises 300 to 600", "Dee: folds"), "Ah 9d", "doesn’t cover"),
        (("Ana: folds", "Ben: folds", "Núñez: folds"), "Ah 9d", "You had no decision"),
    ],
)
def test_the_verdict_follows_what_happened(visit, action, cards, said):
    verdict = paste(visit("/push-fold/"), bubble_hand(*action, cards=cards)).text("#review")
    assert said in verdict


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (("Ana: raises 1300 to 1600 and is all-in", "Ben: folds", "Núñez: calls 1450", "Dee: folds"), "doesn’t cover"),
        (("Ana: raises 1250 to 1550", "Ben: folds", "Núñez: folds", "Dee: folds"), "Best play: Fold"),
        (("Ana: raises 1300 to 1600 and is all-in", "Ben: folds", "Núñez: folds", "Dee: calls 1300"), "Call costs"),
    ],
)
def test_only_a_move_that_commits_the_stacks_is_an_all_in(visit, action, said):
    assert said in paste(visit("/push-fold/"), bubble_hand(*action, cards="7h 2c")).text("#review")


def test_the_verdict_goes_when_the_table_changes(visit):
    page = paste(visit("/push-fold/"), bubble_hand())
    assert page.submit(payouts="70/30").text("#review")
    assert not page.submit(stack_0="1700").text("#review")
    assert not page.submit(stack_0="", name_0="").text("#review")
    assert not page.submit(mark="3").text("#review")


def test_the_icm_page_takes_the_hero_as_me(visit):
    page = visit("/icm/").submit(history=bubble_hand(), payouts="70/30")
    assert page.text("#rivals-title") == "Dee against each rival"
    assert "How many players are left?" in page.text(".notice")


def test_a_file_of_many_hands_is_listed_and_a_bad_one_is_reported(visit):
    page = visit("/push-fold/").upload("history", (bubble_hand() + OMAHA + bubble_hand(cards="Qs Qc")).encode("cp1252"))
    assert page.text("#id_history-picked option") == "1 · Ah9d · BB · 10.0 bb 3 · QsQc · BB · 10.0 bb"
    assert page.text(".unread").startswith("Hand 2 was not read.")
    picked = page.press(
        "#open-hand", picked=page.soup.select("#id_history-picked option")[1]["value"], payouts="50/30/20"
    )
    assert picked.text("#review p").startswith("With QQ, Fold costs")


def test_a_refused_paste_stays_in_its_box_and_is_not_stored(visit):
    page = paste(visit("/icm/"), OMAHA)
    assert "Omaha" in page.note("history")
    assert page.value("history") == OMAHA
    assert "PokerStars" not in repr(HeldForm.objects.get().text)


@pytest.mark.parametrize(("megabytes", "status"), [(6, 422), (9, 413)])
def test_a_file_above_the_limit_is_refused(visit, megabytes, status):
    page = visit("/icm/").upload("history", b"x" * megabytes * 2**20)
    assert (page.status, "5 MB" in page.text("main")) == (status, True)


def test_prizes_and_stacks_come_from_files(visit):
    page = visit("/deal/").upload("payouts", "Premios\n1º 1.000 €\n2º-3º 400 €\n".encode("cp1252"))
    page = page.press("#use-payouts").upload(
        "stacks", "Name;Chips\r\nAna;25.000\r\nNúñez;9.500\r\nBen;700\r\n".encode("utf-16")
    )
    page = page.press("#use-paste").submit()
    assert page.value("payouts") == "1000 / 400 / 400"
    assert page.text("#deal tbody th") == "Ana 25,000 Núñez 9,500 Ben 700"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_api_reads_a_file_in_any_encoding(client, encoding):
    body = (bubble_hand() + OMAHA).replace("\n", "\r\n").encode(encoding)
    reply = client.post("/api/v1/import/hands", body, content_type="application/octet-stream").json()
    [hand] = reply["hands"]
    assert (hand.pop("id"), hand.pop("tournament"), hand.pop("time")) == ("100", "200", "2026-01-05T20:00:00")
    assert (hand["moves"][2], hand["net"]) == (
        {"player": 2, "move": "raise", "to": 7500, "all_in": True},
        [0, 0, 300, -300],
    )
    assert [{key: hand[key] for key in list(hand)[:9]}] == [
        {
            **{"names": ["Ana", "Ben", "Núñez", "Dee"], "stacks": [1600, 1400, 7500, 3000], "bounties": None},
            **{"small_blind": 150, "big_blind": 300, "ante": 0, "big_blind_ante": 0, "hero": 3, "hero_cards": "Ah9d"},
        }
    ]
    assert len(reply["notices"]) == 1


def test_the_api_reads_payouts_and_refuses_a_gap(client):
    def post(text):
        return client.post("/api/v1/import/payouts", text, content_type="text/plain").json()

    assert post("1st 50%\n2nd-3rd 25%") == {"payouts": [50, 25, 25], "unit": "percent", "notices": []}
    assert "place 2" in post("1st 50%\n3rd 25%")["errors"]["body"][0]


def test_a_prize_file_wins_over_satellite_fields_that_were_left_filled_in(visit):
    file = SimpleUploadedFile("prizes.txt", b"1st 700\n2nd 300\n")
    page = visit("/icm/").submit(seats="2", seat_value="100", payouts_file=file)
    assert page.press("#use-payouts").submit().value("payouts") == "700 / 300"


def test_a_hand_gives_the_icm_page_its_blinds_and_button_for_looking_ahead(visit):
    page = paste(visit("/icm/"), bubble_hand()).submit(future_hands="1")
    assert f"{page.column('ahead', 1)[-1]} posts the next big blind" in page.text("#ahead-why")


@pytest.mark.parametrize("path", ["/icm/", "/push-fold/"])
def test_a_structure_fills_in_its_bounty_settings(visit, path):
    structure = '{"bountyType": "PKO", "progressiveFactor": 0.25, "prizes": {"1": 700, "2": 400}}'
    for page in (visit(path).submit(payouts=structure), visit(path).upload("payouts", structure.encode())):
        assert page.values("payouts", "kind", "bounty_cash_share") == ("700 / 400", "progressive", "75")
    assert visit(path).submit(payouts=structure.replace("PKO", "KO")).value("kind") == "plain"


def test_a_plain_knockouts_hand_fills_in_its_bounty(visit):
    hand = showdown(1, {"Ana": 900, "Ben": 700, "Dee": 500}, "Ben wins the $2 bounty for eliminating Dee")
    page = paste(visit("/icm/"), hand.replace("$5+$0.50", "$5+$2+$0.50"))
    assert page.values("kind", "average_bounty") == ("plain", "2")
