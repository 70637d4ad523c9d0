"""What the user gave comes back as it was given, stays with its player, and is gone once it is stale."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from calculators.core.models import HeldForm, delete_expired_forms
from calculators.presets.models import Preset
from tests.hands import bubble_hand

pytestmark = pytest.mark.slow

THREE = "stacks=1000,2500,1500&payouts=500,300,200"
MANY = ",".join(str(1000 + player) for player in range(35))


def test_bounties_at_other_tables_invent_none_at_this_one(visit):
    page = visit(f"/icm/?{THREE}&other_stacks=900,800&other_bounties=400")
    again = page.submit()
    assert again.values("bounties_0", "average_bounty", "other_bounties") == ("", "", "400")
    assert again.text() == page.text()


@pytest.mark.parametrize("slug", ["icm", "deal"])
def test_a_link_whose_prizes_are_shares_of_a_pool_can_be_calculated(visit, slug):
    page = visit(f"/{slug}/?{THREE}&prize_pool=2000")
    assert (page.submit().status, page.submit().text()) == (200, page.text())
    assert "1,000 / 600 / 400" in page.text(".notice")


def test_me_is_kept_in_a_long_list(visit):
    page = visit(f"/icm/?stacks={MANY}&payouts=500,300,200&me=7").submit()
    assert page.text("#headline").startswith("Player 8:")


def test_a_collected_bounty_comes_back_as_it_was_typed(visit):
    page = visit(f"/icm/?{THREE}").submit(bounty_shown="collected", bounties_0="150")
    for again in (page, page.reload(), page.press("#language")):
        assert again.values("bounty_shown", "bounties_0", "bounties_1") == ("collected", "150", "")


def test_a_reload_writes_in_no_average_for_the_next_hand(visit):
    def paste(page, bounty):
        hand = bubble_hand(bounty=f", ${bounty} bounty")
        return page.submit(history=hand, players_left="9", average_stack="3000", payouts="500/300/200")

    first = paste(visit("/icm/"), 10).submit().reload()
    assert first.values("average_bounty", "other_bounties") == ("", "")
    assert paste(first, 40).note("other_bounties") == "Bounties at other tables: 200.00 in all"


@pytest.mark.parametrize("slug", ["icm", "deal"])
def test_blinds_survive_a_visit_to_a_page_that_has_none(visit, slug):
    away = visit(f"/push-fold/?{THREE}&small_blind=60&big_blind=120&ante=15").press(f"#open-in-{slug}")
    back = away.submit(stack_0="1100").press("#open-in-push-fold")
    assert back.values("stack_0", "small_blind", "big_blind", "ante") == ("1100", "60", "120", "15")
    assert "guess" not in back.text(".notice")


def test_satellite_fields_that_were_never_applied_leave_the_prizes_alone(visit):
    assert visit("/icm/").submit(payouts="70/30", seats="2", seat_value="100").value("payouts") == "70 / 30"


@pytest.mark.parametrize(
    ("pasted", "bounties"), [("10\n20\n30", ("5", "6", "7")), ("Cruz 10\nAna 20\nEva 30", ("7", "5", ""))]
)
def test_pasted_stacks_keep_the_bounties(visit, pasted, bounties):
    page = visit(f'/icm/?{THREE}&names="Ana","Ben","Cruz"&bounties=5,6,7').submit(paste=pasted).press("#use-paste")
    assert page.values("stack_0", "bounties_0", "bounties_1", "bounties_2") == ("10", *bounties)
    assert ("Ben (6)" in page.text(".notice")) == ("Eva" in pasted)


def test_a_removed_player_can_be_brought_back_whole(visit):
    page = visit(f'/icm/?{THREE}&names="Ana","Ben","Cruz"&bounties=5,6,7&me=1')
    removed = page.press("#remove-1")
    assert removed.column("equity", 2) == ["1,000", "1,500"]
    assert removed.press("#remove-1").text() == page.text()


def test_removing_twice_removes_one(visit):
    page = visit("/icm/").press("#remove-1").submit(button={"do": "remove:1"})
    assert page.column("equity", 2) == ["4,000", "2,000", "1,000"]


def test_a_presets_name_goes_when_its_prizes_are_changed(visit):
    page = visit("/icm/").press("#use-preset", preset=Preset.objects.get(name_en="18 players, 4 paid").pk)
    assert page.text("#id_prizes-preset [selected]") == "18 players, 4 paid"
    edited = page.press("#add-player", payouts="70/30")
    assert (edited.value("payouts"), edited.text("#id_prizes-preset [selected]")) == ("70/30", "")


def test_inputs_too_long_for_a_link_are_answered_even_if_they_cannot_be_stored(visit, monkeypatch):
    page = visit("/icm/").submit(paste="\n".join(str(1000 + stack) for stack in range(600))).press("#use-paste")
    monkeypatch.setattr(HeldForm.objects, "hold", Mock(side_effect=OperationalError))
    again = page.submit(payouts="70/30")
    assert (again.status, again.value("payouts"), again.column("equity", 2)[0]) == (200, "70/30", "1,000")
    assert "can’t be kept" in again.text(".notice")


def test_an_address_too_long_for_a_link_says_so_and_lasts_while_it_is_used(visit):
    page = (
        visit("/icm/").submit(paste="\n".join(str(1000 + stack) for stack in range(600))).press("#use-paste").submit()
    )
    assert "opened it for 90 days" in page.text(".notice")
    HeldForm.objects.exclude(token=page.address().rpartition("=")[2]).delete()  # the list before it was confirmed
    HeldForm.objects.update(expires=timezone.now() + timedelta(minutes=1))
    assert page.reload().column("equity", 2)[0] == "1,000"
    assert min(HeldForm.objects.values_list("expires", flat=True)) > timezone.now() + timedelta(days=89)
    HeldForm.objects.update(expires=timezone.now())
    delete_expired_forms()
    assert "no longer kept" in page.reload().text(".headline")


@pytest.mark.parametrize("slug", ["icm", "deal", "push-fold"])
def test_percentages_come_back_as_percentages_whatever_they_add_up_to(visit, slug):
    page = visit(f"/{slug}/").submit(payouts="40% / 25% / 15%", currency="$").reload()
    assert page.values("payouts", "currency") == ("40% / 25% / 15%", "")


def test_percentages_that_add_up_to_the_pool_are_not_taken_for_amounts(visit):
    page = visit(f"/icm/?{THREE}").submit(payouts="50% / 30%", prize_pool="80")
    assert "Prizes used: 40 / 24" in page.submit(percentages="of_pool").text()
    assert "Prizes used: 50 / 30" in page.submit(payouts="50 / 30", percentages="of_pool").text()


def test_gains_are_shares_of_the_prizes_where_those_were_given_as_percentages(visit):
    page = visit("/push-fold/").submit(history=bubble_hand(), payouts="40% / 25% / 15%")
    assert "in prize money" not in page.text("#review")
    assert "in prize money" in page.submit(payouts="40 / 25 / 15").text("#review")


def test_removing_me_makes_nobody_else_me(visit):
    page = visit(f"/icm/?{THREE}&me=1")
    assert "Your equity" in page.text()
    removed = page.press("#remove-1")
    assert ("Your equity" in removed.text(), removed.soup.select("tr.me")) == (False, [])
