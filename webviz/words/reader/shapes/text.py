"""Looking at text: its lines, a sample of them, and the signs that several shapes share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, zip_longest

from webviz.words.letters import is_word, letters, normalise

SAMPLE_SIZE = 1_000
_SAMPLE_LINE = 2_000
_COMMENT = re.compile(r"\s*(?:#(?!\d+\b|[,;\t|])|//|%|;;? [^;]*$|<!--|/\*)")
# What people call the column of words, in the languages that our encodings cover.
_HEADING = re.compile(
    "words?|wordlist|terms?|lemma|headword|entry|token|vocabulary|vocab|spellings?|wort|wörter"
    "|wortliste|begriff|mots?|palabras?|parol[ae]|palavra|woord|woorden|ord|słowo|slovo|слов[оа]"
)
# What they call the columns beside it.
_OTHER_HEADING = re.compile(
    "meaning|definition|translation|synonyms?|antonyms?|example|hint|clue|question|answer|notes?"
    "|front|back|pos|type|category|level|item|start|end|from|to|source|target|bedeutung"
    "|übersetzung|traduction|traducción|перевод|значение|english|german|french|spanish|russian"
    "|englisch|deutsch|anglais|français|inglés|español|английский|русский|en|de|fr|es|ru"
)


def lines_of(text: str) -> Iterator[str]:
    """The lines that are not blank, lazily: a list of millions would fill the memory."""
    return filter(None, (match.group().strip() for match in re.finditer(r"[^\n]+", text)))


def sample_of(text: str) -> list[str]:
    """All lines of a short text; of a long one, the first ones and some from all over."""
    head, whole = text[:20_000], len(text) <= 20_000
    lines = head.split("\n")
    if not whole and len(lines[-1]) < _SAMPLE_LINE:
        lines.pop()  # It was cut short.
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


def is_sorted_grid(rows: Sequence[Sequence[str]]) -> bool:
    """Whether one sorted list runs along the rows, or down one column after another."""
    down = [cell for column in zip_longest(*rows) for cell in column if cell]
    # Columns that are each sorted, but start over, do not make one list.
    runs_on = all(a[-1].lower() <= b[0].lower() for a, b in pairwise(zip(*rows, strict=False)))
    return in_order([*chain(*rows)]) or (runs_on and in_order(down))


def is_column_name(cell: str) -> bool:
    return is_heading(cell) or _OTHER_HEADING.fullmatch(normalise(cell)) is not None


def is_heading(cell: str) -> bool:
    """Whether it names a column of words: `word`, `Wort`, `word_en`, `English word`."""
    parts = re.split(r"[\s_.()-]+", normalise(cell))
    return len(parts) <= 3 and any(map(_HEADING.fullmatch, parts))


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Whether a word that could be a heading looks unlike the words below it."""
    if not rest:
        return False
    if first != first.lower() and share(word == word.lower() for word in rest) > 0.9:
        return True
    if normalise(first) in map(normalise, rest) or (
        in_order(rest) and first.lower() > rest[1].lower()
    ):
        return True
    return len(rest) > 2 and evenly_long(rest) and length_of(first) not in map(length_of, rest)
