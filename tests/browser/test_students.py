"""A student on a phone and his coach at a desktop."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible
from tests.tournaments import folded_aces

pytestmark = pytest.mark.slow


def upload(page, text):
    page.goto("/review/")
    page.fill("#id_history", text)
    page.click("#start")


def test_a_coach_follows_a_link_writes_a_note_and_sets_homework(open_page):
    student = open_page("/", "es")
    upload(student, folded_aces())
    expect(student.locator("#graded")).to_contain_text("4 de 4")
    student.goto("/progress/")
    student.click("#coach summary")
    student.fill("#share-progress input[name=name]", "Eva")
    student.click("#share-progress button")
    link = student.inner_text(".progress-link .address")
    assert_accessible(student)

    coach = open_page(link)
    coach.click("#keep-student")
    expect(coach.locator("#players [aria-current]")).to_have_text("Eva")
    assert_accessible(coach)
    coach.click("#find-hands")
    coach.locator("#found a").first.click()
    coach.fill("#notes textarea", "Aces always call.")
    coach.click("#to-student")  # leaving saves the note
    coach.click("#worst-spots button")
    expect(coach.locator("h1")).to_contain_text("Eva: worst spots")

    student.reload()
    student.click("#coach-notes summary")
    student.click("#coach-notes a")
    expect(student.locator(".from-coach")).to_contain_text("Aces always call.")


def test_a_second_screen_name_is_asked_about(open_page, language):
    page = open_page("/", language)
    upload(page, folded_aces())
    expect(page.locator("#lost")).to_be_visible()
    upload(page, folded_aces().replace("Dee", "Eva77").replace("#200", "#201"))
    page.fill("#whose input[name=new_student]", "Eva")
    assert_accessible(page)
    page.click("#whose button")
    page.click("#to-student")
    expect(page.locator("#players [aria-current]")).to_have_text("Eva")
