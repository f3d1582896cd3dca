"""A sheet's own totals never count. They are checked, since people's arithmetic is often wrong."""

from collections.abc import Sequence
from fractions import Fraction

from decisions.matrix.ranking import figure
from decisions.sheets import values
from decisions.sheets.sheet import Sheet
from formats.grids import Cell


def differences(sheet: Sheet, stated: Sequence[Cell]) -> list[str]:
    """`stated` has a cell for each option."""
    pairs = [
        (cell, standing, standing.total)
        for cell, standing in zip(stated, sheet.ranking().of.values(), strict=True)
        if standing.total is not None and values.amount(cell.text) is not None
    ]
    # Out of 100, 10, 5 or 1, or a sum of products with the weights as they are written.
    whole = Fraction(sum(each.weight for each in sheet.criteria))
    units = [*(Fraction(1, each) for each in (1, 10, 20, 100)), whole / 10, whole / 20]
    wrong = min(
        ([pair for pair in pairs if not _agrees(pair[0], pair[2] * unit)] for unit in units),
        key=len,
    )
    return [
        f"{cell.place}: the sheet gives “{standing.node.name}” a total of {cell.text}, "
        f"but its scores and weights come to {figure(total)} out of 100."
        for cell, standing, total in wrong
    ]


def _agrees(cell: Cell, total: Fraction) -> bool:
    """As far as its digits go, whether it was rounded or cut short."""
    stated = values.amount(cell.text)
    assert stated is not None
    last_digit = Fraction(10) ** max(int(stated.as_tuple().exponent), -6)
    gap = total - Fraction(stated)
    return -last_digit / 2 <= gap < last_digit and abs(gap) <= total / 20
