"""The facts that a gate is told about a proposed option. Each runs from 0 to 1, or is unknown."""

from fractions import Fraction

from decisions.graph.state import Origin, Result
from decisions.matrix.ranking import Ranking
from decisions.review.tally import Tally
from heuristics.verdicts import Facts

SOUND_COMPARISON = 3


def about(choice: int, ranking: Ranking, tally: Tally | None) -> Facts:
    standing = ranking.of[choice]
    results = [hurdle.result for hurdle in standing.hurdles]
    met = Fraction(results.count(Result.PASS), len(results)) if results else Fraction(1)
    scored = sum(each.total is not None for each in ranking.standings)
    by_people = sum(cell.origin == Origin.PERSON for cell in standing.cells)
    return {
        "total": None if standing.total is None else standing.total / 100,
        "support": tally.support(choice) if tally else None,
        "must_haves": None if standing.unknowns else met,
        "alternatives": Fraction(min(scored, SOUND_COMPARISON), SOUND_COMPARISON),
        "checked": Fraction(by_people, len(standing.cells)),
    }
