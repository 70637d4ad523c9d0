from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible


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
