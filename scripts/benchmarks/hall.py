"""A lecture hall: what one browser fetches, and then 300 clients that do the same."""

import asyncio
import json
import os
import time
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from scripts.benchmarks.client import Connection, allow_connections, connect, unpacked
from scripts.benchmarks.common import Row, agree, duration, percentile, server, server_process
from scripts.chromium import find_chromium
from webviz import WordGraph
from webviz.words.bundled import bundled_list

BROWSERS, CONNECTIONS, SECONDS = 300, 6, 30
LINK = "/?start=stone&end=money"
_FEW_FILES = ("sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh")


def rows() -> Iterator[Row]:
    first, second = _two_loads()
    size = sum(size for _, size in first)
    result, target = f"{len(first)} requests", "at most 350 kB"
    yield Row(
        "A first load of stone to money",
        f"{size / 1000:.0f} kB",
        "",
        result,
        target,
        size <= 350_000,
    )
    yield Row("A second load", f"{len(second)} requests", "", "", "at most 3", len(second) <= 3)

    allow_connections(BROWSERS * CONNECTIONS)
    for wrapper, note in [((), ""), (_FEW_FILES, ", under `ulimit -Sn 256`")][
        : 1 + (os.name == "posix")
    ]:
        with server_process(*wrapper) as (url, _):
            slowest = max(asyncio.run(_keep_connections(url)))
        work = f"{BROWSERS} browsers that each keep {CONNECTIONS} connections open{note}"
        yield Row(
            work, f"slowest {duration(slowest)}", "", "no error", "none over 2 s", slowest <= 2
        )

    with server() as url:
        waits = asyncio.run(_open_link(url, [path for path, _ in first]))
    slow, median = percentile(waits, 0.95), f"median {duration(percentile(waits, 0.5))}"
    work = f"{BROWSERS} clients open one Solve link over {SECONDS} s, with all its files"
    yield Row(
        work, median, "", f"no error, 95% within {duration(slow)}", "95% within 2 s", slow <= 2
    )


def _two_loads() -> list[list[tuple[str, int]]]:
    """What Chromium takes from the network, with the bytes of each reply and its headers."""
    with server() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        loads = []
        for _ in range(2):
            page.goto(url + LINK)
            page.wait_for_selector("#graph[data-ready]")
            entries = page.evaluate(
                """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
                .map((entry) => [entry.name, entry.transferSize])"""
            )
            loads.append([(name.removeprefix(url), size) for name, size in entries if size])
            page.goto("about:blank")
    return loads


async def _keep_connections(url: str) -> list[float]:
    """One browser after another, with no pause. None closes a connection until all are served."""
    held, waits = [], []
    for _ in range(BROWSERS):
        began = time.perf_counter()
        mine = await asyncio.gather(*(connect(url) for _ in range(CONNECTIONS)))
        await asyncio.gather(*(each.ask("/api/solve?start=cold&end=warm") for each in mine))
        waits.append(time.perf_counter() - began)
        held += mine
    for connection in held:
        connection.close()
    return waits


async def _open_link(url: str, paths: list[str]) -> list[float]:
    """Each takes the page, then its files six at a time, and then the search."""
    count = WordGraph(bundled_list("common").of_length(5)).solve("stone", "money").count
    (page, *files), held = [path for path in paths if "/api/" not in path], []
    scene = next(path for path in paths if "/scene" in path)
    start = time.perf_counter()

    async def client(number: int) -> float:
        due = start + number * SECONDS / BROWSERS
        await asyncio.sleep(due - time.perf_counter())
        mine, left = await asyncio.gather(*(connect(url) for _ in range(CONNECTIONS))), iter(files)
        held.extend(mine)

        async def take_files(connection: Connection) -> None:
            for path in left:
                await connection.ask(path)

        await mine[0].ask(page)
        await asyncio.gather(*map(take_files, mine))
        agree(json.loads(unpacked(await mine[0].ask(scene)))["count"], str(count), "Python")
        return time.perf_counter() - due

    waits = await asyncio.gather(*map(client, range(BROWSERS)))
    for connection in held:
        connection.close()
    return waits
