"""A matrix as a spreadsheet gave it, and the check of the totals that it states."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from branchwise.formats.grids import GridCell
from decisions.domain import graph
from decisions.domain.formatting import figure
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.scales import Scale
from decisions.exchange.sheets import values

NEAR = Fraction(1, 20)


@dataclass(frozen=True)
class SheetCriterion:
    name: str
    weight: Decimal
    minimum: Decimal | None = None
    scale: Scale = Scale.TEN


@dataclass(frozen=True)
class SheetOption:
    name: str
    # From 0 to 10, in the order of the criteria. None is unknown.
    scores: tuple[Decimal | None, ...]
    # What is written after each score.
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    criteria: tuple[SheetCriterion, ...]
    options: tuple[SheetOption, ...]
    warnings: tuple[str, ...] = ()
    # The highest score of each scale that the sheet states.
    tops: frozenset[int] = frozenset()

    def ranking(self) -> Ranking:
        """Its options are numbered from 1."""
        criteria = tuple(
            graph.Criterion(place, each.name, each.weight, minimum=each.minimum)
            for place, each in enumerate(self.criteria)
        )
        question = graph.Node(graph.ROOT, "", graph.NodeKind.QUESTION)
        options = (_node(number, each) for number, each in enumerate(self.options, start=1))
        return Ranking(graph.Graph(graph.Brief(""), criteria, (), (question, *options)))


def _node(number: int, option: SheetOption) -> graph.Node:
    scores = tuple(
        graph.Score(place, value, origin=graph.Origin.PERSON)
        for place, value in enumerate(option.scores)
        if value is not None
    )
    link = graph.ParentLink(graph.ROOT, graph.EdgeKind.EXPLORES)
    return graph.Node(number, option.name, links=(link,), depth=1, scores=scores)


# A sheet's own totals never count. They are checked, since people's arithmetic is often wrong.


def differences(sheet: Sheet, stated: Sequence[GridCell]) -> list[str]:
    """`stated` has a cell for each option."""
    pairs = _pairs(sheet, stated)
    tried = ([p for p in pairs if not _agrees(p[0], p[1].low * unit)] for unit in _units(sheet))
    return [
        f"{cell.place}: the sheet gives “{ranked_option.node.name}” a total of {cell.text}, "
        f"but its scores and weights come to {figure(ranked_option.low)} out of 100."
        for cell, ranked_option in min(tried, key=len)
    ]


def bear_out(stated: Sequence[GridCell], reading: Sheet, rival: Sheet | None = None) -> bool:
    """Whether the stated totals lie near this reading's, and much nearer than to a rival's."""
    error = _error(reading, stated)
    return error < NEAR and (rival is None or error * 2 < _error(rival, stated))


def _error(sheet: Sheet, stated: Sequence[GridCell]) -> Fraction:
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


def _pairs(sheet: Sheet, stated: Sequence[GridCell]) -> list[tuple[GridCell, RankedOption]]:
    return [
        (cell, ranked_option)
        for cell, ranked_option in zip(stated, sheet.ranking().by_number.values(), strict=True)
        if ranked_option.total is not None and values.total(cell.text) is not None
    ]


def _agrees(cell: GridCell, total: Fraction) -> bool:
    """As far as its digits go, whether it was rounded or cut short."""
    stated = values.total(cell.text)
    assert stated is not None
    last_digit = Fraction(10) ** max(int(stated.as_tuple().exponent), -6)
    gap = total - Fraction(stated)
    return -last_digit / 2 <= gap < last_digit and abs(gap) <= total / 20
