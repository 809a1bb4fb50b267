"""From a source to the command that runs it. All that is made goes into a temporary folder."""

import re
import shutil
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from webviz.check import program
from webviz.check.program import Place
from webviz.check.sources import LANGUAGES, Source, readings_of
from webviz.errors import InputError

_DRIVERS = Path(__file__).with_name("drivers")
_COMPILE_SECONDS, _MOST_LINES = 60, 20
_TOOLS = {
    "JavaScript": (("node",), "Node.js"),
    "Java": (("javac",), "a JDK"),
    "C": (("gcc", "clang", "cc"), "GCC or Clang"),
    "C++": (("g++", "clang++", "c++"), "GCC or Clang"),
}
_JAVA_IMPORTS = "java.util java.util.function java.util.stream java.math javafx.util"


def command_for(source: Source, folder: Path, place: Place, *, has_company: bool) -> list[str]:
    """With `has_company`, the files beside it are the same student's, and are compiled with it."""
    folder.mkdir()
    place, path = place._replace(folder=folder), str(source.path.absolute())
    if source.language == "Python":
        _compile_python(source)
        driver = [str(shutil.copy(_DRIVERS / "leetcode.py", folder))] * bool(source.function)
        return [sys.executable, *driver, path, *filter(None, [source.function])]
    tool = _tool_for(source.language)
    if source.language == "JavaScript":
        driver = [str(shutil.copy(_DRIVERS / "leetcode.js", folder / "leetcode.cjs"))] * bool(
            source.function
        )
        if not source.function:
            _compile(source, [tool, "--check", path], place)
        return [tool, *driver, path, *filter(None, [source.function])]
    beside = sorted(source.path.absolute().parent.iterdir())
    kin = [
        each
        for each in beside
        if LANGUAGES.get(each.suffix.lower()) == source.language
        and each.is_file()
        and each.name != source.path.name
    ]
    if source.language == "Java":
        return _java(source, kin, tool, folder, place)
    return _native(source, kin * has_company, tool, folder, place)


def _tool_for(language: str) -> str:
    names, package = _TOOLS[language]
    if tool := next(filter(None, map(shutil.which, names)), None):
        return tool
    message = (
        f"A {language} file needs {names[0]}, which is not on this computer. Install {package}."
    )
    raise InputError("no-compiler", message)


def _not_compiled(source: Source, complaint: str) -> InputError:
    lines = complaint.replace(str(source.path.absolute()), source.path.name).strip().split("\n")
    shown = (
        "".join(c if c.isprintable() else " " for c in line[:200]) for line in lines[:_MOST_LINES]
    )
    return InputError(
        "does-not-compile", "\n".join([f"{source.path.name} does not compile:", *shown])
    )


def _compile_python(source: Source) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.path.read_bytes(), source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise _not_compiled(source, f"{type(error).__name__}: {error}") from None


def _compile(source: Source, command: Sequence[str], place: Place) -> None:
    run = program.run(command, "", _COMPILE_SECONDS, place)
    if run.ending != "exit":
        raise _not_compiled(source, "The compiler did not finish.")
    if run.status:
        raise _not_compiled(source, run.errors + run.output)


def _java(source: Source, kin: list[Path], javac: str, folder: Path, place: Place) -> list[str]:
    """A file must have the name of its public class, which an LMS or LeetCode does not give it."""

    def written(each: Source) -> str:
        public = re.search(
            r"(?m)^\s{0,2}public\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+(\w+)", each.code
        )
        name = f"{public[1] if public else each.class_with('[;(]') or 'Main'}.java"
        # On the first line, so that the compiler's line numbers stay true.
        imports = "".join(f"import {it}.*; " for it in _JAVA_IMPORTS.split()) * bool(
            source.function
        )
        (folder / name).write_text(
            imports + re.sub(r"(?m)^\s*?package [\w.]+;", "", each.text), "utf-8"
        )
        return name

    for each in kin:  # The compiler takes only those that are used.
        written(readings_of(each)[0])
    drivers = ["LeetCodeDriver.java", "Pair.java"] * bool(source.function)
    files = [written(source), *(str(_DRIVERS / name) for name in drivers)]
    _compile(
        source,
        [javac, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".", *files],
        place,
    )
    holder = source.class_with(
        rf"\b{source.function}\s*\(" if source.function else r"\bvoid\s+main\s*\("
    )
    if not holder:
        raise _not_compiled(source, "It has no method main, ladderLength or findLadders.")
    java = shutil.which("java", path=Path(javac).parent) or "java"
    run = ["LeetCodeDriver", holder, source.function] if source.function else [holder]
    return [java, "-Xss64m", "-Xmx1500m", "-XX:+UseSerialGC", "-cp", str(folder), *run]


def _native(
    source: Source, kin: list[Path], compiler: str, folder: Path, place: Place
) -> list[str]:
    is_c, path = source.language == "C", source.path.absolute()
    (folder / "bits").mkdir()
    shutil.copy(_DRIVERS / "stdc++.h", folder / "bits")
    helpers = [
        str(each)
        for each in kin
        if not re.search(r"\bmain\s*\(", readings_of(each)[0].code) and each.name not in source.text
    ]
    files = [str(path), *helpers]
    if source.function:
        name = re.sub(r"[^\w. -]", "_", path.name)
        (folder / "solution.h").write_text(f'#line 1 "{name}"\n{source.text}\n', "utf-8")
        holder = "" if is_c else source.class_with(rf"\b{source.function}\s*\(")
        called = f"(new {holder}())->" * bool(holder) + source.function
        driver = shutil.copy(_DRIVERS / f"leetcode.{'c' if is_c else 'cpp'}", folder)
        files = [f"-DFUNCTION={called}", f"-DLISTS={int(source.task == 'ladders')}", str(driver)]
    flags = ["-O2", "-w", "-x", "c" if is_c else "c++", "-std=gnu17" if is_c else "-std=gnu++2a"]
    made = str(folder / "program.exe")
    _compile(
        source,
        [
            compiler,
            *flags,
            "-iquote",
            str(path.parent),
            "-idirafter",
            ".",
            *files,
            "-lm",
            "-o",
            made,
        ],
        place,
    )
    return [made]
