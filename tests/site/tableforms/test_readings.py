"""A pasted list is shown as it was understood, and its lines and columns can be switched."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

PAGES = ["/icm/", "/deal/", "/push-fold/"]
POOL = "Prize pool\n$900\n$450\n$270\n$180"


def switch(page, choice):
    return page.press(f'button[value^="switch:"][value$=":{choice}"]')


def stacks(page):
    return [value for name, value in page.fields().items() if name.endswith("-stack")]


@pytest.mark.parametrize("address", PAGES)
def test_a_line_that_was_left_out_is_shown_and_can_be_counted(visit, address):
    page = visit(address).press("#use-list", paste="Ana 2500\nBo 1800\nCy 900\n5200")
    assert stacks(page) == ["2500", "1800", "900"]
    assert page.text("#pasted .left-out") == "5200 A total Count it"
    assert "“5200” is left out: a total." in page.text(".notice")
    assert stacks(switch(switch(page, "in3"), "out0")) == ["1800", "900", "5200"]


def test_a_paste_is_forgotten_once_a_stack_is_changed(visit):
    page = visit("/icm/").press("#use-list", paste="Ana 2500\nBo 1800\nCy 900")
    assert "Ana: 2,500" in page.text("#pasted")
    assert not page.press("#add-player, [value=add]", stack_0="7").text("#pasted")


def test_a_question_about_a_file_can_be_answered(visit):
    file = SimpleUploadedFile("stacks.csv", b"Ana;900;2500\nBo;7000;1800\nCy;400;900")
    page = visit("/icm/").submit(stacks_file=file)
    assert page.status == 422
    assert "which column" in page.note("paste")
    assert stacks(switch(page, "column2")) == ["2500", "1800", "900"]


@pytest.mark.parametrize("address", PAGES)
def test_prizes_are_shown_as_read_and_a_switch_holds_only_for_that_text(visit, address):
    page = visit(address).press("[value=add]", payouts=POOL)
    assert "$900 The prize pool" in page.text(".prizes .left-out")
    page = switch(page, "in1")
    assert "1: 900" in page.text(".prizes .reading")
    assert "1: 450" in page.press("[value=add]", payouts=f"{POOL}\nGood luck").text(".prizes .reading")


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
