"""A live class: a projector and its phones, which make the requests that their pages make."""

import asyncio
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from scripts.benchmarks.client import Connection, allow_connections, connect, unpacked
from scripts.benchmarks.common import Row, agree, duration, percentile, server

SIZES, THINKING_SECONDS = (300, 1_000), 3
QUERY = {"start": "fool", "end": "sage"}
QUESTIONS = ["2.1", "4.4", "5.1", "6.1", "7.1", "10.1"]
# The pauses of `join/main.js` and `learn/teacher.js`.
_AFTER_NEWS, _STILL_HERE, _BETWEEN_TALLIES = 0.1, 8, 0.5
_GIVE_UP_SECONDS = 60


def rows() -> Iterator[Row]:
    allow_connections(3 * max(SIZES))
    for size in SIZES:
        with server() as url:
            asyncio.run((ours := Lesson(url, size)).teach())
        for counted, cast in ours.spreads:
            agree(counted, cast, "the phones")
        bare = _beside_a_bare_server(ours)
        seen, least = (percentile(each.to_see, 0.95) for each in (ours, bare))
        yield Row(
            f"A live class of {size:,} phones: 95% have a new question",
            duration(seen),
            f"bare uvicorn: {duration(least)}",
            f"{seen / least:.1f}×",
            "at most 2×",
            seen <= 2 * least,
        )
        median, least = (percentile(each.to_count, 0.5) for each in (ours, bare))
        yield Row(
            "The same class: from a vote to the projector",
            f"median {duration(median)}, slowest {duration(max(ours.to_count))}",
            f"bare uvicorn: median {duration(least)}",
            f"{median / least:.1f}×, none of {len(ours.to_count):,} lost",
            "at most 2×, none lost",
            median <= 2 * least,
        )


def _beside_a_bare_server(ours: "Lesson") -> "Lesson":
    with tempfile.TemporaryDirectory() as folder:
        for version, (head, body) in ours.news.items():
            Path(folder, str(version)).write_bytes(head.encode() + body)
        command = [sys.executable, "-m", "scripts.benchmarks.bare_class", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                asyncio.run((bare := Lesson(process.stdout.readline().strip(), ours.size)).teach())
            finally:
                process.kill()
    sent = [[body for _, body in each.news.values()] for each in (ours, bare)]
    agree(sent[0], sent[1], "the bare server")
    return bare


def _version(link: Connection) -> int:
    return int(re.findall(r"(?i)x-version: \w+ (\d+)", link.head)[0])


class Lesson:
    def __init__(self, url: str, size: int) -> None:
        self.url, self.size, self.code, self.cookie = url, size, "", ""
        self.random = random.Random(1)
        self.version, self.last_version, self.question = 1, 0, 0
        self.asked_at: dict[int, float] = {}
        self.news: dict[int, tuple[str, bytes]] = {}
        self.votes: list[tuple[float, str]] = []
        self.spreads: list[tuple[object, object]] = []
        self.to_see: list[float] = []
        self.to_count: list[float] = []

    def path(self, route: str, **asked: object) -> str:
        return f"/api/internal/class/{route}?{urlencode({'code': self.code, **asked})}"

    async def call(self, cookie: str, route: str, form: str | None = "", **asked: object) -> Any:  # noqa: ANN401
        """On a new connection, since the server closes those that are idle."""
        link = await connect(self.url)
        link.cookie, kind = cookie, {"Content-Type": "application/x-www-form-urlencoded"}
        reply = json.loads(unpacked(await link.ask(self.path(route, **asked), form, **kind)))
        link.close()
        return {**reply, "cookie": link.cookie}

    async def order(self, route: str, at: str) -> Any:  # noqa: ANN401
        form = urlencode({**QUERY, "at": at, "seen": self.version})
        self.version += route == "move"
        return await self.call(self.cookie, route, form)

    async def teach(self) -> None:
        started = await self.order("start", "1")
        self.code, self.cookie = started["code"], started["cookie"]
        async with asyncio.TaskGroup() as phones:
            for _ in range(self.size):
                phones.create_task(self.follow(phones))
                await asyncio.sleep(_STILL_HERE / self.size)
            for beat in QUESTIONS:
                await asyncio.wait_for(self.ask(beat), _GIVE_UP_SECONDS)
            self.last_version = self.version + 1
            await self.call(self.cookie, "end")

    async def ask(self, beat: str) -> None:
        await self.order("move", f"{beat}.teach")
        await asyncio.sleep(_BETWEEN_TALLIES)
        await self.order("prepare", f"{beat}.ask")
        await asyncio.sleep(THINKING_SECONDS)
        self.votes, shown, self.question = [], 0, self.question + 1
        self.asked_at[self.version + 1] = time.perf_counter()
        await self.order("move", f"{beat}.ask")
        while shown < self.size:
            await asyncio.sleep(_BETWEEN_TALLIES)
            count = (await self.call(self.cookie, "tally", None))["answers"]
            self.to_count += [time.perf_counter() - cast for cast, _ in self.votes[shown:count]]
            shown = count
        told = (await self.order("move", f"{beat}.reveal"))["round"]["rows"]
        counted = {row["key"]: row["votes"][0] for row in told if row["votes"][0]}
        self.spreads.append((counted, Counter(answer for _, answer in self.votes)))
        await asyncio.sleep(2 * _BETWEEN_TALLIES)

    async def follow(self, phones: asyncio.TaskGroup) -> None:
        cookie, link, seen = (await self.call("", "join"))["cookie"], await connect(self.url), 0
        calling = phones.create_task(self.say_here(cookie))
        while not 0 < self.last_version <= seen:
            began = time.perf_counter()
            # Reading its copy of the news is a phone's own work, and not for these two cores.
            body = await link.ask(self.path("follow"), None, **{"X-Seen": f"{self.code} {seen}"})
            if body != b"{}":
                seen = _version(link)
                self.news.setdefault(seen, (link.head, body))
                if seen in self.asked_at:
                    self.to_see.append(time.perf_counter() - self.asked_at[seen])
                    phones.create_task(self.vote(cookie))
            await asyncio.sleep(began + _AFTER_NEWS - time.perf_counter())
        link.close()
        calling.cancel()

    async def say_here(self, cookie: str) -> None:
        while True:
            await asyncio.sleep(_STILL_HERE)
            await self.call(cookie, "join")

    async def vote(self, cookie: str) -> None:
        await asyncio.sleep(self.random.uniform(0, THINKING_SECONDS))
        answer = self.random.choice("012")
        self.votes.append((time.perf_counter(), answer))
        await self.call(cookie, "vote", question=self.question, round=1, answer=answer)
