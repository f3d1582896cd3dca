"""Reads CSV, TSV, Markdown and xlsx. A file is known by its content, never by its name."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from formats import delimited, markdown_tables, tables, workbooks, zips
from formats.documents import BadDocument, decode
from formats.grids import MOST_CELLS, Grid

LARGEST = 2_000_000
FORMATS = {
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Rows = Sequence[Sequence[str | Decimal]]


def read(content: bytes) -> list[Grid]:
    if len(content) > LARGEST:
        raise BadDocument("", f"it is over {LARGEST // 1_000_000} MB")
    if content.startswith(OLD_OFFICE):
        raise BadDocument("", "it is an old xls file, or has a password; save it as xlsx or CSV")
    sheets = workbooks.read(content) if content.startswith(zips.START) else _of(decode(content))
    if not any(sheet.lines for sheet in sheets):
        raise BadDocument("", "it is empty")
    if sum(len(line) for sheet in sheets for line in sheet.lines) > MOST_CELLS:
        raise BadDocument("", f"it has over {MOST_CELLS:,} cells")
    return sheets


def _of(text: str) -> list[Grid]:
    return markdown_tables.read(text) if markdown_tables.has_table(text) else [delimited.read(text)]


def write(rows: Rows, file_format: str, *, title: str) -> bytes:
    if file_format == "xlsx":
        return workbooks.write(rows, title)
    written = io.StringIO()
    writer = csv.writer(written, delimiter="\t" if file_format == "tsv" else ",")
    for row in rows:
        writer.writerow(tables.as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return written.getvalue().encode("utf-8-sig")
