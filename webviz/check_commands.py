"""`webviz check` and `webviz mark`, the two commands that run a student's code."""

import json
import shlex
import signal
import sys
from argparse import Namespace
from contextlib import closing, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from webviz.check import marks, report
from webviz.check.checker import Checker
from webviz.check.course import Course, Ready
from webviz.check.program import HERE
from webviz.check.sources import LANGUAGES, readings_of
from webviz.check.submissions import submissions_in
from webviz.command_inputs import parameters_of
from webviz.errors import InputError
from webviz.files import refuse_inputs, write_files
from webviz.numerals import counted
from webviz.parameters import seed_in
from webviz.web import DEFAULT_PORT

_LOOPBACK = "127.0.0.1"


def _tell(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def _course_of(options: Namespace) -> Course:
    # As an exit, so that the programs under test are ended too.
    for name in {"SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    seed, skipped = seed_in(parameters_of(options)), options.skip or []
    return Course(options.task, options.endpoints, seed, skipped, options.timeout)


def _ready(options: Namespace, course: Course, work: Path) -> Ready:
    command = options.command[options.command[:1] == ["--"] :]
    files = [name for name in command if Path(name).suffix.lower() in LANGUAGES]
    if not command:
        raise InputError("cannot-run", "Name your program, as in: webviz check solve.py")
    if options.names_a_file and command[1:]:
        raise InputError(
            "cannot-run", "check takes one file. For a class's files, use webviz mark."
        )
    if options.names_a_file:
        return course.ready(readings_of(Path(command[0])), work, HERE, _tell)
    said = shlex.join(command)
    if files[1:]:
        said += f"\nThat runs only {files[0]}, and not {files[1]}."
    return Ready(Checker(command, course.groups(), course.seconds, _tell), said)


def check(options: Namespace) -> int:
    with TemporaryDirectory(prefix="webviz-", ignore_cleanup_errors=True) as work:
        checker, said = _ready(options, _course_of(options), Path(work))
        verdict = checker.check()
    finding, listener = verdict.finding, None
    path = finding and report.path_of(finding, with_trace=options.open)
    if options.open and path:
        from webviz.web import listening, server

        listener = listening.listen(_LOOPBACK, None)
    port = listener.getsockname()[1] if listener else DEFAULT_PORT
    link = f"http://{_LOOPBACK}:{port}{path}" if path else None
    if options.json:
        print(json.dumps(report.as_json(verdict, link, said)), flush=True)
    else:
        passed = f"All {sum(len(group.problems) for group in checker.groups)} cases passed."
        ending = report.as_text(finding, link, opens=options.open) if finding else passed
        print(f"\n{report.of_groups(verdict, said)}\n\n{ending}", flush=True)
    if listener:
        with redirect_stdout(sys.stderr):
            server.serve(listener, _LOOPBACK, None, path, status=1)
    return 1 if finding else 0


def mark(options: Namespace) -> None:
    course, output, origin = (
        _course_of(options),
        Path(options.output),
        f"http://{_LOOPBACK}:{DEFAULT_PORT}",
    )
    if output.suffix.lower() != ".csv":
        raise InputError("bad-format", "OUT must end in .csv.")
    refuse_inputs([output], [options.folder])
    done: dict[str, marks.Row] = {}
    with TemporaryDirectory(prefix="webviz-", ignore_cleanup_errors=True) as work:
        submissions = submissions_in(Path(options.folder), Path(work), output)
        course.groups()
        _tell(
            f"Running {counted(len(submissions), 'submission')} with your rights: this is no "
            "sandbox.\n"
        )
        with closing(marks.rows_of(submissions, course, Path(work))) as coming:
            for row in coming:
                done[row.submission] = row
                rows = [done[name] for name in submissions if name in done]
                # After every row, so that Ctrl+C loses none.
                write_files({output: marks.as_csv(rows, course, origin)})
                name = "".join(char if char.isprintable() else " " for char in row.submission)
                score = "-" if row.score is None else row.score
                _tell(f"{len(done):>4}/{len(submissions)} {score:>4}  {name}  {row.cause}\n")
    _tell(f"Wrote {output}.\n")
    for cause in sorted({row.fault for row in rows if not row.is_judged}):
        print(f"Some have no score. {cause}")
    print(marks.summary(rows, origin))
