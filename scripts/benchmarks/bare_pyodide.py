"""A page that does nothing but start Pyodide, just as its makers publish it, in a worker."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.static_host import hosting
from webviz.frontend import runtime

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
    # Our own copy has some of its library compiled, so it would not be a bare start.
    published = _RECIPE / "node_modules/pyodide"
    if not published.is_dir():
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "ci", "--ignore-scripts", "--silent"], cwd=_RECIPE, check=True)
    with TemporaryDirectory() as folder:
        shutil.copytree(published, folder, dirs_exist_ok=True)
        shutil.copy(runtime.NUMPY, Path(folder, "numpy.whl"))
        worker = _WORKER.replace("WHEEL", _FETCH_NUMPY if with_numpy else "null")
        Path(folder, "worker.js").write_text(worker)
        Path(folder, "index.html").write_text(_PAGE)
        with hosting(Path(folder), is_like_github=is_like_github) as host:
            yield f"{host.url}/"
