"""A ranking as the rows of a spreadsheet, laid out as the reader takes them."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from decisions.graph.state import Origin
from decisions.matrix.ranking import Ranking, Standing, figure
from decisions.matrix.scales import Scale
from decisions.sheets import headings, labels
from formats import spreadsheets
from formats.grids import tidy

ORIGINS = {
    Origin.MODEL: "Proposed by a model.",
    Origin.CATALOGUE: "From the catalogue.",
    Origin.EXAMPLE: "From the example.",
    Origin.IMPORT: "Imported.",
}
# The reader passes over columns of these names.
TRAILING = ("Total", "Status", "Notes")


def write(ranking: Ranking, file_format: str) -> bytes:
    return spreadsheets.write(list(_rows(ranking)), file_format, title="Matrix")


def _rows(ranking: Ranking) -> Iterator[list[str | Decimal]]:
    criteria = ranking.graph.criteria
    names = labels.option_names(ranking.graph)
    yield ["Option", *(headings.written(tidy(each.name)) for each in criteria), *TRAILING]
    blank = [""] * len(TRAILING)
    yield ["Weight", *(_number(each.weight) for each in criteria), *blank]
    if any(each.minimum for each in criteria):
        yield ["Minimum", *(_number(each.minimum) for each in criteria), *blank]
    if any(each.scale == Scale.FIVE for each in criteria):
        yield ["Scale", *(Scale.TEN.label for _ in criteria), *blank]
    listed = {each.node.number for each in ranking.finalists}
    for standing in ranking.standings:
        number = standing.node.number
        scores = (_number(cell.value) for cell in standing.cells)
        status = _status(standing, is_listed=number in listed)
        yield [labels.marked(names[number]), *scores, _total(standing), status, _notes(standing)]


def _number(value: Fraction | Decimal | None) -> str | Decimal:
    if value is None:
        return ""
    exact = Fraction(value)
    return Decimal(exact.numerator) / exact.denominator


def _total(standing: Standing) -> str | Decimal:
    if standing.total is None:
        return f"{figure(standing.low)} to {figure(standing.high)}"
    return Decimal(figure(standing.total))


def _notes(standing: Standing) -> str:
    notes = [ORIGINS.get(standing.node.origin, "")]
    if estimated := [cell.criterion.name for cell in standing.cells if cell.origin == Origin.MODEL]:
        notes.append(tidy(f"Model estimates: {', '.join(estimated)}."))
    return " ".join(filter(None, notes))


def _status(standing: Standing, *, is_listed: bool) -> str:
    if standing.is_parked:
        return "Parked"
    if not standing.is_eligible:
        return "Fails a must-have"
    return "" if is_listed else "Not on the shortlist"
