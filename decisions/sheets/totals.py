"""A sheet's own totals never count. They are checked, since people's arithmetic is often wrong."""

from collections.abc import Sequence
from fractions import Fraction

from decisions.matrix.ranking import Standing, figure
from decisions.sheets import values
from decisions.sheets.sheet import Sheet
from formats.grids import Cell

NEAR = Fraction(1, 20)


def differences(sheet: Sheet, stated: Sequence[Cell]) -> list[str]:
    """`stated` has a cell for each option."""
    pairs = _pairs(sheet, stated)
    tried = ([p for p in pairs if not _agrees(p[0], p[1].low * unit)] for unit in _units(sheet))
    return [
        f"{cell.place}: the sheet gives “{standing.node.name}” a total of {cell.text}, "
        f"but its scores and weights come to {figure(standing.low)} out of 100."
        for cell, standing in min(tried, key=len)
    ]


def bear_out(stated: Sequence[Cell], reading: Sheet, rival: Sheet | None = None) -> bool:
    """Whether the stated totals lie near this reading's, and much nearer than to a rival's."""
    error = _error(reading, stated)
    return error < NEAR and (rival is None or error * 2 < _error(rival, stated))


def _error(sheet: Sheet, stated: Sequence[Cell]) -> Fraction:
    """The mean relative gap, in the unit that fits best."""
    pairs = [(Fraction(values.total(c.text) or 0), each.low) for c, each in _pairs(sheet, stated)]
    if not pairs:
        return Fraction(1)
    return min(
        sum((abs(given - low * unit) / (given or 1) for given, low in pairs), Fraction())
        for unit in _units(sheet)
    ) / len(pairs)


def _units(sheet: Sheet) -> list[Fraction]:
    """Out of 1, 100 or a scale's top, or a sum of products with the weights as they are written."""
    whole = Fraction(sum(each.weight for each in sheet.criteria))
    tops = [Fraction(top, 100) for top in {10, *sheet.tops}]
    return [Fraction(1), Fraction(1, 100), *tops, *(top * whole for top in tops)]


def _pairs(sheet: Sheet, stated: Sequence[Cell]) -> list[tuple[Cell, Standing]]:
    return [
        (cell, standing)
        for cell, standing in zip(stated, sheet.ranking().of.values(), strict=True)
        if standing.total is not None and values.total(cell.text) is not None
    ]


def _agrees(cell: Cell, total: Fraction) -> bool:
    """As far as its digits go, whether it was rounded or cut short."""
    stated = values.total(cell.text)
    assert stated is not None
    last_digit = Fraction(10) ** max(int(stated.as_tuple().exponent), -6)
    gap = total - Fraction(stated)
    return -last_digit / 2 <= gap < last_digit and abs(gap) <= total / 20
