"""How a graph gets built: a word's patterns, and the work of three ways to find neighbours."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from webviz.learn.teachable import REAL_DICTIONARY
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters
from webviz.query import Lexicon
from webviz.words.bundled import DEFAULT_LIST, bundled_list
from webviz.words.letters import letters, spelt

_MOST_SHARERS = 40


def patterns(library: Library, parameters: Parameters) -> Json:
    query = library.query(parameters)
    word = query.lexicon.checked(parameters.get("word") or query.start, "word", "This")
    length = len(letters(word))
    lexicon = replace(query.lexicon, moves=("change",))
    lists = {"this list": lexicon}
    common = Lexicon(bundled_list(DEFAULT_LIST))
    if len(lexicon.of_length(length)) < REAL_DICTIONARY and lexicon.words is not common.words:
        lists["Common English"] = common
    work = []
    for name, listed in lists.items():
        if same_length := listed.of_length(length):
            edges = len(library.graph(listed, length).edges)
            title = f"In {name}: {counted(len(same_length), 'word')} of {counted(length, 'letter')}"
            work.append({"title": title, "ways": work_to_build(same_length, edges)})
    found = patterns_of(word, lexicon.of_length(length))
    return {
        "word": word,
        "absence": None if word in lexicon else lexicon.absence(word),
        "letters": spelt(
            [word, *(other for _, sharers in found for other in sharers[:_MOST_SHARERS])]
        ),
        "patterns": [(text, sharers[:_MOST_SHARERS], len(sharers)) for text, sharers in found],
        "work": work,
    }


def patterns_of(word: str, words: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Each blanked pattern of `word`, with the words of its length that share it.

    >>> patterns_of("at", ["an", "at", "it"])
    [('_t', ['at', 'it']), ('a_', ['an', 'at'])]
    """
    parts = letters(word)
    found = []
    for place in range(len(parts)):
        before, after = "".join(parts[:place]), "".join(parts[place + 1 :])
        near = (other for other in words if other.startswith(before) and other.endswith(after))
        sharers = [other for other in near if _pattern(other, place) == f"{before}_{after}"]
        found.append((f"{before}_{after}", sharers))
    return found


def _pattern(word: str, place: int) -> str:
    parts = letters(word)
    return "".join([*parts[:place], "_", *parts[place + 1 :]])


def work_to_build(words: Sequence[str], edges: int) -> list[tuple[str, int, str]]:
    """For words of one length: each way, its number of operations, and where that comes from."""
    count, length = len(words), len(letters(words[0]))
    used = {letter for word in words for letter in letters(word)}
    alphabet = len(ascii_lowercase) if used <= set(ascii_lowercase) else len(used)
    return [
        (
            "Compare all pairs",
            count * (count - 1) // 2,
            f"{count:,} × {count - 1:,} ÷ 2 comparisons",
        ),
        (
            "Try every letter at every position",
            count * length * (alphabet - 1),
            f"{count:,} × {length} positions × {alphabet - 1:,} other letters",
        ),
        (
            "Group by pattern",
            count * length + edges,
            f"{count:,} × {length} patterns + {edges:,} edges read off",
        ),
    ]
