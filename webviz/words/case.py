"""Capitals whose small letter depends on the language: I is i or ı, and SS is ss or ß."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from webviz.words.letters import normalise, without_invisibles

_TURKISH = re.compile("[İıĞğŞş]")
# Romanian, Kurdish and Turkmen have ş too, and their I is i.
_NOT_TURKISH = re.compile("[ĂăŢţȚțÊêÝýŇň]")


def is_turkish(entries: Sequence[str]) -> bool:
    """Or Azerbaijani: whether a tenth of the entries have letters that only those two use."""
    accented = [unicodedata.normalize("NFC", entry) for entry in entries if not entry.isascii()]
    signs = sum(bool(_TURKISH.search(e)) - 2 * bool(_NOT_TURKISH.search(e)) for e in accented)
    return 10 * signs > len(entries)


def turkish_lower(text: str) -> str:
    return normalise(unicodedata.normalize("NFC", text).replace("I", "ı"))


def normalise_all(entries: list[str]) -> list[str]:
    joined = "".join(entries)
    if joined.isascii() and joined.isalpha() and joined.islower():
        return entries
    return list(map(turkish_lower if "I" in joined and is_turkish(entries) else normalise, entries))


def as_listed(typed: str, words: Sequence[str]) -> str:
    """The one of the sorted `words` that differs from `typed` only in case, or else its own.

    >>> [as_listed(typed, ["kir", "kır", "maß", "τοποσ"]) for typed in ("KIR", "MASS", "ΤΟΠΟΣ")]
    ['kır', 'maß', 'τοποσ']
    """
    text = unicodedata.normalize("NFC", without_invisibles(typed).strip())
    found = list(_spellings("", text, words))
    turkish, plain = turkish_lower(text), normalise(text)
    if not found:
        return turkish if "I" in text and is_turkish(words[:: len(words) // 500 + 1]) else plain
    return next((word for word in (turkish, plain) if word in found), found[0])


def _spellings(begun: str, rest: str, words: Sequence[str]) -> Iterator[str]:
    """Follows only the beginnings that some word has, so that the choices do not multiply."""
    place = bisect_left(words, begun)
    if place == len(words) or not words[place].startswith(begun):
        return
    if not rest:
        yield from [begun] if words[place] == begun else []
        return
    yield from _spellings(begun + rest[0].lower(), rest[1:], words)
    for capital in dict.fromkeys((rest[0], rest[:2])):
        for small in _other_small_letters().get(capital, ()):
            yield from _spellings(begun + small, rest[len(capital) :], words)


@cache
def _other_small_letters() -> dict[str, list[str]]:
    # A stored list may spell İ as an i with a second dot. Greek capitals drop their accents.
    others = {"İ": ["i"], "i": ["i\u0307"], "σ": ["ς"], "ς": ["σ"]}
    for small in "άέήίόύώ":
        others[unicodedata.normalize("NFD", small)[0].upper()] = [small]
    for small in map(chr, range(0x2000)):
        if small.islower() and small.upper().lower() != small:
            others.setdefault(small.upper(), []).append(small)
    return others
