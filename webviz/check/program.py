"""Runs a student's command on one input: with no shell, and leaving no process behind."""

import errno
import os
import subprocess
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from time import monotonic
from typing import IO, NamedTuple

import psutil

from webviz import limits
from webviz.check.confinement import Cell
from webviz.check.launcher import Launcher
from webviz.check.processes import started
from webviz.errors import InputError, quoted

_LOOK_EVERY_SECONDS, _MEASURE_EVERY_SECONDS = 0.02, 0.2
# Less work than this in a whole time limit is waiting.
_IDLE_SECONDS = 0.05
# However busy the machine, a run ends after this many time limits by the clock.
_MOST_LIMITS = 30


class Place(NamedTuple):
    """The folder to run in, what another thread sets to end the run, and what confines it."""

    folder: Path | None = None
    stop: Event | None = None
    cell: Cell | None = None
    launcher: Launcher | None = None


HERE = Place()
_Process = subprocess.Popen[bytes] | Launcher


class Run(NamedTuple):
    """`ending` is "exit", "hang", "flood" or "memory". `seconds` are the processor's."""

    ending: str
    status: int
    output: str
    errors: str
    seconds: float


def run(command: Sequence[str], text: str, seconds: float, place: Place = HERE) -> Run:
    cell = place.cell
    with _streams(place) as (given, output, errors):
        given.write(text.encode())
        given.seek(0)
        try:
            with _started(command, place, stdin=given, stdout=output, stderr=errors) as process:
                ending, used = _watch(process, seconds, (output, errors), place.stop)
        except OSError as error:
            message = f"Cannot run {quoted(command[0], 200)}: {_cause(command[0], error)}"
            raise InputError("cannot-run", message) from error
        status, said = process.returncode or 0, _text(errors)
        if cell:
            status, said = cell.status_of(status), cell.without_its_path(said)
        return Run(ending, status, _text(output), said, used)


@contextmanager
def _streams(place: Place) -> Iterator[Sequence[IO[bytes]]]:
    """Empty files, and not pipes, so that neither side can block the other."""
    if place.launcher:
        for stream in place.launcher.streams:
            stream.seek(0)
            stream.truncate()
        yield place.launcher.streams
    else:
        with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
            yield given, output, errors


def _started(
    command: Sequence[str], place: Place, **streams: IO[bytes]
) -> AbstractContextManager[_Process]:
    cell = place.cell
    # So that Python's sets have one order, and a check can be repeated.
    settings = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    settings |= cell.environment() if cell else os.environ
    if place.launcher:
        return place.launcher.started(command, settings)
    whole = cell.confining(command, place.folder or cell.folder) if cell else command
    return started(whole, env=settings, cwd=place.folder, **streams)


def _cause(name: str, error: OSError) -> str:
    if not error.errno:
        return f"{error.strerror}."
    if os.path.isfile(name):  # noqa: PTH113
        if error.errno == errno.ENOENT and os.access(name, os.X_OK) and Path(name).name == name:
            return f"a program in this folder is called ./{name}."
        return "it is not a program. Compile it, or name what runs it first, as in: python solve.py"
    if error.errno != errno.ENOENT:
        return f"{error.strerror}."
    no_shell = " No shell is used, so leave out the quotes around the command." * (" " in name)
    return f"there is no such command.{no_shell}"


def _watch(
    process: _Process, seconds: float, files: Sequence[IO[bytes]], stop: Event | None
) -> tuple[str, float]:
    """The limit is on the processor's time, so that a busy machine makes no program slow."""
    began = measured = worked_at = monotonic()
    used = worked = memory = 0.0
    not_its_own = process.own_pids if isinstance(process, Launcher) else ()
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_LOOK_EVERY_SECONDS)
        if stop and stop.is_set():
            raise KeyboardInterrupt
        if any(os.fstat(file.fileno()).st_size > limits.MAX_PROGRAM_OUTPUT_BYTES for file in files):
            return "flood", used
        if process.returncode is not None:
            return "exit", max(used, min(monotonic() - began, _MEASURE_EVERY_SECONDS))
        if (now := monotonic()) > measured + _MEASURE_EVERY_SECONDS:
            (used, memory), measured = _usage(process.pid, not_its_own), now
        if used > worked + _IDLE_SECONDS:
            worked, worked_at = used, now
        if memory > limits.MAX_PROGRAM_MEMORY_BYTES:
            return "memory", used
        if max(used, now - worked_at, (now - began) / _MOST_LIMITS) > seconds:
            return "hang", seconds


def _usage(pid: int, left_out: Collection[int]) -> tuple[float, float]:
    """Seconds and bytes, with those of its children."""
    seconds = memory = 0.0
    with suppress(psutil.Error):
        family = [parent := psutil.Process(pid), *parent.children(recursive=True)]
        for each in (each for each in family if each.pid not in left_out):
            with suppress(psutil.Error):
                seconds, memory = (
                    seconds + sum(each.cpu_times()[:4]),
                    memory + each.memory_info().rss,
                )
    return seconds, memory


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(limits.MAX_PROGRAM_OUTPUT_BYTES).decode("utf-8-sig", "replace")
