"""Keeping a student's program to its own folder, with the tool that the system has for that.

The program may read what its language needs, and may write only in its own folder. It has no
network, and none of the marker's environment.
"""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_OF_LINUX = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_OF_MACOS = (
    *("/usr", "/bin", "/System", "/opt/homebrew", "/private/var/select"),
    *("/Library/Developer", "/Library/Java", "/Applications/Xcode.app"),
)
# Not all of the folder in which a language is installed, since that may be somebody's home.
_OF_AN_INSTALLATION = ("bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg")
# It may lie among Python's libraries, and it can solve every case.
_WEBVIZ = Path(__file__).resolve().parents[1]

Wrapper = Callable[["Cell", Path], list[str]]


class Cell(NamedTuple):
    """Where one program lives. `tool` compiles or runs it. With no `wrapper`, it is free."""

    folder: Path
    tool: Path
    wrapper: Wrapper | None

    @property
    def files(self) -> Path:
        """The copy of what the student handed in."""
        return self.folder / "files"

    @property
    def made(self) -> Path:
        """What we and the compiler make of that."""
        return self.folder / "made"

    @property
    def temporary(self) -> Path:
        return self.folder / "tmp"

    def confining(self, command: Sequence[str], within: Path) -> list[str]:
        """The command that runs this one, in the folder `within`."""
        return [*(self.wrapper(self, within) if self.wrapper else ()), *command]

    def status_of(self, status: int) -> int:
        """As Python gives it. Like a shell, bubblewrap adds 128 to the number of a signal."""
        is_signal = self.wrapper is bubblewrap and 128 < status < 128 + signal.NSIG
        return 128 - status if is_signal else status

    def without_its_path(self, text: str) -> str:
        """So that a traceback names files as the student knows them."""
        for folder in (self.files, self.made):
            text = text.replace(f"{folder}{os.sep}", "")
        return text

    def environment(self) -> dict[str, str]:
        return {
            "PATH": os.pathsep.join([str(self.tool.parent), os.defpath]),
            "LANG": "C.UTF-8",
            "HOME": str(self.folder),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.temporary)),
            # Windows starts no program without it.
            **{name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ},
        }


@cache
def _needed_by(tool: Path, of_the_system: tuple[str, ...]) -> list[Path]:
    """What a language needs to read. A link, as in a virtual environment, leads to more of it."""
    needed = [Path(name) for name in of_the_system]
    if tool.stem == "javac":
        needed += Path("/etc").glob("java*")
    roots = [tool.parent.parent, tool.resolve().parent.parent]
    if str(tool) == sys.executable:
        roots.append(Path(sys.base_prefix))
    for path in (root / part for root in roots for part in _OF_AN_INSTALLATION):
        if not any(path.is_relative_to(other) for other in needed):
            needed.append(path)
    return [path for path in needed if path.exists()]


@cache
def _read_only_mounts(tool: Path) -> list[str]:
    needed, options = _needed_by(tool, _OF_LINUX), []
    for path in needed:
        # A link costs less than a mount, and on most systems /bin and /lib are links.
        if path.is_symlink() and any(path.resolve().is_relative_to(other) for other in needed):
            options += ["--symlink", str(path.resolve()), str(path)]
        else:
            options += ["--ro-bind", str(path), str(path)]
    if any(_WEBVIZ.is_relative_to(path) for path in needed):
        options += ["--tmpfs", str(_WEBVIZ), "--remount-ro", str(_WEBVIZ)]
    return options


def bubblewrap(cell: Cell, within: Path) -> list[str]:
    """The program sees a computer that holds nothing else. Its processes all end with it."""
    return [
        shutil.which("bwrap", path=os.defpath) or shutil.which("bwrap") or "bwrap",
        *("--unshare-all", "--die-with-parent", "--cap-drop", "ALL"),
        *("--proc", "/proc", "--dev", "/dev"),
        *("--bind", str(cell.temporary), "/tmp"),
        *_read_only_mounts(cell.tool),
        *("--bind", str(cell.folder), str(cell.folder)),
        *("--remount-ro", "/", "--chdir", str(within), "--"),
    ]


def seatbelt(cell: Cell, _within: Path) -> list[str]:
    """Paths are given as parameters, so that no name can be taken for a rule."""
    needed = {
        f"NEEDED{number}": path.resolve()
        for number, path in enumerate(_needed_by(cell.tool, _OF_MACOS))
    }
    rules = [
        '(version 1) (deny default) (import "system.sb")',
        "(allow process-fork process-exec sysctl-read file-read-metadata file-map-executable)",
        "(allow signal (target same-sandbox))",
        *(f'(allow file-read* (subpath (param "{name}")))' for name in needed),
        '(deny file-read-data (subpath (param "WEBVIZ")))',
        '(allow file-read* file-write* (subpath (param "OWN")))',
    ]
    paths = {**needed, "WEBVIZ": _WEBVIZ, "OWN": cell.folder.resolve()}
    parameters = [part for name, path in paths.items() for part in ("-D", f"{name}={path}")]
    return ["/usr/bin/sandbox-exec", *parameters, "-p", "\n".join(rules)]


_WRAPPERS = {"linux": bubblewrap, "darwin": seatbelt}


class Support(NamedTuple):
    """What this computer has: a `wrapper` that was seen to work, or else `advice` for a teacher."""

    wrapper: Wrapper | None
    advice: str = ""


def support() -> Support:
    wrapper = _WRAPPERS.get(sys.platform)
    if not wrapper:
        return Support(None, "This system has no tool for that. On Windows, run webviz in WSL 2.")
    with TemporaryDirectory(prefix="webviz-") as folder:
        cell = Cell(Path(folder), Path(sys.executable), wrapper)
        cell.temporary.mkdir()
        command = cell.confining([sys.executable, "-S", "-c", ""], cell.folder)
        try:
            tried = subprocess.run(
                command, env=cell.environment(), capture_output=True, check=False
            )
        except FileNotFoundError:
            return Support(None, "Install bubblewrap, as with: sudo apt install bubblewrap")
    if tried.returncode:
        said = tried.stderr.decode(errors="replace").strip()
        advice = f"{command[0]} says: {said}\nA container, or a rule against user namespaces, "
        return Support(None, advice + "may be in its way.")
    return Support(wrapper)
