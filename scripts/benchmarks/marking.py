"""Marking a class, against the time that its programs' own runs take."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from scripts.benchmarks.common import Row, agree, race, timed
from webviz.check import marks, program
from webviz.check.course import Course
from webviz.check.problems import SECONDS
from webviz.check.submissions import submissions_in
from webviz.course.assignment import assignment

SUBMISSIONS = 60
MISTAKES = [
    ("+= ways[word]", "+= 1"),
    ("== dist[word] + 1", "> dist[word] - 1"),
    ("popleft()", "pop()"),
    ("+= ways[word]", "= ways[word]"),
    ("return ways[end]", "return ways[end] or -1"),
    ("range(len(word))", "range(1, len(word))"),
]


def rows() -> Iterator[Row]:
    right, runs, run = assignment({})["teacher/solution.py"], [], program.run

    with tempfile.TemporaryDirectory() as folder:
        (handed_in := Path(folder, "class")).mkdir()
        for number in range(SUBMISSIONS):
            wrong = right.replace(*MISTAKES[number // 2 % len(MISTAKES)])
            (handed_in / f"{number}.py").write_text(wrong if number % 2 else right)

        def noted(
            command: Sequence[str], text: str, seconds: float, place: program.Place
        ) -> program.Run:
            runs.append(([command[0], str(handed_in / Path(command[1]).name)], text.encode()))
            return run(command, text, seconds, place)

        def mark() -> list[marks.Row]:
            submissions = submissions_in(handed_in, Path(folder), Path("marks.csv"))
            return list(
                marks.rows_of(submissions, Course(None, None, 1, [], SECONDS), Path(folder))
            )

        def run_again() -> None:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(
                    pool.map(
                        lambda each: subprocess.run(each[0], input=each[1], capture_output=True),
                        runs,
                    )
                )

        with mock.patch.object(program, "run", noted):
            ours, marked = timed(mark)
        theirs, _ = timed(run_again)
    agree(sum(row.score == 100 for row in marked), SUBMISSIONS // 2, "the number of right programs")
    row = race(
        f"Marking {SUBMISSIONS} Python programs, half of them wrong",
        ours,
        f"their {len(runs):,} runs alone",
        theirs,
    )
    yield row._replace(
        result=f"{ours / theirs:.2f}× their time", target="at most 1.3×", met=ours <= 1.3 * theirs
    )
