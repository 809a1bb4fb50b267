"""The map of a whole list, from a server that has not yet built its graph."""

import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from scripts.benchmarks.common import Row, duration, server, timed


def _get(url: str, body: dict[str, str] | None = None) -> dict[str, object]:
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as response:
        return dict(json.load(response))


def _row(name: str, query: str, target: int, text: str = "") -> Row:
    times = []
    for _ in range(3):
        with server() as url:
            stored = f"list={_get(f'{url}/api/lists', {'text': text})['id']}" if text else ""
            address = f"{url}/api/internal/explore/map?{stored}&{query}"
            times.append(timed(partial(_get, address))[0])
    return Row(
        f"The map of {name}",
        duration(median(times)),
        "",
        "",
        f"{target} s",
        median(times) <= target,
    )


def rows() -> Iterator[Row]:
    # Knuth's list is not ours to ship, and the five-letter words of `large` are a few more.
    if path := os.environ.get("WEBVIZ_BENCHMARK_KNUTH"):
        yield _row("Knuth's 5,757 words", "length=5", 2, Path(path).read_text("utf-8"))
    yield _row("the five-letter words of `large`", "list=large&length=5", 2)
    yield _row("`large` with `resize`", "list=large&moves=change,resize", 5)
