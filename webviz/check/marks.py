"""`webviz mark`: every submission of a class is checked, and has a row of marks."""

import csv
import io
import os
import shutil
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event
from typing import NamedTuple

from webviz.check import report
from webviz.check.cases import GROUPS
from webviz.check.checker import Finding
from webviz.check.course import Course
from webviz.check.program import Place
from webviz.check.submissions import sources_in
from webviz.errors import InputError
from webviz.names import as_cell
from webviz.numerals import counted
from webviz.search.faults import FAULTS

_MOST_CAUSES = 8
# A program that always prints 0 passes these.
_FREE = {"no-ladder", "lone-start", "end-unlisted", "start-unlisted"}
_NOT_RUN = {"does-not-compile": "Does not compile", "no-program": "Is not a program"}


class Row(NamedTuple):
    """`cause` is the same for those who made the same mistake. `path` leads to a failing case."""

    submission: str
    results: Mapping[str, str]
    cause: str = ""
    fault: str = ""
    path: str = ""
    # False if the trouble is with this computer, and not with the submission.
    is_judged: bool = True

    @property
    def score(self) -> int | None:
        """The share of its groups that it passed."""
        passed = {name for name, result in self.results.items() if result == "pass"}
        if not self.is_judged:
            return None
        return round(100 * len(passed) / len(self.results)) if passed - _FREE else 0


def rows_of(
    submissions: Mapping[str, Path], course: Course, work: Path
) -> Generator[Row, None, None]:
    """As each is done. When the iterator is closed, the programs that still run are ended."""
    stop = Event()
    # One more than the cores, to fill the moments between two runs.
    with ThreadPoolExecutor((os.cpu_count() or 1) + 1) as pool:
        jobs = [
            pool.submit(_row_of, name, path, course, work / str(number), stop)
            for number, (name, path) in enumerate(submissions.items())
        ]
        try:
            yield from (job.result() for job in as_completed(jobs))
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _row_of(name: str, submission: Path, course: Course, work: Path, stop: Event) -> Row:
    try:
        sources = sources_in(submission, work / "copy")
        place = Place(sources[0].path.parent, stop)
        results, finding = course.ready(sources, work, place).checker.check()
    except (InputError, OSError) as error:
        code = error.code if isinstance(error, InputError) else ""
        said = str(error).replace(str(work / "copy") + os.sep, "").split("\n")
        complaint = next((line for line in said[1:] if "error" in line.lower()), "".join(said[1:2]))
        cause = _NOT_RUN.get(code, "Could not be checked")
        return Row(name, {}, cause, f"{said[0]} {complaint}".strip(), "", code != "no-compiler")
    except Exception as error:  # Our own fault must not cost a class its marks either.
        return Row(name, {}, "Could not be checked", f"webviz failed: {error!r}", is_judged=False)
    finally:
        shutil.rmtree(work, ignore_errors=True)
    if not finding:
        return Row(name, results)
    return Row(name, results, *_cause_of(finding), report.path_of(finding, with_trace=False) or "")


def _cause_of(finding: Finding) -> tuple[str, str]:
    if finding.faults:
        return finding.faults[0], finding.faults[0]
    attempt, group = finding.attempt, finding.group
    how = {"wrong": "Is wrong", "crash": "Crashes", "hang": "Does not finish", "flood": "Floods"}
    cause = f"{how.get(attempt.failure, 'Prints other lines')} in {group.name} ({group.title})"
    return cause, f"{group.name}: {attempt.message} {finding.hint}".strip()


def as_csv(rows: Sequence[Row], course: Course, origin: str) -> str:
    """The byte order mark keeps accents whole in Excel."""
    tried = {
        *(group.name for group in course.groups()),
        *(name for row in rows for name in row.results),
    }
    groups, file = [name for name in GROUPS if name in tried], io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["submission", "score", *groups, "fault", "link"])
    for row in rows:
        results = (row.results.get(name, "") for name in groups)
        writer.writerow(
            [
                as_cell(row.submission),
                row.score,
                *results,
                as_cell(row.fault),
                row.path and origin + row.path,
            ]
        )
    return f"\ufeff{file.getvalue()}"


def summary(rows: Sequence[Row], origin: str) -> str:
    right = sum(row.score == 100 for row in rows)
    lines = [f"Of {counted(len(rows), 'submission')}, {right} passed every case."]
    causes = Counter(row.cause for row in rows if row.cause).most_common(_MOST_CAUSES)
    lines += ["", "The commonest faults:"] * bool(causes)
    for cause, count in causes:
        path = min(
            (row.path for row in rows if row.cause == cause and row.path), key=len, default=""
        )
        if cause in FAULTS:
            cause, path = f"{FAULTS[cause].title} ({cause})", f"/learn?activity=bugs&fault={cause}"
        lines += [f"{count:>4}  {cause}", *[f"      {origin}{path}"] * bool(path)]
    return "\n".join([*lines, *["", "Start webviz to open the links."] * bool(causes)])
