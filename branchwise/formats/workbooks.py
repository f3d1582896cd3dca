"""Reads and writes xlsx. openpyxl parses its XML with defusedxml."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.styles import Font

from branchwise.formats import grids, zips
from branchwise.formats.documents import BadDocument

LARGEST_UNPACKED = 20_000_000
# Empty rows and cells count, since a tiny file can claim any number of them.
MOST_VISITED = 2_000_000
WIDEST_COLUMN = 40

LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\\.')
NOT_A_WORKBOOK = "it is not an xlsx workbook, or it is damaged; save it again as xlsx or CSV"


def read(content: bytes) -> list[grids.Grid]:
    """Each visible sheet. A formula gives the value that was saved with it, or else its text."""
    try:
        _require_small(content)
        with warnings.catch_warnings(action="ignore"):
            return list(_Reader(content).sheets())
    except BadDocument:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file: it lets through whatever broke.
        raise BadDocument("", NOT_A_WORKBOOK) from error


def write(rows: Sequence[Sequence[str | Decimal]], title: str) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for row, values in enumerate(rows, start=1):
        for column, value in enumerate(values, start=1):
            if value == "":
                continue
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                # The prefix keeps it text even after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", True
            if row == 1:
                cell.font = Font(bold=True)
            size = sheet.column_dimensions[cell.column_letter]
            size.width = min(max(size.width, len(str(value)) + 2), WIDEST_COLUMN)
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()


def _require_small(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if not all(map(zips.is_bounded, parts)):
            raise BadDocument("", NOT_A_WORKBOOK)
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise BadDocument("", f"it unpacks to over {LARGEST_UNPACKED // 1_000_000} MB")
        # A part that understates its size fails here, where it is unpacked a little at a time.
        if archive.testzip():
            raise BadDocument("", NOT_A_WORKBOOK)


class _Reader:
    def __init__(self, content: bytes) -> None:
        self.saved, self.typed = (
            openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=is_saved, keep_links=False
            )
            for is_saved in (True, False)
        )
        self.visited = self.kept = 0

    def sheets(self) -> Iterator[grids.Grid]:
        has_several = len(self.saved.worksheets) > 1
        for saved, typed in zip(self.saved.worksheets, self.typed.worksheets, strict=True):
            if saved.sheet_state == "visible":
                grid = grids.from_rows(self._rows(saved, typed), saved.title if has_several else "")
                self.kept += sum(map(len, grid.lines))
                if self.kept > grids.MOST_CELLS:
                    raise BadDocument("", f"it has over {grids.MOST_CELLS:,} cells")
                yield grid

    def _rows(self, saved: Any, typed: Any) -> Iterator[list[str]]:
        # Some programs state a sheet's size wrongly, which would cut it short.
        saved.reset_dimensions()
        typed.reset_dimensions()
        for values, formulas in zip(saved.iter_rows(), typed.iter_rows(), strict=True):
            self.visited += len(values) + 1
            if self.visited > MOST_VISITED:
                raise BadDocument("", "it is too large; copy the table to a new workbook")
            yield [_text(*pair) for pair in zip(values, formulas, strict=True)]


def _text(saved: Any, typed: Any) -> str:
    value = saved.value
    if value is None:
        # A formula that came to the empty text is saved with the type "str".
        if typed.data_type != "f" or saved.data_type == "str":
            return ""
        return typed.value if isinstance(typed.value, str) else "=…"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    # Spreadsheets keep 15 digits. Those after them are binary noise.
    if "%" in LITERAL_IN_FORMAT.sub("", saved.number_format or ""):
        return f"{value * 100:.15g}%"
    return f"{value:.15g}"
