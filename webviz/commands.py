"""What each command does. Flask and pyvis load only for those that need them."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from webviz import limits
from webviz.answers import page_bounds, solve_answer
from webviz.errors import InputError, upload_too_large
from webviz.graph.wordgraph import WordGraph
from webviz.numerals import counted, to_digits
from webviz.query import Library, Parameters, Search
from webviz.words.contest import read_cases
from webviz.words.reader import decode, read_list
from webviz.words.store import Store
from webviz.words.wordlist import WordList


def serve(options: Namespace) -> None:
    from webviz.web import server

    server.serve(options.host, options.port, options.data_dir, open_browser=not options.no_browser)


def solve(options: Namespace) -> None:
    offset, limit = page_bounds(_parameters(options))
    search = _search(options)
    answer = solve_answer(search, offset, limit)
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
        return
    print(search.solution)
    if search.solution.reason:
        print(search.solution.reason.message)
    for ladder in answer["ladders"]:
        print(*ladder)
    if answer["truncated"]:
        shown = len(answer["ladders"])
        print(f"{counted(shown, 'ladder')} shown. Go on with --offset {to_digits(offset + shown)}")


def judge(options: Namespace) -> None:
    for case in read_cases(decode(_read_file(options.file))):
        found = WordGraph(case.words).solve(case.start, case.end, options.endpoints)
        print(to_digits(found.count))


def _parameters(options: Namespace) -> Parameters:
    return {name: value for name, value in vars(options).items() if isinstance(value, str)}


def _search(options: Namespace) -> Search:
    library = Library(Store(options.data_dir))
    return library.search(library.query(_parameters(options), _word_list(options, library)))


def _word_list(options: Namespace, library: Library) -> WordList:
    if options.file is None:
        return library.word_list(_parameters(options))
    reading = read_list(_read_file(options.file))
    for note in reading.notes:
        print(note, file=sys.stderr)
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
    if len(data) > limits.MAX_UPLOAD_BYTES:
        raise upload_too_large()
    return data
