"""Plain text: words on lines, perhaps with a title, bullets, counts, definitions or comments."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from webviz.words.letters import is_code
from webviz.words.report import TAKES, Report
from webviz.words.shapes.text import (
    evenly_long,
    in_order,
    is_comment,
    is_heading,
    length_of,
    lines_of,
    sample_of,
    share,
    stands_out,
    wordlike,
)

_MARKER = re.compile(
    r"(?:(?:[-*+>–—]|[(\[#]?\d{1,9}[.):\]]|#\d{1,9}"
    r"|\(?[a-zA-Z]\)|(?:[a-z]|[ivx]{2,5})\.|\[[ xX]?\])\s+"
    r"|[•◦▪▫■□●○‣⁃·∙➢➤►→✓✔☐☑\uf0b7\uf0a7]\s*|\d{1,9}[.)](?=[^\W\d])){1,3}"
)
_TIGHT_BULLET = re.compile(r"[-*+–](?=\w)")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?!\d)")
_LABEL = re.compile(r"[\w ]{1,40}[:=](?=\s*\S)")
_TOKEN = re.compile(r"[^\s,;|、，；،•·→]+")
_NUMBER = re.compile(r"[(\[x×$]?[-+]?\d[\d.:/eE+%'-]{0,40}[)\]]?")
_GLOSS = re.compile(r"[^\s,;:=]{1,200}(?:\s?[:=]|\s+[-–—(\[/]|[–—]|\t[^\t]+ )")
_WRAPPING = '"“”„«»()[]{}<>'
_SENTENCE_MARKS = ".!?:…。"
_NUMBERED_TITLE = re.compile(r"\w+ \d+")
_MOST_TITLE_LINES = 5


def read_lines(text: str, report: Report) -> Iterator[str]:
    sample = [line.strip() for line in sample_of(text) if not is_comment(line)]
    tight = share(map(_TIGHT_BULLET.match, sample)) > 0.6
    sample = [_content(line, tight) for line in sample]
    titles = _title_lines(sample, text, report)
    body = [line for line in sample[titles:] if _words(line)]
    take = report.overrides.take or _guess_take(body)
    report.shape = TAKES[take]
    if report.overrides.take or any(len(_words(line)) > 1 for line in body):
        report.offer("take", "Read", take, TAKES)
    # In a word-a-line list, a full stop on a few entries marks abbreviations.
    stops = take != "single" or share(line[-1] in _SENTENCE_MARKS for line in body) > 0.5

    for number, line in enumerate(_without_comments(text, report)):
        if number < titles:
            report.skip("title", line)
        elif line.isalpha():
            yield line
        elif not body:
            yield from _tokens(_content(line, tight))
        else:
            yield from _entries(_content(line, tight), take, stops, report)


def _without_comments(text: str, report: Report) -> Iterator[str]:
    for line in lines_of(text):
        if not line.isalpha() and is_comment(line):
            report.skip("comments", line)
        else:
            yield line


def _content(line: str, tight_bullets: bool) -> str:
    """A line without its bullet or number, and without a comment at its end."""
    marker = _MARKER.match(line) or (tight_bullets and _TIGHT_BULLET.match(line))
    return _TRAILING_COMMENT.split(line[marker.end() :] if marker else line, maxsplit=1)[0].strip()


def _tokens(line: str, stops: bool = True) -> Iterator[str]:
    for match in _TOKEN.finditer(line):
        token = match.group().strip(_WRAPPING)
        token = token.rstrip(_SENTENCE_MARKS + _WRAPPING) if stops else token
        # Only in pairs, or 'tis and dogs' would turn into other words.
        if len(token) > 2 and token[0] in "'‘‚`*_" and token[-1] in "'’‘`*_":
            token = token.strip("'‘’‚`*_")
        if token:
            yield token


def _words(line: str) -> list[str]:
    """The tokens that hold a letter: what is left of a line without its counts."""
    return [token for token in islice(_tokens(line), 500) if _has_letter(token)]


def _has_letter(token: str) -> bool:
    return token.isalpha() or (not _NUMBER.fullmatch(token) and any(map(str.isalpha, token)))


def _entries(line: str, take: str, stops: bool, report: Report) -> Iterator[str]:
    if take == "all":
        label = None if report.overrides.take else _LABEL.match(line)
        if label:
            report.skip("labels", label.group())
        yield from _tokens(line[label.end() :] if label else line)
        return
    tokens = filter(_has_letter, _tokens(re.sub(r"[:=–—]", " ", line), stops))
    found = list(islice(tokens, 2))
    if take == "single" and len(found) > 1 and not _GLOSS.match(line):
        report.skip("several words", line)
    elif line.endswith(":") and not stops:
        report.skip("labels", line)
    else:
        yield from found[:1] or _tokens(line)


def _title_lines(sample: list[str], text: str, report: Report) -> int:
    """How many lines above the list are not part of it."""
    if len(sample) < 2:
        return 0
    rows = [_words(line) for line in sample]
    first, below = rows[0], list(chain.from_iterable(rows[1:]))
    if not below and first:
        return int(
            report.is_header(sample[0], len(rows) > 2 and any(map(is_code, _tokens(sample[1]))))
        )
    if not first:
        return int(bool(report.overrides.header) and report.is_header(sample[0], False))

    underlined = re.fullmatch(r"[-=_*~]{3,}", sample[1]) is not None
    # A gap sets a title apart only if the rest of the list has none.
    paragraphs = re.split(r"\n[ \t]*\n\s*", text[:20_000].strip())
    apart = len(paragraphs) == 2 and "\n" not in paragraphs[0]
    unlike = stands_out(first[0], below) or (len(first) > 1 and not evenly_long(first + below[:1]))
    guess = (
        underlined
        or sample[0].endswith(":")
        or (
            _NUMBERED_TITLE.fullmatch(sample[0]) is not None
            and not re.search(r"\d", "".join(sample[1:4]))
        )
        or (apart and unlike)
        or (is_heading(" ".join(first)) and len(first) <= len(rows[1]) and unlike)
        or _is_prose(sample[0], rows[1:])
    )
    doubtful = guess or apart or report.overrides.header or is_heading(first[0])
    if not (doubtful and report.is_header(sample[0], guess)):
        return 0
    count = 1
    while count < min(_MOST_TITLE_LINES, len(rows) - 1) and _is_prose(
        sample[count], rows[count + 1 :]
    ):
        count += 1
    return count


def _is_prose(line: str, rows: list[list[str]]) -> bool:
    """Whether a line reads like a phrase, above lines that do not."""
    words, below = _words(line), list(chain.from_iterable(rows))
    if len(words) < 2 or not below:
        return False
    if evenly_long(below):
        return share(length_of(word) != length_of(below[-1]) for word in words) >= 0.3
    one_a_line = share(len(row) == 1 for row in rows if row) >= 0.8
    return one_a_line and not re.search("[,;]", line)


def _guess_take(lines: list[str]) -> str:
    rows = [_words(line) for line in lines]
    firsts = [row[0] for row in rows]
    rest = [word for row in rows for word in row[1:]]
    several = [line for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    if not several:
        return "single" if len(lines) > 1 else "all"
    repetitive = len(rest) > 3 and len({word.lower() for word in rest}) < 0.5 * len(rest)
    if (
        len(lines) > 1
        and share(map(_GLOSS.match, several)) >= 0.8
        and 2 * len(several) > len(lines)
    ):
        labelled = share(bool(_LABEL.match(line)) and "," in line for line in several) > 0.8
        return "all" if labelled and evenly_long(rest) else "first"
    if evenly_long(firsts + rest) and evenly_long(firsts[:1] + rest) and not repetitive:
        return "all"
    if len(several) <= 0.4 * len(lines) and len(lines) > 2:
        return "all" if share(re.search("[,;]", line) for line in several) > 0.5 else "single"
    if (
        len(lines) < 2
        or share(len(re.findall("[,;]", line)) >= len(_words(line)) - 1 for line in several) > 0.8
    ):
        return "all"
    return "first" if repetitive or _reads_like_definitions(rows) else "all"


def _reads_like_definitions(rows: list[list[str]]) -> bool:
    firsts = [row[0] for row in rows]
    rest = [word for row in rows for word in row[1:]]
    everything = list(chain.from_iterable(rows))
    if in_order(everything) or all(evenly_long(row) for row in rows):
        return False
    if share(map(str.isupper, firsts)) > 0.9 and share(map(str.isupper, rest)) < 0.5:
        return True
    little_words = share(
        word.lower() in ("a", "an", "the", "to", "of", "or", "not") for word in rest
    )
    return (
        (len(rows) > 2 and evenly_long(firsts))
        or in_order(firsts)
        or (little_words > 0.15 and all(map(wordlike, firsts[:3])))
    )
