"""Heavy work on a server: what it costs, in time and memory, and whom it holds up."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

import psutil

from scripts.benchmarks.common import (
    Row,
    agree,
    duration,
    large_dictionary,
    server,
    server_process,
    timed,
)
from webviz.limits import MAX_EDGES, MB
from webviz.search.faults import FAULTS
from webviz.words.bundled import bundled_list

_BANS = ["cord", "card", "word", "ward", "worm", "corm", "wold", "wald"]
_LEARN_AND_SOLVE = [
    "scene?start=stone&end=money",
    "graph-layout?start=stone&end=money",
    "learn/screen?start=cold&end=warm&at=10.1.reveal",
    "learn/screen?start=cold&end=warm&at=8.2.ask",
    "learn/compare?start=cold&end=warm&right=dfs",
    *(f"learn/bugs?start=cold&end=warm&fault={fault}" for fault in FAULTS),
]


def rows() -> Iterator[Row]:
    yield _small_search_beside_a_map()
    yield from _bug_lab_and_repeats()
    yield from _bans()
    yield _near_limit_graphs()


def _fetch(url: str) -> bytes:
    with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as response:
        return bytes(response.read())


def _ask(url: str, text: str = "") -> dict[str, Any]:
    body = json.dumps({"text": text}).encode() if text else None
    with urlopen(Request(url, body, {"Content-Type": "application/json"})) as response:
        return dict(json.load(response))


def _small_search_beside_a_map() -> Row:
    with server() as url, ThreadPoolExecutor(24) as clients:
        stored = _ask(f"{url}/api/lists", large_dictionary().read_text("utf-8"))["id"]
        large = f"{url}/api/internal/explore/map?list={stored}&moves=change,resize&length=all"
        maps, waits = [clients.submit(_fetch, large) for _ in range(24)], []
        for word in bundled_list("common").of_length(4):
            time.sleep(0.1)
            if any(each.done() for each in maps):
                break
            small = f"{url}/api/internal/scene?start={word}&end=warm"
            waits.append(timed(partial(_fetch, small))[0])
        agree(len({each.result() for each in maps}), 1, "its other clients")
    result = f"the slowest of {len(waits)}: {duration(max(waits))}"
    work = "A small search while 24 clients wait for one large map"
    return Row(
        work, f"median {duration(median(waits))}", "", result, "under 0.5 s", max(waits) < 0.5
    )


def _cpu_for(fault: str) -> float:
    """On a fresh server, so that nothing is cached."""
    with server_process() as (url, pid):
        _fetch(f"{url}/learn")
        before = sum(psutil.Process(pid).cpu_times()[:2])
        _fetch(f"{url}/api/internal/learn/bugs?start=cold&end=warm&fault={fault}")
        return sum(psutil.Process(pid).cpu_times()[:2]) - before


def _bug_lab_and_repeats() -> Iterator[Row]:
    cost, dearest = (median(map(_cpu_for, [fault] * 5)) for fault in ("", "mark-on-dequeue"))
    work = "The bug lab, cold to warm on `common`"
    yield Row(work, f"{duration(cost)} of CPU", "", "", "0.2 s", cost <= 0.2)
    yield Row("The same with `mark-on-dequeue` chosen", f"{duration(dearest)} of CPU", "", "")
    with server() as url:
        asked = (partial(_fetch, f"{url}/api/internal/{path}") for path in _LEARN_AND_SOLVE)
        repeats = [timed(fetch, 11)[0] for fetch in asked]
    result, slowest = f"the slowest of {len(repeats)} requests", max(repeats)
    yield Row(
        "A repeat of a Learn or Solve request",
        duration(slowest),
        "",
        result,
        "10 ms",
        slowest <= 0.01,
    )


def _at_once(urls: list[str], pid: int) -> tuple[int, list[dict[str, Any]]]:
    """The most memory that the server holds meanwhile, and the replies."""
    with ThreadPoolExecutor(len(urls)) as clients:
        replies, peak = [clients.submit(_ask, url) for url in urls], 0
        while not all(reply.done() for reply in replies):
            peak = max(peak, psutil.Process(pid).memory_info().rss)
            time.sleep(0.002)
    return peak, [reply.result() for reply in replies]


def _memory_row(work: str, peak: int) -> Row:
    return Row(work, f"{peak / MB:,.0f} MB", "", "", "under 1 GB", peak < 1000 * MB)


def _bans() -> Iterator[Row]:
    text = large_dictionary().read_text("utf-8")
    query = "/api/solve?start=cold&end=warm&moves=change,resize&list="
    with server() as url:
        stored = _ask(f"{url}/api/lists", text)
        _fetch(f"{url}/api/words?list={stored['id']}")  # So that loading it is not counted.
        build, _ = timed(lambda: _ask(url + query + stored["id"]))
        bans = iter(_BANS)
        ban, _ = timed(lambda: _ask(f"{url}{query}{stored['id']}&ban={next(bans)}"), 7)
    work = f"A ban on {stored['words']:,} words, with `resize`"
    yield Row(
        work,
        duration(ban),
        f"the build: {duration(build)}",
        f"{build / ban:.1f}×",
        "10×",
        build >= 10 * ban,
    )
    with server_process() as (url, pid):
        banning = url + query + _ask(f"{url}/api/lists", text)["id"]
        peak, answers = _at_once([f"{banning}&ban={word}" for word in _BANS], pid)
    for word, answer in zip(_BANS, answers, strict=True):
        agree(any(word in ladder for ladder in answer["ladders"]), False, "the ban")
    yield _memory_row("Eight such bans at once", peak)


def _near_limit_graphs() -> Row:
    """All words of four letters from an alphabet of 22. Each has 84 neighbours."""
    urls = []
    with server_process() as (url, pid):
        for letter in "wxyz":
            words = map("".join, product("abcdefghijklmnopqrstu" + letter, repeat=4))
            stored = _ask(f"{url}/api/lists", "\n".join(words))["id"]
            urls.append(f"{url}/api/solve?start=aaaa&end=bbbb&list={stored}")
        peak, answers = _at_once(urls, pid)
    agree({answer["count"] for answer in answers}, {"24"}, "4!")
    return _memory_row(
        f"Four graphs of {22**4 * 42 / MAX_EDGES:.0%} of the edge limit at once", peak
    )
