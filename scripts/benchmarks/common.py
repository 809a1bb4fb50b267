"""Timing, the word list and the server that the parts share."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from scripts.chromium import install_debian_packages

T = TypeVar("T")


class Row(NamedTuple):
    work: str
    ours: str
    against: str
    result: str
    target: str = ""
    met: bool | None = None


def timed(work: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """The median of the seconds that it takes, and its result."""
    seconds = []
    for _ in range(repeats):
        began = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - began)
    return median(seconds), result


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def race(work: str, ours: float, peer: str, theirs: float, target: int | None = None) -> Row:
    row = Row(work, duration(ours), f"{peer}: {duration(theirs)}", f"{theirs / ours:.1f}×")
    return row._replace(target=f"{target}×", met=theirs / ours >= target) if target else row


def agree(ours: object, theirs: object, peer: str) -> None:
    if ours != theirs:
        raise SystemExit(f"webviz and {peer} disagree: {ours!r:.200} against {theirs!r:.200}")


def large_dictionary() -> Path:
    path = Path(os.environ.get("WEBVIZ_BENCHMARK_WORDS", "/usr/share/dict/american-english-insane"))
    if not path.exists():
        install_debian_packages("wamerican-insane")
    if not path.exists():
        raise SystemExit("Install Debian's wamerican-insane, or set WEBVIZ_BENCHMARK_WORDS.")
    return path


def five_letter_words() -> list[str]:
    return re.findall(r"(?m)^[a-z]{5}$", large_dictionary().read_text("utf-8"))


def bucket_edges(words: Sequence[str]) -> list[tuple[int, int]]:
    """The usual way to build a word graph in Python."""
    buckets = defaultdict(list)
    for number, word in enumerate(words):
        for place in range(len(word)):
            buckets[word[:place] + "_" + word[place + 1 :]].append(number)
    return [pair for bucket in buckets.values() for pair in combinations(bucket, 2)]


class Server(NamedTuple):
    url: str
    pid: int


@contextmanager
def server_process(*wrapper: str) -> Iterator[Server]:
    """`wrapper` is a command that ends by running its arguments."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--no-browser", "--port", "0", "--data-dir", folder]
        command = [*wrapper, sys.executable, "-m", "webviz", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                yield Server(process.stdout.readline().split()[-1].rstrip("/"), process.pid)
            finally:
                process.terminate()


@contextmanager
def server() -> Iterator[str]:
    with server_process() as started:
        yield started.url
