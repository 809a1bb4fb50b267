"""Holds a request for news until there is some, in the event loop, where waiting takes no thread.

It only saves work: under another server the request is answered at once, and phones ask again
each second.
"""

import asyncio
import random
from contextlib import suppress

from cachetools import LRUCache

from webviz import limits

# Short enough for a phone to notice a dead link, and varied so that a class does not ask as one.
_HOLD_SECONDS = (4, 8)


class Holding:
    """For use on the event loop only."""

    def __init__(self) -> None:
        self._latest: LRUCache[str, tuple[int, asyncio.Event]] = LRUCache(limits.MAX_CLASSES)

    def tell(self, topic: str, version: int) -> None:
        known, outdated = self._latest.get(topic, (-1, asyncio.Event()))
        if version > known:
            self._latest[topic] = version, asyncio.Event()
            outdated.set()

    async def wait(self, seen: str) -> None:
        """`seen` is a topic and the version that the client has, with a space between."""
        topic, _, version = seen.partition(" ")
        if (latest := self._latest.get(topic)) and str(latest[0]) == version:
            with suppress(TimeoutError):
                await asyncio.wait_for(latest[1].wait(), random.uniform(*_HOLD_SECONDS))
