"""From bytes to text: Unicode where the bytes say so, and otherwise the likeliest code page."""

import codecs
import re
from contextlib import suppress
from statistics import fmean

from webviz.errors import InputError, quoted
from webviz.words.reader.report import Report
from webviz.words.reader.unpack import not_a_list

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# In order of preference, for bytes that read equally well in several.
_WESTERN = {
    "windows-1252": "Western, Windows",
    "iso-8859-15": "Western, Latin-9",
    "macintosh": "Western, Mac",
    "cp850": "Western, DOS",
    "windows-1250": "Central European",
}
_CYRILLIC = {
    "windows-1251": "Cyrillic, Windows",
    "koi8-u": "Cyrillic, KOI8",
    "cp866": "Cyrillic, DOS",
    "iso-8859-5": "Cyrillic, ISO",
    "mac-cyrillic": "Cyrillic, Mac",
}
# How usual it is to meet each character in a list, from 0 to 1.
_USUAL = {
    **dict.fromkeys("œæðþýÿšžłąężśćńźčřěůőű", 0.8),
    **dict.fromkeys("àáâãäåçèéêëìíîïñòóôõöøùúûüß‘’“”•–—…\xa0«»", 1.0),
    **dict.fromkeys("цщэфъёєїґў", 0.3),
    **dict.fromkeys("ыьгзбчйхжшюяі", 0.7),
    **dict.fromkeys("оеаинтсрвлкмдпу", 1.0),
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\ufffe\uffff]")
_HIGH_RUN = re.compile(rb"[A-Za-z]{0,8}[\x80-\xff][A-Za-z\x80-\xff]{0,64}")
_SAMPLE_BYTES = 64_000
# With fewer words than this, charset-normalizer has too little to go on.
_ENOUGH_WORDS = 40
_BELIEVABLE = 0.6


def decode(data: bytes, report: Report) -> str:
    known = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    known = known or _unmarked_utf16(data) or _utf8(data)
    name = report.overrides.encoding or known or _code_page(data, report)
    try:
        if codecs.lookup(name).name in ("idna", "punycode", "unicode-escape", "raw-unicode-escape"):
            raise LookupError(name)
        text = data.decode(name, "replace")
    except (LookupError, ValueError):
        message = f"There is no encoding {quoted(name)}. Try utf-8, windows-1252 or windows-1251."
        raise InputError("bad-override", message, "encoding") from None
    text = text.rstrip("\x00\x1a")
    if _is_binary(text[:_SAMPLE_BYTES]):
        raise not_a_list("binary data", "Submit plain text, CSV, JSON or an .xlsx workbook.")
    report.encoding = name.upper() if name.startswith("utf") else name
    if report.overrides.encoding or not known or "\ufffd" in text:
        _offer_encodings(data, name, report)
    return text


def _is_binary(text: str) -> bool:
    return len(_CONTROLS.findall(text)) > max(len(text) // 100, 1)


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 is full of control bytes, and only the right byte order shows its separators."""
    sample = data[:_SAMPLE_BYTES]
    controls = len(_CONTROLS.findall(sample.decode("latin-1")))
    # Every other byte of Devanagari is a tab.
    too_few = sample.isascii() and controls + sample.count(b"\t") < len(sample) // 4
    if len(data) % 2 or not controls or too_few:
        return None
    readable = {}
    for name in ("utf-16-le", "utf-16-be"):
        text = sample.decode(name, "replace")
        separators = len(re.findall(r"[\s,;\u2028]", text, re.ASCII))
        if "\ufffd" not in text[:-1] and not _is_binary(text) and (separators or text.isascii()):
            readable[name] = separators
    best = max(readable, key=readable.__getitem__, default=None)
    # One stray control byte in an 8-bit file can fake one separator, but not most of them.
    return best if best and readable[best] * 4 >= sample.count(b"\n") else None


def _utf8(data: bytes) -> str | None:
    """Also when a few bytes are broken, if more is right than wrong."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    if not broken or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return "utf-8" if sound > 2 * broken else None


def _telling_words(data: bytes) -> list[bytes]:
    """Words with a byte beyond ASCII, from all over the file, since lists are often sorted."""
    stride = max(len(data) // 50, 1_000)
    found: list[bytes] = []
    position = 0
    for start in range(0, len(data), stride):
        for _ in range(12):
            match = _HIGH_RUN.search(data, max(start, position), start + stride + 80)
            if not match:
                break
            found.append(match.group())
            position = match.end()
    return found


def _code_page(data: bytes, report: Report) -> str:
    words = _telling_words(data)
    # Accents stand among plain letters, while a Cyrillic word has no ASCII in it at all.
    unmixed = sum(len(word) > 1 and min(word) > 127 for word in words)
    mixed = sum(min(word) < 128 for word in words)
    family = _CYRILLIC if unmixed > mixed else _WESTERN
    scores = {name: fmean(_likeliness(word, name) for word in words) for name in family}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < _BELIEVABLE:
        report.warnings.append(
            "Its encoding is unclear, so check the words. Saving it as UTF-8 removes the doubt."
        )
    if len(words) < _ENOUGH_WORDS or family is _WESTERN:
        return best
    from charset_normalizer import from_bytes

    # Unrestricted, charset-normalizer takes a short Latin-1 list for Chinese.
    rivals = [name for name in family if scores[name] > scores[best] - 0.02]
    guess = from_bytes(b" ".join(words), cp_isolation=rivals).best()
    if not guess:
        return best
    found = codecs.lookup(guess.encoding).name
    same = (name for name in rivals if codecs.lookup(name).name == found)
    return best if _reads_alike(words, best, found) else next(same, found)


def _reads_alike(words: list[bytes], first: str, second: str) -> bool:
    return all(word.decode(first, "replace") == word.decode(second, "replace") for word in words)


def _likeliness(encoded: bytes, name: str) -> float:
    word = encoded.decode(name, "replace")
    usual = fmean(_USUAL.get(char.lower(), 0) for char in word if not char.isascii())
    if re.search(r"\w[“”•–—…«»]\w", word):
        return 0
    if word == word.lower() or word == word.title():
        return usual
    return usual * (0.97 if word == word.upper() else 0.2)


def _offer_encodings(data: bytes, chosen: str, report: Report) -> None:
    """Each shows a few words as it reads them, so that the user need not know its name."""
    sample = b", ".join(_telling_words(data)[:3])
    options: dict[str, str] = {}
    seen = set()
    names = {"utf-8": "UTF-8", **_WESTERN, **_CYRILLIC}
    for name in (chosen, *names):
        with suppress(ValueError):
            text = sample.decode(name, "replace" if name == chosen else "strict")
            if text not in seen:
                options.setdefault(name, f"{names.get(name, name)}: {quoted(text, 30)}")
            seen.add(text)
    report.offer("encoding", "Encoding", chosen, options)
