"""Short requests take turns.

Threads that all compute pass Python's interpreter lock back and forth at every NumPy call,
which costs more than the work. One at a time, a class is served sooner.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# A turn that lasts longer is a heavy request, and nobody waits behind it.
_LONGEST_TURN_SECONDS = 0.1
_changed = threading.Condition()
_turn_began: list[float] = []


@contextmanager
def in_turn() -> Iterator[None]:
    with _changed:
        while (
            _turn_began and (left := _turn_began[-1] + _LONGEST_TURN_SECONDS - time.monotonic()) > 0
        ):
            _changed.wait(left)
        _turn_began.append(began := time.monotonic())
    try:
        yield
    finally:
        with _changed:
            _turn_began.remove(began)
            _changed.notify()
