"""Holds our letters to the `regex` module. Stored lists were split by it, and must stay so."""

import random
import sys
from functools import cache

import pytest
import regex
import wcwidth.grapheme

from webviz.reading.entry import word_of
from webviz.solve.marking import RULES, rungs_in
from webviz.words.characters import category
from webviz.words.code_points import LATIN_GREEK_AND_CYRILLIC, SHARED_BY_SCRIPTS
from webviz.words.emoji import has_emoji
from webviz.words.letters import is_word, letters, without_invisibles
from webviz.words.shared_letters import fits

# Each kind of character that Unicode's rules for letters tell apart, and some that they do not.
KINDS = [
    *(rf"\p{{GCB={kind}}}" for kind in "Extend ZWJ SpacingMark Prepend RI L V T LV LVT".split()),
    r"[\p{InCB=Linker}&&\p{M}]",
    r"\p{InCB=Consonant}",
    r"\p{Extended_Pictographic}",
    r"\p{Default_Ignorable_Code_Point}",
    r"[\u200c\u200d]",
    r"[\p{Latin}\p{Greek}\p{Cyrillic}]",
    r"\p{L}",
    r"[a-z ]",
]
INVISIBLE = regex.compile(
    r"(?V1)[\p{Default_Ignorable_Code_Point}--[\u200c\u200d]]"
    r"|(?<![[\p{L}\p{M}]--[\p{Latin}\p{Greek}\p{Cyrillic}]])[\u200c\u200d]"
    r"|[\u200c\u200d](?![\p{L}\p{M}])"
)


@cache
def every_character():
    return "".join(map(chr, range(sys.maxunicode + 1)))


def characters_of(pattern):
    return regex.findall(pattern, every_character(), regex.V1)


@pytest.fixture(scope="module")
def texts():
    chance = random.Random(1)
    kinds = [characters_of(kind) for kind in KINDS]
    return [
        "".join(chance.choice(kind) for kind in chance.choices(kinds, k=chance.randint(1, 7)))
        for _ in range(10_000)
    ]


def test_letters_are_grapheme_clusters(texts):
    for text in texts:
        assert list(letters(text)) == regex.findall(r"\X", text), ascii(text)


def test_letters_are_the_same_without_the_c_extension_as_in_a_browser(texts):
    for text in texts:
        assert list(wcwidth.grapheme.iter_graphemes(text)) == regex.findall(r"\X", text)


def test_a_word_is_what_a_saved_page_takes_for_one(texts):
    word = regex.compile(RULES["word"])
    for text in texts:
        assert is_word(text) == bool(word.fullmatch(text)), ascii(text)


@pytest.mark.parametrize("text", ["काम → नाम", "می\u200cرود, می\u200cدود", "’cold’ 007 \u0301cord"])
def test_rungs_are_those_that_a_saved_page_finds(text):
    assert rungs_in(text) == regex.findall(RULES["rung"], text)


def test_invisibles_go_but_for_the_joiners_that_spell(texts):
    for text in texts:
        assert without_invisibles(text) == INVISIBLE.sub("", text), ascii(text)


def test_emoji_are_the_pictographs(texts):
    for text in texts:
        assert has_emoji(text) == bool(regex.search(r"\p{Extended_Pictographic}", text))


@pytest.mark.slow
def test_the_tables_agree_with_unicode():
    for kind in "LM":
        ours = [each for each in every_character() if category(each).startswith(kind)]
        assert ours == characters_of(rf"\p{{{kind}}}")
    ours = [each for each in characters_of(r"[\p{L}\p{M}]") if each in LATIN_GREEK_AND_CYRILLIC]
    assert ours == characters_of(r"[[\p{L}\p{M}]&&[\p{Latin}\p{Greek}\p{Cyrillic}]]")
    ours = [each for each in characters_of(r"[\p{P}\p{S}\p{No}]") if each in SHARED_BY_SCRIPTS]
    assert ours == characters_of(r"[[\p{P}\p{S}\p{No}]&&\p{Common}]")


def test_a_letter_newer_than_python_is_a_letter():
    word = "\U0001e4d0\U0001e4ec\U0001e4d1"  # Nag Mundari came with Unicode 15.
    assert is_word(word)
    assert word_of(f"*{word}²") == word
    assert len(letters(word)) == 2


def test_a_pattern_is_fitted_by_whole_letters():
    assert fits("काम", "का·")
    assert not fits("काम", "क··")
