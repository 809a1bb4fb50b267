"""From a submitted file to a clean list."""

from collections.abc import Iterable
from typing import NamedTuple

from webviz.errors import InputError
from webviz.limits import MAX_WORD_LETTERS
from webviz.numerals import counted
from webviz.words.letters import is_code, is_word, letters, normalise_all
from webviz.words.wordlist import WordList


class Reading(NamedTuple):
    words: WordList
    notes: list[str]


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("not-text", "This file is not UTF-8 text.", "list") from None


def read_list(data: bytes) -> Reading:
    return read_entries(decode(data).replace(",", " ").split())


def read_entries(entries: Iterable[str]) -> Reading:
    entries = normalise_all(entries)
    words = list(filter(is_word, entries)) or list(filter(is_code, entries))
    words = [word for word in words if len(letters(word)) <= MAX_WORD_LETTERS]
    if not words:
        raise InputError("no-words", "This list holds no words.", "list")
    skipped = len(entries) - len(words)
    return Reading(WordList(words), [f"Skipped {counted(skipped, 'item')}."] if skipped else [])
