"""One bubblewrap sandbox for all the runs of a program, since making one costs as much as a run.

A shell waits inside it. For each line that we send, it runs the program, ends whatever that has
left behind, and sends back the exit status.
"""

import os
import select
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from webviz.check.confinement import Cell
from webviz.check.processes import in_group

# `kill -1` means every process in sight, so the shell first makes sure that it is in the sandbox.
_LOOP = """
[ $$ = 2 ] || exit
orders=/proc/self/fd/$1 replies=/proc/self/fd/$2
shift 2
echo 0 >"$replies"
while read -r _ <"$orders"; do
    "$@"
    status=$?
    kill -9 -1 2>/dev/null
    echo $status >"$replies"
done
"""
_START_SECONDS, _KILLED = 60, -9


class Launcher:
    """While a run lasts, it has the `pid`, `returncode` and `wait` of a `subprocess.Popen`.

    `streams` are the program's input, output and errors. `own_pids` are the sandbox's processes.
    """

    def __init__(self, cell: Cell, folder: Path, closing: ExitStack) -> None:
        """`closing` ends the sandbox."""
        self._cell, self._folder = cell, folder
        self.streams = [closing.enter_context(TemporaryFile(buffering=0)) for _ in range(3)]  # noqa: SIM115
        self._sandbox = closing.enter_context(ExitStack())
        self._is_ready = False
        self.pid = self._orders = self._replies = 0
        self.returncode: int | None = None
        self.own_pids: set[int] = set()

    @contextmanager
    def started(self, command: Sequence[str], settings: Mapping[str, str]) -> Iterator["Launcher"]:
        """The command and its environment must be the same for every run."""
        try:
            if not self._is_ready:
                self._make_sandbox(command, settings)
            self.returncode = None
            with suppress(BrokenPipeError):  # Then `wait` finds that the shell has gone.
                os.write(self._orders, b"\n")
            yield self
        finally:
            if self.returncode in (None, _KILLED):
                self.returncode, self._is_ready = _KILLED, False
                self._sandbox.close()

    def _make_sandbox(self, command: Sequence[str], settings: Mapping[str, str]) -> None:
        (orders, self._orders), (self._replies, replies) = os.pipe(), os.pipe()
        for ours in (self._orders, self._replies):
            self._sandbox.callback(os.close, ours)
        shell = ["/bin/sh", "-c", _LOOP, "sh", str(orders), str(replies), *command]
        streams = dict(zip(("stdin", "stdout", "stderr"), self.streams, strict=True))
        whole = self._cell.confining(shell, self._folder)
        try:
            sandbox = in_group(whole, env=settings, pass_fds=(orders, replies), **streams)
            self.pid = self._sandbox.enter_context(sandbox).pid
        finally:
            os.close(orders)
            os.close(replies)
        with suppress(subprocess.TimeoutExpired):
            self._is_ready = self.wait(_START_SECONDS) == 0
        if not self._is_ready:
            raise OSError(0, "its sandbox did not start")
        descendants = psutil.Process(self.pid).children(recursive=True)
        self.own_pids = {self.pid, *(each.pid for each in descendants)}

    def wait(self, timeout: float) -> int:
        watcher = select.poll()
        watcher.register(self._replies, select.POLLIN)
        if not watcher.poll(1000 * timeout):
            raise subprocess.TimeoutExpired("the program", timeout)
        reply = os.read(self._replies, 16).strip()
        self.returncode = int(reply) if reply.isdigit() else _KILLED
        return self.returncode
