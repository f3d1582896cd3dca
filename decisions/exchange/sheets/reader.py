"""From a file or pasted cells to a sheet, or to one message that names the cell."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from branchwise.formats import spreadsheets
from branchwise.formats.documents import BadDocument
from branchwise.formats.grids import BadCell, GridCell
from decisions.domain import graph, limits
from decisions.domain.scales import Scale
from decisions.exchange.sheets import labels, remarks, scales, tables, values
from decisions.exchange.sheets.parts import Known, Parts
from decisions.exchange.sheets.scales import Scoring
from decisions.exchange.sheets.sheet import (
    Sheet,
    SheetCriterion,
    SheetOption,
    bear_out,
    differences,
)

MOST_OPTIONS = 2000
LONGEST_OPTION = 130
LONGEST_REASON = 1000
MOST_LISTED = 8
RANGES = {Scale.TEN: remarks.TEN, Scale.FIVE: remarks.FIVE}
SUBTOTAL = re.compile(r"\bsub[ -]?total", re.IGNORECASE)
SCORE_OF = re.compile(r"(.+?)(?: score|: score| rating)", re.IGNORECASE)


def read(content: bytes, criteria: Sequence[graph.Criterion] = ()) -> Sheet:
    """A decision's `criteria` supply the weights and scales that the sheet leaves unsaid."""
    known = {labels.key(each.name): Known(each.weight, RANGES.get(each.scale)) for each in criteria}
    found = tables.find(spreadsheets.read(content), known)
    title = found.ways[0].grid.title
    try:
        sheet = _one_reading(found)
    except BadDocument as problem:
        raise BadDocument(f"“{title}”" if title else "", str(problem)) from None
    first = f"“{title}”" if title else "the first table"
    unread = [f"Only {first} was read, not {each}." for each in found.unread]
    scored = {labels.key(each.name) for each in sheet.criteria}
    unread += [
        f"{cell.place}: {cell.quoted} has a weight but no scores, so it was left out."
        for key, cell in found.listed.items()
        if key not in scored
    ]
    return replace(sheet, warnings=(*unread, *sheet.warnings))


def _one_reading(found: tables.FoundMatrix) -> Sheet:
    ways, sheets, problems = found.ways, [], []
    for way in sorted(ways, key=lambda each: not each.agrees_with_corner):
        try:
            sheets.append(_sheet(Parts(way, found.known), found.elsewhere))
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


def _sheet(parts: Parts, elsewhere: Sequence[str]) -> Sheet:
    way = parts.layout
    if not parts.options or not parts.criteria:
        lacking = "criteria" if parts.options else "options"
        raise BadCell(way.corner, f"the matrix that starts here has no {lacking}")
    cells = [line[way.names] for line in parts.options]
    _require_sound(cells, _option_names(parts), "options", MOST_OPTIONS, LONGEST_OPTION)
    _set_aside_a_total(parts)
    cells = [way.header[column] for column in parts.criteria]
    names = [parts.name_of(column) for column in parts.criteria]
    _require_sound(cells, names, "criteria", limits.MOST_CRITERIA, limits.CRITERION_NAME)
    scorings = scales.for_criteria(parts, _shared_range(parts, elsewhere))
    scorings = _as_it_was_added_up(parts, scorings)
    sheet = _scored(parts, scorings)
    weighed = [parts.weight_of(column) for column in parts.criteria]
    warnings = [*parts.warnings, *values.weight_warnings(weighed, _weights(parts))]
    warnings += _doubts(parts, scorings)
    # A sheet may give a plain sum or a percentage beside its weighted total.
    whole = [at for at in parts.totals if not SUBTOTAL.search(way.header[at].text)]
    stated = (differences(sheet, _cells(parts, column)) for column in whole[:3])
    return replace(sheet, warnings=(*warnings, *min(stated, key=len, default=[])))


def _scored(parts: Parts, scorings: dict[int, Scoring]) -> Sheet:
    criteria = tuple(
        SheetCriterion(parts.name_of(at), weight, _minimum(parts.minimum_of(at), how), how.scale)
        for (at, how), weight in zip(scorings.items(), _weights(parts), strict=True)
    )
    options = tuple(
        SheetOption(
            name,
            tuple(how.score(line[at]) for at, how in scorings.items()),
            tuple(_reason(line[at]) for at in scorings),
        )
        for name, line in zip(_option_names(parts), parts.options, strict=True)
    )
    tops = frozenset(how.range.top for how in scorings.values() if how.range)
    return Sheet(criteria, options, tops=tops)


def _cells(parts: Parts, column: int) -> list[GridCell]:
    return [line[column] for line in parts.options]


def _option_names(parts: Parts) -> list[str]:
    """Without what all of them say about their scores, as in “Kafka (1-5)” or “Kafka score”."""
    texts = [cell.text for cell in _cells(parts, parts.layout.names)]
    if parts.layout.grid.is_turned:
        shorter = [labels.read_heading(text).name for text in texts]
        shorter = [found[1] if (found := SCORE_OF.fullmatch(e)) else e for e in shorter]
        if all(each != text for each, text in zip(shorter, texts, strict=True)):
            return shorter
    return [labels.unmarked(text) for text in texts]


def _reason(cell: GridCell) -> str:
    """The 40 of “8 (40)” is the weighted score, and no reason."""
    remark = values.split(cell.text)[1]
    return remark[:LONGEST_REASON] if any(map(str.isalpha, remark)) else ""


def _set_aside_a_total(parts: Parts) -> None:
    """By any name, a last criterion that only sums up the others is their total."""
    *others, last = parts.criteria
    weight = values.weight_of(parts.weight_of(last).text)
    whole = sum(values.weight_of(parts.weight_of(column).text) or 0 for column in others)
    if len(others) < 2 or weight not in (None, whole) or parts.known_as(last):
        return
    # Whole numbers up to 10 could agree with the totals by chance.
    stated = [values.total(cell.text) or 0 for cell in _cells(parts, last)]
    parts.criteria.pop()
    is_everything = weight == 100 and parts.weight_of(last).text.endswith("%")
    if is_everything or any(each % 1 or each > 10 for each in stated):
        with suppress(BadDocument):
            for shared in (None, remarks.FIVE):
                sheet = _scored(parts, scales.for_criteria(parts, shared))
                if bear_out(_cells(parts, last), sheet):
                    parts.totals.insert(0, last)
                    return
    parts.criteria.append(last)


def _shared_range(parts: Parts, elsewhere: Sequence[str]) -> remarks.Range | None:
    """By the words beside the matrix, or else by its totals, or else by the rest of the file."""
    near = scales.shared_range(parts, scales.said_in(parts))
    if near is None and parts.totals and 0 < scales.highest_unstated(parts) <= 5:
        of_ten, of_five = (
            _scored(parts, scales.for_criteria(parts, each)) for each in (None, remarks.FIVE)
        )
        if any(bear_out(_cells(parts, at), of_five, of_ten) for at in parts.totals):
            return remarks.FIVE
    return near or scales.shared_range(parts, elsewhere)


def _as_it_was_added_up(parts: Parts, scorings: dict[int, Scoring]) -> dict[int, Scoring]:
    """“Cost (lower is better)” often means that the cheap option was given a high score."""
    turned = [column for column, how in scorings.items() if how.is_reversed]
    if not turned:
        return scorings
    names = ", ".join(f"“{parts.name_of(column)}”" for column in turned)
    straight = {at: replace(how, is_reversed=False) for at, how in scorings.items()}
    readings = _scored(parts, straight), _scored(parts, scorings)
    stated = [_cells(parts, column) for column in parts.totals]
    # Where lower is better for all, so is a lower total.
    if len(turned) < len(scorings) and any(bear_out(each, *readings) for each in stated):
        parts.warnings.append(
            f"Lower is said to be better for {names}, but the sheet’s totals count a higher score "
            "as better. The scores were read as its totals count them."
        )
        return straight
    is_borne_out = any(bear_out(each, *reversed(readings)) for each in stated)
    own = [parts.layout.header[column].text for column in turned]
    notes = remarks.sentences(scales.said_in(parts))
    if not is_borne_out and any(
        remarks.says_lower_is_better(each) and remarks.says_inverted(each) for each in own + notes
    ):
        raise BadCell(
            parts.layout.header[turned[0]],
            f"the scores for {names} may have been turned round already; keep only “lower is "
            "better” or “higher is better”, whichever is true of them",
        )
    if not is_borne_out and any(map(remarks.praises_the_top, own + notes)):
        raise BadCell(
            parts.layout.header[turned[0]],
            f"lower is said to be better for {names}, but the scale calls its highest score the "
            "best; remove whichever is untrue of these scores",
        )
    parts.warnings.append(f"Lower is better for {names}, so those scores were turned round.")
    return scorings


def _weights(parts: Parts) -> list[Decimal]:
    cells = [parts.weight_of(column) for column in parts.criteria]
    if not any(cell.text for cell in cells):
        known = [parts.known_as(column) for column in parts.criteria]
        if all(known):
            return [each.weight for each in known if each]
        cells = [cell for cell, each in zip(cells, known, strict=True) if not each]
    read = values.read_weights(cells, (line[at] for line in parts.options for at in parts.criteria))
    if not any(read):
        raise BadCell(cells[0], "at least one criterion needs a weight above zero")
    return read


def _minimum(cell: GridCell | None, how: Scoring) -> Decimal | None:
    if cell is None:
        return None
    text = cell.text.removeprefix(">=").removeprefix("≥").strip()
    if values.number(text) == 0:
        return Decimal(0)
    if how.is_reversed and not values.is_unknown(text):
        cause = "could be the most or the least, as lower is better; set it after the import"
        raise BadCell(cell, f"{cell.quoted} {cause}")
    minimum = how.score(replace(cell, text=text))
    if minimum and values.scale_of_word(text) == Scale.BINARY != how.scale:
        raise BadCell(cell, f"{cell.quoted} does not say how much; write the lowest score to pass")
    return minimum


def _require_sound(
    cells: Sequence[GridCell], names: Sequence[str], kind: str, most: int, longest: int
) -> None:
    if len(cells) > most:
        raise BadCell(cells[most], f"a matrix can have {most:,} {kind} at most")
    seen: dict[str, GridCell] = {}
    for cell, name in zip(cells, names, strict=True):
        if len(name) > longest:
            raise BadCell(cell, f"this name is over {longest} characters")
        first = seen.setdefault(labels.key(name), cell)
        if first is not cell:
            cause = f"{cell.quoted} is also in {first.place}; {kind} need their own names"
            raise BadCell(cell, cause)


def _doubts(parts: Parts, scorings: dict[int, Scoring]) -> Iterator[str]:
    cells = [line[column] for line in parts.options for column in parts.criteria]
    if unknown := [cell.place for cell in cells if values.is_unknown(cell.text)]:
        more = f" and {len(unknown) - MOST_LISTED} more" if len(unknown) > MOST_LISTED else ""
        yield f"No score is given in {', '.join(unknown[:MOST_LISTED])}{more}."
    for line in parts.options:
        if not any(cell.text for at, cell in enumerate(line) if at != parts.layout.names):
            name = line[parts.layout.names]
            yield f"{name.place}: {name.quoted} was read as an option that has no scores yet."
    unstated = {at: parts.numbers(at) for at, how in scorings.items() if not how.range}
    highest = max((n for numbers in unstated.values() for n in numbers), default=0)
    if 1 < highest <= 5:
        yield (
            "No score is above 5, and all were read as out of 10. "
            "If they are out of 5, add a line that says “Scores are from 1 to 5”."
        )
    tops = {each.top for each in remarks.ranges_in(scales.said_in(parts))}
    if tops and max(tops) < highest:
        yield (
            f"Scores are said to end at {max(tops)}, but one is {highest}, "
            "so they were read as out of 10."
        )
    for column, numbers in unstated.items():
        if 0 < max(numbers, default=0) <= 1:
            heading = parts.layout.header[column]
            yield (
                f"{heading.place}: no score for {heading.quoted} is above 1, and all were read "
                "as out of 10. If 1 means yes, write yes and no."
            )
