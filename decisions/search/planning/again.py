"""What a search asks again when it has a note, or is told to ignore cached replies.

A planner asks only for what is missing, which on a finished tree is nothing.
"""

from collections.abc import Iterator

from decisions.graph.state import ROOT
from decisions.matrix.ranking import Ranking
from decisions.search.planning.expanding import Expanding
from decisions.search.planning.judging import Judging
from decisions.search.planning.operations import Abilities, Op, Operation
from decisions.search.settings import Settings


def operations(
    ranking: Ranking, settings: Settings, abilities: Abilities, search: int
) -> Iterator[Operation]:
    """More first-level options, and every estimate of the options that are not parked."""
    graph = ranking.graph
    if settings.explores and Expanding(ranking, settings, set(), search, 0).is_expanded(ROOT):
        yield Operation(Op.PROPOSE, (ROOT,), count=settings.width)
    judging = Judging(graph, settings, abilities)
    for node in graph.options:
        if node.number not in graph.parked:
            yield from judging.afresh(node)
