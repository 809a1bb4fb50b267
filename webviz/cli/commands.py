"""What each command does, except those under `make`, which are in `make_commands.py`.

Flask and pyvis are slow to load, so a command that needs them imports them only as it runs.
"""

import json
from argparse import Namespace
from collections import Counter
from pathlib import Path

from webviz.check.contest import read_cases
from webviz.cli.inputs import parameters_of, read_inputs
from webviz.cli.outputs import extension_of, remark
from webviz.errors import quoted
from webviz.explore.stats import stats as figures_of
from webviz.explore.stats import stats_lines
from webviz.files import read_file, write_files
from webviz.graph.order import order_sentence
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.library.search import Search
from webviz.library.store import Store
from webviz.public import WordGraph
from webviz.reading.encoding import decode
from webviz.reading.report import Report
from webviz.reading.text import clean_text
from webviz.reading.unpack import unpack
from webviz.solve.answers import page_bounds, solve_answer
from webviz.solve.table import HEADINGS, cells_of, search_without_end, table_answer
from webviz.text.names import joined
from webviz.text.numerals import counted, to_digits

# What the size of each kind of stored thing counts.
_UNIT_OF_SIZE = {"list": "word", "graph": "node", "lesson": "part"}
# A stored thing's name is cut to this, so that its row fits on a line.
_LONGEST_SHOWN_NAME = 60


def serve(options: Namespace) -> None:
    from webviz.web import listening, server

    listener = listening.listen(options.host, options.port)
    page_to_open = None if options.no_browser else "/"
    server.serve(listener, options.host, options.data_dir, page_to_open)


def solve(options: Namespace) -> None:
    offset, limit = page_bounds(parameters_of(options))
    library, parameters = read_inputs(options)
    search = library.search(parameters)
    answer = solve_answer(search, offset, limit)
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
        return
    print(search.headline)
    if search.solution.reason:
        print(search.solution.reason.message)
    elif "familiar" in answer:
        print(_line_on_familiar_words(answer["familiar"], answer["count"]))
    for ladder in answer["ladders"]:
        print(joined(ladder))
    if last_line := _line_on_what_is_left(search, answer, offset, limit):
        print(last_line)


def _line_on_familiar_words(familiar: Json, total: str) -> str:
    if familiar["count"] != "0":
        return f"Familiar words alone make {familiar['count']} of the {total}."
    if not familiar["ladder"]:
        return "Familiar words alone make no ladder."
    steps = counted(familiar["distance"], "step")
    return f"Familiar words alone need {steps}: {' '.join(familiar['ladder'])}"


def _line_on_what_is_left(search: Search, answer: Json, offset: int, limit: int) -> str:
    """Says whether there are more ladders than were printed, where that is not plain to see."""
    ladder = search.nouns.path
    extra = search.query.extra
    shown = len(answer["ladders"])
    next_offset = to_digits(offset + shown)
    if answer.get("cut_short"):
        return f"The search for longer {ladder}s reached its work limit, so more may exist."
    ends_with_the_shortest = shown and next_offset == answer["count"] and not answer["truncated"]
    if extra and answer["distance"] and ends_with_the_shortest:
        return f"No {ladder} is up to {counted(extra, 'step')} longer."
    if limit == 0:
        return ""
    if offset and not shown:
        return f"No {ladder}s are left at this --offset."
    if answer["truncated"]:
        return f"{counted(shown, ladder)} shown. Go on with --offset {next_offset}"
    return ""


def search(options: Namespace) -> None:
    offset, limit = page_bounds(parameters_of(options))
    library, parameters = read_inputs(options)
    from_start = search_without_end(library, parameters)
    answer = table_answer(from_start, offset, limit)
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
        return
    print(from_start.headline)
    print(order_sentence(from_start.graph))
    rows = answer["rows"]
    _print_in_columns([[from_start.nouns.node, *HEADINGS], *map(cells_of, rows)])
    if answer["truncated"] and rows:
        print(f"{counted(len(rows), 'row')} shown. Go on with --offset {offset + len(rows)}")


def _print_in_columns(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def export(options: Namespace) -> None:
    from webviz.export.formats import FORMATS
    from webviz.solve.view import view_of

    path = Path(options.output)
    advice = "A PNG is saved from the page's Share menu." if path.suffix.lower() == ".png" else ""
    extension = extension_of(path, FORMATS, advice)
    library, parameters = read_inputs(options, [path])
    view = view_of(library.search(parameters, needs_end=False), parameters)
    exported = FORMATS[extension].make(library, view, parameters)
    write_files({path: exported.text})
    remark(f"Wrote {path}.", *exported.left_out)


def stats(options: Namespace) -> None:
    outputs = [Path(options.output)] if options.output else []
    library, parameters = read_inputs(options, outputs)
    lexicon = library.lexicon(parameters)
    if options.output:
        # The file is titled after the one that was read. Standard input, "-", gives no title.
        name = Path(options.file or options.graph or "").stem.strip("-")
        _write_whole_graph(library, {"length": "all", "name": name, **parameters}, outputs[0])
    answer = figures_of(library, parameters)
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
    else:
        print("\n".join(stats_lines(answer, lexicon.source.nouns)))


def _write_whole_graph(library: Library, parameters: Parameters, path: Path) -> None:
    from webviz.explore.whole_graph import whole_graph
    from webviz.export.graph_files import MEDIA_TYPES, chunks_of

    extension = extension_of(path, MEDIA_TYPES)
    write_files({path: chunks_of(whole_graph(library, parameters), extension)})
    remark(f"Wrote {path}.")


def judge(options: Namespace) -> None:
    """Prints the number of shortest ladders for each case of a contest's file."""
    report = Report()
    content = unpack(read_file(options.file))
    text = clean_text(decode(content, report))
    if report.assumed_encoding:
        remark(report.assumed_encoding, "If that is wrong, save it as UTF-8.")
    for case in read_cases(text):
        solution = WordGraph(case.words).solve(case.start, case.end, options.endpoints)
        print(to_digits(solution.count))


def check(options: Namespace) -> int:
    from webviz.cli import check_command

    return check_command.check(options)


def mark(options: Namespace) -> None:
    from webviz.cli import mark_command

    mark_command.mark(options)


def lists(options: Namespace) -> None:
    """Prints what is in the store, or with `--remove` takes one thing out."""
    store = Store(options.data_dir)
    if options.remove is not None:
        store.remove(options.remove)
        print(f"Removed {options.remove}. Links to it no longer open.")
        return
    stored = store.catalogue()
    for each in stored:
        date = each.stored_at[: len("YYYY-MM-DD")]
        size = counted(each.size, _UNIT_OF_SIZE[each.kind])
        name = quoted(each.name, _LONGEST_SHOWN_NAME) if each.name else ""
        print(f"{each.id}  {date}  {size:>15}  {name}")
    kinds = Counter(each.kind for each in stored)
    totals = " and ".join(counted(count, kind) for kind, count in kinds.items())
    remark(f"{totals or '0 lists'} in {store.path}")
