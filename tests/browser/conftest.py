import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import BARE, find_chromium
from tests.browser.tabs import SiteTab, Tab
from tests.support import serving

# Patience for a slow machine. No test depends on how long anything takes.
expect.set_options(timeout=20_000)


def pytest_generate_tests(metafunc):
    """Every journey is made on a server, and with the slow tests on a static site too."""
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "journey" in marks and "needs_a_server" not in marks:
        on_a_site = pytest.param("site", marks=pytest.mark.slow)
        metafunc.parametrize("place", ["server", on_a_site])


@pytest.fixture
def place():
    return "server"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("store")) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium(BARE)
    if not chromium:
        pytest.fail("The browser tests need Chromium or Chrome; scripts/test installs one.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def idle_tabs():
    return {"server": [], "site": []}


@pytest.fixture
def new_page(request, browser, place, idle_tabs):
    """Opens pages that fail their test on any script error, blocked resource or outside request."""
    address = request.getfixturevalue(place)
    kind_of_tab = SiteTab if place == "site" else Tab
    idle = idle_tabs[place]
    tabs = []

    def opened(width=1440, height=900):
        tabs.append(idle.pop() if idle else kind_of_tab(browser, address))
        tabs[-1].page.set_viewport_size({"width": width, "height": height})
        return tabs[-1].page

    yield opened
    idle += [tab for tab in reversed(tabs) if tab.clean() and not tab.faults]
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def hosted():
    """The recipe of docs/hosting.md."""
    if sys.platform == "win32":
        pytest.skip("gunicorn does not run on Windows")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "--bind", f"fd://{listener.fileno()}"]
        command += ["--workers", "3", "--env", "SCRIPT_NAME=/ladders", "webviz:create_app()"]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/ladders"
            server.terminate()
