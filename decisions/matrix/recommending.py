"""Whether the scores are good enough to recommend an option by, and if not, why."""

from dataclasses import dataclass
from fractions import Fraction

from decisions.graph.state import Origin
from decisions.matrix.ranking import Ranking, Standing


@dataclass(frozen=True)
class Recommendation:
    standing: Standing | None
    # Why the winner is not recommended.
    doubt: str = ""


def of(ranking: Ranking) -> Recommendation:
    winner = ranking.winner
    if winner is None:
        return Recommendation(None)
    name, rival = winner.node.name, ranking.runner_up(winner.node.number)
    if rival and winner.low - rival.high <= _noise(winner, rival):
        said = f"The model's estimates cannot tell “{name}” from “{rival.node.name}”"
        return Recommendation(None, f"{said}: one point in one score would close the gap.")
    if warned := [each for each in winner.unknowns if each.origin == Origin.CATALOGUE]:
        said = f"“{name}” may break the must-have “{warned[0].statement}”"
        return Recommendation(None, f"{said}, which a person should check first.")
    stated = [each for each in winner.hurdles if each.must_have]
    if winner.is_estimate and stated and all(each in winner.unknowns for each in stated):
        return Recommendation(None, f"“{name}” is not known to meet any must-have.")
    return Recommendation(winner)


def _noise(*standings: Standing) -> Fraction:
    """What a point is worth in the weightiest cell that only a model has scored."""
    estimated = (c.share for each in standings for c in each.cells if c.origin == Origin.MODEL)
    return 10 * max(estimated, default=Fraction())
