import json
from pathlib import Path

import pytest
from django.test import Client

from calculators.core.calculator import CALCULATORS
from calculators.core.models import HeldForm
from calculators.jobs.allowances import Allowance
from calculators.scenarios import forms
from calculators.scenarios.models import FORMAT_VERSION, Scenario
from tests.site.pages import Page

STORED = sorted(Path(__file__).parent.glob("v*/*.json"))
CALL = "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=50,30,20&player=3&all_in=2"


save = Page.save


def as_reader(saved, query="", **headers):
    return Page.open(Client(headers=headers), saved.text("#share-link") + query)


@pytest.mark.slow_after(2)
@pytest.mark.parametrize("slug", CALCULATORS)
def test_a_link_opens_on_the_same_inputs_and_results(visit, slug):
    page = visit(f"/{slug}/")
    opened = as_reader(save(page))
    assert (opened.fields(), opened.text()) == (page.fields(), page.text())
    assert opened.soup.select_one(".qr-code svg")
    assert opened.response["X-Robots-Tag"] == "noindex"


def test_it_opens_in_the_readers_language_and_previews_in_a_chat(visit):
    saved = save(visit(f"{CALL}&hand=QQ"), title="Bubble call")
    opened = as_reader(saved, accept_language="es")
    assert opened.text("#decision-title") == "BB paga a SB"
    assert opened.text("#hand-name").startswith("QQ")
    assert opened.soup.select_one('[property="og:title"]')["content"] == "Bubble call"
    assert opened.soup.select_one('[property="og:description"]')["content"].startswith("BB paga a SB con el")


def test_a_reader_saves_a_copy_and_the_original_stays(visit):
    saved = save(visit("/icm/"))
    copy = save(as_reader(saved).submit(stack_0="9000"))
    assert copy.text("#share-link") != saved.text("#share-link")
    assert (as_reader(saved).value("stack_0"), as_reader(copy).value("stack_0")) == ("4000", "9000")


def test_a_question_gives_nothing_away_until_it_is_answered(visit):
    saved = save(visit(CALL), hand="A9o", note="Wait for the short stacks.")
    asked = as_reader(saved)
    assert asked.text("#question") == "You are BB with A9o. SB: All-in."
    assert "%" not in asked.text("body")
    assert not asked.soup.select(".grid, [data-figures]")
    assert "Wait for" not in asked.response.text
    wrong, right = as_reader(saved, "?answer=all-in"), as_reader(saved, "?answer=fold")
    assert wrong.text("#verdict .blunder strong") == "Blunder: Fold is best"
    assert f"Call costs {wrong.column('hand', 3)[0].removeprefix('−')} of the prizes" in wrong.text("#verdict")
    assert "Best play: Fold" in right.text("#verdict")
    assert right.text("#coach-note") == "Wait for the short stacks."


def test_choosing_a_hand_is_all_that_a_question_takes(visit):
    assert as_reader(save(visit(CALL), hand="A9o")).text("#question")
    assert not as_reader(save(visit(f"{CALL}&hand=A9o"))).text("#question")


def test_a_question_needs_a_real_hand(visit):
    refused = save(visit(CALL), hand="A1o", note="kept")
    assert "not one of the available choices" in refused.note("hand")
    assert refused.fields("#save")["note"] == "kept"


def test_only_the_owner_sees_the_private_link_and_it_deletes_from_anywhere(visit):
    saved = save(visit("/icm/"), title="Mine")
    private = saved.soup.select_one("#manage")["href"]
    assert private not in as_reader(saved).response.text
    assert visit("/scenarios/").text(".scenario h2") == "Mine"
    assert not Page.open(Client(), "/scenarios/").text(".scenario")

    assert Client().post(private[:-2] + "0/").status_code == 404
    assert as_reader(saved).submit(button={"title": "Theirs"}).text("h1") == "Mine"
    assert Client(enforce_csrf_checks=True).post(private).status_code == 403
    assert as_reader(saved).text("h1") == "Mine"

    Page.open(Client(enforce_csrf_checks=True), private).follow("?delete").submit("#delete")
    assert as_reader(saved).status == 404
    assert "deleted" in as_reader(saved).text("main")


def test_titles_and_notes_stay_text(visit):
    text = '"><script>alert(1)</script>'
    opened = as_reader(save(visit("/icm/"), title=text, note=text + "\0"))
    assert opened.text("h1") == opened.text("#coach-note") == text
    assert "<script>alert" not in opened.response.text


def test_saving_is_limited_in_size_and_rate(visit, monkeypatch):
    assert "5,000 characters" in save(visit("/icm/"), note="x" * 5001).note("note")
    monkeypatch.setattr(forms, "SAVES", Allowance("saves", limit=1, seconds=10**9))
    assert save(visit("/icm/")).status == 200
    refused = save(visit("/icm/"), title="kept")
    assert (refused.status, refused.fields("#save")["title"]) == (429, "kept")
    assert int(refused.response["Retry-After"]) > 0


def test_a_field_too_long_for_a_link_is_saved_whole(visit):
    saved = save(visit("/icm/").submit(other_stacks="\n".join(map(str, range(1000, 3000)))))
    assert "Other tables (2,000)" in as_reader(saved).text("#equity")


def test_each_format_version_has_a_stored_example_of_each_calculator():
    have = {(stored["version"], stored["slug"]) for stored in (json.loads(path.read_text())["row"] for path in STORED)}
    assert have == {(version, slug) for version in range(1, FORMAT_VERSION + 1) for slug in CALCULATORS}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_what_was_stored_still_opens(visit, path):
    stored = json.loads(path.read_text())
    page = visit(Scenario.objects.create(**stored["row"]).get_absolute_url())
    assert {name: page.value(name) for name in stored["fields"]} == stored["fields"]
    assert stored["shows"] in page.text()


def test_sending_the_save_form_twice_saves_once(visit):
    form = visit("/icm/").press("#save-and-share")
    first, second = (form.submit("#save", title="Once").text("#share-link") for _click in range(2))
    assert (first, Scenario.objects.count()) == (second, 1)
    assert save(visit("/icm/"), title="Once").text("#share-link") != first


def test_saving_takes_what_was_typed_last(visit):
    saved = visit("/icm/").press("#save-and-share", stack_0="9000").submit("#save")
    assert as_reader(saved).value("stack_0") == "9000"


def test_a_line_break_counts_once_towards_a_notes_limit(visit):
    save(visit("/icm/"), note="x\r\n" * 2499 + "xx")
    assert len(Scenario.objects.get().note) == 5000


def test_the_save_form_outlives_a_change_of_language_and_its_held_inputs(visit):
    form = visit("/icm/").press("#save-and-share", other_stacks="\n".join(map(str, range(1000, 1500))))
    assert "held=" in form.query
    HeldForm.objects.all().delete()
    spanish = form.press("#language", "#save", title="Burbuja", note="Ojo")
    assert (spanish.soup.html["lang"], Scenario.objects.count()) == ("es", 0)
    HeldForm.objects.all().delete()
    saved = spanish.submit("#save")
    assert (saved.text("h1"), saved.text("#coach-note")) == ("Burbuja", "Ojo")
    assert len(Scenario.objects.get().inputs["other_stacks"]) == 500


@pytest.mark.parametrize(
    "inputs", ["", "5", "[1]", "{}", "[" * 5000, '{"stacks":[1,NaN],"payouts":[1]}', '{"stacks":[1],"payouts":[1]}']
)
def test_damaged_inputs_in_the_save_form_save_nothing(client, db, inputs):
    assert client.post("/icm/save/", {"inputs": inputs, "title": "Mine"}).status_code == 422
    assert not Scenario.objects.exists()


def test_an_edited_scenario_drops_its_verdict_and_link_but_keeps_its_title(visit):
    answered = as_reader(save(visit(CALL), hand="A9o", title="Bubble", note="Wait."), "?answer=fold")
    tapped, edited = answered.press("#hand-KK").reload(), answered.submit(stack_0="2600").reload()
    assert (tapped.text("#verdict"), bool(tapped.text("#share-link"))) == (answered.text("#verdict"), True)
    assert tapped.text("#hand-name").startswith("KK")
    assert (edited.text("#verdict"), edited.text("#share-link"), edited.value("stack_0")) == ("", "", "2600")
    assert {(page.text("h1"), page.text("#coach-note")) for page in (tapped, edited)} == {("Bubble", "Wait.")}
