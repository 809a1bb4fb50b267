"""A clean list of words, named by its content."""

import hashlib
import sys
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from webviz.words.letters import lengths


class WordList:
    """Distinct normalised words in code-point order."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(sorted(dict.fromkeys(words)))
        self.by_length: dict[int, list[str]] = {}
        for word, length in zip(self.words, lengths(self.words), strict=True):
            self.by_length.setdefault(length, []).append(word)
        # Links hold this id, so the way it is made is part of the stored format.
        self.id = hashlib.sha256(self.text().encode()).hexdigest()[:20]

    @property
    def size_in_bytes(self) -> int:
        """Each word once, though two tables hold it."""
        tables = self.words, self.by_length, *self.by_length.values(), vars(self), self.id
        return sum(map(str.__sizeof__, self.words)) + sum(map(sys.getsizeof, tables))

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        place = bisect_left(self.words, str(word))
        return self.words[place : place + 1] == (word,)

    def text(self) -> str:
        return "\n".join(self.words)

    def of_length(self, length: int) -> Sequence[str]:
        return self.by_length.get(length, ())
