import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import find_chromium
from tests.support import serving

# Patience for a slow machine. No test depends on how long anything takes.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("store")) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.fail("The browser tests need Chromium or Chrome; scripts/test installs one.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server):
    """A page that fails its test on any script error, blocked resource or outside request."""
    context = browser.new_context(base_url=server, viewport={"width": 1440, "height": 900})
    page, faults = context.new_page(), []
    local = ("http://127.0.0.1:", "blob:", "data:", "file:")
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []
