"""A real server in this process, whose heavy work goes on only when the test lets it."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn

from webviz import create_app
from webviz.graph import word_rules
from webviz.web.bridge import as_asgi


class Held:
    def __init__(self, monkeypatch):
        self.app, self.release, self.built = create_app(), threading.Event(), []
        self.queues = self.app.extensions["webviz"].queues
        find_edges = word_rules.find_edges

        def held(words, *more):
            if threading.current_thread().name.startswith("heavy"):
                self.built.append(len(words))
                assert self.release.wait(120)
            return find_edges(words, *more)

        monkeypatch.setattr(word_rules, "find_edges", held)

    def until(self, condition):
        """The deadline only ends a failing test."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def until_waiting(self, count):
        self.until(lambda: sum(len(job.clients) for job in [*self.queues._jobs.values()]) == count)


@contextmanager
def held_server(monkeypatch):
    held = Held(monkeypatch)
    config = uvicorn.Config(as_asgi(held.app), lifespan="off", ws="none", log_config=None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        held.url, server = f"http://127.0.0.1:{listener.getsockname()[1]}", uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield held
        finally:
            held.release.set()
            server.should_exit = True
            thread.join()
