"""Marking a ladder that a person made: its first illegal step, or its first wasted one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters
from webviz.query import Search
from webviz.words.letters import checked_word, letters


class Mark(NamedTuple):
    """`verdict` is `illegal`, `wasted`, `unfinished` or `shortest`; `at` is the word at fault.

    `hint` is a best next word after the last legal one.
    """

    verdict: str
    message: str
    at: int | None = None
    hint: str | None = None
    solved: bool = False


def marked(library: Library, parameters: Parameters) -> Json:
    unnumbered = re.sub(r"\b\d{1,4}[.)]", " ", parameters.get("ladder", ""))
    items = re.findall(r"[^\s,;>→–—-]+", unnumbered)
    ladder = [checked_word(item, "ladder", "Each rung") for item in items]
    return {**mark(library.search(parameters), ladder)._asdict(), "ladder": ladder}


def mark(search: Search, ladder: Sequence[str]) -> Mark:
    graph, start, end = search.graph, search.query.start, search.query.end
    if not ladder or ladder[0] != start:
        return Mark("illegal", f"A ladder must begin with START, *{start}*.", 0)
    used: set[str] = set()
    for at, word in enumerate(ladder):
        if fault := _illegal(search, ladder[at - 1] if at else None, word, used):
            return Mark("illegal", fault, at)
        used.add(word)

    steps, last, best = len(ladder) - 1, ladder[-1], search.solution.distance
    onward = graph.solve(last, end)
    hint = onward.ladder(0)[1] if onward.distance else None
    if best is None:
        return Mark("unfinished", f"Each step is legal, but no ladder reaches *{end}*.")
    if steps + (onward.distance or 0) == best:
        if last == end:
            return Mark(
                "shortest", f"That is a shortest ladder: {counted(steps, 'step')}.", solved=True
            )
        return Mark(
            "unfinished", f"Good so far, with {counted(best - steps, 'step')} to go.", hint=hint
        )

    # The first step that leaves the DAG is the first wasted one.
    on_course = (ladder[at - 1] in search.solution.ways(ladder[at]) for at in range(1, steps + 1))
    at = list(on_course).index(False) + 1
    before, word = ladder[at - 1], ladder[at]
    better = graph.solve(before, end).ladder(0)[1]
    message = (
        f"Step {at}, *{before}* to *{word}*, gets no closer to *{end}*; *{better}* would. "
        f"A shortest ladder has {counted(best, 'step')}."
    )
    return Mark("wasted", message, at, hint, solved=last == end)


def _illegal(search: Search, before: str | None, word: str, used: set[str]) -> str | None:
    graph, length = search.graph, len(letters(search.query.start))
    if before == search.query.end:
        return f"The ladder has already ended at *{before}*."
    if word in used:
        return f"*{word}* is already on this ladder."
    if "resize" not in graph.moves and len(letters(word)) != length:
        return f"*{word}* does not have {counted(length, 'letter')}."
    if word not in graph:
        return f"*{word}* is not in the word list."
    if before and word not in graph.neighbours(before):
        return f"*{before}* to *{word}* is not one step."
    return None
