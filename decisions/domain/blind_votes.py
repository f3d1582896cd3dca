"""A graph with nothing left from which a total, an order or a best path could be worked out."""

from dataclasses import replace

from decisions.domain.graph import Graph
from decisions.domain.option_details import Mark
from decisions.domain.ranking import Ranking

# The others hold a model's preferences, or quote a total.
KEPT = (Mark.EXPANSION, Mark.DUPLICATE, Mark.SYNERGY)
# A search gives an option's total as its reason for parking it.
WHY_PARKED = "the reason is hidden until the blind vote closes."


def hide_scores(graph: Graph) -> Graph:
    # With its scores gone, an option under a criterion's minimum would seem able to win.
    shortlist = {each.node.number for each in Ranking(graph).contenders}
    nodes = tuple(
        replace(
            node,
            scores=(),
            outlook=None,
            is_shortlisted=node.number in shortlist,
            parked_reason=node.parked_reason and WHY_PARKED,
        )
        for node in graph.nodes
    )
    annotations = tuple(each for each in graph.annotations if each.kind in KEPT)
    return replace(graph, nodes=nodes, annotations=annotations, hides_scores=True)
