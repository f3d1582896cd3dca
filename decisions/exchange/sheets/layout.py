"""Finds the matrix in a grid, and which way round it lies.

From here on each option is a line and each criterion a column. A grid that has them the other way
is turned, and its cells keep their places.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from branchwise.formats.grids import Grid, GridCell, Line
from decisions.exchange.sheets import labels, values
from decisions.exchange.sheets.labels import LineKind

MOST_TRIED = 4
CORNERS = (LineKind.OPTIONS, LineKind.CRITERIA)


@dataclass(frozen=True)
class Layout:
    grid: Grid
    # The line of the criteria's names, and the column of the options'.
    header: Line
    names: int
    weights: Line | None

    def name_of(self, line: Line) -> GridCell:
        """“Weight” and “Minimum” may stand beside their numbers, under a column of remarks."""
        beside = self.weight_label
        if beside is None or line[self.names].text or not labels.label_of(line[beside].text):
            return line[self.names]
        return line[beside]

    @cached_property
    def weight_label(self) -> int | None:
        return _weight_label(self.weights) if self.weights else None

    @property
    def corner(self) -> GridCell:
        return self.header[self.names]

    @property
    def line_word(self) -> str:
        return "column" if self.grid.is_turned else "row"

    @property
    def agrees_with_corner(self) -> bool:
        down_the_side = LineKind.CRITERIA if self.grid.is_turned else LineKind.OPTIONS
        return labels.label_of(self.corner.text) == down_the_side


def candidates(grid: Grid, known: Collection[str]) -> list[Layout]:
    """The weights show the way round. Without them the headings must, or the known criteria."""
    ways = (grid, grid.turned())
    weighted = [each for way in ways for each in _by_weights(way)]
    if weighted or weight_labels(grid):
        return weighted or [each for way in ways for each in _by_headings(way, ())]
    return [each for way in ways for each in _by_headings(way, known)]


def weight_labels(grid: Grid) -> list[GridCell]:
    cells = (cell for line in grid.lines for cell in line)
    return [cell for cell in cells if labels.label_of(cell.text) == LineKind.WEIGHT]


def _by_weights(grid: Grid) -> Iterator[Layout]:
    labelled = [
        (line, place, columns)
        for line in grid.lines
        if (place := _weight_label(line)) is not None
        if (columns := [at for at, c in enumerate(line) if values.weight_of(c.text) is not None])
    ]
    for weights, names, columns in labelled[:MOST_TRIED]:
        header = max(grid.lines, key=lambda line: _fit(line, names, columns))
        if _fit(header, names, columns)[0]:
            yield Layout(grid, header, _upper_tier(grid, _names(header, names)), weights)


def _upper_tier(grid: Grid, names: int) -> int:
    """Where “Score” and “Weighted” stand under each option's name."""
    texts = [line[names].text for line in grid.lines if line[names].text]
    found = [labels.label_of(text) for text in texts]
    is_lower_tier = found.count(LineKind.SUMMARY) > 1 and all(found)
    return names - 1 if names and is_lower_tier else names


def _names(header: Line, beside: int) -> int:
    """The column of the weights' label, unless the header points to an earlier one."""
    said = (at for at in range(beside, -1, -1) if labels.label_of(header[at].text) in CORNERS)
    return next(said, beside)


def _weight_label(line: Line) -> int | None:
    found = (at for at, cell in enumerate(line) if labels.label_of(cell.text) == LineKind.WEIGHT)
    return next(found, None)


def _fit(line: Line, names: int, columns: list[int]) -> tuple[int, bool]:
    """The header gives the weights the most names. Group names, units and titles give fewer."""
    corner = labels.label_of(line[_names(line, names)].text)
    if corner in (LineKind.ASIDE, LineKind.SCALE, LineKind.DIRECTION):
        return 0, False
    different = {line[at].text for at in columns if values.is_name(line[at].text)}
    return len(different), corner in CORNERS


def _by_headings(grid: Grid, known: Collection[str]) -> Iterator[Layout]:
    def criteria(line: Line) -> list[int]:
        read = enumerate(labels.read_heading(cell.text) for cell in line)
        return [at for at, each in read if each.weight or labels.key(each.name) in known]

    header = max(grid.lines, key=lambda line: len(criteria(line)))
    below = grid.lines[grid.lines.index(header) + 1 :]
    columns = criteria(header)
    if not any(values.is_value(line[at].text) for line in below for at in columns):
        return
    for at in range(len(header)):
        if at not in columns and any(values.is_name(line[at].text) for line in below):
            yield Layout(grid, header, at, None)
            return
