"""A pasted list is shown as it was understood, and its lines and columns can be switched."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculators.core.models import HeldForm

PAGES = ["/icm/", "/deal/", "/push-fold/"]
POOL = "Prize pool\n$900\n$450\n$270\n$180"


def switch(page, choice):
    return page.press(f'button[value^="switch:"][value$=":{choice}"]')


def stacks(page):
    return [value for name, value in page.fields().items() if name.endswith("-stack")]


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("address", PAGES)
def test_a_paste_gives_no_result_until_its_table_is_confirmed(visit, address):
    before = visit(address)
    page = before.press("#read-list", paste="Sunday Special 100K\nAna 2500\nBo 1800\nCy 900\nTotal general 5200")
    assert page.text(".players .left-out") == (
        "Sunday Special 100K A title or a note Count it Total general 5200 A total Count it"
    )
    assert page.text(".players .reading .amount") == "2,500 1,800 900 5,200"
    for waiting in (page, page.submit(), visit(f"{address}?held={HeldForm.objects.first().token}")):
        assert (stacks(waiting), "Use this list" in waiting.note("paste")) == (stacks(before), True)
        assert waiting.text("#headline") == "Confirm the list to get the result."
    assert "needs mending" in page.submit(payouts="oops").text("#headline")
    used = page.press("#use-paste")
    assert (used.status, stacks(used), used.value("paste")) == (200, ["2500", "1800", "900"], "")
    assert "The prizes are an example" in used.text(".notice")
    assert stacks(switch(switch(page, "in4"), "out1").press("#use-paste")) == ["1800", "900", "5200"]


def test_a_list_that_was_edited_after_it_was_shown_is_shown_again(visit):
    page = visit("/deal/").press("#read-list", paste="Ana 2500\nBo 1800")
    edited = page.press("#use-paste", paste="Ana 2500\nBo 1700")
    assert (edited.status, edited.text(".players .reading .amount")) == (422, "2,500 1,700 4,200")


def test_pasted_names_hand_a_fixed_amount_to_nobody(visit):
    page = visit("/deal/").submit(fixed_0="1500", paste="Di 10\nAna 25\nBo 18\nCy 90").press("#use-paste")
    assert page.values("name_0", "fixed_0", "fixed_1") == ("Di", "", "")
    assert "Player 1 (1500)" in page.text(".notice")


@pytest.mark.parametrize("typed", ["250 180 950", "250\t180\t950", "250\n180", "80 250 180"])
def test_a_column_pasted_into_one_cell_is_refused(visit, typed):
    assert "may be several numbers" in visit("/icm/").submit(stack_0=typed).note("stack_0")


@pytest.mark.parametrize(("typed", "stack"), [("250 000", "250000"), ("12 500", "12500"), ("1 250 500", "1250500")])
def test_spaces_still_group_the_thousands_of_one_stack(visit, typed, stack):
    assert visit("/icm/").submit(stack_0=typed).value("stack_0") == stack


def test_a_question_about_a_file_can_be_answered(visit):
    file = SimpleUploadedFile("stacks.csv", b"Ana;900;2500\nBo;7000;1800\nCy;400;900")
    page = visit("/icm/").submit(stacks_file=file)
    assert page.status == 422
    assert "which column" in page.note("paste")
    assert stacks(switch(page, "column2").press("#use-paste")) == ["2500", "1800", "900"]


@pytest.mark.parametrize("address", PAGES)
def test_prizes_are_shown_as_read_and_a_switch_holds_only_for_that_text(visit, address):
    page = visit(address).press("[value=add]", payouts=POOL)
    assert "$900 The prize pool" in page.text(".prizes .left-out")
    assert (page.status, page.press("#use-payouts").status) == (422, 200)
    page = switch(page, "in1").press("#use-payouts")
    assert page.text(".prizes .amount") == "900 450 270 180 1,800"
    edited = page.press("[value=add]", payouts=f"{POOL}\nGood luck")
    assert (edited.status, edited.text(".prizes .amount")) == (422, "450 270 180 900")


@pytest.mark.parametrize("typed", ["70 / 30", "70\n30", "1: 60\n2-3: 20"])
def test_prizes_that_are_typed_as_the_help_says_are_used_at_once(visit, typed):
    assert visit("/icm/").submit(payouts=typed).status == 200


def test_stacks_that_the_form_printed_raise_no_question(visit):
    page = visit("/icm/?stacks=4000,3000&payouts=65,35&other_stacks=300,200,100,600")
    assert page.submit().status == 200
    assert "sum of the other stacks" in page.submit(other_stacks="30\n20\n10\n60").note("other_stacks")


def test_the_api_names_each_line_that_it_left_out(client):
    reply = client.post("/api/v1/import/payouts", POOL, content_type="text/plain").json()
    assert reply["payouts"] == [450, 270, 180]
    assert reply["notices"] == [
        "“$900” is left out: the prize pool.",
        "“Prize pool” is left out: no amount on this line.",
    ]
