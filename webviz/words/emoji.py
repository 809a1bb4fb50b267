"""Emoji that are made of several, such as a family. Invisible characters hold each together.

Elsewhere those characters are slips, which we take out. Here that would break the picture up.
"""

import re
from functools import lru_cache

from webviz.words.characters import CHARACTERS_CACHED, part_of
from webviz.words.letters import grapheme_clusters, without_invisibles

_JOINER = "\u200d"
# The flag of Wales is a black flag, some invisible letters, and this.
_END_OF_FLAG = "\U000e007f"
_BLACK_FLAG = "🏴"
# The patterns see this in the place of every picture but the black flag.
_ANY_PICTURE = "🙂"
# A picture, perhaps with a skin tone, or with the sign that asks for it in colour.
_PICTURE = rf"[{_ANY_PICTURE}{_BLACK_FLAG}][\U0001f3fb-\U0001f3ff\ufe0f]*+"
_JOINED_EMOJI = re.compile(
    rf"{_PICTURE}(?:{_JOINER}{_PICTURE})+|{_BLACK_FLAG}[\U000e0020-\U000e007e]++{_END_OF_FLAG}"
)


def has_emoji(text: str) -> bool:
    return not text.isascii() and any(map(_is_picture, text))


@lru_cache(CHARACTERS_CACHED)
def _is_picture(character: str) -> bool:
    """Only a picture joins another picture after a joiner, and yet stands apart without one."""
    with_joiner = grapheme_clusters(_ANY_PICTURE + _JOINER + character)
    without_joiner = grapheme_clusters(_ANY_PICTURE + character)
    return len(with_joiner) < len(without_joiner)


def _stand_in(character: str) -> str:
    return _ANY_PICTURE if character != _BLACK_FLAG and _is_picture(character) else character


def without_invisibles_outside_emoji(text: str) -> str:
    r"""
    >>> without_invisibles_outside_emoji("A\u200dB 👩\u200d🚀") == "AB 👩\u200d🚀"
    True
    """
    if _JOINER not in text and _END_OF_FLAG not in text:
        return without_invisibles(text)
    stand_ins = {ord(character): _stand_in(character) for character in set(text)}
    pieces = []
    place = 0
    for emoji in _JOINED_EMOJI.finditer(text.translate(stand_ins)):
        pieces.append(without_invisibles(text[place : emoji.start()]))
        pieces.append(part_of(text, emoji))
        place = emoji.end()
    pieces.append(without_invisibles(text[place:]))
    return "".join(pieces)
