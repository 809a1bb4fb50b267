"""What a student's file is: its language, and whether it is a program or a LeetCode solution."""

import re
from pathlib import Path
from typing import NamedTuple

from webviz.files import read_file

LANGUAGES = {
    ".py": "Python",
    **dict.fromkeys((".js", ".mjs", ".cjs"), "JavaScript"),
    ".java": "Java",
    ".c": "C",
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "C++"),
}
_FUNCTION = re.compile(r"\b(?:ladder(?:Length|_length)|find(?:Ladders|_ladders))(?=\s*[(=])")
_READS = re.compile(
    r"\binput\s*\(|stdin|readFileSync|readline|fileinput|System\.in\b|\bcin\s*>>|scanf|getline"
    r"|getchar|\b(?:open|read)\(\s*0"
)
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_IN_PYTHON = re.compile(rf'(?s)""".*?"""|\'\'\'.*?\'\'\'|#[^\n]*|{_STRING}')
_IN_OTHERS = re.compile(rf"(?s)/\*.*?\*/|//[^\n]*|{_STRING}")


class Source(NamedTuple):
    """`code` is its `text` with no comments or strings. `function` is set for LeetCode's form."""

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
        return self.function and ("ladders" if self.function.startswith("find") else "length")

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


def readings_of(path: Path) -> list[Source]:
    """The ways to run it, likeliest first. A program may borrow a name from LeetCode."""
    text = read_file(path).decode("utf-8-sig", "replace")
    marks = _IN_PYTHON if path.suffix.lower() == ".py" else _IN_OTHERS
    program = Source(path, text, marks.sub(" ", text))
    names = sorted(set(_FUNCTION.findall(program.code)))
    solutions = [program._replace(function=name) for name in names]
    return [program] * (program.reads_input or not solutions) + solutions
