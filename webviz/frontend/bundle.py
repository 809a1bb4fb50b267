"""A page's modules as one script, and its style sheets as one, with no Node and no build step.

A lecture hall cannot wait for seventy files each, and an offline page can fetch none. Each module
becomes a function that returns its exports. That holds for the only forms that our modules use:
`import { a, b } from "./x.js"`, and `export` before a function, a class or a constant.
"""

import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter

from webviz.frontend.folders import STATIC

# The folders under `static/js` that have a `main.js`.
PAGES = ("solve", "learn", "practise", "code", "explore", "teach", "join", "edit", "play")
# The modules that every page runs before its own.
ON_EVERY_PAGE = ("shell/dialogs/help.js", "ui/menu.js", "ui/terms.js")
# The style sheets under `static/css`, in order, so that a later one can override an earlier.
# Practise and Teach link their own, which no other page need load.
SHEETS = (
    "colours",
    "base",
    "shell",
    "picture",
    "panels",
    "solve",
    "presenting",
    "dialogs",
    "ladder-builder",
    "learn",
    "lesson",
    "class",
    "explore",
    "list-editor",
    "edit",
    "play",
)
_IMPORT = re.compile(r'^import (?P<names>\{[^}]*\}) from "(?P<path>\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (?P<declaration>(?:async function|function\*?|class|const) (?P<name>\w+))",
    re.MULTILINE,
)
# A comment that has its lines to itself. No string of ours runs over several lines, so none can
# hold such a line.
_COMMENT = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*+\*/)\n", re.MULTILINE)


def script(entries: Iterable[str], stand_ins: Mapping[str, str] | None = None) -> str:
    """Joins these modules and all that they import. Each is named by its path under `static/js`.

    `stand_ins` maps the name of a module to that of another, whose source is used in its place.
    """
    stand_ins = stand_ins or {}
    sources: dict[str, str] = {}
    # It gives each module after those that it imports.
    order: TopologicalSorter[str] = TopologicalSorter()

    def include(module: str) -> None:
        if module in sources:
            return
        sources[module] = read_static(f"js/{stand_ins.get(module, module)}")
        order.add(module)
        for statement in _IMPORT.finditer(sources[module]):
            imported = _imported_module(statement, module)
            order.add(module, imported)
            include(imported)

    for entry in entries:
        include(entry)
    functions = [_as_function(module, sources[module]) for module in order.static_order()]
    return "const modules = {};\n" + "".join(functions)


def _imported_module(statement: re.Match[str], importer: str) -> str:
    """An import gives a path from its own folder, and we need the one from `static/js`."""
    folder = posixpath.dirname(importer)
    return posixpath.normpath(posixpath.join(folder, statement["path"]))


def _as_function(module: str, source: str) -> str:
    """The module as a function that is called at once, and whose result goes into `modules`."""

    def as_look_up(statement: re.Match[str]) -> str:
        return f'const {statement["names"]} = modules["{_imported_module(statement, module)}"];'

    exports = ", ".join(statement["name"] for statement in _EXPORT.finditer(source))
    body = _IMPORT.sub(as_look_up, without_comments(source))
    body = _EXPORT.sub(r"\g<declaration>", body)
    return f'modules["{module}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'


def without_comments(source: str) -> str:
    """Comments are over a third of our scripts and style sheets, and no phone needs them."""
    return _COMMENT.sub("", source)


def styles(names: Iterable[str]) -> str:
    return "".join(without_comments(read_static(f"css/{name}.css")) for name in names)


def read_static(path: str) -> str:
    return (STATIC / path).read_text("utf-8")


def data_url(media_type: str, text: str) -> str:
    """The text as an address that holds it, for a page that can fetch nothing."""
    return f"data:{media_type};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
