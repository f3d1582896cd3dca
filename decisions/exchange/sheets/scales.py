"""Works out how each criterion was scored, from wherever the sheet says so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from branchwise.formats.grids import BadCell, GridCell
from decisions.domain.scales import Scale
from decisions.exchange.sheets import labels, remarks, values
from decisions.exchange.sheets.labels import LineKind
from decisions.exchange.sheets.parts import Parts
from decisions.exchange.sheets.remarks import Range

EXCEPT = re.compile(r"\b(?:except|other than|apart from|but not)\b")


@dataclass(frozen=True)
class Scoring:
    # None where the sheet does not say. Its numbers are then read as out of 10.
    range: Range | None
    scale: Scale
    is_reversed: bool

    def score(self, cell: GridCell) -> Decimal | None:
        return values.score(cell, self.range or remarks.TEN, is_reversed=self.is_reversed)


def for_criteria(parts: Parts, shared: Range | None) -> dict[int, Scoring]:
    """By column. `shared` holds for each criterion that has no range of its own."""
    turned, noted = _lower_is_better(parts), _noted_ranges(parts)
    found = {}
    for column in parts.criteria:
        known = parts.known_as(column)
        own = _own_range(parts, column) or noted.get(column)
        given = own or shared or (known.range if known else None)
        scale = _scale_of_words(parts, column) or (given.scale if given else Scale.TEN)
        found[column] = Scoring(given, scale, column in turned)
    return found


def shared_range(parts: Parts, texts: Sequence[str]) -> Range | None:
    """The one range that these texts give, if the scores lie within it."""
    highest = highest_unstated(parts)
    stated = {each for each in remarks.ranges_in(texts) if highest <= each.top}
    fitting = {each for each in stated if each.top <= 10 or highest > 10}
    if len({each.top for each in fitting}) != 1:
        return None
    return min(fitting, key=lambda each: each.low)


def highest_unstated(parts: Parts) -> Decimal:
    columns = [column for column in parts.criteria if not _own_range(parts, column)]
    return max((each for column in columns for each in parts.numbers(column)), default=Decimal())


def said_in(parts: Parts) -> list[str]:
    """What is written in and beside the matrix, apart from any one criterion."""
    way = parts.layout
    across = [way.header[at] for at in parts.criteria]
    down = [line[way.names] for line in parts.options]
    scored = {cell.row for cell in (across if way.grid.is_turned else down)}
    rows: dict[int, list[str]] = {}
    for cell in (cell for line in way.grid.lines for cell in line if cell.text):
        if cell.row not in scored and cell.row != way.corner.row:
            rows.setdefault(cell.row, []).append(cell.text)
    names = [way.corner, *(line[way.names] for line in parts.options)]
    ranges = [found for cell in names if (found := labels.read_heading(cell.text).range)]
    cells = (line[at] for line in parts.options for at in (*parts.criteria, *parts.totals))
    fractions = {found.top for cell in cells if (found := values.own_range(cell.text))}
    return [
        *way.grid.notes,
        way.corner.text,
        *(way.header[at].text for at in parts.totals),
        *(" ".join(texts) for texts in rows.values() if labels.label_of(texts[0]) != LineKind.RANK),
        *(f"scores {each.low}-{each.top}" for each in ranges),
        *(["scores out of 5"] if 5 in fractions else []),
    ]


def _own_range(parts: Parts, column: int) -> Range | None:
    line = parts.settings.get(LineKind.SCALE)
    if line and not values.is_unknown(line[column].text):
        if stated := values.stated_range(line[column].text):
            return stated
        if not values.scale_named(line[column].text):
            raise BadCell(line[column], f"{line[column].quoted} is not “0 to 10” or “1 to 5”")
    elif line:
        could_be_five = 0 < max(parts.numbers(column), default=0) <= 5
        if could_be_five and remarks.FIVE in (values.stated_range(cell.text) for cell in line):
            raise BadCell(line[column], "say whether this criterion is “0 to 10” or “1 to 5”")
    return labels.read_heading(parts.layout.header[column].text).range


def _noted_ranges(parts: Parts) -> dict[int, Range]:
    """As in “Speed is scored 0-10, and Cost 1-5”."""
    clauses = remarks.ranges_by_clause(said_in(parts))
    return {column: stated for words, stated in clauses for column in _named(parts, words)}


def _scale_of_words(parts: Parts, column: int) -> Scale | None:
    texts = [line[column].text for line in parts.options]
    used = {values.scale_of_word(text) for text in texts if not values.is_unknown(text)}
    return used.pop() if len(used) == 1 else None


def _lower_is_better(parts: Parts) -> set[int]:
    found = {column for column in parts.criteria if _is_marked_lower(parts, column)}
    for sentence in remarks.sentences(said_in(parts)):
        said, *excepted = EXCEPT.split(sentence, maxsplit=1)
        others = {at for each in excepted for at in _named(parts, each)}
        if others and remarks.says_higher_is_better(said):
            found |= others
            continue
        if not remarks.says_lower_is_better(sentence):
            continue
        named = _named(parts, said)
        is_mixed = remarks.says_higher_is_better(said)
        if not named and remarks.is_about_weights(sentence) and "scor" not in sentence:
            cause = "a note says that lower is better for the weights; give the most to the first"
            raise BadCell(parts.layout.corner, cause)
        if len(named) == 1 or (named and not is_mixed):
            found |= named
        elif others and not is_mixed:
            found |= set(parts.criteria) - others
        elif not found and not is_mixed and re.search(r"scor|scale|rank|rat(e|ing)|\d", sentence):
            found = set(parts.criteria)
        elif not found:
            advice = "add “(lower is better)” to the name of each criterion that it is true of"
            raise BadCell(parts.layout.corner, f"a note says that lower is better; {advice}")
    return found


def _is_marked_lower(parts: Parts, column: int) -> bool:
    """By its heading, by a line of directions, or by a remark in line with it."""
    way, directions = parts.layout, parts.settings.get(LineKind.DIRECTION)
    if directions and (cell := directions[column]).text:
        if (is_lower := values.is_lower_better(cell.text)) is None:
            raise BadCell(cell, f"{cell.quoted} is not “higher” or “lower”")
        return is_lower
    taken = {id(line) for line in (way.header, *parts.options)}
    beside = (line[column].text for line in way.grid.lines if id(line) not in taken)
    known = parts.known_as(column)
    is_marked = labels.read_heading(way.header[column].text).is_lower_better
    is_marked |= bool(known and known.is_lower_better)
    return is_marked or any(map(remarks.says_lower_is_better, beside))


def _named(parts: Parts, words: str) -> set[int]:
    return {at for at in parts.criteria if remarks.mentions(words, parts.name_of(at))}
