"""A page that does nothing but start Pyodide, just as its makers publish it, in a worker."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.static_host import hosting

_RECIPE = Path(__file__).parents[2] / "runtime"
_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const [pyodide, wheel] = await Promise.all([loadPyodide(), WHEEL]);
if (wheel) pyodide.unpackArchive(wheel, "wheel");
pyodide.runPython(wheel ? "import numpy" : "1 + 1");
postMessage("ready");
"""
_FETCH_NUMPY = 'fetch("numpy.whl").then((response) => response.arrayBuffer())'
_PAGE = """<!doctype html><main></main><script>
new Worker("worker.js", { type: "module" }).onmessage = () =>
  document.querySelector("main").toggleAttribute("data-ready");
</script>"""


@contextmanager
def bare_pyodide(*, with_numpy: bool = False, is_like_github: bool = False) -> Iterator[str]:
    """Gives the page's address. Its `main` gets the attribute `data-ready` when Python is."""
    # Our own copies of Pyodide and NumPy are compiled, so they would not give a bare start.
    published = _RECIPE / "node_modules/pyodide"
    if not published.is_dir():
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "ci", "--ignore-scripts", "--silent"], cwd=_RECIPE, check=True)
    with TemporaryDirectory() as folder:
        shutil.copytree(published, folder, dirs_exist_ok=True)
        if with_numpy:
            _download_numpy(Path(folder))
        worker = _WORKER.replace("WHEEL", _FETCH_NUMPY if with_numpy else "null")
        Path(folder, "worker.js").write_text(worker)
        Path(folder, "index.html").write_text(_PAGE)
        with hosting(Path(folder), is_like_github=is_like_github) as host:
            yield f"{host.url}/"


def _download_numpy(folder: Path) -> None:
    flags = ["--quiet", "--only-binary=:all:", "--requirement", str(_RECIPE / "numpy.txt")]
    flags += ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
    subprocess.run([sys.executable, "-m", "pip", "download", *flags], cwd=folder, check=True)
    (wheel,) = folder.glob("*.whl")
    wheel.rename(folder / "numpy.whl")
