"""A sheet's weights, which only mean something together."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from decisions.sheets import values
from formats.grids import BadCell, Cell

HEAVIEST = 99_999_999
THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}(,\d{3}|\.000)")


def read(cells: Sequence[Cell], scores: Iterable[Cell]) -> list[Decimal]:
    has_commas = any(_has_decimal_comma(c) for c in (*cells, *scores))
    weights = [_weight(cell, has_commas=has_commas) for cell in cells]
    worded = [cell for cell in cells if values.scale_of_word(cell.text)]
    if 0 < len(worded) < len(cells):
        raise BadCell(worded[0], f"{worded[0].quoted} is a word among numbers; write them alike")
    bare = [at for at, cell in enumerate(cells) if not _is_percent(cell) and weights[at]]
    if bare and any(map(_is_percent, cells)) and sum(weights) != 100:
        weights = [each * 100 if at in bare else each for at, each in enumerate(weights)]
        if sum(weights) != 100:
            cell = cells[bare[0]]
            raise BadCell(cell, f"{cell.quoted} has no % and other weights do; write them alike")
    return weights


def warnings(cells: Sequence[Cell], weights: Sequence[Decimal]) -> list[str]:
    if any(map(_is_percent, cells)) and not 99 <= sum(weights) <= 101:
        return [f"The weights come to {sum(weights):g}%, so each counts as its share of that."]
    if any(values.scale_of_word(cell.text) for cell in cells):
        return ["The weights low, medium and high count as 1, 2 and 3."]
    return []


def _weight(cell: Cell, *, has_commas: bool) -> Decimal:
    weight = values.weight(cell.text)
    if not cell.text:
        raise BadCell(cell, "this criterion has no weight; give it one, or 0 to leave it uncounted")
    if weight is None:
        raise values.unreadable(cell, "is not a weight; write a number or a percentage")
    # Among decimal commas, a point may mark the thousands.
    text = values.split(cell.text)[0]
    if THOUSANDS_OR_DECIMALS.fullmatch(text.replace(".", ",") if has_commas else text):
        either = f"{weight.normalize():f} or {weight * 1000:.0f}"
        raise BadCell(cell, f"{cell.quoted} could be {either}; write it as one of those")
    if not 0 <= weight <= HEAVIEST:
        raise BadCell(cell, f"the weight {cell.quoted} is not from 0 to {HEAVIEST:,}")
    return abs(weight)


def _has_decimal_comma(cell: Cell) -> bool:
    return "," in values.split(cell.text)[0] and values.is_value(cell.text)


def _is_percent(cell: Cell) -> bool:
    return values.split(cell.text)[0].endswith("%")
