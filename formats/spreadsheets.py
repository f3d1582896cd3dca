"""CSV, TSV and xlsx behind one door. A file is known by its content, never by its name."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from formats import delimited, tables, workbooks, zips
from formats.documents import BadDocument
from formats.grids import Grid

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
    sheets = (
        workbooks.read(content) if content.startswith(zips.START) else [delimited.read(content)]
    )
    filled = [sheet for sheet in sheets if sheet.lines]
    if not filled:
        raise BadDocument("", "it is empty")
    return filled


def write(rows: Rows, file_format: str, *, title: str) -> bytes:
    if file_format == "xlsx":
        return workbooks.write(rows, title)
    written = io.StringIO()
    writer = csv.writer(written, delimiter="\t" if file_format == "tsv" else ",")
    for row in rows:
        writer.writerow(tables.as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return written.getvalue().encode("utf-8-sig")
