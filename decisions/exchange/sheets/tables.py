"""Picks the matrix out of a file's tables. Its weights may stand in a table of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby

from branchwise.formats.documents import BadDocument
from branchwise.formats.grids import BadCell, Grid, GridCell, Line
from decisions.exchange.sheets import labels, layout, remarks, values
from decisions.exchange.sheets.labels import LineKind
from decisions.exchange.sheets.layout import Layout
from decisions.exchange.sheets.parts import Known


@dataclass(frozen=True)
class FoundMatrix:
    # The ways round in which the matrix can be read.
    ways: list[Layout]
    # By the key of their names.
    known: dict[str, Known]
    # The text of the rest of the file.
    elsewhere: list[str]
    # Where the other matrices are.
    unread: list[str]
    # The headings in a table of weights, by the key of their names.
    listed: dict[str, GridCell]


def find(grids: Sequence[Grid], known: dict[str, Known]) -> FoundMatrix:
    tables = [block for grid in grids if grid.lines for block in _blocks(grid)]
    found = [ways for grid in tables if (ways := layout.candidates(grid, known))]
    lists = [ways[0] for ways in found if _has_weights_alone(ways[0])]
    matrices = [ways for ways in found if not _has_weights_alone(ways[0])]
    listed = {}
    if lists and not any(ways[0].weights for ways in matrices):
        known = known | _criteria(lists[0])
        listed = {key: lists[0].header[at] for key, at in _names(lists[0]).items()}
        matrices = [
            ways
            for grid in tables
            if not layout.weight_labels(grid) and (ways := layout.candidates(grid, known))
        ]
    if not (matrices or found):
        raise _no_matrix(tables)
    ways, *others = matrices or found[:1]
    # A table of weights also says how its criteria are scored.
    texts = (_joined(line) for each in lists for line in each.grid.turned().lines)
    said = list(filter(remarks.says_lower_is_better, texts))
    # So may another section of the page, where it names the criterion or is a legend.
    criteria = [labels.read_heading(cell.text).name for cell in ways[0].header if cell.text]
    prose = (text for grid in grids if not grid.lines for text in grid.notes)
    for sentence in filter(remarks.says_lower_is_better, remarks.sentences(prose)):
        is_legend = remarks.ENTRY.search(sentence) and not remarks.is_about_weights(sentence)
        if is_legend or any(remarks.mentions(sentence, name) for name in criteria):
            said.append(sentence)
    ways = [replace(way, grid=replace(way.grid, notes=[*way.grid.notes, *said])) for way in ways]
    unscored = (grid for grid in grids if not layout.weight_labels(grid))
    elsewhere = [text for grid in grids for text in grid.notes]
    elsewhere += [_joined(line) for grid in unscored for line in grid.lines]
    unread = [_place(each[0], beside=ways[0]) for each in others]
    return FoundMatrix(ways, known, elsewhere, unread, listed)


def _place(way: Layout, *, beside: Layout) -> str:
    is_told_apart = way.grid.title not in ("", beside.grid.title)
    return f"“{way.grid.title}”" if is_told_apart else f"the table at {way.corner.place}"


def _blocks(grid: Grid) -> list[Grid]:
    """A list of weights and the scores may share a sheet, with an empty row between them."""
    runs = groupby(grid.lines, key=lambda line: any(cell.text for cell in line))
    blocks = [list(lines) for is_filled, lines in runs if is_filled]
    for at, block in enumerate(blocks[:3]):
        first = replace(grid, lines=[line for each in blocks[: at + 1] for line in each])
        rest = replace(grid, lines=[line for each in blocks[at + 1 :] for line in each])
        ways = layout.candidates(replace(grid, lines=block), ())
        if rest.lines and ways and _has_weights_alone(ways[0]):
            cells = (cell for line in rest.lines for cell in line)
            names = {labels.key(labels.read_heading(cell.text).name) for cell in cells}
            if len(names & _names(ways[0]).keys()) > 1:
                return [first, replace(rest, notes=[_joined(line) for line in first.lines])]
    return [grid]


def _has_weights_alone(way: Layout) -> bool:
    lines = (line for line in way.grid.lines if line is not way.weights and line is not way.header)
    unlabelled = (line for line in lines if not labels.label_of(way.name_of(line).text))
    columns = _names(way).values()
    scores = (values.is_value(line[at].text) for line in unlabelled for at in columns)
    return bool(way.weights) and not any(scores)


def _names(way: Layout) -> dict[str, int]:
    """The column of each criterion that has a weight."""
    return {
        labels.key(labels.read_heading(name.text).name): at
        for at, name in enumerate(way.header)
        if way.weights and way.weights[at].text and name.text and at != way.names
        if labels.label_of(name.text) != LineKind.TOTAL
    }


def _criteria(way: Layout) -> dict[str, Known]:
    assert way.weights
    columns = _names(way)
    read = values.read_weights([way.weights[at] for at in columns.values()], ())
    weighed = zip(columns.items(), read, strict=True)
    return {key: _criterion(way, at, weight) for (key, at), weight in weighed}


def _criterion(way: Layout, column: int, weight: Decimal) -> Known:
    heading = labels.read_heading(way.header[column].text)
    cells = {labels.label_of(way.name_of(line).text): line[column] for line in way.grid.lines}
    texts = {label: cell.text for label, cell in cells.items()}
    return Known(
        weight,
        heading.range or values.stated_range(texts.get(LineKind.SCALE, "")),
        heading.is_lower_better or bool(values.is_lower_better(texts.get(LineKind.DIRECTION, ""))),
        cells.get(LineKind.MINIMUM),
    )


def _joined(line: Line) -> str:
    return " ".join(cell.text for cell in line if cell.text)


def _no_matrix(grids: Sequence[Grid]) -> BadDocument:
    for grid in grids:
        for cell in layout.weight_labels(grid):
            cause = f"{cell.quoted} needs a number for each criterion, in line with its name"
            return BadCell(cell, cause)
    advice = "add a row named “Weight” under the criteria’s names, or such a column beside them"
    return BadDocument("", f"no weights were found; {advice}")
