"""What a word is and what a letter is.

A letter is what a reader sees as one, which Unicode calls a grapheme cluster. In most alphabets
that is one code point. In Hindi, for example, it may be several.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from webviz.errors import InputError, quoted
from webviz.limits import MAX_WORD_LETTERS
from webviz.words.characters import CHARACTERS_CACHED, JOINERS, category, is_letter_or_mark
from webviz.words.code_points import LATIN_GREEK_AND_CYRILLIC

# Text in the Latin, Greek and Cyrillic alphabets, with no accent as a code point of its own.
_SIMPLE_ALPHABETS = re.compile(r"[\x00-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff]*+")
# Soft hyphens, byte order marks and the like: Unicode's property Default_Ignorable_Code_Point.
_INVISIBLE = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
NOT_A_WORD = "{label} must be one word, of letters only: {typed} is not."
TOO_LONG = f"{{label}} is too long: a word has at most {MAX_WORD_LETTERS} letters."


def without_invisibles(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub(_joiner_if_needed, text)


def _joiner_if_needed(invisible: re.Match[str]) -> str:
    """A joiner stays if it stands between letters, in a script that spells with joiners."""
    text = invisible.string
    place = invisible.start()
    if text[place] not in JOINERS or place in (0, len(text) - 1):
        return ""
    if _may_take_a_joiner(text[place - 1]) and is_letter_or_mark(text[place + 1]):
        return text[place]
    return ""


@lru_cache(CHARACTERS_CACHED)
def _may_take_a_joiner(character: str) -> bool:
    return is_letter_or_mark(character) and character not in LATIN_GREEK_AND_CYRILLIC


def normalise(text: str) -> str:
    """The one spelling under which a word is compared.

    >>> normalise(" Maß "), normalise("pe\u0300re") == "père", normalise("BİR")
    ('maß', True, 'bir')
    """
    composed = unicodedata.normalize("NFC", without_invisibles(text).strip())
    # lower() would give İ a second dot.
    return unicodedata.normalize("NFC", composed.replace("İ", "i").lower())


def is_word(text: str) -> bool:
    """A word begins with a letter. It goes on with letters and marks, and joiners between them."""
    if text.isalpha():
        return True
    if text.isascii():
        return False
    begins_with_a_letter = category(text[0]).startswith("L")
    return begins_with_a_letter and text[-1] not in JOINERS and all(map(_may_be_in_a_word, text))


@lru_cache(CHARACTERS_CACHED)
def _may_be_in_a_word(character: str) -> bool:
    return is_letter_or_mark(character) or character in JOINERS


def is_code(text: str) -> bool:
    """A code is a run of digits, such as 0110. A list may hold codes in the place of words."""
    return text.isascii() and text.isdigit()


def has_simple_letters(text: str) -> bool:
    """Whether every code point is a letter by itself, as in most alphabets."""
    if text.isascii() or _SIMPLE_ALPHABETS.fullmatch(text):
        return True
    return not any(map(_joins_a_neighbour, text))


@lru_cache(CHARACTERS_CACHED)
def _joins_a_neighbour(character: str) -> bool:
    """Whether a code point may make one letter with the next or the last, as a vowel sign does."""
    # It is doubled, because the halves of a flag and the parts of a Korean syllable do not join a.
    trial = f"a{character}{character}a"
    return len(grapheme_clusters(trial)) < len(trial)


def grapheme_clusters(text: str) -> list[str]:
    # It is slow to load, and most lists never need it.
    import wcwidth

    return list(wcwidth.iter_graphemes(text))


def letters(word: str) -> Sequence[str]:
    """The grapheme clusters of a word.

    >>> list(letters("काम"))
    ['का', 'म']
    """
    return word if has_simple_letters(word) else grapheme_clusters(word)


def changed_places(before: str, word: str) -> list[int]:
    """The places in `word` of the letters that the step from `before` brought in.

    >>> changed_places("cat", "chat"), changed_places("form", "from")
    ([1], [1, 2])
    """
    old = letters(before)
    new = letters(word)
    if len(new) < len(old):
        return []
    differing = [
        place for place, letter in enumerate(new) if place >= len(old) or letter != old[place]
    ]
    if len(new) > len(old):
        return differing[:1]  # The letters after the one that was added have only moved along.
    return differing


def spelt(words: Iterable[str]) -> list[Sequence[str]]:
    """Splits each word that has a letter of several code points, and leaves out the other words.

    The page is sent these, because browsers disagree on where such a letter ends.

    >>> spelt(["cat", "काम"])
    [['का', 'म']]
    """
    words = list(words)
    if has_simple_letters("".join(words)):
        return []
    return [letters(word) for word in dict.fromkeys(words) if not has_simple_letters(word)]


def lengths(words: Sequence[str]) -> list[int]:
    """The number of letters in each word."""
    if has_simple_letters("".join(words)):
        return list(map(len, words))
    return [len(letters(word)) for word in words]


def checked_word(text: str, field: str, label: str) -> str:
    """Normalises a word that a user typed into `field`, or says what is wrong with it."""
    word = normalise(text)
    if not word:
        raise InputError("missing-word", f"Type a word for {label}.", field)
    if not (is_word(word) or is_code(word)):
        message = NOT_A_WORD.format(label=label, typed=quoted(text.strip()))
        raise InputError("not-a-word", message, field)
    if len(letters(word)) > MAX_WORD_LETTERS:
        raise InputError("word-too-long", TOO_LONG.format(label=label), field)
    return word
