"""A page's own modules and style sheets as `data:` URLs, for a file that needs no server.

Such a module cannot import `./a.js`, so imports are rewritten to bare names, and an import map
says where each name leads. That map also swaps the one module that talks to the server for one
that reads the data in the file.
"""

import posixpath
import re
from base64 import b64encode

from webviz.assets import STATIC

_IMPORT = re.compile(r'^(import [^;"]*?)"(\.[^"]+)";', re.MULTILINE)
_STAND_INS = {"shell/transport.js": "shell/transport-offline.js"}


def import_map(entry: str) -> dict[str, str]:
    """Every module that `entry` needs, by its path under `static/js`."""
    modules: dict[str, str] = {}

    def include(name: str) -> str:
        def bare(match: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            return f'{match[1]}"{include(path)}";'

        if name not in modules:
            modules[name] = ""
            source = read_static(f"js/{_STAND_INS.get(name, name)}")
            modules[name] = data_url("javascript", _IMPORT.sub(bare, source))
        return name

    include(entry)
    return modules


def read_static(path: str) -> str:
    return (STATIC / path).read_text("utf-8")


def data_url(kind: str, text: str) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
