import os
import subprocess

import pytest
from playwright.sync_api import expect

from scripts.serving import COMMAND
from tests.browser.helpers import assert_accessible, field, fill, settle

pytestmark = pytest.mark.slow


def share(page, **typed):
    settle(page)
    page.click("#save-and-share")
    page.wait_for_url("**/save/*")
    fill(page, **typed)
    assert_accessible(page)


def test_a_coach_asks_and_a_student_answers(open_page, language):
    coach = open_page("/push-fold/", permissions=["clipboard-read", "clipboard-write"])
    coach.click("#seat-2")
    settle(coach)
    coach.click("#move-A")
    settle(coach)
    coach.click("#hand-A9o")
    share(coach, title="Bubble call", note="Two short stacks are about to bust.")
    field(coach, "hand").select_option("A9o")
    coach.click("#get-link")
    coach.click("#copy-share-link")

    student = open_page(coach.evaluate("navigator.clipboard.readText()"), language)
    expect(student.locator("#question")).to_contain_text("A9o")
    expect(student.get_by_text("Two short stacks")).to_have_count(0)
    assert_accessible(student)
    student.click("#answer-all-in")
    expect(student.locator("#verdict")).to_contain_text({"en": "Call costs", "es": "cuesta"}[language])
    expect(student.locator("#coach-note")).to_contain_text("Two short stacks")
    expect(student.locator("#hand-A9o")).to_have_attribute("aria-pressed", "true")
    assert_accessible(student)

    coach.click(".mine")
    assert_accessible(coach)
    coach.click('.scenario a[href*="private"]')
    assert_accessible(coach)
    coach.click("#delete-scenario")
    assert_accessible(coach)
    coach.click("#confirm-delete")
    expect(coach.locator(".notice")).to_contain_text("deleted")
    assert student.reload().status == 404


def test_an_edited_preset_reaches_players_but_not_older_links(open_page, site_data):
    password = "a long test password"
    subprocess.run(
        [COMMAND, "manage", "createsuperuser", "--noinput", "--username", "boss", "--email", ""],
        env=os.environ | {"POKERCALC_DATA_DIR": str(site_data), "DJANGO_SUPERUSER_PASSWORD": password},
        check=True,
    )
    older = open_page("/icm/")
    field(older, "preset").select_option(label="6-max Sit & Go")
    expect(field(older, "payouts")).to_have_value("65% / 35%")
    share(older)
    older.click("#get-link")
    link = older.inner_text("#share-link")

    admin = open_page("/admin/presets/preset/")
    fill(admin, username="boss", password=password)
    admin.click("[type=submit]")
    admin.click("text=6-max Sit & Go")
    fill(admin, payouts="1: 70%\n2: 30%")
    admin.click("[name=_continue]")
    expect(admin.locator("#preview")).to_contain_text("70.00%")

    player = open_page("/deal/", "es")
    field(player, "preset").select_option(label="Sit & Go de 6")
    expect(field(player, "payouts")).to_have_value("70% / 30%")
    expect(field(open_page(link), "payouts")).to_have_value("65% / 35%")

    # Every browser test shares this site, and later ones pick this preset.
    fill(admin, payouts="1: 65%\n2: 35%")
    admin.click("[name=_continue]")
    expect(admin.locator("#preview")).to_contain_text("65.00%")
