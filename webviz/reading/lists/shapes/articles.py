"""The little words that a vocabulary puts before its entries: `der Hund`, `la casa`, `to run`."""

import re
from collections.abc import Sequence

from webviz.reading.shares import share
from webviz.words.characters import LETTER, part_of, with_stand_ins

_ENGLISH_ARTICLES = "to|an?|the"
_ARTICLES = (
    f"{_ENGLISH_ARTICLES}"
    "|der|die|das|eine?|sich"  # German
    "|l[aeo]s?|el|il|gli|un[aeo]?|se|os?|as|uma?"  # French, Spanish, Italian and Portuguese
    "|de|het|een|e[ni]|ett?|att"  # Dutch and the Scandinavian languages
)
# An accent may be a character of its own, so a pattern with LETTER is matched against stand-ins.
ARTICLE = re.compile(rf"(?i)^(?:(?:{_ARTICLES}) +|l['’])(?={LETTER})")
# On a line, a plural may follow the word too: `das Haus, -er - house`, or `…, die Häuser = house`.
ARTICLE_OR_PLURAL = re.compile(
    rf"{ARTICLE.pattern}|(?<={LETTER}), (?:[-¨]+|(?:{_ARTICLES}) ){LETTER}*+(?=$|:|\s+[-–—=(])"
)
# An article and one word, and then nothing, or a mark such as that of `der Hund - dog`.
_ARTICLE_AND_WORD = re.compile(
    rf"{ARTICLE.pattern}(?P<word>{LETTER}+)(?: *$| *[,;:=(\[\t]| +[-–—→/])"
)
_ENGLISH_ARTICLE = re.compile(rf"(?i)(?:{_ENGLISH_ARTICLES}) ")
# As a dictionary writes it: `Hund, der`.
_WORD_AND_ARTICLE = re.compile(rf"(?i)(?P<word>{LETTER}+), (?:{_ARTICLES})$")

# Only its nouns have articles, so a vocabulary may have as small a share of them as this. Any other
# list has far fewer phrases such as "a lot".
_SHARE_WITH_ARTICLES = 0.15
# One "a lot" in a short list is a phrase too.
_FEWEST_WITH_ARTICLES = 2

ARTICLES_LEFT_OUT = "Articles and “to” before its words were left out."


def have_articles(entries: Sequence[str]) -> bool:
    """Whether these lines or cells are those of a vocabulary that gives its words with articles.

    >>> have_articles(["der Hund", "Die Hand", "laufen"]), have_articles(["cat", "a lot", "dog"])
    (True, False)
    """
    matches = [_ARTICLE_AND_WORD.match(with_stand_ins(entry)) for entry in entries]
    count = len(entries) - matches.count(None)
    return count >= _FEWEST_WITH_ARTICLES and share(matches) >= _SHARE_WITH_ARTICLES


def example_with_article(cells: Sequence[str]) -> str:
    """One cell that has an article, if this is a column of such words. Otherwise it is empty.

    In a cell, the article may also follow its word. On a line, that would be a second word.
    """
    articles_after = (_WORD_AND_ARTICLE.match(with_stand_ins(cell)) for cell in cells)
    if have_articles(cells) or share(articles_after) > _SHARE_WITH_ARTICLES:
        return next(cell for cell in cells if without_article(cell) != cell)
    return ""


def is_english(cell: str) -> bool:
    return _ENGLISH_ARTICLE.match(cell) is not None


def without_article(cell: str) -> str:
    """
    >>> [without_article(cell) for cell in ("der Hund, -e", "Hund, der", "l'eau", "a big dog")]
    ['Hund', 'Hund', 'eau', 'a big dog']
    """
    text = cell.strip()
    stand_ins = with_stand_ins(text)
    match = _ARTICLE_AND_WORD.match(stand_ins) or _WORD_AND_ARTICLE.match(stand_ins)
    return part_of(text, match, "word") if match else cell
