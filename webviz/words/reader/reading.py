"""The one reader of word lists, for paste, upload and the command line alike.

A list that is silently misread gives a confidently wrong picture. So every guess and
every skipped item goes into the `Report`, and every guess has an override.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from webviz import limits
from webviz.errors import InputError, upload_too_large
from webviz.numerals import counted
from webviz.words.letters import without_invisibles
from webviz.words.reader.collect import collect
from webviz.words.reader.encoding import decode
from webviz.words.reader.report import TAKES, Overrides, Report
from webviz.words.reader.shapes import dictionaries, records, source, table, workbook
from webviz.words.reader.shapes.lines import read_lines
from webviz.words.reader.shapes.text import SAMPLE_SIZE, lines_of, share
from webviz.words.reader.unpack import unpack
from webviz.words.wordlist import WordList


@dataclass(frozen=True)
class Reading:
    words: WordList
    report: Report

    def sample(self, size: int = 12) -> list[str]:
        """From the first word to the last, evenly spread."""
        words, last = self.words.words, len(self.words) - 1
        return list(dict.fromkeys(words[round(i * last / (size - 1))] for i in range(size)))

    def assumptions(self) -> list[str]:
        report = self.report
        how = ": ".join(filter(None, (report.encoding, report.shape)))
        return [f"Read as {how}.", *report.warnings, *report.skip_notes()]

    def notes(self) -> list[str]:
        shortest, longest = min(self.words.by_length), max(self.words.by_length)
        span = counted(longest, "letter")
        span = span if shortest == longest else f"{shortest} to {span}"
        kept = f"Kept {counted(len(self.words), 'word')} of {span}"
        return [f"{kept}, such as {', '.join(self.sample(4))}.", *self.assumptions()]

    def preview(self) -> dict[str, object]:
        """For the dialog, which shows this before anything is stored."""
        inline = ",".join(self.words.words)
        return {
            "id": self.words.id,
            "words": len(self.words),
            "sample": self.sample(),
            "lengths": sorted((length, len(of)) for length, of in self.words.by_length.items()),
            "notes": self.assumptions(),
            "choices": [choice._asdict() for choice in self.report.choices],
            "inline": inline if len(inline.encode()) <= limits.MAX_INLINE_LIST_BYTES else None,
        }


def read_list(content: bytes | str, overrides: Overrides | None = None) -> Reading:
    report = Report(overrides or Overrides())
    if isinstance(content, str):
        if len(content.encode(errors="replace")) > limits.MAX_UPLOAD_BYTES:
            raise upload_too_large()
        entries = _text_entries(content, report)
    elif workbook.is_zip(data := unpack(content)):
        entries = _sheet_entries(workbook.read_workbook(data, report), report)
    else:
        entries = _text_entries(decode(data, report), report)
    return Reading(collect(entries, report), report)


def read_entries(entries: Iterable[str]) -> WordList:
    """For words that are already apart, as in an address. Nothing is guessed."""
    return collect(entries, Report())


def clean_text(text: str) -> str:
    """With one kind of line end, one kind of space, and nothing invisible."""
    text = re.sub(r"\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]", "\n", text)
    # Terminal colours, and the fences around a block of Markdown.
    text = re.sub(r"(?m)\x1b\[[\d;]{0,20}m|^```\w*$", "", text)
    return without_invisibles(re.sub(r"[\x00\xa0\u2000-\u200a\u202f\u3000]", " ", text))


def _sheet_entries(rows: list[table.Row], report: Report) -> Iterable[str]:
    sample = rows[:SAMPLE_SIZE]
    is_text = share(sum(map(bool, row)) == 1 for row in sample) > 0.8
    if report.overrides.column or not is_text or table.has_items(sample):
        return table.read_table(rows, report)
    # Cells such as "1. cold" or "cold, cord, card" are lines of text.
    return read_lines(clean_text("\n".join(map(" ".join, rows))), report)


def _text_entries(text: str, report: Report) -> Iterable[str]:
    text = clean_text(text)
    if not text.strip():
        message = "This list is empty. Paste some words, or choose a file that holds them."
        raise InputError("no-words", message, "list")
    entries = None if report.overrides.take else _structured_entries(text, report)
    if entries is None:
        return read_lines(text, report)
    report.offer("take", "Read", "", {"": "by its structure", **TAKES})
    return entries


def _structured_entries(text: str, report: Report) -> Iterable[str] | None:
    if (document := records.parse_json(text)) is not None:
        return records.read_json(document, report)
    if dictionaries.is_knuth(text):
        return dictionaries.read_knuth(text, report)
    if dictionaries.is_hunspell(text):
        return dictionaries.read_hunspell(text, report)
    if source.is_source(text):
        return source.read_source(text, report)
    if delimiter := table.delimiter_of(text):
        report.shape = f"a table split by {table.DELIMITERS[delimiter]}"
        return table.read_table(table.delimited_rows(text, delimiter), report)
    if report.overrides.column:
        report.shape = "a table"
        rows = (re.split(r"\s*[,;\t|]\s*|\s+", line) for line in lines_of(text))
        return table.read_table(rows, report)
    return None
