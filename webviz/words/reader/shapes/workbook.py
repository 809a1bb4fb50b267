"""Excel workbooks, read as a table."""

import io
import warnings
import zipfile

from webviz import limits
from webviz.errors import InputError, quoted, upload_too_large
from webviz.words.reader.report import Report
from webviz.words.reader.shapes.table import Row
from webviz.words.reader.shapes.text import SAMPLE_SIZE, wordlike
from webviz.words.reader.unpack import not_a_list

_OTHER_ZIPS = {
    "word/document.xml": ("a Word document", "Copy its words and paste them, or save it as text."),
    "content.xml": ("an OpenDocument file", "Save it as .xlsx, CSV or plain text."),
}
# Empty cells cost time too, and one far-off cell brings thousands of them.
_MOST_CELLS = limits.MAX_UPLOAD_BYTES


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes, report: Report) -> list[Row]:
    """The rows of the chosen sheet."""
    try:
        _check_contents(data)
        sheets = _sheets(data)
    except InputError:
        raise
    except Exception as error:  # openpyxl and zipfile have no one error for a damaged file.
        message = "This workbook or archive is damaged. Save it again, or export it as CSV."
        raise InputError("damaged-file", message, "list") from error

    def words_in(name: str) -> int:
        return sum(wordlike(cell) for row in sheets[name][:SAMPLE_SIZE] for cell in row if cell)

    name = report.overrides.sheet or max(sheets, key=words_in, default="")
    if report.overrides.sheet and name not in sheets:
        message = f"There is no sheet {quoted(name)}. Choose from {', '.join(map(quoted, sheets))}."
        raise InputError("bad-override", message, "sheet")
    report.offer("sheet", "Sheet", name, {each: each for each in sheets})
    report.shape = f"a workbook, sheet {quoted(name)}"
    return sheets.get(name, [])


def _check_contents(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        unpacked = sum(member.file_size for member in archive.infolist())
    if not any(name.startswith("xl/") for name in names):
        known = (answer for name, answer in _OTHER_ZIPS.items() if name in names)
        raise not_a_list(*next(known, ("a zip archive", "Unzip it, and submit the list inside.")))
    if unpacked > limits.MAX_UPLOAD_BYTES:
        raise upload_too_large()


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Row]] = {}
    cells = 0
    with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs record a wrong size.
            for row in sheet.iter_rows(values_only=True):
                cells += len(row) + 8
                if cells > _MOST_CELLS:
                    raise upload_too_large()
                if any(cell is not None for cell in row):
                    sheets.setdefault(sheet.title, []).append([_text(cell) for cell in row])
    return sheets


def _text(cell: object) -> str:
    # Excel turns the words "true" and "false" into truth values.
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)
