"""Packs all the Python that a site runs into one file: ours, our libraries', and NumPy.

The libraries are copied from this computer, so the site runs the same versions as the server.
NumPy is partly compiled code, so it needs the build for browsers that `runtime/fetch.py` fetched.
"""

import ast
import io
import sys
import tarfile
from collections.abc import Iterator
from functools import cache
from importlib import metadata, util
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from webviz import effort
from webviz.frontend import bundle, runtime
from webviz.frontend.folders import STATIC, TEMPLATES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Each library by the name that it is imported under, with the name that it is installed under.
_LIBRARIES = {
    "blinker": "blinker",
    "cachetools": "cachetools",
    "chardet": "chardet",
    "click": "click",
    "et_xmlfile": "et-xmlfile",
    "flask": "flask",
    "itsdangerous": "itsdangerous",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "openpyxl": "openpyxl",
    "platformdirs": "platformdirs",
    "pyvis": "pyvis",
    "segno": "segno",
    "tomli_w": "tomli-w",
    "wcwidth": "wcwidth",
    "werkzeug": "werkzeug",
    "yaml": "pyyaml",
}
_HAVE_DOCSTRINGS = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_ENDINGS_IN_NUMPY = (".py", ".pyc", ".so")
# A site never uses the files that have one of these in their path.
_LEFT_OUT = (
    "/tests/",
    "_tests.",
    "/__pycache__/",
    "numpy/f2py/",
    "numpy/fft/",
    "numpy/polynomial/",
    "numpy/testing/",
    "numpy/linalg/lapack_lite",
    "numpy/random/_examples/",
    "wcwidth/table_grapheme_overrides/_known",
    "werkzeug/debug/",
    "webviz/cli/",
    "webviz/classroom/",
    "webviz/web/class_routes/",
    # No file that a page can save has the scripts of these pages in it.
    *(f"webviz/static/js/{page}/" for page in ("edit", "join", "practise", "site", "teach")),
)
# pyvis imports the first three when it loads, and the checker of programs imports psutil. A site
# never calls them, and together they are larger than all the rest. So these stand in for them.
_STAND_INS = {
    "IPython/display.py": b"IFrame = None",
    "networkx.py": b"",
    "jsonpickle.py": b"",
    "psutil.py": b"",
}
# This takes a few seconds, and gives a file a quarter smaller than gzip would.
_ZSTD_LEVEL = 18


@cache
def packed_python() -> bytes:
    """A tar file, compressed with Zstandard. The same release always gives the same bytes."""
    files = dict([*_our_files(), *_files_of_libraries(), *_files_of_numpy(), *_STAND_INS.items()])
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in sorted(files.items()):
            if _is_needed(name):
                member = tarfile.TarInfo(name)
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
    effort.goes_on()
    return zstd.compress(archive.getvalue(), _ZSTD_LEVEL)


def _our_files() -> Iterator[tuple[str, bytes]]:
    """The package, laid out as it is when installed. Files that a page can save need `static/`."""
    for name, file in _files_under(_folder_of("webviz"), "webviz"):
        if runtime.FOLDER not in file.parents:
            yield name, file.read_bytes()
    for name, file in _files_under(TEMPLATES, "webviz/templates"):
        yield name, file.read_bytes()
    for name, file in _files_under(STATIC, "webviz/static"):
        if file.suffix in (".js", ".css", ".svg"):
            yield name, bundle.without_comments(file.read_text("utf-8")).encode()


def _files_of_libraries() -> Iterator[tuple[str, bytes]]:
    """Some libraries have compiled parts too, but only for speed, so those can be left out."""
    for library in _LIBRARIES:
        for name, file in _files_under(_folder_of(library), library):
            if not _is_needed(name):
                continue
            effort.goes_on()
            if name.endswith(".py"):
                yield name, _bare_code(file.read_bytes())
            elif name.endswith(".bin"):  # These are chardet's tables.
                yield name, file.read_bytes()


def _bare_code(source: bytes) -> bytes:
    """A module without its comments and docstrings, which are nearly half of a library."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, _HAVE_DOCSTRINGS) and ast.get_docstring(node) is not None:
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree).encode()


def _is_needed(name: str) -> bool:
    return not any(part in name for part in _LEFT_OUT)


def _files_of_numpy() -> Iterator[tuple[str, bytes]]:
    with ZipFile(runtime.NUMPY) as wheel:
        for name in wheel.namelist():
            if name.endswith(_ENDINGS_IN_NUMPY):
                yield name, wheel.read(name)


def _folder_of(package: str) -> Path:
    """Where a package is installed. This does not import it."""
    spec = util.find_spec(package)
    assert spec and spec.origin, f"{package} is one of our dependencies"
    return Path(spec.origin).parent


def _files_under(folder: Path, new_name: str) -> Iterator[tuple[str, Path]]:
    """Each file, with the path that it would have if the folder had that name."""
    for file in folder.rglob("*"):
        # A hidden file is not ours. A Mac, for one, leaves them in folders that it has shown.
        if file.is_file() and not file.name.startswith("."):
            yield f"{new_name}/{file.relative_to(folder).as_posix()}", file


def licences() -> str:
    """The licence of everything that a site passes on, since most of them ask for that."""
    texts = [(runtime.FOLDER / "NOTICES.txt").read_text("utf-8")]
    for name in ("word-ladder-webviz", *_LIBRARIES.values()):
        for file in metadata.files(name) or []:
            if _is_a_licence(file):
                texts.append(f"{name}\n\n{file.read_text('utf-8')}")
    with ZipFile(runtime.NUMPY) as wheel:
        for name in wheel.namelist():
            if _is_a_licence(PurePosixPath(name)):
                texts.append(f"{name}\n\n{wheel.read(name).decode()}")
    return "\n---\n\n".join(texts)


def _is_a_licence(path: PurePosixPath) -> bool:
    """Whether a file of an installed package is a licence, or a notice that goes with one."""
    is_about_package = path.parts[0].endswith(".dist-info")
    name = path.name.upper()
    return is_about_package and any(word in name for word in ("LICEN", "NOTICE", "COPYING"))
