"""Reads CSV, TSV and pasted cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise

from formats import grids
from formats.documents import BadDocument

# The comma comes last, since it is also a decimal mark.
SEPARATORS = "\t;|,"
DECLARED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
SAMPLE = 20_000


def read(text: str) -> grids.Grid:
    if declared := DECLARED.match(text):
        # A spreadsheet does not show that line, so it has no row number.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda each: _fit(text[:SAMPLE], each))
    try:
        rows = _rows(text, separator)
    except csv.Error:
        raise BadDocument("", "it is not a table; save it as CSV or xlsx") from None
    if separator == ",":
        _require_no_split_numbers(rows)
    return grids.of(rows)


def _fit(text: str, separator: str) -> int:
    """How many rows it splits, and how many of those it splits alike."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return widths.total() + max(widths.values(), default=0)


def _rows(text: str, separator: str) -> list[list[str]]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    start = 0
    while True:
        try:
            rows.append(next(reader))
        except StopIteration:
            return rows
        except csv.Error:
            # Text after a closing quote is harmless. An open quote would swallow whole rows.
            if lines[start].count('"') % 2:
                raise BadDocument(f"row {len(rows) + 1}", "a quote is never closed") from None
            rows += csv.reader([lines[start]], delimiter=separator, skipinitialspace=True)
        start = reader.line_num


def _require_no_split_numbers(rows: list[list[str]]) -> None:
    """An unquoted 7,5 makes two cells, and moves the rest of its row along."""
    widths = Counter(len(row) for row in rows if len(row) > 2)
    if not widths:
        return
    usual = widths.most_common(1)[0][0]
    is_header_wider = next(len(row) for row in rows if len(row) >= usual) > usual
    for number, row in enumerate(rows):
        if len(row) <= usual or is_header_wider:
            continue
        for column, (whole, part) in enumerate(pairwise(row)):
            if whole.strip().isdigit() and part.isdigit():
                raise grids.BadCell(
                    grids.Cell(whole, number, column),
                    "this row has more cells than the others; "
                    "if a number in it has a decimal comma, write it with a point",
                )
