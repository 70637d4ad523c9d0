import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.serving import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on the PATH, so no browser tests")
    return path


@pytest.fixture(scope="session")
def site_data(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="session")
def site(chromium, site_data):
    with serving(site_data) as running:
        yield running


# Playwright runs an event loop, beside which Django refuses to use its database: so it stops with each module.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def open_page(browser, site):
    """Opens a path in a new browser: a desktop in English, a phone in Spanish. Script errors fail the test."""
    contexts, faults = [], []

    def opened(path, language="en", **options):
        viewport = {"width": 390, "height": 844} if language == "es" else {"width": 1280, "height": 900}
        contexts.append(browser.new_context(base_url=site.url, locale=language, viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(site.url) or faults.append(request.url))
        page.set_default_timeout(20_000)
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=["en", "es"])
def language(request):
    return request.param
