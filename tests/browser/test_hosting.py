"""The recipe of docs/hosting.md: gunicorn, several workers, and a URL prefix."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.support import address, visit
from tests.support import cube
from tests.web.test_class import fetch


@pytest.fixture
def hosted():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "--bind", f"fd://{listener.fileno()}"]
        command += ["--workers", "3", "--env", "SCRIPT_NAME=/ladders", "webviz:create_app()"]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/ladders"
            server.terminate()


@pytest.mark.skipif(sys.platform == "win32", reason="gunicorn does not run on Windows")
def test_several_workers_under_a_prefix(hosted, page):
    def store_and_solve(size):
        stored = fetch(f"{hosted}/api/lists", {"text": " ".join(cube(6)[:size])})["id"]
        return fetch(f"{hosted}/api/solve?list={stored}&start=000000&end=001111")["count"]

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(store_and_solve, range(16, 64))) == {"24"}

    responses = []
    page.on("response", lambda response: responses.append((response.url, response.ok)))
    visit(page, f"{hosted}/")
    page.click("#own-list")
    page.fill("textarea", " ".join(cube(6)))
    page.click(".use")
    expect(page.locator("#answer")).to_contain_text("120 shortest ladders")
    assert "list" in address(page)
    assert all(url.startswith(f"{hosted}/") and ok for url, ok in responses)
