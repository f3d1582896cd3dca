"""Whether the scores can recommend an option, and if not, why."""

from dataclasses import dataclass
from fractions import Fraction

from decisions.domain.cells import Cell
from decisions.domain.graph import ESTIMATORS, Origin
from decisions.domain.option_details import Mark
from decisions.domain.ranking import RankedOption, Ranking


@dataclass(frozen=True)
class Recommendation:
    ranked_option: RankedOption | None
    # Why the winner is not recommended.
    doubt: str = ""


def recommend(ranking: Ranking) -> Recommendation:
    winner = ranking.winner
    if winner is None:
        return Recommendation(None)
    name, rival = winner.node.name, ranking.runner_up(winner.node.number)
    if rival and winner.low - rival.high <= _noise(winner, rival):
        is_agents = any(e.origin == Origin.AGENT for e in (*winner.cells, *rival.cells))
        whose = "The" if is_agents else "The model's"
        said = f"{whose} estimates cannot tell “{name}” from “{rival.node.name}”"
        return Recommendation(None, f"{said}: one point in one score would close the gap.")
    if warned := [each for each in winner.unknowns if each.origin == Origin.CATALOGUE]:
        said = f"“{name}” may break the must-have “{warned[0].statement}”"
        return Recommendation(None, f"{said}, which a person should check first.")
    stated = [each for each in winner.must_have_results if each.must_have]
    if winner.is_estimate and stated and all(each in winner.unknowns for each in stated):
        return Recommendation(None, f"“{name}” is not known to meet any must-have.")
    if _rests_on_a_small_model(ranking, winner, rival):
        said = f"“{name}” leads on a small model's estimates, which are too rough to choose by."
        return Recommendation(None, f"{said} Score the finalists yourselves.")
    return Recommendation(winner)


def _rests_on_a_small_model(
    ranking: Ranking, winner: RankedOption, rival: RankedOption | None
) -> bool:
    """Whether the lead could be lost if its scores were unknown. Only it gives impressions."""
    small = {each.author for each in ranking.graph.marks(Mark.IMPRESSION)}

    def guessed(option: RankedOption | None) -> list[Cell]:
        cells = (c for c in option.cells if c.origin == Origin.MODEL) if option else ()
        return [cell for cell in cells if all(each.assessor in small for each in cell.counted)]

    could_lose = sum(cell.points or 0 for cell in guessed(winner))
    could_gain = sum(100 * cell.share - (cell.points or 0) for cell in guessed(rival))
    at_risk = could_lose + could_gain
    return at_risk > 0 and winner.low - at_risk <= (rival.high if rival else 0)


def _noise(*ranked_options: RankedOption) -> Fraction:
    """What a point is worth in the weightiest cell that only a model or an agent has scored."""
    estimated = (c.share for each in ranked_options for c in each.cells if c.origin in ESTIMATORS)
    return 10 * max(estimated, default=Fraction())
