"""A clean list of words, named by its content."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from webviz.words.letters import lengths

_BYTES_PER_STRING = 90


class WordList:
    """Distinct normalised words in code-point order."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(sorted(dict.fromkeys(words)))
        self.by_length: dict[int, list[str]] = {}
        for word, length in zip(self.words, lengths(self.words), strict=True):
            self.by_length.setdefault(length, []).append(word)
        encoded = self.text().encode()
        # Links hold this id, so the way it is made is part of the stored format.
        self.id = hashlib.sha256(encoded).hexdigest()[:20]
        self.size_in_bytes = len(encoded) + _BYTES_PER_STRING * len(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        place = bisect_left(self.words, word)
        return self.words[place : place + 1] == (word,)

    def text(self) -> str:
        return "\n".join(self.words)

    def of_length(self, length: int) -> Sequence[str]:
        return self.by_length.get(length, ())
