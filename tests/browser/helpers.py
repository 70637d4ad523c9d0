from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def local(figure, language):
    """An English figure as the page writes it."""
    return figure if language == "en" else figure.translate(str.maketrans(",.", ".,")).replace("%", " %")


def fill(page, **typed):
    for name, text in typed.items():
        page.fill(f"#id_{name}", text)


def settle(page):
    expect(page.locator(".stale")).to_have_count(0)


def assert_accessible(page):
    settle(page)
    results = Axe().run(page, options={"runOnly": _STANDARDS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"
