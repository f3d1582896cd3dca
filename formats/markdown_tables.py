"""Finds the tables of a Markdown page, each with its heading and the text around it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from formats import grids
from formats.adrs.inline import plain

RULE = re.compile(r"[ >]*+\|?[ :]*+-++[ :]*+\|[-:| ]*$")
HEADING = re.compile(r"#{1,6} +(.*)")
BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
PIPE = re.compile(r"(?<!\\)\|")

# Each with its number in the file.
Lines = list[tuple[int, str]]


def read(text: str) -> list[grids.Grid]:
    """A section with no table gives a grid that has only notes.

    A Markdown parser would pass over a table in a code fence, and drop a row's extra cells.
    """
    found: list[grids.Grid] = []
    for title, lines in _sections(text):
        tables, notes = [], [title]
        for has_pipes, group in groupby(lines, key=lambda line: "|" in line[1]):
            run = list(group)
            if has_pipes and any(RULE.match(line) for _, line in run):
                rows = (_cells(line) for _, line in run)
                tables.append(grids.of(rows, title, first_row=run[0][0]))
            else:
                notes += [plain(line) for _, line in run if line]
        found += [replace(each, notes=tuple(notes)) for each in tables or [grids.Grid([])]]
    return found


def has_table(text: str) -> bool:
    return any(RULE.match(line.strip()) for line in text.splitlines())


def _sections(text: str) -> Iterator[tuple[str, Lines]]:
    title = ""
    lines: Lines = []
    for number, line in enumerate(map(str.strip, text.splitlines())):
        if heading := "|" not in line and HEADING.match(line):
            yield title, lines
            title, lines = grids.tidy(plain(heading[1]))[:100], []
        else:
            lines.append((number, line))
    yield title, lines


def _cells(line: str) -> list[str]:
    inner = line.lstrip("> ").removeprefix("|")
    return [_on_one_line(cell) for cell in PIPE.split(inner)]


def _on_one_line(cell: str) -> str:
    """Words on a line below a number are a remark on it, and not its unit."""
    first, *rest = (plain(each).strip() for each in BREAK.split(cell))
    is_remark = rest and rest[0][:1].isalpha() and re.fullmatch(r"\d[\d./]*", first)
    return " ".join([first, *["-"] * bool(is_remark), *rest])
