"""What each command does. Flask and pyvis load only for those that need them."""

import json
import os
import signal
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from webviz import limits
from webviz.check.contest import read_cases
from webviz.check.problems import Rules
from webviz.errors import InputError, quoted
from webviz.graph.wordgraph import WordGraph
from webviz.library import Library
from webviz.numerals import counted, to_digits
from webviz.parameters import Json, Parameters, seed_in
from webviz.query import Search
from webviz.solve.answers import page_bounds, solve_answer
from webviz.web import DEFAULT_PORT
from webviz.words.reader.encoding import decode
from webviz.words.reader.reading import read_list
from webviz.words.reader.report import Overrides, Report
from webviz.words.reader.shapes.rules import clean_text
from webviz.words.reader.unpack import unpack
from webviz.words.store import Store
from webviz.words.wordlist import WordList

_FLAG = "--{} {}"
_LOOPBACK = "127.0.0.1"


def serve(options: Namespace) -> None:
    from webviz.web import server

    listener = server.listen(options.host, options.port)
    server.serve(listener, options.host, options.data_dir, None if options.no_browser else "/")


def solve(options: Namespace) -> None:
    offset, limit = page_bounds(_parameters(options))
    search = _search(Library(Store(options.data_dir)), options)
    answer = solve_answer(search, offset, limit)
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
        return
    print(search.solution)
    if search.solution.reason:
        print(search.solution.reason.message)
    for ladder in answer["ladders"]:
        print(*ladder)
    if answer.get("cut_short"):
        print("The search for longer ladders reached its work limit, so more may exist.")
    elif search.query.extra and answer["distance"] and _lists_only_shortest(answer, offset):
        print(f"No ladder is up to {counted(search.query.extra, 'step')} longer.")
    elif offset and not answer["ladders"] and limit:
        print("No ladders are left at this --offset.")
    elif answer["truncated"] and limit:
        shown = len(answer["ladders"])
        print(f"{counted(shown, 'ladder')} shown. Go on with --offset {to_digits(offset + shown)}")


def _lists_only_shortest(answer: Json, offset: int) -> bool:
    listed = to_digits(offset + len(answer["ladders"]))
    return bool(answer["ladders"]) and listed == answer["count"] and not answer["truncated"]


def export(options: Namespace) -> None:
    from webviz.export.formats import FORMATS

    path = Path(options.output)
    extension = path.suffix[1:].lower()
    if extension not in FORMATS:
        endings = ", ".join(f".{each}" for each in FORMATS)
        png = " A PNG is saved from the page's Share menu." if extension == "png" else ""
        raise InputError("bad-format", f"OUT must end in one of {endings}.{png}")
    library = Library(Store(options.data_dir))
    made = FORMATS[extension].make(library, _search(library, options), _parameters(options))
    _write(path, made.text.encode())
    print(f"Wrote {path}.", *made.left_out, file=sys.stderr)


def stats(options: Namespace) -> None:
    from webviz.explore.stats import length_in, stats_answer, stats_lines

    library, parameters = Library(Store(options.data_dir)), _parameters(options)
    lexicon = library.lexicon(parameters, _word_list(options, library))
    answer = stats_answer(library, lexicon, length_in(parameters))
    print(
        json.dumps(answer, ensure_ascii=False) if options.json else "\n".join(stats_lines(answer))
    )


def judge(options: Namespace) -> None:
    report = Report()
    text = clean_text(decode(unpack(_read_file(options.file)), report))
    if report.assumed_encoding:
        print(report.assumed_encoding, "If that is wrong, save it as UTF-8.", file=sys.stderr)
    for case in read_cases(text):
        found = WordGraph(case.words).solve(case.start, case.end, options.endpoints)
        print(to_digits(found.count))


def check(options: Namespace) -> int:
    from webviz.check import report
    from webviz.check.checker import Checker

    # As an exit, so that the program under test is ended too.
    for name in {"SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    rules, seed = Rules(options.task, options.endpoints), seed_in(_parameters(options))
    tell = partial(print, end="", file=sys.stderr, flush=True)
    checker = Checker(options.command, rules, seed, options.timeout, tell)
    finding = checker.check()
    path = finding and report.path_of(finding, with_trace=options.open)
    listener = None
    if options.open and path:
        from webviz.web import server

        listener = server.listen(_LOOPBACK, None)
    port = listener.getsockname()[1] if listener else DEFAULT_PORT
    link = f"http://{_LOOPBACK}:{port}{path}" if path else None
    if options.json:
        print(json.dumps(report.as_json(finding, link)), flush=True)
    elif finding:
        print(f"\n{report.as_text(finding, link, opens=options.open)}", flush=True)
    else:
        print(f"All {sum(len(group.problems) for group in checker.groups)} cases passed.")
    if listener:
        with redirect_stdout(sys.stderr):
            server.serve(listener, _LOOPBACK, None, path, status=1)
    return 1 if finding else 0


def assignment(options: Namespace) -> None:
    from webviz.course.assignment import assignment

    folder = Path(options.output)
    files = {
        folder / name: text.encode() for name, text in assignment(_parameters(options)).items()
    }
    for path, content in files.items():
        # A starter that has been filled in is somebody's work.
        if os.path.isfile(path) and _read_file(str(path)) != content:  # noqa: PTH113
            raise InputError("cannot-write", f"{path} exists and differs. Choose another folder.")
    for path, content in files.items():
        _write(path, content, make_folder=True)
    print(
        f"Wrote {len(files)} files to {folder}. Keep {folder / 'teacher'} to yourself.",
        file=sys.stderr,
    )


def lists(options: Namespace) -> None:
    store = Store(options.data_dir)
    if options.remove is not None:
        store.remove(options.remove)
        print(f"Removed {options.remove}. Links to it no longer open.")
        return
    stored = store.catalogue()
    for each in stored:
        name = quoted(each.name, 60) if each.name else ""
        print(f"{each.id}  {each.stored_at[:10]}  {counted(each.word_count, 'word'):>15}  {name}")
    print(f"{counted(len(stored), 'list')} in {store.path}", file=sys.stderr)


def _parameters(options: Namespace) -> Parameters:
    return {name: value for name, value in vars(options).items() if isinstance(value, str)}


def _search(library: Library, options: Namespace) -> Search:
    return library.search(_parameters(options), _word_list(options, library))


def _word_list(options: Namespace, library: Library) -> WordList:
    if options.file is None:
        return library.word_list(_parameters(options))
    reading = read_list(_read_file(options.file), Overrides.of(vars(options)))
    print(*reading.notes(_FLAG), sep="\n", file=sys.stderr)
    return reading.words


def _read_file(name: str) -> bytes:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limits.MAX_UPLOAD_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limits.MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise InputError("cannot-read", f"Cannot read {name}: {error.strerror}.") from error
    return data


def _write(path: Path, content: bytes, *, make_folder: bool = False) -> None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error
