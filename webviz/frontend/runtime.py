"""Finds the *runtime*: Pyodide, which is Python for a browser, CodeMirror, and NumPy for Pyodide.

The page `/code` needs the first two, and a static site needs all three. None is in our repository.
`runtime/fetch.py` fetches them when webviz is installed.
"""

from pathlib import Path

FOLDER = Path(__file__).with_name("fetched")
NUMPY = FOLDER / "numpy.whl"


def version() -> str:
    """A hash of what the runtime was made from, or "" if it could not be fetched."""
    version_file = FOLDER / "version.txt"
    return version_file.read_text() if version_file.is_file() else ""


def files() -> list[Path]:
    """The files that a browser downloads as they are."""
    return sorted(file for file in FOLDER.iterdir() if file.suffix not in (".txt", ".whl"))


def described() -> dict[str, object] | None:
    """What the page needs to download it, with the size of each file for showing progress."""
    if not version():
        return None
    return {"version": version(), "sizes": {file.name: file.stat().st_size for file in files()}}
