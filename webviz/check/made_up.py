"""Lists of made-up words, for shapes that no dictionary has."""

import random
from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase as ALPHABET

from webviz.check.problems import MOST_LETTERS, MOST_WORDS
from webviz.words.bundled import is_blocked


def _changed(word: str, place: int, letter: str) -> str:
    return word[:place] + letter + word[place + 1 :]


def chain(letters: str, length: int = MOST_LETTERS) -> list[str]:
    """One ladder, whose steps write these letters into each place in turn.

    >>> chain(ALPHABET[:12])
    ['abcdefghij', 'kbcdefghij', 'klcdefghij']
    """
    words = [letters[:length]]
    for step, letter in enumerate(letters[length:]):
        words.append(_changed(words[-1], step % length, letter))
    return words


def rounds(letters: Iterable[str], length: int = MOST_LETTERS) -> list[str]:
    """One ladder, which fills the word with each of these letters in turn.

    >>> rounds("ab", 3)
    ['aaa', 'baa', 'bba', 'bbb']
    """
    return chain("".join(letter * length for letter in letters), length)


def with_other_orders(spine: list[str]) -> list[str]:
    """With the words that let each two steps of a chain be taken in either order."""
    others = []
    for step in range(0, len(spine) - 2, 2):
        place = (step + 1) % len(spine[0])
        others.append(_changed(spine[step], place, spine[step + 2][place]))
    return [*spine[:-1], *others, spine[-1]]


def diamonds(count: int, chance: random.Random) -> list[str]:
    """A list with 2 ** count shortest ladders."""
    return with_other_orders(rounds(chance.sample(ALPHABET, len(ALPHABET)))[: 2 * count + 1])


def tangle(chance: random.Random, most: int) -> list[str]:
    """Words of so few letters that they make a dense graph."""
    length = chance.randint(1, 4)
    letters = chance.sample(ALPHABET, chance.randint(2, 7 - length))
    words = [word for word in map("".join, product(letters, repeat=length)) if not is_blocked(word)]
    return chance.sample(words, min(len(words), chance.randint(2, most)))


def tree(chance: random.Random) -> list[str]:
    """As many words as the bounds allow, all joined, and the last of them far from the first."""
    words = ["".join(chance.choices(ALPHABET, k=MOST_LETTERS))]
    listed = set(words)
    while len(words) < MOST_WORDS:
        parent = words[-chance.randint(1, min(len(words), 300))]
        word = _changed(parent, chance.randrange(MOST_LETTERS), chance.choice(ALPHABET))
        if word not in listed:
            words.append(word)
            listed.add(word)
    return words
