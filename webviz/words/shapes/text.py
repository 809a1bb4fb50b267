"""Looking at text: its lines, a sample of them, and the signs that several shapes share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from webviz.words.letters import is_word, letters, normalise

SAMPLE_SIZE = 1_000
_SAMPLE_LINE = 2_000
_COMMENT = re.compile(r"\s*(?:#(?!\d+\b|[,;\t|])|//|%|;;? [^;]*$|<!--|/\*)")
# What people call the column of words, in the languages that our encodings cover.
HEADINGS = frozenset(
    [
        "word",
        "words",
        "wordlist",
        "term",
        "terms",
        "lemma",
        "headword",
        "entry",
        "token",
        "vocabulary",
        "vocab",
        "wort",
        "wörter",
        "begriff",
        "mot",
        "mots",
        "palabra",
        "palabras",
        "parola",
        "parole",
        "palavra",
        "woord",
        "woorden",
        "ord",
        "słowo",
        "slovo",
        "слово",
        "слова",
    ]
)


def lines_of(text: str) -> Iterator[str]:
    """The lines that are not blank, lazily: a list of millions would fill the memory."""
    return filter(None, (match.group().strip() for match in re.finditer(r"[^\n]+", text)))


def sample_of(text: str) -> list[str]:
    """All lines of a short text; of a long one, the first ones and some from all over."""
    head, whole = text[:20_000], len(text) <= 20_000
    lines = head.split("\n")[: None if whole else -1] or [head]
    for start in () if whole else range(20_000, len(text), len(text) // SAMPLE_SIZE):
        lines += text[start : start + _SAMPLE_LINE].split("\n", 2)[1:-1]
    return [line[:_SAMPLE_LINE] for line in lines if line.strip()]


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def wordlike(entry: str) -> bool:
    return is_word(normalise(entry))


def share(flags: Iterable[object]) -> float:
    counts = Counter(map(bool, flags))
    return counts[True] / (counts.total() or 1)


def length_of(entry: str) -> int:
    return len(letters(normalise(entry)))


def evenly_long(entries: Sequence[str]) -> bool:
    """Whether nearly all have one length, as in most lists that are made for ladders."""
    lengths = Counter(map(length_of, entries))
    return max(lengths.values(), default=0) >= 0.9 * len(entries)


def in_order(entries: Sequence[str]) -> bool:
    return len(entries) > 4 and share(a.lower() <= b.lower() for a, b in pairwise(entries)) >= 0.9


def is_heading(cell: str) -> bool:
    """Whether it names a column of words: `word`, `Wort`, `word_en`, `English word`."""
    parts = re.split(r"[\s_.()-]+", normalise(cell))
    return len(parts) <= 3 and not HEADINGS.isdisjoint(parts)


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Whether a word that could be a heading looks unlike the words below it."""
    if not rest:
        return False
    if not first.islower() and share(word.islower() for word in rest) > 0.9:
        return True
    if normalise(first) in map(normalise, rest) or (
        in_order(rest) and first.lower() > rest[1].lower()
    ):
        return True
    return evenly_long(rest) and length_of(first) not in map(length_of, rest)
