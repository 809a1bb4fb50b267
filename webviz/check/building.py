"""From a source to the command that runs it, in each language."""

import re
import shutil
import warnings
from pathlib import Path

from webviz.check.compiling import DRIVERS, Build
from webviz.check.sources import Source

_JAVA_IMPORTS = "java.util java.util.function java.util.stream java.math javafx.util"
_JAVA_PACKAGE = re.compile(r"(?m)^[ \t]*package\s+([\w.]+)\s*;")
_JAVA_TYPE = r"\b(?:class|interface|enum|record)\s+(\w+)"
_NOT_LINKED = re.compile(r"undefined reference|[Uu]ndefined symbol")


def command_for(build: Build) -> list[str]:
    builders = {"Python": _python, "JavaScript": _javascript, "Java": _java}
    return [*map(str, builders.get(build.source.language, _native)(build))]


def _python(build: Build) -> list[str | Path]:
    source = build.source
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.path.read_bytes(), source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "text", None) or ""
        raise build.failure(f"{line.rstrip()}\n{type(error).__name__}: {error}") from None
    if not source.function:
        return [build.tool, source.path]
    driver = shutil.copy(DRIVERS / "leetcode.py", build.folder)
    return [build.tool, driver, source.path, source.function]


def _javascript(build: Build) -> list[str | Path]:
    source = build.source
    if source.function:
        driver = shutil.copy(DRIVERS / "leetcode.js", build.folder / "leetcode.cjs")
        return [build.tool, driver, source.path, source.function]
    # Node.js before 22 must be told that a .js file is a module.
    if re.search(r"(?m)^(?:import|export)\s", source.code):
        source.path.with_name("package.json").write_text('{"type": "module"}')
    if complaint := build.complaint_of("--check", source.path):
        raise build.failure(complaint)
    return [build.tool, source.path]


def java_package_of(source: Source) -> list[str]:
    """As the names of its folders."""
    found = _JAVA_PACKAGE.search(source.code) if source.language == "Java" else None
    return found[1].split(".") if found else []


def _java_types_of(source: Source) -> list[str]:
    """Those that are inside no other."""
    depth, names = 0, []
    for found in re.finditer(rf"{_JAVA_TYPE}|[{{}}]", source.code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found[1] and not depth:
            names.append(found[1])
    return names


def _java_files_for(build: Build) -> list[Source]:
    """The source and those that it uses, so that a test or an old try spoils nothing."""
    spare = [each for each in build.others if each.language == "Java"]
    spare.sort(key=lambda each: each.path.parent != build.source.path.parent)
    used = [build.source]
    for user in used:  # It grows as we go.
        words = set(re.findall(r"\w+", user.code))
        for other in spare:
            package, types = java_package_of(other), _java_types_of(other)
            rivals = (each for each in used if java_package_of(each) == package)
            is_declared = any(name in types for each in rivals for name in _java_types_of(each))
            if not is_declared and words.intersection(types):
                used.append(other)
    return used


def _written_for_javac(source: Source, folder: Path) -> Path:
    """A file must have the name of its public class, which an LMS or LeetCode does not give it."""
    types = _java_types_of(source)
    public = (name for name in types if re.search(rf"\bpublic\s+(?:\w+\s+)+?{name}\b", source.code))
    text = source.text
    if source.function:  # With no new line, so that the compiler's line numbers stay true.
        package = _JAVA_PACKAGE.search(text) if java_package_of(source) else None
        place = package.end() if package else 0
        imports = "".join(f"import {each}.*; " for each in _JAVA_IMPORTS.split())
        text = text[:place] + imports + text[place:]
    path = folder.joinpath(*java_package_of(source), f"{next(public, [*types, 'Main'][0])}.java")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def _java(build: Build) -> list[str | Path]:
    source, folder = build.source, build.folder
    files = [_written_for_javac(each, folder) for each in _java_files_for(build)]
    if source.function:
        files += shutil.copytree(DRIVERS, folder / "drivers").glob("*.java")
    flags: list[str | Path] = [
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        folder,
        "-d",
        folder,
    ]
    if complaint := build.complaint_of(*flags, *files):
        raise build.failure(complaint)
    method = rf"\b{source.function}\s*\(" if source.function else r"\bvoid\s+main\s*\("
    if not re.search(method, source.code):
        raise build.failure("It has no method main, ladderLength or findLadders.")
    holder = ".".join([*java_package_of(source), source.class_with(method) or files[0].stem])
    java = shutil.which("java", path=build.tool.parent) or "java"
    run = ["LeetCodeDriver", holder, source.function] if source.function else [holder]
    return [java, "-Xss64m", "-Xmx1500m", "-XX:+UseSerialGC", "-cp", folder, *run]


def _native(build: Build) -> list[str | Path]:
    """C or C++. The student's other files are added only if it cannot be linked without them."""
    source, made = build.source, build.folder / "program.exe"
    is_c = source.language == "C"
    (build.folder / "bits").mkdir()
    shutil.copy(DRIVERS / "stdc++.h", build.folder / "bits")
    with_headers = [
        source.path.parent,
        *(each.path.parent for each in build.others if each.is_header),
    ]
    flags: list[str | Path] = ["-O2", "-w", "-o", made, "-idirafter", build.folder]
    for folder in dict.fromkeys(with_headers):
        flags += ["-iquote", folder, "-idirafter", folder]
    flags += ["-x", "c", "-std=gnu17"] if is_c else ["-x", "c++", "-std=gnu++2a"]
    flags += _with_native_driver(build) if source.function else [source.path]
    if is_c and not source.function and re.search(r"\bvoid\s+main\s*\(", source.code):
        flags += ["-Dmain=main_of_the_solution", shutil.copy(DRIVERS / "void-main.c", build.folder)]

    complaint = build.complaint_of(*flags, "-lm")
    if _NOT_LINKED.search(complaint) and (helpers := _native_helpers(build)):
        flags += helpers
        complaint = build.complaint_of(*flags, "-lm")
    # Not at first, since a compiler of before 2021 does not know C++23.
    if complaint and (is_c or build.complaint_of(*flags, "-std=gnu++2b", "-lm")):
        raise build.failure(complaint)
    return [made]


def _native_helpers(build: Build) -> list[Path]:
    source = build.source
    return [
        each.path
        for each in build.others
        if each.language == source.language and not (each.is_header or each.has_main)
        if not re.search(rf'#\s*include\s*"[^"]*{re.escape(each.path.name)}"', source.text)
        if not (source.function and each.defines(source.function))
    ]


def _with_native_driver(build: Build) -> list[str | Path]:
    """The driver includes the source, and is told what to call."""
    source, is_c = build.source, build.source.language == "C"
    name = re.sub(r"[^\w. -]", "_", source.path.name)
    included = build.folder / "what-was-handed-in.h"
    included.write_text(f'#line 1 "{name}"\n{source.text}\n', "utf-8")
    outside = re.search(rf"(\w+)::{source.function}\s*\(", source.code)
    holder = outside[1] if outside else source.class_with(rf"\b{source.function}\s*\(")
    called = f"(new {holder}())->{source.function}" if holder and not is_c else source.function
    driver = shutil.copy(DRIVERS / ("leetcode.c" if is_c else "leetcode.cpp"), build.folder)
    return [f"-DFUNCTION={called}", f"-DLISTS={int(source.task == 'ladders')}", driver]
