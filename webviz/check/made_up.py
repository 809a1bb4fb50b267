"""Lists of made-up words, for shapes that no dictionary has."""

import random
from itertools import product
from string import ascii_lowercase as ALPHABET

from webviz.check.problems import MOST_LETTERS, MOST_WORDS
from webviz.words.bundled import is_blocked


def _changed(word: str, place: int, letter: str) -> str:
    return word[:place] + letter + word[place + 1 :]


def chain(letters: str) -> list[str]:
    """One ladder, whose steps write these letters into each place in turn.

    >>> chain(ALPHABET[:12])
    ['abcdefghij', 'kbcdefghij', 'klcdefghij']
    """
    words = [letters[:MOST_LETTERS]]
    for step, letter in enumerate(letters[MOST_LETTERS:]):
        words.append(_changed(words[-1], step % MOST_LETTERS, letter))
    return words


def diamonds(count: int, chance: random.Random) -> list[str]:
    """Each two steps can be taken in either order, which makes 2 ** count ladders."""
    rounds = chance.sample(ALPHABET, len(ALPHABET))
    spine = chain("".join(letter * MOST_LETTERS for letter in rounds))[: 2 * count + 1]
    others = [
        _changed(spine[step], (step + 1) % MOST_LETTERS, spine[step + 2][(step + 1) % MOST_LETTERS])
        for step in range(0, 2 * count, 2)
    ]
    return [*spine[:-1], *others, spine[-1]]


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
