"""A static site in real Chromium, against our own server and a bare start of Pyodide with NumPy."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.bare_pyodide import bare_pyodide
from scripts.benchmarks.common import Row, agree, duration, server
from scripts.benchmarks.page import PAINTED, SUBMIT, UNTIL
from scripts.chromium import find_chromium
from scripts.static_host import Host, hosting

_VISITS = 7
_FIRST_PAGES = {"Solve": "", "Learn": "learn/", "Explore": "explore/"}
# The first of these is timed as a part of getting ready, and the rest as further searches.
_PAIRS = [
    ("cold", "warm"),
    ("lead", "gold"),
    ("love", "hate"),
    ("four", "five"),
    ("black", "white"),
    ("sleep", "dream"),
    ("less", "more"),
    ("poor", "rich"),
]
_MOST_BYTES = 12_000_000

# The seconds since the address was opened, and the bytes that had come by then.
_UNTIL_PAINTED = f"""async () => {{ {UNTIL} {PAINTED}
  await until("[data-ready]");
  await painted();
  const entries = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
  return [performance.now() / 1000, entries.reduce((sum, each) => sum + each.encodedBodySize, 0)];
}}"""


class _Visit(NamedTuple):
    seconds: float
    bytes: int
    headline: str


def _new_page(browser: Browser) -> Page:
    """Each page has a context of its own, so it finds nothing in the browser's cache."""
    return browser.new_page(viewport={"width": 1366, "height": 650})


def _visit(page: Page, url: str) -> _Visit:
    page.goto(url, wait_until="commit")
    seconds, size = page.evaluate(_UNTIL_PAINTED)
    return _Visit(seconds, size, "".join(page.locator("h1").all_inner_texts()))


def _first_visit(browser: Browser, url: str) -> _Visit:
    with _new_page(browser) as page:
        return _visit(page, url)


def _ratio_row(work: str, ours: float, peer: str, theirs: float, most: float) -> Row:
    ratio = ours / theirs
    against = f"{peer}: {duration(theirs)}"
    return Row(work, duration(ours), against, f"{ratio:.2f}×", f"at most {most}×", ratio <= most)


def _first_picture_rows(browser: Browser, site: str) -> Iterator[Row]:
    with server() as url:
        for title, path in _FIRST_PAGES.items():
            ours, theirs = [], []
            for _ in range(_VISITS):
                ours.append(_first_visit(browser, f"{site}/{path}"))
                theirs.append(_first_visit(browser, f"{url}/{path.rstrip('/')}"))
            agree(ours[0].headline, theirs[0].headline, "the server")
            time_ratio = _median_seconds(ours) / _median_seconds(theirs)
            size_ratio = ours[0].bytes / theirs[0].bytes
            yield Row(
                work=f"The first picture of {title}",
                ours=_time_and_size(ours),
                against=f"the server: {_time_and_size(theirs)}",
                result=f"{time_ratio:.2f}× the time, {size_ratio:.2f}× the bytes",
                target="at most 1.5×",
                met=max(time_ratio, size_ratio) <= 1.5,
            )


def _median_seconds(visits: list[_Visit]) -> float:
    return median(each.seconds for each in visits)


def _time_and_size(visits: list[_Visit]) -> str:
    return f"{duration(_median_seconds(visits))}, {visits[0].bytes / 1000:.0f} kB"


def _searches(page: Page) -> list[tuple[float, str]]:
    """The seconds and the headline of a search for each pair but the first."""
    return [(page.evaluate(SUBMIT, pair), page.inner_text("#answer")) for pair in _PAIRS[1:]]


def _python_rows(browser: Browser, site: str, host: Host) -> Iterator[Row]:
    ready, bare, further, on_server, next_page = [], [], [], [], []
    with bare_pyodide(with_numpy=True, is_like_github=True) as bare_url:
        for _ in range(_VISITS):
            host.sent.clear()
            with _new_page(browser) as page:
                _visit(page, f"{site}/")
                page.evaluate(SUBMIT, _PAIRS[0])
                ready.append(page.evaluate("performance.now() / 1000"))
                page.wait_for_selector("html[data-offline]", state="attached")
                ours = _searches(page)
                next_page.append(_visit(page, f"{site}/practise/").seconds)
            bare.append(_first_visit(browser, bare_url).seconds)
            with server() as url, _new_page(browser) as page:
                _visit(page, url)
                page.evaluate(SUBMIT, _PAIRS[0])
                theirs = _searches(page)
            agree([text for _, text in ours], [text for _, text in theirs], "the server")
            further += [seconds for seconds, _ in ours]
            on_server += [seconds for seconds, _ in theirs]

    work = "From opening the site to the picture of a new search"
    yield _ratio_row(work, median(ready), "a bare start with NumPy", median(bare), 1.5)
    size = sum(size for _, size in host.sent)
    yield Row(
        work="All that the site then fetches, to work offline too",
        ours=f"{size / 1e6:.1f} MB",
        target=f"at most {_MOST_BYTES / 1e6:.0f} MB",
        met=size <= _MOST_BYTES,
    )
    yield _ratio_row("A further search", median(further), "the server", median(on_server), 3)
    yield Row("Going on to Practise, which needs Python at once", duration(median(next_page)))


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as top, sync_playwright() as playwright:
        command = [sys.executable, "-m", "webviz", "make", "site", "--data-dir", top]
        subprocess.run([*command, "-o", Path(top, "bfs")], check=True, capture_output=True)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with hosting(Path(top), is_like_github=True) as host:
            yield from _first_picture_rows(browser, f"{host.url}/bfs")
            yield from _python_rows(browser, f"{host.url}/bfs", host)
