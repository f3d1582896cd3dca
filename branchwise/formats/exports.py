"""Writes rows of text as CSV or JSON."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

FORMATS = {"csv": "text/csv; charset=utf-8", "json": "application/json"}
FORMULA_STARTS = ("=", "+", "-", "@")


def file(rows: Sequence[Mapping[str, str]], file_format: str) -> bytes:
    if file_format == "json":
        return json.dumps(rows, indent=2, ensure_ascii=False).encode()
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerows(list(row) for row in rows[:1])
    writer.writerows(map(as_text, row.values()) for row in rows)
    # Without the mark at its start, Excel reads it in the machine's own encoding.
    return written.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell
