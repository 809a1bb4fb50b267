"""An entry is a piece of a file that may be a word. This strips the marks that touch the word."""

import re
from functools import lru_cache

from webviz.words.characters import (
    CHARACTERS_CACHED,
    JOINERS,
    category,
    is_letter_or_mark,
    part_of,
)
from webviz.words.code_points import SHARED_BY_SCRIPTS
from webviz.words.letters import is_word, normalise

# A mark is punctuation or a symbol, such as * % † or ². Apostrophes, hyphens and stops are not
# marks, since they belong to the spelling. Nor is U+FFFD, which stands for a letter that was lost.
_NOT_MARKS = "’‘´\ufffd"
# These patterns see an entry's stand-ins: A or a for a letter, and * for a mark not named here.
_MARK = r"""[!"#$%&()*+,:;<=>?@\[\\\]^{|}~×（）]"""
_MARKED_WORD = re.compile(
    rf"""(?![(\[]){_MARK}*+                                 # marks before the word: *heal
    (?P<word>[A-Za-z]++)
    (?: (?:{_MARK}[\d,]*+)*+                                # cord%, abaci+1
      | (?>{_MARK}*? \s? [\[\\×]) .*                        # cord[kɔ:d], cold\AN
      | (?>{_MARK}*? \s? [(（]) [^)）]*+ (?:[)）](?:\W.*)?)?  # cat(s), but not colo(u)r
      | /.[^/\n]*+/.* | (?<![A-Z])[/_][A-Z]+                # cord/kɔ:d/, cold/SM, cold_NOUN
    )""",
    re.VERBOSE,
)


def word_of(entry: str) -> str:
    r"""The entry without its marks. If that would not make it a word, it is left as it is.

    >>> [word_of(entry) for entry in ("*heal", "cord%", r"cold\AN", "cord[kɔ:d]", "colo(u)r")]
    ['heal', 'cord', 'cold', 'cord', 'colo(u)r']
    """
    if entry.isalpha():
        return entry
    text = entry.strip()
    stand_ins = text if text.isascii() else "".join(map(_stand_in, text))
    marked = _MARKED_WORD.fullmatch(stand_ins)
    return part_of(text, marked, "word") if marked else entry


@lru_cache(CHARACTERS_CACHED)
def _stand_in(character: str) -> str:
    """What `_MARKED_WORD` sees in the place of a character, since `re` knows no categories."""
    if character.isascii() or character in "×（）" or character in _NOT_MARKS:
        return character
    kind = category(character)
    if is_letter_or_mark(character) or character in JOINERS:
        return "A" if kind == "Lu" else "a"
    is_dash = kind == "Pd"
    # A script's own punctuation, such as the ׳ of Hebrew, may belong to the spelling too.
    if kind.startswith(("P", "S", "No")) and not is_dash and character in SHARED_BY_SCRIPTS:
        return "*"
    return character


def is_wordlike(entry: str) -> bool:
    """Whether the entry is a word once its marks are stripped."""
    return is_word(normalise(word_of(entry)))
