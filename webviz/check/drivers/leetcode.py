"""Calls a function as LeetCode does. The arguments are its file and its name."""

import importlib
import sys
import traceback
from collections import deque
from collections.abc import Iterable
from numbers import Real
from pathlib import Path
from typing import Any

_IMPORTED = "string re datetime collections heapq bisect copy math random statistics itertools"
_MODULES = [*_IMPORTED.split(), "functools", "operator", "io", "sys", "json", "typing"]


def lines_of(got: object, *, are_ladders_wanted: bool) -> list[str]:
    if not are_ladders_wanted and isinstance(got, Real):
        return [str(got)]
    if are_ladders_wanted and isinstance(got, Iterable):
        got = list(got)
        if all(ladder and isinstance(ladder, list | tuple | deque) for ladder in got):
            return [str(len(got)), *(" ".join(map(str, ladder)) for ladder in got)]
    return [f"The function returned {got!r}"]


def main(file: str, name: str) -> None:
    scope: dict[str, Any] = {}
    for module in [*_MODULES, "builtins"]:
        exec(f"from {module} import *", scope)
    scope |= {module: importlib.import_module(module) for module in _MODULES}
    scope |= {"__name__": "solution", "xrange": range}
    sys.path.insert(0, str(Path(file).parent))
    sys.setrecursionlimit(100_000)
    items, answers, sys.stdout = iter(sys.stdin.read().split()), sys.stdout, sys.stderr
    exec(compile(Path(file).read_bytes(), file, "exec"), scope)
    holders = [each for each in scope.values() if isinstance(each, type) and hasattr(each, name)]
    for _ in range(int(next(items))):
        start, end = next(items), next(items)
        words = [next(items) for _ in range(int(next(items)))]
        got = (getattr(holders[-1](), name) if holders else scope[name])(start, end, words)
        print(*lines_of(got, are_ladders_wanted=name.startswith("find")), sep="\n", file=answers)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except Exception as error:
        frames = error.__traceback__
        while (
            frames and frames.tb_frame.f_code.co_filename == __file__
        ):  # Ours mean nothing to them.
            frames = frames.tb_next
        traceback.print_exception(error.with_traceback(frames))
        sys.exit(1)
