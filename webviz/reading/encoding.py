"""From bytes to text. Unless it is plainly Unicode, chardet guesses, and the report says so."""

import codecs
import re
from itertools import islice

from webviz.errors import InputError, quoted
from webviz.reading.report import Report
from webviz.reading.wanted import WORD_LIST, OtherFile, Wanted

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
# The code pages that people use. Rarer ones would only make the guess worse.
_CODE_PAGES = {
    "Western": ("windows-1252", "iso-8859-15", "macintosh", "cp850"),
    "Central European": ("windows-1250", "iso-8859-2", "cp852"),
    "Cyrillic": ("windows-1251", "koi8-u", "koi8-r", "cp866", "iso-8859-5", "mac-cyrillic"),
    "Greek": ("windows-1253", "iso-8859-7"),
    "Turkish": ("windows-1254", "iso-8859-9"),
    "Baltic": ("windows-1257",),
    "Hebrew": ("windows-1255",),
    "Arabic": ("windows-1256",),
    "Thai": ("cp874",),
    "Chinese": ("gb18030", "big5hkscs"),
    "Japanese": ("cp932", "euc-jis-2004"),
    "Korean": ("cp949",),
}
_LABELS = {name: f"{use} ({name})" for use, names in _CODE_PAGES.items() for name in names}
# Python has its own names for codecs, such as cp1252 for windows-1252. Users see the usual ones.
_USUAL_NAMES = {codecs.lookup(name).name: name for name in _LABELS} | {"ascii": "utf-8"}
# Python knows these codecs too, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
# What decoding puts in the place of bytes that the encoding cannot read.
_UNREADABLE = "\ufffd"
_BINARY = OtherFile(
    "binary data",
    "Text may look so if it has control codes, such as a terminal's colours, or if it begins as "
    "some binary files do. Then paste it, or give its encoding, such as utf-8.",
)
# A byte order mark at the start names the encoding. One of UTF-32 begins like one of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Binary data has these, and so has UTF-16 with no mark. Either may be valid UTF-8 by accident.
_CONTROL_CODE = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
# A PDF is the one binary format that may have none of those.
_BEGINNING_OF_A_PDF = b"%PDF"
# HTML, XML and Python may name their encoding near the top. chardet heeds that.
_NAMES_ANOTHER_ENCODING = re.compile(rb"""(?i)(?:charset|coding)\s*+[=:][\s"']*+(?!utf-8)""")
_BYTES_AT_THE_TOP = 4096

# A word with a byte that is not ASCII, such as b"gr\xfcn". Encodings disagree on these words.
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,12}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
# Lists are often sorted, so the words that show an encoding come from several parts of the file.
_PARTS_SAMPLED = 3
_WORDS_FROM_A_PART = 3
_CHARACTERS_SHOWN = 60


def decode(data: bytes, report: Report, wanted: Wanted = WORD_LIST) -> str:
    asked = report.overrides.encoding or _evident_encoding(data) or _detected_encoding(data)
    if asked is None:
        raise wanted.refusal(_BINARY)
    try:
        codec = _codec_named(asked)
        text = data.decode(codec, "replace")
    except (LookupError, ValueError):
        message = f"There is no encoding {quoted(asked)}. Try utf-8 or windows-1252."
        raise InputError("bad-override", message, "encoding") from None
    encoding = _USUAL_NAMES.get(codec, codec)
    report.encoding = _label_of(encoding)
    is_certain = (codec in _UNICODE or text.isascii()) and _UNREADABLE not in text
    if not is_certain:
        _offer_encodings(data, encoding, report)
    return text


def _evident_encoding(data: bytes) -> str | None:
    """The encoding, if the data is Unicode and there is nothing to guess."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding if _is_valid(data, encoding) else None
    leaves_doubt = (
        _CONTROL_CODE.search(data)
        or data.startswith(_BEGINNING_OF_A_PDF)
        or _NAMES_ANOTHER_ENCODING.search(data[:_BYTES_AT_THE_TOP])
    )
    return "utf-8" if not leaves_doubt and _is_valid(data, "utf-8") else None


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _detected_encoding(data: bytes) -> str | None:
    """None if the data is not text."""
    # It is slow to load, and most files never need it.
    import chardet

    detected = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=False,
        include_encodings=[*_UNICODE, *_LABELS],
    )
    return detected["encoding"]


def _codec_named(name: str) -> str:
    codec = codecs.lookup(name).name
    if codec in _NOT_FOR_FILES:
        raise LookupError(name)
    return codec


def _label_of(encoding: str) -> str:
    return _LABELS.get(encoding, encoding.upper())


def _offer_encodings(data: bytes, chosen: str, report: Report) -> None:
    """Each option shows a few words as it reads them, so the user need not know its name."""
    sample = _accented_words(data)
    options = {}
    for encoding in (chosen, "utf-8", *_LABELS):
        text = sample.decode(encoding, "replace")
        if encoding in (chosen, "utf-8") or _UNREADABLE not in text:
            options[encoding] = f"{_label_of(encoding)}: {quoted(text, _CHARACTERS_SHOWN)}"
    report.offer("encoding", "Encoding", chosen, options)
    if not report.overrides.encoding:
        shown = quoted(sample.decode(chosen, "replace"), _CHARACTERS_SHOWN)
        report.assumed_encoding = (
            f"This file is not Unicode, so {report.encoding} was assumed. It reads {shown}."
        )


def _accented_words(data: bytes) -> bytes:
    """A few different words that are not ASCII, with commas between them."""
    words: list[bytes] = []
    for place in range(0, len(data), len(data) // _PARTS_SAMPLED + 1):
        line_start = data.rfind(b"\n", 0, place) + 1
        matches = _ACCENTED_WORD.finditer(data, line_start)
        words.extend(match[0] for match in islice(matches, _WORDS_FROM_A_PART))
    return b", ".join(dict.fromkeys(words))
