"""What a student's file is: its language, and whether it is a program or a function to call."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from webviz.files import read_file

LANGUAGES = {
    ".py": "Python",
    **dict.fromkeys((".js", ".mjs", ".cjs"), "JavaScript"),
    ".java": "Java",
    ".c": "C",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".h", ".hpp"), "C++"),
}
OTHER_LANGUAGES = {
    **{".ipynb": "a Jupyter notebook", ".ts": "TypeScript", ".go": "Go", ".rs": "Rust"},
    **{".rb": "Ruby", ".cs": "C#", ".kt": "Kotlin", ".swift": "Swift", ".scala": "Scala"},
    **{".hs": "Haskell", ".ml": "OCaml", ".php": "PHP", ".pl": "Perl", ".r": "R", ".jl": "Julia"},
    **{".lua": "Lua", ".dart": "Dart", ".rkt": "Racket", ".m": "MATLAB", ".pas": "Pascal"},
}
_TASK_OF_FUNCTION = {
    **dict.fromkeys(("count_ladders", "countLadders"), "count"),
    **dict.fromkeys(("ladderLength", "ladder_length"), "length"),
    **dict.fromkeys(("findLadders", "find_ladders"), "ladders"),
}
# Where a function is defined, and not only called or declared. NAME stands for its name.
_DEFINITIONS = {
    "Python": r"\bdef\s+NAME\s*\(",
    "JavaScript": r"\bfunction\s+NAME\b|\bNAME\s*=(?!=)|\bNAME\s*\([^()]*\)\s*\{",
}
_DEFINITION_WITH_TYPES = r"\bNAME\s*\([^(){};]*\)[^(){};]*\{"
_MAIN = re.compile(r"\bmain\s*\([^()]*\)[^(){};]*\{")
_IS_A_TEST = re.compile(
    r"(?i:^tests?(?![a-z])|[._-](?:tests?|spec)$)|Tests?$|^test[A-Z]|^Test[A-Z]"
)
_LIKELY = re.compile(r"(?i)solve|solution|main|ladder")
_READS = re.compile(
    r"\binput\s*\(|stdin|readFileSync|readline|fileinput|System\.in\b|\bcin\s*>>|scanf|getline"
    r"|getchar|\b(?:open|read)\(\s*0"
)
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_IN_PYTHON = re.compile(rf'(?s)""".*?"""|\'\'\'.*?\'\'\'|#[^\n]*|{_STRING}')
_IN_OTHERS = re.compile(rf"(?s)/\*.*?\*/|//[^\n]*|{_STRING}")


def is_code(path: PurePath) -> bool:
    return path.suffix.lower() in LANGUAGES or path.suffix.lower() in OTHER_LANGUAGES


class Source(NamedTuple):
    """`code` is its `text` with no comments or strings. With a `function`, we call that."""

    path: Path
    text: str
    code: str
    function: str = ""

    @property
    def language(self) -> str:
        return LANGUAGES[self.path.suffix.lower()]

    @property
    def task(self) -> str:
        """Empty for a program, which may be written for any."""
        return _TASK_OF_FUNCTION.get(self.function, "")

    @property
    def is_for_leetcode(self) -> bool:
        return self.task in ("length", "ladders")

    @property
    def takes_a_set(self) -> bool:
        """As in LeetCode's older statement, under which END did not have to be listed."""
        signature = rf"\b{self.function}\s*\([^()]*[sS]et\s*<"
        return self.is_for_leetcode and bool(re.search(signature, self.code))

    @property
    def is_header(self) -> bool:
        return self.path.suffix.lower() in (".h", ".hpp")

    @property
    def has_main(self) -> bool:
        return bool(_MAIN.search(self.code))

    def defines(self, function: str) -> bool:
        pattern = _DEFINITIONS.get(self.language, _DEFINITION_WITH_TYPES)
        return bool(re.search(pattern.replace("NAME", function), self.code))

    def imports(self, other: "Source") -> bool:
        """For Python and JavaScript."""
        lines = re.findall(r"(?m)^.*\b(?:import|require)\b.*", self.text)
        name = rf"\b{re.escape(other.path.stem)}\b"
        return other.path != self.path and any(re.search(name, line) for line in lines)

    @property
    def reads_input(self) -> bool:
        return bool(_READS.search(self.code)) or "/dev/stdin" in self.text

    def class_with(self, method: str) -> str:
        """The outermost class in which this pattern first stands, or "" if it is in none."""
        name, depth = "", 0
        for found in re.finditer(
            rf"\b(?:class|struct|enum|record)\s+(\w+)|[{{}}]|({method})", self.code
        ):
            if found[2] and (depth or not name):
                return name * (depth > 0)
            if found[2]:
                return ""
            name = found[1] if found[1] and not depth else name
            depth += {"{": 1, "}": -1}.get(found[0], 0)
        return ""


def source_at(path: Path) -> Source:
    text = read_file(path).decode("utf-8-sig", "replace")
    marks = _IN_PYTHON if path.suffix.lower() == ".py" else _IN_OTHERS
    return Source(path, text, marks.sub(" ", text))


def sources_in(folder: Path) -> list[Source]:
    paths = (each for each in sorted(folder.rglob("*")) if each.suffix.lower() in LANGUAGES)
    return [source_at(path) for path in paths if path.is_file()]


def readings_of(source: Source) -> list[Source]:
    """The ways to run it, likeliest first. A program may borrow a function's name from us."""
    functions = [
        source._replace(function=name) for name in _TASK_OF_FUNCTION if source.defines(name)
    ]
    is_program = source.reads_input and not source.is_header
    return [source, *functions] if is_program or not functions else functions


def programs_among(sources: Sequence[Source]) -> list[Source]:
    """Those that may be what the student meant us to run, the likeliest first."""
    written = [each for each in sources if each.code.strip()]
    own = [each for each in written if not _IS_A_TEST.search(each.path.stem)] or written
    programs = [each for each in own if _can_be_run(each, own)]
    # An untouched starter is shorter than the one that was filled in.
    return sorted(
        programs or own,
        key=lambda each: (
            not (each.reads_input or each.has_main),
            not _LIKELY.search(each.path.name),
            -len(re.findall(r"\b(?:while|for|if)\b", each.code)),
        ),
    )[: None if programs else 1]


def _can_be_run(source: Source, sources: Sequence[Source]) -> bool:
    # If the student's own program calls the function, it is that program which they meant.
    programs = [each for each in sources if each.reads_input and each is not source]
    for function in filter(source.defines, _TASK_OF_FUNCTION):
        callers = (
            each for each in programs if function in each.code and not each.defines(function)
        )
        if _TASK_OF_FUNCTION[function] != "count" or not any(callers):
            return True
    if source.language not in ("Python", "JavaScript"):
        return source.has_main
    if any(other.imports(source) for other in sources):
        return source.reads_input and "__main__" in source.text
    return source.reads_input or any(source.imports(each) and each.reads_input for each in sources)
