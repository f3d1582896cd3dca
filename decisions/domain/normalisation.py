"""Rankings relative to the other finalists. Totals, thresholds and gates never use them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean, pstdev

from decisions.domain.graph import Normalisation
from decisions.domain.ranking import RankedOption, Ranking


@dataclass(frozen=True)
class NormalisedPlace:
    ranked_option: RankedOption
    # From 0 to 100 under min-max, and in standard deviations under z-score.
    value: Fraction


def normalised_ranking(ranking: Ranking, method: Normalisation) -> list[NormalisedPlace]:
    """The fully scored contenders, best first."""
    scored = [
        ranked_option for ranked_option in ranking.contenders if ranked_option.total is not None
    ]
    if method == Normalisation.NONE or len(scored) < 2:
        return []
    rescale = _min_max if method == Normalisation.MIN_MAX else _z_score
    values = [Fraction()] * len(scored)
    for column, (_, share) in enumerate(ranking.shares):
        rescaled = rescale(
            [ranked_option.cells[column].value or Fraction() for ranked_option in scored]
        )
        values = [value + share * each for value, each in zip(values, rescaled, strict=True)]
    return sorted(map(NormalisedPlace, scored, values), key=lambda place: -place.value)


def _min_max(column: Sequence[Fraction]) -> list[Fraction]:
    low, high = min(column), max(column)
    return [100 * (each - low) / (high - low) if high > low else Fraction(50) for each in column]


def _z_score(column: Sequence[Fraction]) -> list[Fraction]:
    centre, deviation = mean(column), Fraction(pstdev(column))
    return [(each - centre) / (deviation or 1) for each in column]
