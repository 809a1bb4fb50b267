"""The commands of `webviz` and the flags of each.

Most values stay as text here. They become the parameters that a page would send, so the command
line and the pages check them in the same place.
"""

from argparse import REMAINDER, ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from webviz.check.sources import LANGUAGES
from webviz.cli import commands, make_commands, shared_flags

_Subcommands: TypeAlias = "_SubParsersAction[ArgumentParser]"


def parsed(arguments: list[str]) -> Namespace:
    """Gives the options. `options.run` is the function that carries out the command."""
    if _names_no_command(arguments):
        arguments = ["serve", *arguments]
    parser = build_parser()
    options = parser.parse_args(arguments)
    if options.run is commands.check and _is_a_check_of_a_file(options.command, arguments):
        # `check` takes all that follows its first plain argument as a command to run. But flags
        # after a file are ours, so the file is moved to the end and the line is parsed again.
        file, *after_the_file = options.command
        before_the_file = arguments[: -len(options.command)]
        options = parser.parse_args([*before_the_file, *after_the_file, file])
        options.names_a_file = True
    return options


def _names_no_command(arguments: list[str]) -> bool:
    if not arguments:
        return True
    return arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")


def _is_a_check_of_a_file(command: list[str], arguments: list[str]) -> bool:
    if not command or "--" in arguments:
        return False
    return Path(command[0]).suffix.lower() in LANGUAGES


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="webviz",
        description="Breadth-first search with word ladders. With no command, serves the page.",
    )
    subcommands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    _add_serve(subcommands)
    _add_solve(subcommands)
    _add_search(subcommands)
    _add_export(subcommands)
    _add_stats(subcommands)
    _add_judge(subcommands)
    _add_check(subcommands)
    _add_mark(subcommands)
    _add_make(subcommands)
    _add_lists(subcommands)
    return parser


def _add_command(
    subcommands: _Subcommands,
    name: str,
    run: Callable[[Namespace], int | None] | None,
    summary: str,
) -> ArgumentParser:
    parser = subcommands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    parser.set_defaults(run=run)
    return parser


def _add_serve(subcommands: _Subcommands) -> None:
    summary = "Serve the page and open it in a browser."
    parser = _add_command(subcommands, "serve", commands.serve, summary)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a class connect")
    parser.add_argument(
        "--port", type=shared_flags.port, help="default: 8765, or a free one if that is busy"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    shared_flags.add_data_dir(parser)


def _add_solve(subcommands: _Subcommands) -> None:
    summary = "Print the answer and the first ladders."
    parser = _add_command(subcommands, "solve", commands.solve, summary)
    shared_flags.add_query(parser)
    parser.add_argument("--limit", metavar="N", help="how many ladders to print (default: 100)")
    parser.add_argument("--offset", metavar="N", help="how many ladders to skip")
    parser.add_argument("--json", action="store_true", help="print what /api/solve returns")


def _add_search(subcommands: _Subcommands) -> None:
    summary = "Search from START until the queue is empty, and print DIST, PARENT and WAYS."
    parser = _add_command(subcommands, "search", commands.search, summary)
    shared_flags.add_query(parser, has_end=False)
    parser.add_argument("--limit", metavar="N", help="how many rows to print (default: 100)")
    parser.add_argument("--offset", metavar="N", help="how many rows to skip")
    parser.add_argument("--json", action="store_true", help="print what /api/search returns")


def _add_export(subcommands: _Subcommands) -> None:
    summary = "Save a search, with or without an END, as an offline page, a figure or data."
    parser = _add_command(subcommands, "export", commands.export, summary)
    shared_flags.add_query(parser)
    shared_flags.add_output(parser, "ends in .html, .svg, .dot, .csv or .json")
    parser.add_argument(
        "--view",
        type=str.lower,
        choices=("layers", "graph"),
        help="for .html and .svg (default: graph for a maze or a small graph, else layers)",
    )
    parser.add_argument("--step", metavar="N", help="for .html and .svg (default: the end)")
    parser.add_argument("--ladder", metavar="K", help="the ladder to light, from 1; 0 for none")
    parser.add_argument("--limit", metavar="N", help="for .csv and .json: how many ladders")
    parser.add_argument("--offset", metavar="N", help="for .csv and .json: how many to skip")


def _add_stats(subcommands: _Subcommands) -> None:
    summary = "Describe a whole graph: its edges, islands and diameter."
    parser = _add_command(subcommands, "stats", commands.stats, summary)
    shared_flags.add_list(parser, or_graph=True)
    parser.add_argument("--length", metavar="N", help="only the words of N letters")
    parser.add_argument(
        "--hubs",
        action="store_const",
        const="1",
        help="also list the words that most shortest ladders pass through",
    )
    parser.add_argument(
        "--against",
        metavar="LIST",
        help="also say which words differ from this list: a list's name or id, or a file",
    )
    parser.add_argument("--json", action="store_true", help="print what /api/stats returns")
    shared_flags.add_output(
        parser, "also write the whole graph: .csv, .graphml, or .svg for a poster", required=False
    )


def _add_judge(subcommands: _Subcommands) -> None:
    summary = "Count the shortest ladders of each case in a contest file."
    parser = _add_command(subcommands, "judge", commands.judge, summary)
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: stdin")
    shared_flags.add_endpoints(parser)


def _add_check(subcommands: _Subcommands) -> None:
    summary = "Run your own program on many cases, and show the least that fails."
    parser = _add_command(subcommands, "check", commands.check, summary)
    parser.usage = (
        "webviz check [options] FILE\n       webviz check [options] -- COMMAND [ARGUMENT ...]"
    )
    parser.add_argument(
        "command",
        nargs=REMAINDER,
        metavar="FILE",
        help="a .py, .js, .java, .c or .cpp file, or a command such as: python solve.py",
    )
    parser.set_defaults(names_a_file=False)
    shared_flags.add_check_settings(parser, default_seed="1")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--open", action="store_true", help="show a failure in the browser")


def _add_mark(subcommands: _Subcommands) -> None:
    summary = "Check a whole class's programs, and write their marks."
    parser = _add_command(subcommands, "mark", commands.mark, summary)
    parser.add_argument(
        "folder",
        metavar="DIR",
        help="a class's work, as a folder or a zip, such as an LMS's download",
    )
    shared_flags.add_output(parser, "ends in .csv")
    parser.add_argument(
        "--feedback", metavar="DIR", help="also write a page for each student there"
    )
    parser.add_argument(
        "--unconfined",
        action="store_true",
        help="run the programs with your rights, where nothing can confine them",
    )
    shared_flags.add_check_settings(parser, default_seed="a random one")


def _add_make(subcommands: _Subcommands) -> None:
    parser = _add_command(subcommands, "make", None, "Write material for a course.")
    materials = parser.add_subparsers(title="material", required=True, metavar="WHAT")
    _add_assignment(materials)
    _add_puzzles(materials)
    _add_questions(materials)
    _add_lesson(materials)
    _add_site(materials)


def _add_assignment(materials: _Subcommands) -> None:
    summary = "A programming task, with starters, tests and a solution."
    parser = _add_command(materials, "assignment", make_commands.assignment, summary)
    shared_flags.add_task(parser)
    shared_flags.add_seed(parser, default="a random one")
    shared_flags.add_output(parser, "a new folder", metavar="DIR")


def _add_puzzles(materials: _Subcommands) -> None:
    summary = "Puzzles to print, with their answers on a page of their own."
    parser = _add_command(materials, "puzzles", make_commands.puzzles, summary)
    shared_flags.add_list(parser)
    parser.add_argument("--length", metavar="N", help="the letters in a word")
    parser.add_argument(
        "--steps", metavar="N", help="of a shortest ladder (default: 5, or 7 if hard)"
    )
    parser.add_argument("--solutions", metavar="S", help="any (the default), one or several")
    parser.add_argument("-n", metavar="N", help="how many puzzles (default: 8)")
    shared_flags.add_seed(parser, default="1")
    parser.add_argument("--difficulty", metavar="D", help="easy, medium or hard (default: any)")
    parser.add_argument(
        "--practise",
        metavar="LIST",
        help="a vocabulary, whose words stand at the ends: a file, or a list's name or id",
    )
    switches = {
        "--marks": "shade the letter that changes",
        "--rung": "give one rung",
        "--capitals": "print in capitals",
        "--bank": "give a box of words to choose from",
        "--play": "write a page on which pupils play them, which needs no server",
    }
    for flag, about in switches.items():
        # A switch is stored as "1", which is how a page's address gives it.
        parser.add_argument(flag, action="store_const", const="1", help=about)
    shared_flags.add_output(parser, ".html or .csv")


def _add_questions(materials: _Subcommands) -> None:
    summary = "A bank of small graphs to search by hand, with their keys."
    parser = _add_command(materials, "questions", make_commands.questions, summary)
    parser.add_argument(
        "--ask",
        type=str.lower,
        choices=("count", "trace"),
        default="count",
        help="count the ladders (the default), or trace the order of visits, DIST and PARENT",
    )
    parser.add_argument(
        "--kind", help="with trace, the fresh graphs: letters (the default), one-way, maze or words"
    )
    shared_flags.add_list(parser, or_graph=True)
    shared_flags.add_order_and_drawing(parser)
    parser.add_argument("--length", metavar="N", help="the letters in a word")
    parser.add_argument("--difficulty", metavar="D", help="easy, medium (the default) or hard")
    parser.add_argument("-n", metavar="N", help="how many versions (default: 30)")
    shared_flags.add_seed(parser, default="a random one")
    shared_flags.add_output(
        parser, ".html, which puts the keys beside it, or .xml for Moodle, or .csv"
    )


def _add_lesson(materials: _Subcommands) -> None:
    summary = "A lesson as one file, which needs no server."
    parser = _add_command(materials, "lesson", make_commands.lesson, summary)
    parser.add_argument(
        "--lesson",
        default="full",
        help="full (the default), short, the id of a stored lesson, or a lesson's file",
    )
    shared_flags.add_data_dir(parser)
    shared_flags.add_output(parser, "ends in .html")


def _add_site(materials: _Subcommands) -> None:
    summary = "The whole product as a folder for any web host, which needs no server."
    parser = _add_command(materials, "site", make_commands.site, summary)
    repeated = {
        "--lesson": (
            "lessons",
            "L",
            "a lesson's name, id or file. Learn opens on the first",
        ),
        "--words": ("lists", "FILE", "a word list for every page to offer: a file, or a stored id"),
        "--graph": ("graphs", "FILE", "a graph for every page to offer: a file, or a stored id"),
    }
    for flag, (name, metavar, about) in repeated.items():
        help_text = f"{about}. It can be repeated"
        parser.add_argument(
            flag, dest=name, action="append", default=[], metavar=metavar, help=help_text
        )
    shared_flags.add_data_dir(parser)
    shared_flags.add_corrections_of_a_graph(parser)
    shared_flags.add_corrections_of_a_list(parser)
    shared_flags.add_output(parser, "a new folder, or one that this command made", metavar="DIR")


def _add_lists(subcommands: _Subcommands) -> None:
    summary = "Show the stored lists, graphs and lessons, or remove one."
    parser = _add_command(subcommands, "lists", commands.lists, summary)
    parser.add_argument("--remove", metavar="ID")
    shared_flags.add_data_dir(parser)
