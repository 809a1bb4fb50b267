"""Real programs: right ones, and the same with a mistake put in."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import run_webviz

PROGRAMS = Path(__file__).with_name("programs")
ADDS = "ways[other] += ways[word]"
TESTS = "if dist[other] == dist[word] + 1:"
STARTS = "dist[other] = dist[word] + 1\n"
LAB = {
    "first-parent": {TESTS: "if not ways[other]:"},
    "plus-one": {ADDS: "ways[other] += 1"},
    "same-layer": {TESTS: "if dist[other] >= dist[word]:"},
    "elif": {TESTS: "el" + TESTS},
    "stop-early": {ADDS: ADDS + "\n            if other == end: return ways[end]"},
    "stack": {"popleft()": "pop()"},
    "mark-on-dequeue": {
        "    while queue:": "    left = set()\n    while queue:",
        "popleft()": "popleft(); left.add(word)",
        "if other not in dist:": "if other not in left:",
        STARTS: "dist.setdefault(other, dist[word] + 1)\n",
    },
}
TRACES = {"# trace": "print((word, dist[word], ways[word]), file=sys.stderr)"}


def source(changes, name="plain.py"):
    text = (PROGRAMS / name).read_text()
    for old, new in changes.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def command_for(path):
    """Compiles it, if it needs that."""
    if path.suffix == ".py":
        return [sys.executable, "-S", path]
    compiler = {".java": "javac", ".cpp": "g++"}[path.suffix]
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    if path.suffix == ".java":
        subprocess.run(["javac", "-Xlint", "-Werror", path], check=True)
        return ["java", "-cp", path.parent, path.stem]
    flags = ["-O2", "-Wall", "-Werror", "-o", path.with_suffix("")]
    subprocess.run(["g++", *flags, path], check=True)
    return [path.with_suffix("")]


def program(folder, changes, name="plain.py"):
    (folder / name).write_text(source(changes, name))
    return command_for(folder / name)


def printed(command, text):
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=True, timeout=120
    )
    return done.stdout, done.stderr


def check(command, *flags):
    """The time limit is long, so that a busy machine fails no right program."""
    status, output, _ = run_webviz("check", "--json", "--timeout", 120, *flags, "--", *command)
    result = json.loads(output)
    assert status == (0 if result["passed"] else 1)
    return result
