"""Reads JSON that a user sent, which may be nested to any depth.

Python's quick reader of JSON is written in C, and calls itself for each level. In a browser, some
thousands of levels crash the whole of Python. Its slow reader only raises `RecursionError`. So we
look at the brackets first, and give anything deep to the slow reader.
"""

import json
import json.scanner
from itertools import accumulate
from typing import Any

_SAFE_DEPTH = 200
_CHANGE_OF_DEPTH = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'"[]{}')


def decoder_for(text: str, **options: Any) -> json.JSONDecoder:  # noqa: ANN401
    """A decoder that is safe for this text, or for its lines. The options are `JSONDecoder`'s."""
    decoder = json.JSONDecoder(**options)
    if _depth_of(text) > _SAFE_DEPTH:
        decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder


def read_json(text: str, **options: Any) -> Any:  # noqa: ANN401
    """Like `json.loads`. It raises `RecursionError` if the text is nested too deeply."""
    return decoder_for(text, **options).decode(text)


def _depth_of(text: str) -> int:
    """The most brackets that are open at once. Those inside a string do not count.

    >>> _depth_of('[{"a": "]]"}, [[1]]]')
    3
    """
    # Once the escapes are gone, every quote begins or ends a string.
    plain = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings hold no bracket. Dropping those early keeps a long file quick.
    marks = plain.translate(None, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return max(accumulate(_CHANGE_OF_DEPTH[bracket] for bracket in brackets), default=0)
