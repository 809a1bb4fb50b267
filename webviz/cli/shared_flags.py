"""The flags that several commands have, and the checks of the values that argparse converts."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress

from webviz.check.cases import GROUPS
from webviz.check.problems import SECONDS, TASKS
from webviz.graph.bundled import BUNDLED_GRAPHS
from webviz.graph.endpoints import ENDPOINTS
from webviz.graph.moves import MOVES
from webviz.graph.order import ORDERS
from webviz.library.parameters import split_commas
from webviz.library.query import TRACKS
from webviz.reading.report import ALLOWED

_HIGHEST_PORT = 65535
# These flags correct a guess that the reader of a word list has made.
_CORRECTIONS = {
    "form": "which reading is meant, of a list or a graph that can be read in several ways",
    "encoding": "such as utf-8 or windows-1252",
    "sheet": "the sheet of a workbook",
    "column": "a column's name or number, several numbers, all, or a JSON field",
    "header": "whether the first line is a title or header",
    "take": "every word, the first of each line, or lines that hold a single word",
    "names": "what to do with words that only ever come capitalised",
    "turkish": "whether a capital I is ı, as in Turkish",
    "top": "keep only this many of the commonest words: of the --familiar file, if there is one",
}


def add_query(parser: ArgumentParser, *, has_end: bool = True) -> None:
    """Adds all that describes one search: its ends, its list or graph, and its rules."""
    for name in ("start", "end") if has_end else ("start",):
        argument = parser.add_argument(name, metavar=name.upper(), help="a file may bring its own")
        # With nargs="?" instead, argparse would not look for END after a flag that follows START.
        argument.required = False
    add_list(parser, or_graph=True)
    add_order_and_drawing(parser)
    add_endpoints(parser, default=None)  # Then a file may bring its own rule.
    if has_end:
        parser.add_argument(
            "--track",
            type=str.lower,
            choices=TRACKS,
            help="what BFS keeps beside DIST: ways counts the ladders, and parent finds one",
        )
        parser.add_argument("--extra", metavar="K", help="go on to ladders up to K steps longer")


def add_order_and_drawing(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--order",
        help=f"of neighbours: {', '.join(ORDERS)}, or for a maze such as up,down,left,right",
    )
    parser.add_argument(
        "--drawing",
        metavar="SPOTS",
        help="the column and row of each node of a small graph, as in A.0.0,B.3.0",
    )


def add_list(parser: ArgumentParser, *, or_graph: bool = False) -> None:
    """Adds the flags that choose a word list, or with `or_graph` a graph, and that alter it."""
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--words", dest="file", metavar="FILE", help="a word list; - for stdin")
    source.add_argument(
        "--list", metavar="NAME", help="common (the default), large, everyday or an id"
    )
    if or_graph:
        source.add_argument(
            "--graph",
            help=f"in place of words: {', '.join(BUNDLED_GRAPHS)}, an id or a file; - for stdin",
        )
        add_corrections_of_a_graph(parser)
    add_data_dir(parser)
    parser.add_argument(
        "--familiar",
        metavar="LIST",
        help="the words that people know: everyday, another list's name or id, or a file",
    )
    parser.add_argument("--moves", help=f"any of {','.join(MOVES)} (default: change)")
    parser.add_argument("--ban", metavar="WORDS", help="words to leave out, split by commas")
    parser.add_argument("--add", metavar="WORDS", help="words to put in, split by commas")
    add_corrections_of_a_list(parser)


def add_corrections_of_a_graph(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--directed",
        type=str.lower,
        choices=("yes", "no"),
        help="whether the edges of a graph's file are one-way",
    )
    parser.add_argument("--wall", metavar="MARK", help="the mark that is a wall in a maze's file")


def add_corrections_of_a_list(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("corrections to the way that --words is read")
    for name, about in _CORRECTIONS.items():
        if name in ALLOWED:
            group.add_argument(f"--{name}", type=str.lower, choices=ALLOWED[name], help=about)
        else:
            group.add_argument(f"--{name}", help=about)


def add_endpoints(parser: ArgumentParser, default: str | None = "listed") -> None:
    parser.add_argument(
        "--endpoints",
        type=str.lower,
        choices=ENDPOINTS,
        default=default,
        help="which of START and END must be listed: both (the default), END alone, or neither",
    )


def add_check_settings(parser: ArgumentParser, default_seed: str) -> None:
    """Adds the flags of which `check` and `mark` make their `Settings`."""
    add_task(parser)
    add_seed(parser, default_seed)
    parser.add_argument(
        "--endpoints",
        type=str.lower,
        choices=ENDPOINTS,
        help="also test an unlisted START, under this rule",
    )
    parser.add_argument(
        "--skip",
        type=_group_names,
        action="extend",
        metavar="GROUP",
        help=f"leave out a group of cases, and can be repeated: {', '.join(GROUPS)}",
    )
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=SECONDS,
        metavar="S",
        help=f"of the processor's time, for one input (default: {SECONDS})",
    )


def add_task(parser: ArgumentParser) -> None:
    about = "print the number of shortest ladders (the default), the words in one, all, or any one"
    parser.add_argument("--task", type=str.lower, choices=TASKS, help=about)


def add_seed(parser: ArgumentParser, default: str) -> None:
    """Adds `--seed`.

    `default` is only for the help. Each command chooses its own seed if none is given.
    """
    about = f"the same seed gives the same result (default: {default})"
    parser.add_argument("--seed", metavar="N", help=about)


def add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="the folder of the stored lists")


def add_output(
    parser: ArgumentParser, about: str, *, metavar: str = "OUT", required: bool = True
) -> None:
    parser.add_argument("-o", "--output", metavar=metavar, required=required, help=about)


def port(text: str) -> int:
    is_short_number = text.isascii() and text.isdigit() and len(text) <= len(str(_HIGHEST_PORT))
    if not is_short_number or int(text) > _HIGHEST_PORT:
        raise ArgumentTypeError(f"a port is a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError("give a number of seconds above 0")


def _group_names(text: str) -> list[str]:
    names = split_commas(text.lower())
    for name in names:
        if name not in GROUPS:
            raise ArgumentTypeError(f"there is no group {name}. They are {', '.join(GROUPS)}")
    return names
