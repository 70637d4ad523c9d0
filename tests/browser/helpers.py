import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# Colours don't change with the language or the width, so two visits see both of each.
both_looks = pytest.mark.parametrize(("language", "scheme"), [("en", "dark"), ("es", "light")])


def local(figure, language):
    """An English figure as the page writes it."""
    return figure if language == "en" else figure.translate(str.maketrans(",.", ".,")).replace("%", " %")


def field(page, short):
    """By its name without the prefix: `payouts` is `prizes-payouts`, and `stack_0` is `rows-0-stack`."""
    row = re.fullmatch(r"(\w+)_(\d+)", short)
    return page.locator(f"[name$='-{row[2]}-{row[1]}']" if row else f"[name$='-{short}'], [name='{short}']")


def note(page, short):
    return page.locator(f"#{field(page, short).get_attribute('aria-describedby')}")


def edit(page):
    """Unfolds the inputs, where they are folded."""
    if page.locator("#edit:not([open])").is_visible():
        page.click("#edit summary")


def fill(page, **typed):
    for name, text in typed.items():
        if not field(page, name).is_visible():
            edit(page)
        field(page, name).fill(text)


def settle(page):
    expect(page.locator(".stale, .failed, .solve-progress")).to_have_count(0)


def assert_accessible(page):
    settle(page)
    results = Axe().run(page, options={"runOnly": _STANDARDS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"
