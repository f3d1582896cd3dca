"""From a file or pasted cells to a sheet, or to one message that names the cell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from decisions.brief import limits
from decisions.graph import state
from decisions.matrix.scales import Scale
from decisions.sheets import headings, labels, layout, totals, values, weights
from decisions.sheets.labels import Label
from decisions.sheets.parts import Parts
from decisions.sheets.sheet import Criterion, Option, Sheet
from formats import spreadsheets
from formats.documents import BadDocument
from formats.grids import BadCell, Cell, Grid

MOST_OPTIONS = 2000
LONGEST_OPTION = 130
MOST_LISTED = 8

Known = dict[str, state.Criterion]


def read(content: bytes, criteria: Sequence[state.Criterion] = ()) -> Sheet:
    """A decision's `criteria` supply the weights and scales that the sheet leaves unsaid."""
    known = {labels.key(each.name): each for each in criteria}
    grids = spreadsheets.read(content)
    found = [(grid, ways) for grid in grids if (ways := layout.candidates(grid, known))]
    if not found:
        raise _no_matrix(grids)
    # A sheet of weights alone may come before the one that has the scores too.
    found.sort(key=lambda each: not _has_scores(*each))
    (grid, ways), *others = found
    try:
        sheet = _one_reading(ways, known)
    except BadDocument as problem:
        raise BadDocument(f"sheet “{grid.title}”" if grid.title else "", str(problem)) from None
    unread = [f"Only the sheet “{grid.title}” was read, not “{each.title}”." for each, _ in others]
    return replace(sheet, warnings=(*unread, *sheet.warnings))


def _has_scores(grid: Grid, ways: list[layout.Layout]) -> bool:
    lines = (line for line in ways[0].grid.lines if line is not ways[0].weights)
    return any(values.is_value(cell.text) for line in lines for cell in line)


def _no_matrix(grids: list[Grid]) -> BadDocument:
    for grid in grids:
        for cell in layout.weight_labels(grid):
            cause = f"{cell.quoted} needs a number for each criterion, in line with its name"
            return BadCell(cell, cause)
    advice = "add a row named “Weight” under the criteria’s names, or such a column beside them"
    return BadDocument("", f"no weights were found; {advice}")


def _one_reading(ways: list[layout.Layout], known: Known) -> Sheet:
    sheets, problems = [], []
    for way in sorted(ways, key=lambda each: not each.agrees_with_corner):
        try:
            sheets.append(_sheet(Parts(way, known)))
        except BadDocument as problem:
            problems.append(problem)
        if way.agrees_with_corner and not problems:
            return sheets[0]
    if not sheets or (problems and any(way.agrees_with_corner for way in ways)):
        raise problems[0]
    if len(sheets) > 1:
        advice = "write “Option” or “Criterion” here, for what is listed below it"
        raise BadCell(ways[0].corner, f"the matrix can be read either way round; {advice}")
    return sheets[0]


def _sheet(parts: Parts) -> Sheet:
    way = parts.layout
    if not parts.options or not parts.criteria:
        lacking = "criteria" if parts.options else "options"
        raise BadCell(way.corner, f"the matrix that starts here has no {lacking}")
    cells = [line[way.names] for line in parts.options]
    names = [labels.unmarked(cell.text) for cell in cells]
    _require_sound(cells, names, "options", MOST_OPTIONS, LONGEST_OPTION)
    criteria = _criteria(parts)
    scales = {column: _scale(parts, column) or Scale.TEN for column in parts.criteria}
    options = tuple(
        Option(name, tuple(values.score(line[at], scale) for at, scale in scales.items()))
        for name, line in zip(names, parts.options, strict=True)
    )
    sheet = Sheet(criteria, options)
    warnings = [*parts.warnings, *_doubts(parts)]
    for column in parts.totals[:2]:
        warnings += totals.differences(sheet, [line[column] for line in parts.options])
    return replace(sheet, warnings=tuple(warnings))


def _criteria(parts: Parts) -> tuple[Criterion, ...]:
    cells = [parts.layout.header[column] for column in parts.criteria]
    names = [_name(parts, column) for column in parts.criteria]
    _require_sound(cells, names, "criteria", limits.MOST_CRITERIA, limits.CRITERION_NAME)
    minimums = parts.settings.get(Label.MINIMUM)
    criteria = []
    for column, name, weight in zip(parts.criteria, names, _weights(parts), strict=True):
        scale = _scale(parts, column) or _scale_of_words(parts, column)
        minimum = _minimum(minimums[column], scale) if minimums else None
        criteria.append(Criterion(name, weight, minimum, scale))
    return tuple(criteria)


def _name(parts: Parts, column: int) -> str:
    text = parts.layout.header[column].text
    return text if labels.key(text) in parts.known else headings.read(text).name


def _weights(parts: Parts) -> list[Decimal]:
    cells = [parts.weight_of(column) for column in parts.criteria]
    if not any(cell.text for cell in cells):
        known = [parts.known.get(labels.key(_name(parts, column))) for column in parts.criteria]
        if all(known):
            return [each.weight for each in known if each]
        cells = [cell for cell, each in zip(cells, known, strict=True) if not each]
    read = weights.read(cells, (line[at] for line in parts.options for at in parts.criteria))
    if not any(read):
        raise BadCell(cells[0], "at least one criterion needs a weight above zero")
    parts.warnings += weights.warnings(cells, read)
    return read


def _minimum(cell: Cell, scale: Scale) -> Decimal | None:
    text = cell.text.removeprefix(">=").removeprefix("≥").strip()
    if values.number(text) == 0:
        return Decimal(0)
    minimum = values.score(replace(cell, text=text), scale)
    if minimum and values.scale_of_word(text) == Scale.BINARY and scale != Scale.BINARY:
        raise BadCell(cell, f"{cell.quoted} does not say how much; write the lowest score to pass")
    return minimum


def _scale(parts: Parts, column: int) -> Scale | None:
    """As the sheet states it, or else as the decision has it."""
    line = parts.settings.get(Label.SCALE)
    if line and not values.is_unknown(line[column].text):
        if stated := values.scale(line[column].text):
            return stated
        raise BadCell(line[column], f"{line[column].quoted} is not “0 to 10” or “1 to 5”")
    if line and Scale.FIVE in (values.scale(cell.text) for cell in line):
        numbers = [values.number(option[column].text) or 0 for option in parts.options]
        if 0 < max(numbers) <= 5:
            raise BadCell(line[column], "say whether this criterion is “0 to 10” or “1 to 5”")
    known = parts.known.get(labels.key(_name(parts, column)))
    return headings.read(parts.layout.header[column].text).scale or (known.scale if known else None)


def _scale_of_words(parts: Parts, column: int) -> Scale:
    texts = [line[column].text for line in parts.options]
    used = {values.scale_of_word(text) for text in texts if not values.is_unknown(text)}
    return (used.pop() if len(used) == 1 else None) or Scale.TEN


def _require_sound(
    cells: Sequence[Cell], names: Sequence[str], kind: str, most: int, longest: int
) -> None:
    if len(cells) > most:
        raise BadCell(cells[most], f"a matrix can have {most:,} {kind} at most")
    seen: dict[str, Cell] = {}
    for cell, name in zip(cells, names, strict=True):
        if len(name) > longest:
            raise BadCell(cell, f"this name is over {longest} characters")
        first = seen.setdefault(labels.key(name), cell)
        if first is not cell:
            raise BadCell(
                cell, f"{cell.quoted} is also in {first.place}; {kind} need their own names"
            )


def _doubts(parts: Parts) -> Iterator[str]:
    cells = [line[column] for line in parts.options for column in parts.criteria]
    if unknown := [cell.place for cell in cells if values.is_unknown(cell.text)]:
        more = f" and {len(unknown) - MOST_LISTED} more" if len(unknown) > MOST_LISTED else ""
        yield f"No score is given in {', '.join(unknown[:MOST_LISTED])}{more}."
    for line in parts.options:
        if not any(cell.text for at, cell in enumerate(line) if at != parts.layout.names):
            name = line[parts.layout.names]
            yield f"{name.place}: {name.quoted} was read as an option that has no scores yet."
    unstated = {
        column: [n for line in parts.options if (n := values.number(line[column].text)) is not None]
        for column in parts.criteria
        if _scale(parts, column) in (None, Scale.BINARY)
    }
    if 1 < max((n for numbers in unstated.values() for n in numbers), default=0) <= 5:
        yield (
            "No score is above 5, and all were read as out of 10. "
            "If they are out of 5, add “(1-5)” to each criterion’s name."
        )
    for column, numbers in unstated.items():
        if 0 < max(numbers, default=0) <= 1:
            heading = parts.layout.header[column]
            yield (
                f"{heading.place}: no score for {heading.quoted} is above 1, and all were read "
                "as out of 10. If 1 means yes, write yes and no."
            )
