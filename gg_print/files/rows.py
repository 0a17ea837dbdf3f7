"""Reads workbooks and separated text as rows of cells that know their lines."""

import csv
import warnings
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from gg_print.errors import InputError, Problem
from gg_print.files.reading import decode, read_bytes

SEPARATORS = ",;\t|"
MAX_COLUMNS = 200
MAX_SHEETS = 40
_ZIP = b"PK\x03\x04"
_STRICT = b"purl.oclc.org/ooxml"  # openpyxl finds no sheet in such a file
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or a password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


class Limits(NamedTuple):
    rows: int
    characters: int  # of a text
    megabytes: int  # a workbook may unpack to five times as many


SHORT = Limits(rows=2_000, characters=200_000, megabytes=2)
LONG = Limits(rows=60_000, characters=20_000_000, megabytes=20)


class FileRow(NamedTuple):
    line: int
    cells: list[str]


class Workbook(NamedTuple):
    sheets: dict[str, list[FileRow]]  # the visible ones by name, the one that was showing first
    hidden: list[str]


def read_text_or_sheets(
    path: Path, notices: list[Problem], limits: Limits = SHORT
) -> str | Workbook:
    data, file = read_bytes(path, limits.megabytes * 10**6), str(path)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(Problem(f"This is {kind}. Save it as .xlsx, CSV or plain text.", file))
    if not data.startswith(_ZIP):
        return decode(data, file, notices)
    try:
        with ZipFile(BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > 5 * limits.megabytes * 10**6:
                limit = f"{5 * limits.megabytes} MB"
                message = f"Unpacked, it is over the limit of {limit}. Save it as CSV."
            elif _STRICT in archive.read("_rels/.rels"):
                message = 'This is a Strict Open XML file. Save it as "Excel Workbook" or CSV.'
            else:
                with warnings.catch_warnings(action="ignore"):  # about styles and such
                    return _workbook(data, limits.rows)
    except Exception:  # openpyxl raises whatever its zip and XML parsers do
        message = "This is not an .xlsx workbook, or it is damaged. Save it as .xlsx or CSV."
    raise InputError(Problem(message, file))


def split_lines(text: str, file: str, limits: Limits = SHORT) -> list[str]:
    lines = text.rstrip().split("\n")
    while lines and not lines[-1].strip(f' "{SEPARATORS}'):  # a spreadsheet's unused rows
        lines.pop()
    if len(lines) > limits.rows or sum(map(len, lines)) > limits.characters:
        limit = f"{limits.rows:,} lines or {limits.characters:,} characters"
        raise InputError(Problem(f"It is over the limit of {limit}. Shorten it.", file))
    return lines


def split_rows(lines: list[str], separator: str) -> list[FileRow]:
    """Return the rows that hold something. Lines that cannot be parted so give none."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, first_line = [], 1
    try:
        for cells in reader:
            rows.append(FileRow(first_line, [cell.strip() for cell in cells[:MAX_COLUMNS]]))
            first_line = reader.line_num + 1
    except csv.Error:
        return []
    return [row for row in rows if any(row.cells)]


def _workbook(data: bytes, most_rows: int) -> Workbook:
    from openpyxl import load_workbook  # slow to load

    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    visible.sort(key=lambda sheet: sheet is not book.active)
    hidden = [sheet.title for sheet in book.worksheets if sheet not in visible]
    return Workbook({one.title: _rows(one, most_rows) for one in visible[:MAX_SHEETS]}, hidden)


def _rows(sheet: Any, most_rows: int) -> list[FileRow]:
    """Return the rows that hold something. One past the limit shows that there are more."""
    from openpyxl.utils.escape import unescape  # Excel saves a carriage return as _x000D_

    sheet.reset_dimensions()  # some programs save the wrong ones
    rows = sheet.iter_rows(max_row=most_rows + 1, max_col=MAX_COLUMNS, values_only=True)
    found = []
    for number, values in enumerate(rows, 1):
        cells = ["" if value is None else unescape(str(value)).strip() for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found.append(FileRow(number, cells))
    width = max((len(row.cells) for row in found), default=0)  # as its CSV would have them
    return [FileRow(line, cells + [""] * (width - len(cells))) for line, cells in found]
