"""The page `/code` in real Chromium, against a bare start of Pyodide and against `webviz check`."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from scripts.benchmarks.bare_pyodide import bare_pyodide
from scripts.benchmarks.common import Row, agree, duration, server, timed
from scripts.benchmarks.page import PAINTED, UNTIL
from scripts.chromium import find_chromium
from webviz.practise.in_code.tasks import faulty_program, tasks

_STARTS = 7
_RUNS = 3

_SECONDS_TO_BE_READY = f"""async () => {{ {UNTIL}
  await until("main[data-ready]");
  return performance.now() / 1000;
}}"""
_SECONDS_AFTER_RUN = f"""async () => {{ {UNTIL} {PAINTED}
  const began = performance.now();
  document.querySelector("#run").click();
  await until(".has-steps");
  await painted();
  const toFirstStep = performance.now() - began;
  await until("#verdict[data-result]");
  return [toFirstStep / 1000, (performance.now() - began) / 1000];
}}"""


def _seconds_to_be_ready(browser: Browser, url: str) -> float:
    """Each page has a context of its own, so it finds nothing in the browser's cache."""
    with browser.new_page(viewport={"width": 1366, "height": 650}) as page:
        page.goto(url, wait_until="commit")
        return float(page.evaluate(_SECONDS_TO_BE_READY))


def _start_row(browser: Browser) -> Row:
    ours, bare = [], []
    with server() as url, bare_pyodide() as bare_url:
        for _ in range(_STARTS):
            ours.append(_seconds_to_be_ready(browser, f"{url}/code"))
            bare.append(_seconds_to_be_ready(browser, bare_url))
    ratio = median(ours) / median(bare)
    return Row(
        work="The page `/code` is ready, with nothing in the cache",
        ours=duration(median(ours)),
        against=f"a bare start of Pyodide: {duration(median(bare))}",
        result=f"{ratio:.2f}×",
        target="at most 1.3×",
        met=ratio <= 1.3,
    )


def _run_rows(browser: Browser, title: str, code: str) -> Iterator[Row]:
    """Each run is the first on its page and on its server."""
    first_steps, verdicts, checks = [], [], []
    with TemporaryDirectory() as folder:
        file = Path(folder, "solve.py")
        file.write_text(code)
        command = [sys.executable, "-m", "webviz", "check", str(file)]
        for _ in range(_RUNS):
            seconds, checked = timed(partial(subprocess.run, command, capture_output=True))
            checks.append(seconds)
            with server() as url, browser.new_page(viewport={"width": 1366, "height": 650}) as page:
                page.goto(f"{url}/code?task=count")
                page.wait_for_selector("main[data-ready]")
                page.set_input_files("#program-file", file)
                page.wait_for_selector(".about-draft:not(:empty)")
                first_step, verdict = page.evaluate(_SECONDS_AFTER_RUN)
                is_right = page.get_attribute("#verdict", "data-result") == "right"
            agree(is_right, checked.returncode == 0, "webviz check")
            first_steps.append(first_step)
            verdicts.append(verdict)
    first_step, ratio = median(first_steps), median(verdicts) / median(checks)
    work = f"From Run to the first step, {title}"
    yield Row(work, duration(first_step), target="0.5 s", met=first_step <= 0.5)
    yield Row(
        work=f"From Run to the verdict, {title}",
        ours=duration(median(verdicts)),
        against=f"`webviz check`: {duration(median(checks))}",
        result=f"{ratio:.2f}×",
        target="at most 3×",
        met=ratio <= 3,
    )


def rows() -> Iterator[Row]:
    solution = next(task["solution"] for task in tasks() if task["name"] == "count")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield _start_row(browser)
        yield from _run_rows(browser, "the worked solution of `count`", solution)
        yield from _run_rows(browser, "the fault `plus-one`", faulty_program("plus-one"))
