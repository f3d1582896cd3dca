"""How often each option comes first when weights and scores are drawn at random.

The draws are seeded, so the same matrix always shows the same figures.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from decisions.graph.state import Origin
from decisions.matrix.ranking import Cell, Standing

DRAWS = 2000
# At this, a weight of 25% falls between 13% and 39% in nine draws of ten.
FIRMNESS = 30
# How many points a score may be off, either way.
OFF_IF_CONFIRMED, OFF_IF_NOT = 1, 2
CLEAR_FROM = 2 / 3


@dataclass(frozen=True)
class Odds:
    standing: Standing
    # With weights near today's and uncertain scores, and with any weights and today's scores.
    near: float
    anywhere: float


def of(rivals: Sequence[Standing], draws: int = DRAWS) -> list[Odds]:
    chance, shares = Random(0), [float(cell.share) for cell in rivals[0].cells]
    near = _firsts(rivals, [FIRMNESS * each for each in shares], _plausible, chance, draws)
    anywhere = _firsts(rivals, [1] * len(shares), _stated, chance, draws)
    return [Odds(*each) for each in zip(rivals, near, anywhere, strict=True)]


def is_too_close(odds: Sequence[Odds]) -> bool:
    return len(odds) > 1 and max(each.near for each in odds) < CLEAR_FROM


def _firsts(
    rivals: Sequence[Standing],
    concentration: Sequence[float],
    span: Callable[[Cell], tuple[float, float]],
    chance: Random,
    draws: int,
) -> list[float]:
    spans = [[span(cell) for cell in each.cells] for each in rivals]
    firsts = [0.0] * len(rivals)
    for _ in range(draws):
        # These follow a Dirichlet distribution. Dividing by their sum would change no order.
        weights = [chance.gammavariate(each, 1) if each else 0 for each in concentration]
        totals = [
            sum(weight * chance.uniform(*ends) for weight, ends in zip(weights, row, strict=True))
            for row in spans
        ]
        best = max(totals)
        winners = [place for place, total in enumerate(totals) if total == best]
        for place in winners:
            firsts[place] += 1 / len(winners)
    return [each / draws for each in firsts]


def _stated(cell: Cell) -> tuple[float, float]:
    return (0, 10) if cell.value is None else (float(cell.value), float(cell.value))


def _plausible(cell: Cell) -> tuple[float, float]:
    """It is not cut off at 0 or 10, which would count against whoever scores highest."""
    if cell.value is None:
        return _stated(cell)
    off = OFF_IF_CONFIRMED if cell.origin == Origin.PERSON else OFF_IF_NOT
    value = float(cell.value)
    widest = max(off, *(abs(float(score.value) - value) for score in cell.counted))
    return value - widest, value + widest
