import socket
import subprocess
import sys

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
def new_page(browser, server):
    """Opens pages that fail their test on any script error, blocked resource or outside request."""
    contexts, faults, local = [], [], ("http://127.0.0.1:", "blob:", "data:", "file:")

    def opened(width=1440, height=900, base_url=server):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(base_url=base_url, viewport=size))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on(
            "console", lambda said: "Content Security" in said.text and faults.append(said.text)
        )
        page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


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
