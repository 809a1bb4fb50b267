"""What a student pastes into the bug lab, as the view that shows it: an output, or a trace."""

import re

from webviz import limits
from webviz.check.problems import Problem, input_of, numbers_in
from webviz.check.samples import SAMPLES
from webviz.check.trace_lines import Line, compact, trace_in
from webviz.check.trace_rules import from_zero, judged
from webviz.errors import InputError
from webviz.learn.teachable import teachable_search
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters

NO_ANSWER = "?"
_CRASH = re.compile(
    r"\b(\w{1,40}(?:Error|Exception))\b|Segmentation fault|core dumped"
    r"|terminate called|panicked at|Aborted"
)
# The shell's prompt, and a heading above a case.
_FRAME = re.compile(r"(?i)\W*(?:case|test)\W*\d+\b|.{0,200}(?:[$%#>] .*\.in\b|[$%>]\s*$)")
_SAMPLE_WORDS = {word for sample in SAMPLES for word in sample.words}


def input_file(library: Library, parameters: Parameters) -> bytes:
    """The samples, or with `own` the one case that is on the page."""
    if not parameters.get("own"):
        return input_of(SAMPLES).encode()
    search = teachable_search(library, parameters)
    search.query.lexicon.word_list("A program's input")
    return input_of([Problem(search.query.start, search.query.end, search.graph.words)]).encode()


def pasted(library: Library, parameters: Parameters) -> Json:
    text, search = parameters.get("text", ""), library.search(parameters)
    if text.count("\n") > limits.MAX_PASTED_TRACE_LINES:
        message = f"This has over {limits.MAX_PASTED_TRACE_LINES:,} lines. Paste its beginning."
        raise InputError("over-limit", message, "text")
    own = trace_in(text, set(search.graph.words))
    runs = _runs_of_samples(trace_in(text, _SAMPLE_WORDS))
    is_own = bool(own) and len(runs) < 2 and (own[0].word == search.query.start or not runs)
    answers = [each for line in text.splitlines() for each in numbers_in(line)]
    crash = found[1] or "an error" if (found := _CRASH.search(text)) else ""
    rest = {"rest": f"crash.{crash}"} if crash else {}
    if is_own:
        unjudged = _unjudged(text, own) * (not answers) or len(answers) * (len(answers) > 1)
        rest = rest or ({"rest": f"lines.{unjudged}"} if unjudged else {})
        return {"trace": compact(own), "count": answers[0] if len(answers) == 1 else "", **rest}
    rules = {number: _broken_rule(SAMPLES[number - 1], lines) for number, lines in runs.items()}
    # A case that leaves the cause open comes last.
    slipped = sorted(filter(rules.get, rules), key=lambda number: rules[number] == "either")
    # A crash cuts the last trace short, and is itself what went wrong there.
    if slipped and not (crash and slipped == [*runs][-1:]):
        return {"case": str(slipped[0]), "trace": compact(runs[slipped[0]])}
    if runs and not answers:
        unjudged = _unjudged(text, [line for lines in runs.values() for line in lines])
        missing = sum(each.is_plain and n not in runs for n, each in enumerate(SAMPLES, 1))
        said = f"lines.{unjudged}" if unjudged else f"cases.{missing}" * bool(missing)
        number = [*runs][-1 if crash else 0]
        return {
            "case": str(number),
            "trace": compact(runs[number]),
            **(rest or ({"rest": said} if said else {})),
        }
    if len(answers) > len(SAMPLES) or (
        len(answers) < len(SAMPLES) and not (runs or (crash and answers))
    ):
        raise InputError(
            "bad-paste",
            f"Your program crashed with {crash}. " * bool(crash) + _why_not(text, len(answers)),
            "text",
        )
    # A terminal mixes the two, and a trace with nothing wrong may still end in a wrong count.
    return {"output": ",".join([*answers, *[NO_ANSWER] * len(SAMPLES)][: len(SAMPLES)]), **rest}


def _unjudged(text: str, trace: list[Line]) -> int:
    """The other lines that hold a number, and so may be answers."""
    lines = [
        line for line in text.splitlines() if re.search(r"\d", line) and not _FRAME.match(line)
    ]
    return max(len(lines) - len(trace), 0)


def _runs_of_samples(lines: list[Line]) -> dict[int, list[Line]]:
    """By the number of their case. Each begins at its START, with the DIST of the first line."""
    numbers = {sample.start: number for number, sample in enumerate(SAMPLES, 1)}
    runs: dict[int, list[Line]] = {}
    number = 0
    for line in lines if lines and lines[0].word in numbers else ():
        if numbers.get(line.word, 0) > number and line.dist == lines[0].dist:
            number = numbers[line.word]
        runs.setdefault(number, []).append(line)
    return runs


def _broken_rule(sample: Problem, lines: list[Line]) -> str:
    _, slip = judged(sample.graph, sample.start, sample.end, from_zero(lines))
    return slip.rule if slip else ""


def _why_not(text: str, answers: int) -> str:
    if not text.strip():
        return "Paste what your program printed."
    if text.split() == input_of(SAMPLES).split():
        return "This is the input. Run your program on it, and paste what it prints."
    unread = [line for line in text.splitlines() if re.search(r"\w\W+\d", line)]
    if not answers or (answers < len(SAMPLES) and len(unread) > answers + 2):
        return (
            "This is neither ten lines with just a count, nor a trace with lines like “cold 0 1”: "
            "a word of the input, its DIST and its WAYS."
        )
    told = f"This has {counted(answers, 'answer')}, and the input has {len(SAMPLES)} cases."
    if answers > len(SAMPLES):
        return f"{told} Print one count for each, and no other numbers."
    if answers == 1:
        return f"{told} A count for the list on the page goes beside “My program gave”."
    after = f"case {answers + 1}, {SAMPLES[answers].start} to {SAMPLES[answers].end}"
    return f"{told} If your program stopped, it was on {after}."
