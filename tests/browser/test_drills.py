import os
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible

pytestmark = pytest.mark.slow


def look(page, name):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def test_a_drill_by_keyboard(open_page, language):
    page = open_page("/drills/", language)
    page.check("[value=first_in]")
    look(page, "start")
    page.click("#start")
    for number in (1, 2):
        expect(page.locator("#count")).to_have_text(f"{number} / 20")
        expect(page.locator("#moves")).to_be_in_viewport(ratio=1)
        look(page, "asked")
        page.keyboard.press("f")
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        expect(page.locator(".held")).to_be_visible()
        look(page, "answered")
        page.keyboard.press("Enter")
    page.goto("/scenarios/")
    expect(page.locator("#totals")).to_contain_text("/ 2")
    look(page, "mine")


def test_a_second_key_on_a_slow_line_changes_no_answer(open_slowly):
    page = open_slowly("/drills/")
    page.check("[value=heads-up]")
    page.check("[value=first_in]")
    page.click("#start")
    expect(page.locator("#moves")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.press("f")
    page.keyboard.press("a")
    expect(page.locator("#values tr:has(.tag)")).to_contain_text("Fold")


def test_homework_with_no_script(open_page, language):
    coach = open_page("/push-fold/", language)
    coach.click("#collect")
    coach.fill("#id_hand", "k5s")
    coach.fill("#id_note", "Mind the short stack.")
    look(coach, "collect")
    coach.click("#add")
    link = coach.locator("#share-link").inner_text()
    look(coach, "editing")

    student = open_page(link, language, java_script_enabled=False)
    student.fill("#id_name", "Eva")
    student.click("#begin")
    student.click("#answer-fold")
    expect(student.locator("#coach-note")).to_have_text("Mind the short stack.")
    student.click("#next")
    expect(student.locator("#done li")).to_contain_text("K5s")

    coach.reload()
    expect(coach.locator("#results tbody")).to_contain_text("Eva")
    look(coach, "results")


@contextmanager
def no_solving(site):
    paused = site.consumer_ids()
    for pid in paused:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in paused:
            os.kill(pid, signal.SIGCONT)


def test_the_waiting_page_outlasts_a_failed_request_and_goes_on_to_the_first_hand(open_page, site):
    page = open_page("/drills/")
    page.check("[value=heads-up]")
    page.check("[name=depth][value='8']")
    page.check("[value=first_in]")  # so that there is a fold to press
    with no_solving(site):
        page.click("#start")
        expect(page.locator("#solving")).to_be_visible()
        page.context.set_offline(True)
        expect(page.locator("#no-reply")).to_contain_text("did not answer")
        page.context.set_offline(False)
        expect(page.locator("#no-reply")).to_be_hidden()
    expect(page.locator("#count")).to_have_text("1 / 20")
    page.keyboard.press("f")
    expect(page.locator("#verdict")).to_be_visible()


def test_the_browser_names_its_time_zone(open_page):
    page = open_page("/scenarios/", timezone_id="America/Bogota")
    assert {each["name"]: each["value"] for each in page.context.cookies()}["time_zone"] == "America/Bogota"


def dealt_set(open_page, language="en"):
    coach = open_page("/push-fold/drill/?stacks=3000,3000&small_blind=150&big_blind=300&model=chips", language)
    coach.click("#as-homework")
    coach.fill("#id_count", "2")
    coach.click("#add")
    expect(coach.locator("#q fieldset")).to_have_count(2)
    return coach


def test_a_note_says_whether_it_is_saved_and_is_not_left_unasked(open_page, language):
    coach = dealt_set(open_page, language)
    note = coach.locator("textarea").last
    note.click()
    note.fill("Call wider.")
    expect(coach.locator("#unsaved")).to_be_in_viewport()
    with coach.expect_event("dialog") as asked:
        coach.evaluate("setTimeout(() => document.querySelector('.brand').click())")
    asked.value.dismiss()
    coach.click("#save-2")
    expect(coach.locator("#saving [role=status]")).to_be_in_viewport()
    note.fill("Call much wider.")
    expect(coach.locator("#saving [role=status]")).to_have_count(0)
    coach.click("#preview-2")
    expect(coach.locator("#coach-note")).to_have_text("Call much wider.")
    look(coach, "preview")


def test_typing_a_title_chooses_a_new_set(open_page):
    coach = dealt_set(open_page)
    coach.goto("/push-fold/collect/?stacks=3000,3000&small_blind=150&big_blind=300&model=chips")
    expect(coach.locator("#id_homework")).not_to_have_value("")
    coach.fill("#id_title", "Week 2")
    expect(coach.locator("#id_homework")).to_have_value("")
    coach.select_option("#id_homework", index=0)
    coach.fill("#id_hand", "KK")
    coach.click("#add")
    expect(coach.locator("#q fieldset")).to_have_count(3)


def test_a_student_is_told_why_an_answer_was_not_taken(open_page):
    coach = dealt_set(open_page)
    student = open_page(coach.locator("#share-link").inner_text(), "es")
    student.fill("#id_name", "Eva")
    student.click("#begin")
    student.click("#answer-fold")
    expect(student.locator("#recorded")).to_be_in_viewport(ratio=1)
    look(student, "recorded")
    student.keyboard.press("Enter")
    expect(student.locator("#count")).to_have_text("2 / 2")
    coach.click("details:has(#delete) summary")
    coach.click("#delete")
    coach.wait_for_url("**/scenarios/")
    student.click("#answer-fold")
    expect(student.locator("#no-reply")).to_contain_text("ha borrado esta tarea")
