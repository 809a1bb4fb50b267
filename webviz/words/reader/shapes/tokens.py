"""One line of plain text: its bullet, its words, and what stands between them."""

import re
from collections.abc import Iterator
from itertools import islice

from webviz.words.reader.shapes.text import share

_MARKER = re.compile(
    r"(?:(?:[-*+>–—]|[(\[#]?\d{1,9}[.):\]]|#\d{1,9}"
    r"|\(?[a-zA-Z]\)|(?:[a-z]|[ivx]{2,5})\.|\[[ xX]?\])\s+"
    r"|[•◦▪▫■□●○‣⁃·∙➢➤►→✓✔☐☑\uf0b7\uf0a7]\s*|\d{1,9}[.)](?=[^\W\d])){1,3}"
)
# These are markers only if most lines have one: -ing and 3-D are entries. Word pastes ◦ as o.
_DOUBTFUL_MARKER = re.compile(r"(?:[-*+–]|\d{1,9}-)(?=\w)|(?:o|\\item)\s+")
ARTICLE = re.compile(r"(?:to|an?|the|der|die|das|l[ae]s?|el|los|un[ae]?) (?=[^\W\d])")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?!\d)")
_TOKEN = re.compile(r"[^\s,;|、，；،•·→]+")
_ITEM = re.compile(r"[^,;、，；،]+")
_NUMBER = re.compile(r"[(\[x×$]?[-+]?\d[\d.:/eE+%'-]{0,40}[)\]]?")
_GLOSS = re.compile(r"[^\s,;:：=]{1,200}?(\s?[:：=]|\s+[-–—→(\[/]|[–—]|- |\t(?=[^\t\d][^\t]* ))")
_CHAIN = re.compile(r"\S+( \W{1,2} )\S+(?:\1\S+){2,}")
_WRAPPING = '"“”„«»()[]{}<>'
SENTENCE_MARKS = ".!?:…。"
# The forms of a line. That of a word with a definition is the mark between the two.
WORD, COMMAS, SPACES = "word", "commas", "spaces"


def usual_lead(lines: list[str]) -> re.Pattern[str] | None:
    """What most lines have before their word, besides a marker: `o cold`, `der Hund`."""
    leads = (_DOUBTFUL_MARKER, ARTICLE) if len(lines) > 2 else (_DOUBTFUL_MARKER,)
    lines = [content(line, None) for line in lines]
    return next((lead for lead in leads if share(map(lead.match, lines)) > 0.6), None)


def is_marked(line: str) -> bool:
    return _MARKER.match(line) is not None


def content(line: str, lead: re.Pattern[str] | None) -> str:
    """A line without its bullet or number, and without a comment at its end."""
    for pattern in (_MARKER, lead):
        if match := pattern and pattern.match(line):
            line = line[match.end() :]
    return _TRAILING_COMMENT.split(line, maxsplit=1)[0].strip()


def tokens(line: str, stops: bool = True) -> Iterator[str]:
    for match in _TOKEN.finditer(line):
        token = match.group().strip(_WRAPPING)
        token = token.rstrip(SENTENCE_MARKS + _WRAPPING) if stops else token
        # Only in pairs, or 'tis and dogs' would turn into other words.
        if len(token) > 2 and token[0] in "'‘‚`*_" and token[-1] in "'’‘`*_":
            token = token.strip("'‘’‚`*_")
        if token := token.rstrip("*"):  # Teachers star the hard words.
            yield token


def items(line: str) -> Iterator[str]:
    """What stands between the commas, or the last `and`."""
    line = re.sub(r"(?<=\S) (?:and|or|und|et|y|и|&) (?=[^\s,;]+$)", ",", line)
    return (match.group() for match in _ITEM.finditer(line))


def has_letter(token: str) -> bool:
    return token.isalpha() or (not _NUMBER.fullmatch(token) and any(map(str.isalpha, token)))


def words_in(line: str) -> list[str]:
    """The tokens that hold a letter: what is left of a line without its counts."""
    return [token for token in islice(tokens(line), 500) if has_letter(token)]


def gloss_mark(line: str) -> str:
    """What stands between a word and its definition, if the line is one."""
    gloss = _GLOSS.match(line)
    if not gloss or _CHAIN.fullmatch(line):
        return ""
    return gloss[1].strip(" ").replace("–", "-").replace("—", "-")


def form_of(line: str) -> str:
    """
    >>> [form_of(line) for line in ("cold 7", "cold: icy", "cold, ice cream, hot", "My list")]
    ['word', ':', 'commas', 'spaces']
    """
    if mark := gloss_mark(line):
        return mark
    if len(words_in(line)) < 2:
        return WORD
    sizes = [len(words_in(item)) for item in islice(items(line), 500)]
    return COMMAS if share(size == 1 for size in sizes if size) > 0.6 else SPACES
