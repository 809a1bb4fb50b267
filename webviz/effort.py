"""How work tells whoever runs it that it is large or long. With no watcher, nothing happens.

The server watches, and may raise an exception here to move the work to its queue, or to drop it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from webviz import limits

# It is told what is large, or nothing if the work merely goes on.
Watcher = Callable[[str], None]
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda _: None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def goes_on() -> None:
    """For each round of a loop that may be long."""
    _watcher.get()("")


def on_graph(words: int, edges: int = 0) -> None:
    large = words > limits.MAX_LIGHT_WORDS or edges > limits.MAX_LIGHT_EDGES
    _watcher.get()(f"{words:,} words" if large else "")


def on_bytes(size: int) -> None:
    _watcher.get()("a large file" if size > limits.MAX_LIGHT_UPLOAD_BYTES else "")
