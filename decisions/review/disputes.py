"""The cells on which people disagree most, with each other or with the model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from statistics import median

from decisions.graph.state import Origin
from decisions.matrix.ranking import Cell, Ranking, Standing, figure
from decisions.review.tally import Tally

# Less than this stays within one band of the scale.
SMALLEST_GAP = 2
MOST_LISTED = 5


@dataclass(frozen=True)
class Dispute:
    standing: Standing
    cell: Cell
    gap: Decimal
    sentence: str

    @property
    def key(self) -> str:
        return key(self.standing, self.cell)

    @property
    def points(self) -> Fraction:
        """How far the gap can move the option's total."""
        return Fraction(self.gap) * self.cell.share * 10


def key(standing: Standing, cell: Cell) -> str:
    return f"{standing.node.number}-{cell.criterion.id}"


def of(ranking: Ranking, tallies: Sequence[Tally]) -> list[Dispute]:
    """Those that move a total most come first."""
    found = (
        max(_disputes(standing, cell, tallies), key=lambda each: each.gap, default=None)
        for standing in ranking.contenders
        for cell in standing.cells
    )
    worth = [each for each in found if each and each.gap >= SMALLEST_GAP and each.points]
    return sorted(worth, key=lambda each: -each.points)[:MOST_LISTED]


def _disputes(standing: Standing, cell: Cell, tallies: Sequence[Tally]) -> Iterator[Dispute]:
    people = [each.value for each in cell.counted if each.origin == Origin.PERSON]
    if not people or cell.value is None:
        return
    if any(each.is_anonymous for each in cell.counted):
        # Only its median joined the matrix.
        held = (each for each in tallies if each.is_anonymous and each.has_quorum)
        rounds = (each.scores(standing.node.number, cell.criterion.id) for each in held)
        people += next(filter(None, rounds), [])
    low, high = min(people), max(people)
    said = f"People's scores run from {figure(low)} to {figure(high)}."
    yield Dispute(standing, cell, high - low, said)
    if estimates := [each.value for each in cell.scores if each.origin == Origin.MODEL]:
        theirs, ours = median(estimates), median(cell.values)
        said = f"People say {figure(ours)}, and the model said {figure(theirs)}."
        yield Dispute(standing, cell, abs(ours - theirs), said)
