"""Turns a command's flags into the parameters that a page would send, and reads its files.

A page names a list or a graph by its id. So each file is read into the library, without being
stored, and its id takes the place of its path among the parameters.

Paths are tested with `os.path`, which unlike `Path` raises no error for a value that is too long
to be a file's name. A whole maze can be given as the value of `--graph`.
"""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from webviz.cli.outputs import remark
from webviz.errors import InputError, quoted
from webviz.files import read_file, refuse_inputs
from webviz.graph.bundled import BUNDLED_GRAPHS, is_in_link
from webviz.graph.given import GivenGraph
from webviz.learn.plan.model import Plan
from webviz.library.library import Library
from webviz.library.parameters import Parameters
from webviz.library.store import STORED_ID, Store, storable_name
from webviz.reading.asking import AmbiguousFileError
from webviz.reading.graphs.reader import read_graph
from webviz.reading.lists.reader import Reading
from webviz.reading.mistaken import read_list_not_graph
from webviz.reading.report import Overrides
from webviz.words.bundled import BUNDLED
from webviz.words.wordlist import WordList

# A reader's note says how to correct its guess. Here it does so with a flag, as in `--column 2`.
_CORRECTION_AS_A_FLAG = "--{} {}"
# What begins the notes on each list, by its parameter.
_LABELS = {
    "list": "",
    "familiar": "Familiar words: ",
    "practise": "Words to practise: ",
    "against": "The list to compare with: ",
}
# The rows of a maze, or items split by commas, as a link holds them. A path looks like neither.
_GRAPH_WRITTEN_OUT = re.compile(r"[SEX./:]+|[^.\\]*,[^.\\]*")


class Inputs(NamedTuple):
    library: Library
    parameters: Parameters


def parameters_of(options: Namespace) -> Parameters:
    """Gives the options whose values are text, which are those that a page could send too."""
    return {name: value for name, value in vars(options).items() if isinstance(value, str)}


def read_inputs(
    options: Namespace, outputs: Sequence[Path] = (), *, commonest_are_familiar: bool = False
) -> Inputs:
    """Reads every file that the flags name. None of them may be among the `outputs`.

    With `commonest_are_familiar`, a list with counts gives its own familiar words, as on the page.
    """
    library = Library(Store(options.data_dir))
    parameters = dict(parameters_of(options))
    familiar_file = _familiar_file(parameters.get("familiar", ""))
    other_files = {name: _list_file(parameters.get(name, "")) for name in ("practise", "against")}
    graph_file = _graph_file(parameters.get("graph", ""))
    list_files = {file for file in (options.file, familiar_file, *other_files.values()) if file}
    files = [*sorted(list_files), graph_file, str(library.store.path)]
    refuse_inputs(outputs, [file for file in files if file])

    # Two flags may name the same file, and standard input can be read only once.
    read = cache(read_file)
    corrections = Overrides.of(vars(options))
    read_list = partial(_read_list, read, has_several=len(list_files) > 1)
    readings = _read_main_lists(
        options, corrections, familiar_file, read_list, commonest_are_familiar
    )
    is_the_only_file = len(list_files) == 1
    for_others = corrections if is_the_only_file else Overrides(form=corrections.form)
    for name, file in other_files.items():
        if file:
            readings[name] = read_list(file, replace(for_others, top=""), name)
    for name, reading in readings.items():
        parameters[name] = library.add_unstored(reading.words)
    search = readings["list"].report.search if "list" in readings else None
    if search and "start" in options:  # What the command itself gives outweighs the file.
        parameters = search._asdict() | parameters

    if graph_file:
        parameters["graph"] = library.add_unstored(_read_graph(graph_file, parameters))
    else:
        for flag in ("directed", "wall"):
            if flag in parameters:
                raise InputError("bad-override", f"--{flag} needs a file, from --graph.")
    return Inputs(library, parameters)


def named_sources(
    library: Library, options: Namespace
) -> Iterator[tuple[WordList | GivenGraph, str]]:
    """Reads the lists and graphs of a command that takes many, and gives each with its name.

    A correction such as `--column` is for all the files. But of several files, `--form` is only for
    those that cannot be read without it.
    """
    corrections = parameters_of(options)
    has_several = len(options.lists) + len(options.graphs) > 1
    stored_names = {item.id: item.name for item in library.store.catalogue()}

    def read(value: str, is_a_graph: bool) -> WordList | GivenGraph:
        if is_a_graph and _graph_file(value):
            return _read_graph(value, corrections, has_several=has_several)
        if is_a_graph:
            return library.given_graph(value)
        if _list_file(value):
            overrides = Overrides.of(corrections)
            return _read_list(read_file, value, overrides, "list", has_several=has_several).words
        return library.word_list({"list": value})

    for values, is_a_graph in ((options.lists, False), (options.graphs, True)):
        for value in values:
            if has_several:
                remark(f"Reading {value}:")
            with errors_naming(value):
                source = read(value, is_a_graph)
            name = stored_names.get(value) or Path(value).stem
            yield source, storable_name(name)


@contextmanager
def errors_naming(file: str) -> Iterator[None]:
    """Begins any error in the block with the file's name, for a command that reads several."""
    try:
        yield
    except InputError as error:
        if error.code == "cannot-read":  # That message names the file already.
            raise
        raise InputError(error.code, f"{file}: {error}", error.field) from None


def _read_graph(file: str, corrections: Parameters, *, has_several: bool = False) -> GivenGraph:
    """Reads a graph's file, and prints the notes on what the reader guessed.

    If the command `has_several` files, `--form` is only for those that cannot be read without it.
    """
    content = read_file(file)
    try:
        first_try = {**corrections, "form": ""} if has_several else corrections
        reading = read_graph(content, first_try, file)
    except AmbiguousFileError as error:
        if not has_several or not corrections.get("form"):
            raise error.spelt_with(_CORRECTION_AS_A_FLAG) from None
        reading = read_graph(content, corrections, file)
    remark("\n".join(reading.notes(_CORRECTION_AS_A_FLAG)))
    return reading.given


def _is_a_file(value: str) -> bool:
    return os.path.isfile(value)  # noqa: PTH113


def _familiar_file(value: str) -> str:
    """Gives the file that `--familiar` names, or "" if it names a bundled or a stored list."""
    if value in ("", *BUNDLED) or STORED_ID.fullmatch(value):
        return ""
    # "Large" names the bundled list too, unless there is a file of that name.
    if value.lower() in BUNDLED and not _is_a_file(value):
        return ""
    return value


def _list_file(value: str) -> str:
    """Gives the file that `--practise` or `--against` names, or "" if it names a list."""
    is_a_name = value.lower() in BUNDLED or STORED_ID.fullmatch(value)
    return "" if is_a_name and not _is_a_file(value) else value


def _graph_file(value: str) -> str:
    """Gives the file that `--graph` names, or "" if it names or writes out a graph, and no file."""
    is_a_name = value.lower() in BUNDLED_GRAPHS or STORED_ID.fullmatch(value)
    is_written_out = is_in_link(value) and _GRAPH_WRITTEN_OUT.fullmatch(value)
    return "" if (is_a_name or is_written_out) and not _is_a_file(value) else value


def _read_main_lists(
    options: Namespace,
    corrections: Overrides,
    familiar_file: str,
    read_list: Callable[[str, Overrides, str], Reading],
    commonest_are_familiar: bool,
) -> dict[str, Reading]:
    """Reads `--words` and `--familiar`, and gives them by the names of their parameters.

    The corrections, such as `--column`, are for `--words`. Only `--top` and `--form` are for
    `--familiar`, if that is another file.
    """
    if corrections.top and not options.file and not familiar_file:
        raise InputError("bad-override", "--top needs a file, from --words or --familiar.", "top")
    if familiar_file not in ("", "-") and not os.path.exists(familiar_file):  # noqa: PTH110
        choices = f"{', '.join(BUNDLED)}, an id or a file"
        message = f"--familiar must be {choices}: {quoted(familiar_file)} is not."
        raise InputError("cannot-read", message, "familiar")

    readings = {}
    if options.file is not None:
        for_words = replace(corrections, top="") if familiar_file else corrections
        readings["list"] = read_list(options.file, for_words, "list")
        commonest = readings["list"].report.commonest
        if commonest_are_familiar and commonest and not options.familiar:
            for_commonest = replace(corrections, top=str(commonest))
            readings["familiar"] = read_list(options.file, for_commonest, "familiar")
    if familiar_file:
        is_the_only_file = options.file in (None, familiar_file)
        for_another_file = Overrides(top=corrections.top, form=corrections.form)
        for_familiar = corrections if is_the_only_file else for_another_file
        readings["familiar"] = read_list(familiar_file, for_familiar, "familiar")
    return readings


def _read_list(
    read: Callable[[str], bytes],
    file: str,
    corrections: Overrides,
    parameter: str,
    *,
    has_several: bool,
) -> Reading:
    """Reads the word list for a parameter, and prints the notes on what the reader guessed.

    If the command `has_several` lists, `--form` is only for those that cannot be read without it.
    """
    advice = "To open it as a graph, give it to --graph."
    # Familiar words keep their order, so that puzzles can prefer the commonest.
    read_with = partial(
        read_list_not_graph, read(file), cure=advice, ranked=parameter == "familiar"
    )
    label = _LABELS[parameter]
    try:
        reading = read_with(replace(corrections, form="") if has_several else corrections)
    except AmbiguousFileError as error:
        if not corrections.form:
            message = label + str(error.spelt_with(_CORRECTION_AS_A_FLAG))
            raise InputError(error.code, message, error.field) from None
        reading = read_with(corrections)
    remark(label + "\n".join(reading.notes(_CORRECTION_AS_A_FLAG)))
    return reading


def lesson_in(library: Library, value: str, output: Path) -> Plan:
    """Finds a lesson by its name or id, or reads its file and adds its graphs to the library."""
    from webviz.learn.plan.checking import settled
    from webviz.learn.plan.reading import read_plan
    from webviz.learn.plan.shelf import BUNDLED_LESSONS, plan_in

    is_a_name = value.lower() in BUNDLED_LESSONS or STORED_ID.fullmatch(value)
    if is_a_name and not _is_a_file(value):
        return plan_in(library, {"lesson": value})
    refuse_inputs([output], [value])
    return settled(library, read_plan(read_file(value)))
