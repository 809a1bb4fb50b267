"""The picture in real Chromium: its first paint against stock pyvis, and playback."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import networkx
from playwright.sync_api import Page, sync_playwright
from pyvis.network import Network

from scripts.benchmarks.common import (
    Row,
    agree,
    bucket_edges,
    duration,
    five_letter_words,
    percentile,
    race,
    server,
    timed,
)
from scripts.chromium import find_chromium
from webviz.words.bundled import bundled_list

FRAME = 1 / 60
# A message posted from an animation frame arrives once that frame has been painted.
PAINTED = """const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
}));"""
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
PLAY = f"""async (jump) => {{ {PAINTED}
  const scrubber = document.querySelector(".scrubber");
  const seconds = [];
  for (let i = 1; i <= 100; i++) {{
    await painted();
    const began = performance.now();
    if (jump) {{
      scrubber.value = Math.floor(((i * 0.618) % 1) * scrubber.max);
      scrubber.dispatchEvent(new Event("input"));
    }} else document.querySelector(".controls .back").click();
    await painted();
    seconds.push((performance.now() - began) / 1000);
  }}
  return seconds;
}}"""


def stock_pyvis(page: Page, folder: Path) -> int:
    """fool to sage as pyvis would draw it, given its best chance: levels set, physics off."""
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
    with server() as url, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(600_000)
        seconds = []
        for _ in range(7):
            page.goto(f"{url}/?start=cat&end=dog")
            page.wait_for_selector("[data-ready]")
            seconds.append(page.evaluate(SUBMIT, ["fool", "sage"]))
        ours, facts = median(seconds), page.inner_text(".facts")

        stock = browser.new_page(viewport={"width": 1440, "height": 900}, offline=True)
        stock.set_default_timeout(600_000)
        theirs, reached = timed(lambda: stock_pyvis(stock, Path(folder)), 3)
        stock.close()
        agree(facts.split()[0], f"{reached:,}", "stock pyvis")
        row = race("Submit to painted picture, fool to sage", ours, "stock pyvis", theirs, 10)
        yield row._replace(target="10×, under 0.5 s", met=bool(row.met) and ours < 0.5)

        stored = page.request.post(f"{url}/api/lists", data={"text": " ".join(five_letter_words())})
        page.goto(f"{url}/?list={stored.json()['id']}&start=stone&end=water&by=edge")
        page.wait_for_selector("[data-ready]")
        reached_text = page.inner_text(".facts").split(" ·")[0]
        page.evaluate(PLAY, True)  # Untimed, while the script compiler warms up.
        for work, jump in (("One playback step", False), ("A jump to any step", True)):
            seconds = page.evaluate(PLAY, jump)
            slow = percentile(seconds, 0.95)
            yield Row(
                f"{work}, {reached_text}",
                f"median {duration(median(seconds))}",
                f"a frame: {duration(FRAME)}",
                f"95% within {duration(slow)}",
                "two frames",
                slow <= 2 * FRAME,
            )
