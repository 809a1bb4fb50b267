"""Set up `.venv` with the locked dependencies, then run a task. Needs only Python.

python scripts/manage.py run [webviz serve options]
python scripts/manage.py test [--all] [pytest options]
python scripts/manage.py benchmark [parts]
python scripts/manage.py setup [extras]
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
INSTALLED = VENV / "installed.txt"


def call(*command: object, cwd: Path = ROOT) -> None:
    """Runs a command, and exits with its status if it fails."""
    status = subprocess.call([str(part) for part in command], cwd=cwd)
    if status:
        raise SystemExit(status)


def set_up(*extras: str) -> None:
    """Installs what is missing. With nothing missing, this needs no network.

    The file `INSTALLED` notes what `.venv` was made from, as a hash, and the extras that it has.
    """
    files = [LOCK, ROOT / "pyproject.toml", *sorted(ROOT.glob("runtime/*.*"))]
    recipe = bytes(ROOT) + b"".join(file.read_bytes() for file in files)
    recipe_hash = hashlib.sha256(recipe).hexdigest()
    wanted = {recipe_hash, *extras}
    installed = set(INSTALLED.read_text().split()) if INSTALLED.exists() else set()
    if PYTHON.exists() and wanted <= installed:
        return

    print("Setting up .venv. This happens once and needs the internet.", flush=True)
    if not installed or not PYTHON.exists():
        call(sys.executable, "-m", "venv", "--clear", VENV)
    project = f".[{','.join(extras)}]" if extras else "."
    call(PYTHON, "-m", "pip", "install", "--quiet", "-c", LOCK.name, "-e", project)
    point_to_checkout()
    if recipe_hash in installed:
        wanted |= installed  # The extras that were installed before are still up to date.
    INSTALLED.write_text("\n".join(wanted))


def point_to_checkout() -> None:
    """Makes the installed package point to this checkout by a relative path.

    Python reads that pointer in the locale's encoding, which may lack a letter of the full path.
    """
    for pointer in VENV.glob("**/site-packages/*word_ladder_webviz.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent), "ascii")


def run_instead(*command: object, cwd: Path) -> None:
    """Hand this process over, so that Ctrl+C and signals reach the command itself."""
    if sys.platform == "win32":  # exec there returns to the prompt while the command still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # The command hears it too, and answers.
        call(*command, cwd=cwd)
    else:
        os.chdir(cwd)
        os.execv(str(command[0]), [str(part) for part in command])


def pytest_options(given: tuple[str, ...]) -> list[str]:
    """The slow tests run with `--all`, or when their file is named."""
    names_a_file = any((ROOT / option.partition("::")[0]).exists() for option in given)
    options = ["-n", "auto", "--dist", "worksteal"]
    if not names_a_file and "--all" not in given:
        options += ["-m", "not slow"]
    return options + [option for option in given if option != "--all"]


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"Python 3.11 or later is needed; this is {sys.version.split()[0]}.")
    if task == "run":
        set_up()
        run_instead(PYTHON, "-m", "webviz", "serve", *arguments, cwd=Path.cwd())
    elif task == "test":
        set_up("test")
        call(PYTHON, "-m", "scripts.chromium")
        run_instead(PYTHON, "-m", "pytest", *pytest_options(arguments), cwd=ROOT)
    elif task == "benchmark":
        set_up("benchmark")
        call(PYTHON, "-m", "scripts.chromium")
        run_instead(PYTHON, "-m", "scripts.benchmarks", *arguments, cwd=ROOT)
    elif task == "setup":
        set_up(*arguments)
    else:
        raise SystemExit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None  # A shell gives this status to a command ended by Ctrl+C.
