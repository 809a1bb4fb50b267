import io
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.support import ROOT
from webviz import InputError, WordGraph, limits
from webviz.cache import Cache
from webviz.web import turns


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_each_limit_is_documented_with_its_number(name):
    value = getattr(limits, name)
    shown = f"{value // limits.MB:,} MB" if value % limits.MB == 0 else f"{value:,}"
    lines = (ROOT / "docs/word-lists.md").read_text("utf-8").splitlines()
    (row,) = [line for line in lines if f"`{name}`" in line]
    assert f"| {shown}" in row


def test_too_many_edges_are_refused_before_they_are_allocated():
    words = [chr(0x4E00 + i) for i in range(20_000)]
    tracemalloc.start()
    with pytest.raises(InputError, match=r"199,990,000 edges, and the limit is 10,000,000"):
        WordGraph(words)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * limits.MB


def test_an_oversized_upload_is_refused_with_its_number(client):
    body = io.BytesIO(b"a" * (limits.MAX_UPLOAD_BYTES + limits.MB))
    response = client.post("/api/lists", data=body, content_type="multipart/form-data; boundary=x")
    assert (response.status_code, "32 MB" in response.json["error"]["message"]) == (413, True)


def test_the_cache_drops_the_least_recently_used_by_size():
    cache, built = Cache(10), []
    for key in ["aaaa", "bbbb", "aaaa", "cccc", "aaaa", "bbbb", "x" * 11, "aaaa"]:
        assert cache.get(key, lambda key=key: built.append(key) or key, len) == key
        assert cache.used_bytes <= 10
    assert built == ["aaaa", "bbbb", "cccc", "bbbb", "x" * 11]


def test_simultaneous_requests_build_once():
    cache, builds, arrived = Cache(10), [], threading.Semaphore(0)

    def build():
        builds.append(1)
        for _ in range(8):
            assert arrived.acquire(timeout=30)
        return "graph"

    def request(_):
        arrived.release()
        return cache.get("key", build, len)

    with ThreadPoolExecutor(8) as pool:
        assert (set(pool.map(request, range(8))), builds) == ({"graph"}, [1])


def test_a_failed_build_is_not_remembered():
    cache = Cache(10)
    with pytest.raises(ZeroDivisionError):
        cache.get("key", lambda: 1 / 0, len)
    assert cache.get("key", lambda: "ok", len) == "ok"


def test_requests_take_turns_until_one_outstays_its_turn(monkeypatch):
    """The clock is ours, so no real time decides anything."""
    now, began_to_wait, served = [0.0], threading.Event(), threading.Event()
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: now[0]))
    wait = turns._changed.wait
    monkeypatch.setattr(turns._changed, "wait", lambda left: began_to_wait.set() or wait(left))

    def light():
        with turns.in_turn():
            served.set()

    with ThreadPoolExecutor(1) as pool, turns.in_turn():
        pool.submit(light)
        waited = began_to_wait.wait(30) and not served.is_set()
        now[0] = 1.0
        assert (waited, served.wait(30)) == (True, True)
