"""Runs a solution as LeetCode does. The arguments are its file and its function's name."""

import importlib
import sys
from pathlib import Path
from typing import Any

_IMPORTED = "string re datetime collections heapq bisect copy math random statistics itertools"
_MODULES = [*_IMPORTED.split(), "functools", "operator", "io", "sys", "json", "typing"]


def main(file: str, name: str) -> None:
    scope: dict[str, Any] = {}
    for module in [*_MODULES, "builtins"]:
        exec(f"from {module} import *", scope)
    scope |= {module: importlib.import_module(module) for module in _MODULES}
    scope |= {"__name__": "solution", "xrange": range}
    sys.setrecursionlimit(100_000)
    items, answers, sys.stdout = iter(sys.stdin.read().split()), sys.stdout, sys.stderr
    exec(compile(Path(file).read_bytes(), file, "exec"), scope)
    holders = [each for each in scope.values() if isinstance(each, type) and hasattr(each, name)]
    for _ in range(int(next(items))):
        start, end = next(items), next(items)
        words = [next(items) for _ in range(int(next(items)))]
        got = (getattr(holders[-1](), name) if holders else scope[name])(start, end, words)
        if name.startswith("find"):
            ladders = [" ".join(ladder) for ladder in got]
            print(len(ladders), *ladders, sep="\n", file=answers)
        else:
            print(got, file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
