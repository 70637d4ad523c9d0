import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.serving import serving
from tests.browser.slow_proxy import slow_proxy

expect.set_options(timeout=20_000)

_PROGRAMS = {"chromium": ("chromium", "chromium-browser", "google-chrome"), "firefox": ("firefox-esr", "firefox")}
# Each window would draw its address bar in a process of its own. This list replaces Playwright's, hence the rest.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,Translate,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled"
)
PHONE, DESKTOP = {"width": 390, "height": 780}, {"width": 1280, "height": 800}


@pytest.fixture(scope="session")
def site_data(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="session")
def site(site_data):
    with serving(site_data, POKERCALC_WORK_SECONDS="100000") as running:
        yield running


# Playwright runs an event loop, beside which Django refuses to use its database: so it stops with each module.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


def launch(playwright, name):
    if not (path := next(filter(None, map(shutil.which, _PROGRAMS[name])), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on the PATH")
    if name == "firefox":
        return playwright.firefox.launch(executable_path=path, channel="moz-firefox")
    flags = ["--disable-background-networking", "--disable-gpu", f"--disable-features={_FEATURES_OFF}"]
    return playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright, "chromium")


@pytest.fixture(scope="module", params=_PROGRAMS)
def either_browser(playwright, request):
    launched = launch(playwright, request.param)
    yield launched
    launched.close()


def opener(browser, url):
    """Opens a path in a new browser: a desktop in English, a phone in Spanish. Script errors fail the test."""
    contexts, faults = [], []

    def opened(path, language="en", **options):
        options.setdefault("viewport", PHONE if language == "es" else DESKTOP)
        contexts.append(browser.new_context(base_url=url, locale=language, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        page.set_default_timeout(20_000)
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_page(browser, site):
    yield from opener(browser, site.url)


@pytest.fixture
def open_slowly(either_browser, site):
    """In Chromium and in Firefox, with the reply to every form 800 ms late."""
    with slow_proxy(site.url, seconds=0.8) as url:
        yield from opener(either_browser, url)


@pytest.fixture(params=["en", "es"])
def language(request):
    return request.param
