"""A cache bounded by size, in which simultaneous requests for one thing build it once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Cache:
    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._lock = threading.Lock()
        self._held: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._building: dict[Hashable, Future[Any]] = {}
        self.used_bytes = 0

    def get(self, key: Hashable, build: Callable[[], T], size: Callable[[T], int]) -> T:
        with self._lock:
            if key in self._held:
                self._held.move_to_end(key)
                return cast(T, self._held[key][0])
            ours: Future[T] = Future()
            future: Future[T] = self._building.setdefault(key, ours)
        if future is ours:
            try:
                value = build()
                self._keep(key, value, size(value))
                ours.set_result(value)
            except BaseException as error:  # Whoever waits must hear of it too.
                ours.set_exception(error)
            finally:
                with self._lock:
                    del self._building[key]
        return future.result()

    def _keep(self, key: Hashable, value: object, size: int) -> None:
        if size > self._max_bytes:
            return
        with self._lock:
            self._held[key] = (value, size)
            self.used_bytes += size
            while self.used_bytes > self._max_bytes:
                self.used_bytes -= self._held.popitem(last=False)[1][1]
