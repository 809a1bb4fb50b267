"""The commands under `webviz make`, which write material for a course.

The handouts need pyvis, which is slow to load, so each command imports its own only as it runs.
"""

import os
from argparse import Namespace
from pathlib import Path

from webviz.cli.inputs import errors_naming, lesson_in, named_sources, parameters_of, read_inputs
from webviz.cli.outputs import extension_of, progress_line, remark
from webviz.errors import InputError
from webviz.files import read_file, write_files
from webviz.library.library import Library
from webviz.library.parameters import secret_seed_in
from webviz.library.store import Store
from webviz.text.numerals import counted


def assignment(options: Namespace) -> None:
    from webviz.handouts.assignment import assignment

    folder = Path(options.output)
    parameters = parameters_of(options)
    seed = secret_seed_in(parameters)
    texts = assignment({**parameters, "seed": str(seed)})
    files = {folder / name: text for name, text in texts.items()}
    for path, text in files.items():
        # A starter that has been filled in is somebody's work.
        if os.path.isfile(path) and read_file(path) != text.encode():  # noqa: PTH113
            raise InputError("cannot-write", f"{path} exists and differs. Choose another folder.")
    write_files(files, make_folders=True)
    remark(f"Wrote {len(files)} files to {folder}. Keep {folder / 'teacher'} to yourself.")
    _remark_on_seed(seed)


def puzzles(options: Namespace) -> None:
    from webviz.handouts.pupils import pupils_file, pupils_page
    from webviz.handouts.puzzle_sheet import as_file, puzzle_sheet

    path = Path(options.output)
    extension = extension_of(path, ("html",) if options.play else ("html", "csv"))
    library, parameters = read_inputs(options, [path], commonest_are_familiar=True)
    # The sheet calls the list by its file's name. Standard input, "-", gives no name.
    parameters = {"name": Path(options.file or "").name.strip("-"), **parameters}
    if options.play:
        made = pupils_page(library, parameters)
        text = pupils_file(library, parameters, made)
        count = len(made["game"]["puzzles"])
    else:
        made = puzzle_sheet(library, parameters)
        text = as_file(made, extension)
        count = len(made["puzzles"])
    write_files({path: text})
    remark(f"Wrote {counted(count, 'puzzle')} to {path}.", made["note"])


def questions(options: Namespace) -> None:
    from webviz.handouts.questions import as_data, as_page, bank_for

    _refuse_flags_of_other_banks(options)
    path = Path(options.output)
    extension = extension_of(path, ("html", "xml", "csv"))
    keys_path = path.with_stem(f"{path.stem}-keys")
    library, parameters = read_inputs(options, [path, keys_path] if extension == "html" else [path])
    seed = secret_seed_in(parameters)
    with progress_line("Questions found") as show_progress:
        made = bank_for(library, {**parameters, "seed": str(seed)}, show_progress)

    size = counted(len(made.exercises), f"{made.difficulty} question".strip())
    if extension == "html":
        write_files({path: as_page(made, keys=False), keys_path: as_page(made, keys=True)})
        remark(f"Wrote {size} to {path}, and their keys to {keys_path}.", made.note)
    else:
        write_files({path: as_data(made, extension)})
        remark(f"Wrote {size} to {path}.", made.note)
    _remark_on_seed(seed)


def _refuse_flags_of_other_banks(options: Namespace) -> None:
    """Refuses a flag that this bank would not heed, so that nobody thinks that it did."""
    if options.ask == "count":
        causes = dict.fromkeys(("graph", "kind", "order", "drawing"), "needs --ask trace")
    else:
        for_words = "is for --ask count. With --ask trace, choose the graphs by --kind or --graph"
        causes = dict.fromkeys(("file", "list", "familiar", "length", "moves", "add"), for_words)
        if options.graph:
            for_fresh_graphs = "is for fresh graphs, and cannot be used with --graph"
            causes |= dict.fromkeys(("kind", "difficulty"), for_fresh_graphs)
        else:
            causes |= dict.fromkeys(("ban", "drawing"), "cannot be used on fresh graphs")
    for name, cause in causes.items():
        if getattr(options, name):
            flag = "--words" if name == "file" else f"--{name}"
            raise InputError("bad-choice", f"{flag} {cause}.")


def lesson(options: Namespace) -> None:
    from webviz.handouts.lesson_file import lesson_file

    path = Path(options.output)
    extension_of(path, ("html",))
    library = Library(Store(options.data_dir))
    plan = lesson_in(library, options.lesson, path)
    with progress_line("Parts recorded") as show_progress:
        page = lesson_file(library, plan, {}, show_progress)
    write_files({path: page})
    remark(f"Wrote {path}.")


def site(options: Namespace) -> None:
    from webviz.web.site.building import site_files
    from webviz.web.site.contents import new_contents
    from webviz.web.site.folder import require_ours, write_site

    folder = Path(options.output)
    require_ours(folder)  # It is checked first, so that nobody waits in vain.
    library = Library(Store(options.data_dir))
    with new_contents(library) as contents:
        for value in options.lessons:
            with errors_naming(value):
                contents.add_lesson(lesson_in(library, value, folder))
        for source, name in named_sources(library, options):
            contents.add_source(source, name)
        write_site(folder, site_files(contents))
    remark(f"Wrote the site to {folder}. Put that folder on any web host.")
    remark("To try it first, run this in that folder, and open localhost:8000 in your browser:")
    remark("    python -m http.server --bind 127.0.0.1")


def _remark_on_seed(seed: int) -> None:
    remark(f"The seed is {seed}. Keep it secret: --seed {seed} makes the same again.")
