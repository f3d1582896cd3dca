"""A spreadsheet's cells as text, each with the place that a person would look for it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from branchwise.formats.documents import BadDocument

MOST_CELLS = 200_000

RULE = re.compile(r":?[-=_+]+:?|```\w*")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class GridCell:
    text: str
    row: int
    column: int

    @property
    def place(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row + 1}"

    @property
    def quoted(self) -> str:
        return f"“{self.text[:40]}…”" if len(self.text) > 40 else f"“{self.text}”"


class BadCell(BadDocument):
    def __init__(self, cell: GridCell, cause: str) -> None:
        super().__init__(f"cell {cell.place}", cause)


Line = Sequence[GridCell]


@dataclass(frozen=True)
class Grid:
    """A rectangle. Its lines are the rows, or the columns once it is turned."""

    lines: Sequence[Line]
    # The name of its sheet in a workbook of several, or its heading on a page.
    title: str = ""
    # The text around it on a page.
    notes: Sequence[str] = ()
    is_turned: bool = False

    def turned(self) -> "Grid":
        lines = list(zip(*self.lines, strict=True))
        return replace(self, lines=lines, is_turned=not self.is_turned)


def from_rows(rows: Iterable[Sequence[str]], title: str = "", *, first_row: int = 0) -> Grid:
    """A run of empty rows is kept as one, so that a stray cell far below costs nothing."""
    kept: dict[int, list[str]] = {}
    width = 0
    for number, row in enumerate(rows, start=first_row):
        texts = [tidy(text) if text else "" for text in row]
        if _is_rule(texts):
            continue
        while texts and not texts[-1]:
            texts.pop()
        if texts or kept.get(number - 1):
            kept[number] = texts
            width = max(width, len(texts))
        if len(kept) * width > MOST_CELLS:
            raise BadDocument("", f"it has over {MOST_CELLS:,} cells")
    padded = {row: texts + [""] * (width - len(texts)) for row, texts in kept.items()}
    lines = [[GridCell(text, row, at) for at, text in enumerate(padded[row])] for row in padded]
    return Grid(lines, title)


def _is_rule(texts: Sequence[str]) -> bool:
    filled = [text for text in texts if text]
    return bool(filled) and all(map(RULE.fullmatch, filled)) and len("".join(filled)) > 2


def tidy(text: str) -> str:
    visible = INVISIBLE.sub(" ", COLOUR_CODE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))
