"""Compiles Python's standard library, and NumPy, inside their zips. It runs in Pyodide.

Both come as source, so Pyodide would compile what it needs of them at every start. That is half of
the time that a start takes.
"""

import importlib
import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# What Flask, NumPy and webviz import as they load, besides what Pyodide itself does.
_WANTED = """
    calendar concurrent.futures.thread csv ctypes dataclasses decimal difflib email.message
    email.utils encodings.idna fractions gettext graphlib hashlib hmac html http.server
    importlib.metadata importlib.readers importlib.resources ipaddress json mimetypes pickle pkgutil
    platform pprint secrets socketserver sqlite3 statistics string tarfile tempfile tomllib
    urllib.request uuid zipfile compression.zstd
"""
# The page `/code` reads the source of this one: see `worker/surroundings.py`.
_KEPT_AS_SOURCE = "functools.py"
# A compiled file begins with this. Its flag says that there is no source to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2


def modules_in_use() -> set[str]:
    """The files of the standard library that a start imports.

    A compiled module is larger than its source, so we compile only these.
    """
    for name in _WANTED.split():
        importlib.import_module(name)
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    return {path.partition(".zip/")[2] for path in paths} - {"", _KEPT_AS_SOURCE}


def compile_zip(path: Path, is_compiled: Callable[[str], bool]) -> None:
    """Rewrites a zip. The new one is not compressed, since it packs better as a whole."""
    with ZipFile(path) as old:
        # NumPy's own tests are half of its size.
        files = {name: old.read(name) for name in old.namelist() if "/tests/" not in name}
    with ZipFile(path, "w") as new:
        for name, content in files.items():
            if is_compiled(name):
                code = compile(content, name, "exec", optimize=_WITHOUT_DOCSTRINGS)
                new.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
            else:
                new.writestr(ZipInfo(name), content)


in_use = modules_in_use()
compile_zip(Path("python_stdlib.zip"), lambda name: name in in_use)
if Path("numpy.whl").exists():
    compile_zip(Path("numpy.whl"), lambda name: name.endswith(".py"))
