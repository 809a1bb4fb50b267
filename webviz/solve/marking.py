"""Marking a ladder that a person made: its first illegal step, or its first wasted one."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters
from webviz.query import Search
from webviz.words.letters import checked_word, letters, spelt

# An apostrophe inside a word stays there, so that the word is refused and not split.
_RUNG = regex.compile(r"[\p{L}\p{N}](?:['’]?[\p{L}\p{M}\p{N}\p{Cf}])*")
_NUMBER = regex.compile(r"(0|[1-9]\d{0,3})[.):]")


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
    search = library.search(parameters)
    ladder = _ladder_in(search, parameters.get("ladder", ""))
    return {**mark(search, ladder)._asdict(), "ladder": ladder, "letters": spelt(ladder)}


def legal_part(search: Search, text: str) -> list[str]:
    ladder = _ladder_in(search, text)
    marked = mark(search, ladder)
    return ladder[: marked.at] if marked.verdict == "illegal" else ladder


def _ladder_in(search: Search, text: str) -> list[str]:
    return [search.query.lexicon.spelling(rung) for rung in rungs_in(text)]


def rungs_in(text: str) -> list[str]:
    """The words of a ladder, whatever stands between them, and without their numbers.

    >>> rungs_in("['Cold', 'cord'] => card."), rungs_in("1. 000 2. 001.")
    (['Cold', 'cord', 'card'], ['000', '001'])
    """
    found = list(_RUNG.finditer(text))
    numbered = len(found) > 1 and all(_NUMBER.match(text, each.start()) for each in found[::2])
    rungs = [each[0] for each in (found[1::2] if numbered else found)]
    for rung in rungs:
        checked_word(rung, "ladder", "Each rung")
    return rungs


def mark(search: Search, ladder: Sequence[str]) -> Mark:
    start, end = search.query.start, search.query.end
    if not ladder or ladder[0] != start:
        return Mark("illegal", f"A ladder must begin with START, *{start}*.", 0)
    used: set[str] = set()
    for at, word in enumerate(ladder):
        if fault := _illegal(search, ladder[at - 1] if at else None, word, used):
            return Mark("illegal", fault, at)
        used.add(word)

    steps, last, best = len(ladder) - 1, ladder[-1], search.solution.distance
    onward = search.plainest_from(last)[1:]
    hint = next(iter(onward), None)
    if best is None:
        return Mark("unfinished", f"Each step is legal, but no ladder reaches *{end}*.")
    if steps + len(onward) == best:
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
    better = search.plainest_from(before)[1]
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
        return f"*{word}* {search.query.lexicon.absence(word)}."
    if before and word not in graph.neighbours(before):
        return f"*{before}* to *{word}* is not one step."
    return None
