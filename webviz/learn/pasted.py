"""What a student pastes into the bug lab, as the view that shows it: an output, or a trace."""

import re

from webviz import limits
from webviz.check.problems import Problem, input_of
from webviz.check.samples import SAMPLES
from webviz.check.trace_lines import Line, compact, trace_in
from webviz.check.trace_rules import from_zero, judged
from webviz.errors import InputError
from webviz.learn.teachable import teachable_search
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters

_ANSWERS = re.compile(r"(?i)\s*(?:case\s*#?\d+\s*:)?((?:[\s,]*-?[0-9]{1,40}\b)+)\s*")
_SAMPLE_WORDS = {word for sample in SAMPLES for word in sample.words}
_LONGEST_LINE = 400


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
    whole = re.sub(r"(?<=\d)\.0\b", "", text)
    found = (_ANSWERS.fullmatch(line[:_LONGEST_LINE]) for line in whole.splitlines())
    answers = [str(int(n)) for each in found if each for n in re.findall(r"-?\d+", each[1])]
    if is_own:
        return {"trace": compact(own), "count": answers[0] if len(answers) == 1 else ""}
    slipped = [number for number, lines in runs.items() if _slips(SAMPLES[number - 1], lines)]
    # A terminal mixes the two, and a trace with nothing wrong may still end in a wrong count.
    if slipped or (runs and len(answers) != len(SAMPLES)):
        number = (slipped or list(runs))[0]
        return {"case": str(number), "trace": compact(runs[number])}
    if len(answers) != len(SAMPLES):
        raise InputError("bad-paste", _why_not(text, len(answers)), "text")
    return {"output": ",".join(answers)}


def _runs_of_samples(lines: list[Line]) -> dict[int, list[Line]]:
    """By the number of their case. Each begins at its START, with the DIST of the first line."""
    numbers = {sample.start: number for number, sample in enumerate(SAMPLES, 1)}
    runs: dict[int, list[Line]] = {}
    number = 0
    for line in lines if lines and lines[0].word in numbers else ():
        if numbers.get(line.word, 0) > number and line.dist == lines[0].dist:
            number = numbers[line.word]
        runs.setdefault(number, []).append(line)
    return {number: run for number, run in runs.items() if SAMPLES[number - 1].is_plain}


def _slips(sample: Problem, lines: list[Line]) -> bool:
    return judged(sample.graph, sample.start, sample.end, from_zero(lines))[1] is not None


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
