"""The picture in real Chromium: its first paint against stock pyvis, and playback."""

import json
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import networkx
from playwright.sync_api import Browser, Page, sync_playwright
from pyvis.network import Network

from scripts.benchmarks.common import (
    Row,
    agree,
    bucket_edges,
    duration,
    five_letter_words,
    race,
    server,
    store_list,
    timed,
)
from scripts.chromium import find_chromium
from webviz.words.bundled import bundled_list

# A message posted from an animation frame arrives once that frame has been painted.
PAINTED = """const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
}));"""
# Waits until the page has an element that matches a selector.
UNTIL = """const until = (selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && done();
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
  look();
});"""
# Searches for a pair, and returns the seconds until its picture is painted.
SUBMIT = f"""async ([start, end]) => {{ {PAINTED}
  const form = document.querySelector("#query");
  const graph = document.querySelector("#graph");
  [form.start.value, form.end.value] = [start, end];
  const began = performance.now();
  form.requestSubmit();
  await new Promise((done) => new MutationObserver(() => "ready" in graph.dataset && done())
    .observe(graph, {{ attributes: true }}));
  await painted();
  return (performance.now() - began) / 1000;
}}"""
# A jump goes a golden ratio further round the search each time, which spreads the jumps evenly.
# A bare repaint draws the whole picture again, as it stands, and changes nothing else on the page.
ACTIONS = """const scrubber = document.querySelector(".scrubber");
const actions = {
  repaint: () => dispatchEvent(new Event("themechange")),
  step: () => document.querySelector(".controls .forward").click(),
  jump(i) {
    scrubber.value = Math.floor(((i * 0.618) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event("input"));
  },
};"""
# Does one of those actions many times, a frame apart, and returns how many times.
REPEAT = f"""async (action) => {{ {ACTIONS}
  for (let i = 1; i <= 100; i++) {{
    actions[action](i);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }}
  return 100;
}}"""
# Switches to the other view, and returns the frames a second of that animation.
SWITCH = """async () => {
  const graph = document.querySelector("#graph");
  const frame = () => new Promise(requestAnimationFrame);
  graph.querySelector(".view-switch").click();
  while (!("moving" in graph.dataset)) await frame();
  const times = [await frame()];
  while ("moving" in graph.dataset) times.push(await frame());
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}"""


def stock_pyvis(page: Page, folder: Path) -> int:
    """Draws fool to sage with plain pyvis, and returns the number of nodes drawn.

    pyvis is given its best chance: the levels are set for it, and its physics is off.
    """
    words = bundled_list("common").of_length(4)
    graph = networkx.Graph((words[a], words[b]) for a, b in bucket_edges(words))
    last = networkx.shortest_path_length(graph, "fool", "sage")
    dist = networkx.single_source_shortest_path_length(graph, "fool", last)
    network = Network(directed=True, layout=True, cdn_resources="in_line")
    network.toggle_physics(False)
    for word, level in dist.items():
        network.add_node(word, level=level)
    for a, b in graph.subgraph(dist).edges:
        if dist[a] != dist[b]:
            network.add_edge(*sorted((a, b), key=dist.get))
    (folder / "stock.html").write_text(network.generate_html(), "utf-8")
    page.goto((folder / "stock.html").as_uri())
    page.evaluate(f"async () => {{ {PAINTED} await painted(); }}")
    return int(page.evaluate("network.body.nodeIndices.length"))


def rows() -> Iterator[Row]:
    with server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = _new_page(browser)
        yield _first_paint_row(browser, page, url)
        yield _switch_row(page)

        list_id = store_list(url, " ".join(five_letter_words()))["id"]
        for view in ("layers", "graph"):
            page.goto(f"{url}/?list={list_id}&start=stone&end=water&by=edge&view={view}")
            page.wait_for_selector("[data-ready]")
            search = f"{_words_reached(page):,} words reached, {view} view"
            yield from _playback_rows(browser, page, search)


def _words_reached(page: Page) -> int:
    """The first number in the page's sentence about how much the search looked at."""
    numbers = re.findall(r"\d[\d,]*", page.text_content(".figures") or "")
    return int(numbers[0].replace(",", ""))


def _new_page(browser: Browser, *, offline: bool = False) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 900}, offline=offline)
    page.set_default_timeout(600_000)
    return page


def _first_paint_row(browser: Browser, page: Page, url: str) -> Row:
    """It leaves `page` showing fool to sage."""
    seconds = []
    for _ in range(7):
        page.goto(f"{url}/?start=cat&end=dog")
        page.wait_for_selector("[data-ready]")
        seconds.append(page.evaluate(SUBMIT, ["fool", "sage"]))
    ours = median(seconds)

    stock = _new_page(browser, offline=True)
    with tempfile.TemporaryDirectory() as folder:
        theirs, reached = timed(lambda: stock_pyvis(stock, Path(folder)), repeats=3)
    stock.close()
    agree(_words_reached(page), reached, "stock pyvis")
    row = race("Submit to painted picture, fool to sage", ours, "stock pyvis", theirs)
    return row._replace(target="10×, under 0.5 s", met=theirs >= 10 * ours and ours < 0.5)


def _switch_row(page: Page) -> Row:
    rates = [page.evaluate(SWITCH) for _ in range(6)]
    return Row(
        work="The switch of views, fool to sage",
        ours=f"median {median(rates):.0f} frames a second",
        result=f"slowest {min(rates):.0f} frames a second",
        target="30",
        met=min(rates) >= 30,
    )


def _playback_rows(browser: Browser, page: Page, search: str) -> Iterator[Row]:
    page.keyboard.press("Home")  # The slider comes once the search is played.
    for action in ("jump", "step"):
        page.evaluate(REPEAT, action)  # This is not timed, while the script compiler warms up.
    timings: dict[str, list[float]] = {"repaint": [], "step": [], "jump": []}
    last_step = int(page.get_attribute(".scrubber", "max") or 0)
    for share in (0.1, 0.3, 0.5, 0.7, 0.9):
        page.locator(".scrubber").fill(str(int(share * last_step)))
        for action, seconds in timings.items():
            seconds.append(_work_of(browser, page, action))
    repaint = median(timings["repaint"])

    def row(what: str, seconds: float, most_repaints: float) -> Row:
        return Row(
            work=f"The work of {what}, {search}",
            ours=duration(seconds),
            against=f"a bare repaint: {duration(repaint)}",
            result=f"{seconds / repaint:.1f}×",
            target=f"at most {most_repaints}×",
            met=seconds <= most_repaints * repaint,
        )

    yield row("one step", median(timings["step"]), most_repaints=1.5)
    yield row("a jump to any step", median(timings["jump"]), most_repaints=3)


def _work_of(browser: Browser, page: Page, action: str) -> float:
    """The seconds that the main thread spends on scripts, layout and paint for one such action."""
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    repeats = page.evaluate(REPEAT, action)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return _busy_microseconds(events) / 1e6 / int(repeats)


def _busy_microseconds(events: list[dict[str, Any]]) -> int:
    """Adds up the main thread's work in a trace of Chromium's.

    There, an event whose `ph` is "X" is a span of time. It begins at `ts`, lasts for `dur`, and
    uses `tdur` of the processor. Spans nest, so only the outermost are counted. "RunTask" wraps
    everything, the cost of tracing included, so it is left out.
    """
    frame = next(event for event in events if event["name"] == "FireAnimationFrame")
    main_thread = (frame["pid"], frame["tid"])
    spans = [
        event
        for event in events
        if event["ph"] == "X"
        and event["name"] != "RunTask"
        and (event["pid"], event["tid"]) == main_thread
    ]
    busy = 0
    counted_until = 0
    for span in sorted(spans, key=lambda span: (span["ts"], -span["dur"])):
        if span["ts"] >= counted_until:
            busy += span.get("tdur", 0)
            counted_until = span["ts"] + span["dur"]
    return busy
