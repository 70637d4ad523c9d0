import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, both_looks, field, fill, local, note, settle

pytestmark = pytest.mark.slow

THREE = {"stack_0": "1.000", "stack_1": "2,5k", "stack_2": "1 500", "stack_3": "", "prize_pool": "1000"}


def test_results_follow_the_typing_and_outlive_a_reload(open_page, language):
    page = open_page("/icm/", language)
    fill(page, **THREE)
    expect(page.locator("#equity")).to_contain_text(local("288.57", language))
    expect(field(page, "prize_pool")).to_be_focused()
    expect(field(page, "stack_1")).to_have_value("2,5k")
    page.reload()
    expect(page.locator("#finish")).to_contain_text(local("51.43%", language))
    expect(field(page, "stack_1")).to_have_value("2500")


def test_it_works_without_javascript(open_page):
    page = open_page("/icm/", java_script_enabled=False)
    page.click("#add-player")
    fill(page, **THREE)
    field(page, "stack_0").press("Enter")
    expect(page.locator("#equity")).to_contain_text("288.57")


def test_back_and_a_change_of_language_keep_inputs_and_results(open_page):
    page = open_page("/icm/")
    fill(page, **THREE)
    field(page, "prize_pool").press("Enter")
    settle(page)
    fill(page, prize_pool="2000")
    expect(page.locator("#equity")).to_contain_text("577.14")
    page.go_back()
    expect(page.locator("#equity")).to_contain_text("288.57")
    expect(field(page, "prize_pool")).to_have_value("1000")
    page.click("#language")
    expect(page.locator("#equity")).to_contain_text("288,57")


def test_a_mistake_takes_the_old_result_away(open_page, language):
    page = open_page("/icm/", language)
    fill(page, stack_1="12x")
    expect(note(page, "stack_1")).to_contain_text("12x")
    expect(field(page, "stack_1")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#equity")).to_have_count(0)
    assert_accessible(page)
    page.click("#language")
    expect(field(page, "stack_1")).to_have_value("12x")


def test_a_new_row_takes_the_focus(open_page):
    page = open_page("/icm/")
    page.click("#add-player")
    expect(field(page, "stack_4")).to_be_focused()
    page.keyboard.type("5k")
    expect(page.locator("#equity tbody tr")).to_have_count(5)


def test_a_network_failure_says_so_and_fades_the_old_result(open_page):
    page = open_page("/icm/")
    page.context.set_offline(True)
    fill(page, stack_0="9000")
    expect(page.locator("#failure")).to_contain_text("can’t be reached")
    expect(page.locator("#results")).to_have_css("opacity", "0.45")
    expect(page.locator("#headline")).to_be_hidden()
    page.context.set_offline(False)
    page.click("#calculate")
    expect(page.locator("#equity")).to_contain_text("9,000")


def test_new_typing_does_not_wait_for_a_slow_reply(open_page):
    page = open_page("/icm/")
    page.route("**/icm/", lambda route: None, times=1)
    with page.expect_request("**/icm/") as slow:
        fill(page, stack_0="1111")
    fill(page, stack_0="2222")
    expect(page.locator("#equity")).to_contain_text("2,222")
    assert slow.value.failure


@pytest.mark.parametrize("path", ["/", "/icm/"])
@both_looks
def test_axe_finds_nothing(open_page, language, path, scheme):
    assert_accessible(open_page(path, language, color_scheme=scheme))


def test_a_date_in_retry_after_is_waited_for(open_page):
    page = open_page("/icm/")
    page.clock.install()
    headers = {"Date": "Fri, 25 Dec 2026 10:00:00 GMT", "Retry-After": "Fri, 25 Dec 2026 10:05:00 GMT"}
    page.route("**/icm/", lambda route: route.fulfill(status=503, headers=headers), times=1)
    fill(page, stack_0="9000")
    expect(page.locator("#failure")).to_contain_text("busy")
    page.clock.run_for("04:00")
    expect(page.locator("#failure")).to_be_visible()
    page.clock.run_for("01:01")
    expect(page.locator("#equity")).to_contain_text("9,000")


MILLIONS = "stacks=125000000,98500000,41250000&payouts=10000000,6000000,4000000,3000000&currency=USD"
CUT_OFF = """(cells) => cells.filter((cell) => cell.checkVisibility())
    .filter((cell) => cell.getBoundingClientRect().right > cell.closest(".scroll").getBoundingClientRect().right + 1
        || cell.scrollWidth > cell.clientWidth + 1)
    .map((cell) => cell.innerText)"""


@pytest.mark.parametrize(
    "query",
    [
        "",
        "stacks=25000000,20000000,9000000&payouts=4500,3000,2000&currency=€",
        f"{MILLIONS}&other_stacks=60000000",
        f'{MILLIONS}&bounties=250000,125000,50000&names="Maximiliano_Fernández_de_Córdoba","Ben","Cruz"',
    ],
    ids=["example", "four across", "other tables", "bounties"],
)
def test_no_figure_is_cut_off_on_a_phone(open_page, query):
    page = open_page(f"/icm/?{query}", "es")
    expect(page.locator("#equity tbody td").last).to_be_visible()
    assert page.locator(":is(#equity, #rivals) td").evaluate_all(CUT_OFF) == []
    assert_accessible(page)
