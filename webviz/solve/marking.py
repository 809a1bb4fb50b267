"""Marking a ladder that a person made: its first illegal step, or its first wasted one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.library.search import Search
from webviz.limits import MAX_WORD_LETTERS
from webviz.text.numerals import counted
from webviz.text.sentences import Sentence, sentence
from webviz.words.characters import category, part_of
from webviz.words.letters import NOT_A_WORD, TOO_LONG, checked_word, letters, spelt

# A rung is one word of a ladder. An apostrophe inside it stays there, so that the word is
# refused and not split. The pattern sees what `_stand_in` gives for each character.
_RUNG = re.compile(r"a(?:'?[am])*")
# The number in front of a rung, such as "1." or "2)".
_NUMBER = re.compile(r"(0|[1-9]\d{0,3})[.):]")
_EACH_RUNG = "Each rung"
# The sentence for each way in which a rung can be illegal.
_ILLEGAL = {
    "start": "A {path} must begin with START, {name:rung}.",
    "ended": "The {path} has already ended at {name:before}.",
    "repeated": "{name:rung} is already on this {path}.",
    "length": "{name:rung} does not have {size}.",
    "banned": "{name:rung} is banned.",
    "unlisted": "{name:rung} is not in the {source}.",
    "against": "The edge between {name:before} and {name:rung} goes the other way.",
    "far": "{name:before} to {name:rung} is not one step.",
}
# The lesson's file has no server, and refuses a word by the same rules and sentences.
RULES = {
    # These say in JavaScript's patterns what `_RUNG` and `is_word` say here.
    "rung": r"[\p{L}\p{N}](?:['’]?[\p{L}\p{M}\p{N}\p{Cf}])*",
    "word": r"\p{L}(?:[\p{L}\p{M}\u200c\u200d]*[\p{L}\p{M}])?",
    "mostLetters": MAX_WORD_LETTERS,
    "notAWord": NOT_A_WORD.format(label=_EACH_RUNG, typed="{typed}"),
    "tooLong": TOO_LONG.format(label=_EACH_RUNG),
    "illegal": _ILLEGAL,
}


class Mark(NamedTuple):
    # One of `illegal`, `wasted`, `unfinished` and `shortest`.
    verdict: str
    message: Sentence
    # The place of the rung at fault, counted from 0.
    at: int | None = None
    # A best node to go to after the last rung.
    hint: str | None = None
    # Whether the ladder is legal and reaches END.
    solved: bool = False


def marked(library: Library, parameters: Parameters) -> Json:
    """Marks the parameter `ladder`. With `hide`, it says only whether each step is legal."""
    search = library.search(parameters)
    ladder = _ladder_in(search, parameters.get("ladder", ""))
    found = mark(search, ladder)
    if parameters.get("hide") and found.verdict != "illegal":
        found = Mark("unfinished", [], solved=found.solved)
    return {**found._asdict(), "ladder": ladder, "letters": spelt(ladder)}


class LegalPart(NamedTuple):
    nodes: list[str]
    # What the page says of the whole ladder, with any illegal part.
    message: Sentence


def legal_part(search: Search, text: str) -> LegalPart:
    """A typed ladder, as far as it is legal."""
    ladder = _ladder_in(search, text)
    found = mark(search, ladder)
    if found.verdict == "illegal":
        ladder = ladder[: found.at]
    return LegalPart(ladder, found.message)


def _ladder_in(search: Search, text: str) -> list[str]:
    lexicon = search.query.lexicon
    if lexicon.source.has_words:
        return [lexicon.spelling(rung) for rung in rungs_in(text)]
    return lexicon.split(text)


def rungs_in(text: str) -> list[str]:
    """The words of a ladder, whatever stands between them, and without their numbers.

    >>> rungs_in("['Cold', 'cord'] => card."), rungs_in("1. 000 2. 001.")
    (['Cold', 'cord', 'card'], ['000', '001'])
    """
    found = list(_RUNG.finditer("".join(map(_stand_in, text))))
    # In a numbered ladder, the first item and every second one after it is a number.
    is_numbered = len(found) > 1 and all(_NUMBER.match(text, each.start()) for each in found[::2])
    if is_numbered:
        found = found[1::2]
    rungs = [part_of(text, each) for each in found]
    for rung in rungs:
        checked_word(rung, "ladder", _EACH_RUNG)
    return rungs


def _stand_in(character: str) -> str:
    """Gives a for what may begin a rung, m for what may only go on with one, or an apostrophe."""
    kind = category(character)
    if kind.startswith(("L", "N")):  # A letter or a number.
        return "a"
    if kind.startswith(("M", "Cf")):  # A mark, or an invisible character such as a joiner.
        return "m"
    return "'" if character in "'’" else " "


def mark(search: Search, ladder: Sequence[str]) -> Mark:
    """Judges a ladder, which may be unfinished. An illegal rung is reported before all else."""
    if not ladder or ladder[0] != search.query.start:
        return Mark(
            "illegal", sentence(_ILLEGAL["start"], search.nouns, rung=search.query.start), 0
        )
    used: set[str] = set()
    for at, rung in enumerate(ladder):
        before = ladder[at - 1] if at else None
        why = _why_illegal(search, before, rung, used)
        if why:
            return Mark("illegal", why, at)
        used.add(rung)
    return _mark_of_legal(search, ladder)


def _mark_of_legal(search: Search, ladder: Sequence[str]) -> Mark:
    """Judges a ladder of legal steps: it is shortest, or good so far, or has a wasted step."""
    end = search.query.end
    best = search.solution.distance
    nouns = search.nouns
    if not end:
        return Mark("unfinished", sentence("Each step is legal."))
    if best is None:
        template = "Each step is legal, but no {path} reaches {name:end}."
        return Mark("unfinished", sentence(template, nouns, end=end))
    steps = len(ladder) - 1
    is_solved = ladder[-1] == end
    onward = search.most_familiar_ladder_from(ladder[-1])[1:]
    hint = onward[0] if onward else None
    if hint and search.is_blocked(hint):
        hint = ladder[-2] if steps else None  # The page gives this as "Undo the last step".

    if is_solved and steps == best:
        template = "That is a shortest {path}: {steps}."
        return Mark(
            "shortest", sentence(template, nouns, steps=counted(steps, "step")), solved=True
        )
    if onward and steps + len(onward) == best:
        left = counted(best - steps, "step")
        return Mark("unfinished", sentence("Good so far, with {left} to go.", left=left), hint=hint)
    at = _first_wasted_step(search, ladder)
    return Mark("wasted", _why_wasted(search, ladder, at, best), at, hint, solved=is_solved)


def _first_wasted_step(search: Search, ladder: Sequence[str]) -> int:
    """The number, from 1, of the first step that is on no shortest ladder."""
    predecessors_of = search.solution.ways
    steps = range(1, len(ladder))
    # A step is on a shortest ladder only if it comes from a predecessor of its node.
    wasted = (at for at in steps if ladder[at - 1] not in predecessors_of(ladder[at]))
    return next(wasted)


def _why_wasted(search: Search, ladder: Sequence[str], at: int, best: int) -> Sentence:
    better = search.most_familiar_ladder_from(ladder[at - 1])[1]
    advice = sentence("; {name:better} would", better=better)
    return sentence(
        "Step {at}, {name:before} to {name:rung}, gets no closer to {name:end}{advice}. "
        "A shortest {path} has {steps}.",
        search.nouns,
        at=at,
        before=ladder[at - 1],
        rung=ladder[at],
        end=search.query.end,
        advice="" if search.is_blocked(better) else advice,
        steps=counted(best, "step"),
    )


def _why_illegal(search: Search, before: str | None, rung: str, used: set[str]) -> Sentence:
    """Says why `rung` may not follow `before`. The sentence is empty if it may."""
    query = search.query
    graph = search.graph
    length = len(letters(query.start))
    if before == query.end:
        fault = "ended"
    elif rung in used:
        fault = "repeated"
    elif query.length and len(letters(rung)) != length:
        fault = "length"
    elif rung not in graph:
        return sentence("{name:rung} {absence}.", rung=rung, absence=query.lexicon.absence(rung))
    elif before and not graph.leads(before, rung):
        fault = "against" if graph.leads(rung, before) else "far"
    else:
        return []
    size = counted(length, "letter")
    return sentence(_ILLEGAL[fault], search.nouns, before=before, rung=rung, size=size)
