"""Run webviz and its peers on the same work, check that they agree, and print the table.

Name parts to run only those:
engine, graphs, page, maps, editing, coding, site, scale, hall, classroom, heavy, marking,
files, documents.
"""

import os
import platform
import sys

from scripts.benchmarks import (
    classroom,
    coding,
    documents,
    editing,
    engine,
    files,
    graphs,
    hall,
    heavy,
    maps,
    marking,
    page,
    scale,
    site,
)

PARTS = {
    "engine": engine.rows,
    "graphs": graphs.rows,
    "page": page.rows,
    "maps": maps.rows,
    "editing": editing.rows,
    "coding": coding.rows,
    "site": site.rows,
    "scale": scale.rows,
    "hall": hall.rows,
    "classroom": classroom.rows,
    "heavy": heavy.rows,
    "files": files.rows,
    "documents": documents.rows,
    "marking": marking.rows,
}


def main(*names: str) -> None:
    if not set(names) <= set(PARTS):
        raise SystemExit(__doc__)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n")
    print("| Work | webviz | Against | Result | Target |\n|---|---|---|---|---|")
    missed = []
    for name in names or PARTS:
        for row in PARTS[name]():
            print(row.as_markdown(), flush=True)
            if row.met is False:
                missed.append(row.work)
    if missed:
        print(f"\nMissed targets: {'; '.join(missed)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
