"""Copies Python's standard library from old.zip to new.zip, with the modules in use compiled.

Pyodide comes with that library as source, and compiles what it needs at every start. That is half
of the time that a start takes. Compiled modules are larger, so we leave the others as they are.
"""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What Flask, NumPy and webviz import as they load, besides what Pyodide itself does.
_WANTED = """
    calendar concurrent.futures.thread csv ctypes dataclasses decimal difflib email.message
    email.utils fractions gettext graphlib hashlib hmac html http.server importlib.metadata
    importlib.resources ipaddress json mimetypes pickle pkgutil pprint secrets socketserver sqlite3
    statistics string tarfile tempfile tomllib urllib.request uuid zipfile compression.zstd
"""
# The page `/code` reads the source of this one: see `worker/surroundings.py`.
_KEPT_AS_SOURCE = "functools.py"
# A compiled file begins with this. Its flag says that there is no source to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2


def paths_in_use() -> dict[str, str]:
    """The whole path of each module that has been imported from the zip, by its name in there."""
    for name in _WANTED.split():
        importlib.import_module(name)
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    return {path.partition(".zip/")[2]: path for path in paths if ".zip/" in path}


def main() -> None:
    paths = paths_in_use()
    with ZipFile("old.zip") as old, ZipFile("new.zip", "w") as new:
        for name in old.namelist():
            content = old.read(name)
            new_name = name
            if name in paths and name != _KEPT_AS_SOURCE:
                code = compile(content, paths[name], "exec", optimize=_WITHOUT_DOCSTRINGS)
                content = _HEADER + marshal.dumps(code)
                new_name = f"{name}c"
            new.writestr(ZipInfo(new_name), content, ZIP_DEFLATED, compresslevel=9)


main()
