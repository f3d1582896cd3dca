"""What each of a search's runs sees of the graph, and how far their winners agree.

Runs share nodes where they propose the same thing, but each goes by its own scores.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from decisions.graph.particulars import Mark
from decisions.graph.state import ROOT, Graph, Node, Origin, Score
from decisions.matrix import votes
from decisions.matrix.ranking import Ranking


@dataclass(frozen=True)
class Support:
    node: Node
    # How many runs it won, and its share of the vote among the winners.
    wins: int
    run_off: Fraction | None


def view(graph: Graph, trial: int, *, runs: int) -> Graph:
    """Each cell keeps one estimate, so that scoring a finalist again cannot reopen the search."""
    if runs > 1:
        return _own(graph, trial)
    if not any(score.sample or score.judge for node in graph.options for score in node.scores):
        return graph
    return replace(graph, nodes=tuple(replace(n, scores=_first(n.scores)) for n in graph.nodes))


def winners(graph: Graph, *, runs: int) -> list[Node]:
    fronts = (Ranking(view(graph, trial, runs=runs)).front for trial in range(runs))
    return [graph.nodes[front[0].node.number] for front in fronts if front]


def consensus(graph: Graph, *, runs: int) -> list[Support]:
    """The winners, by the runs that they won and then by the run-off."""
    wins = Counter(node.number for node in winners(graph, runs=runs))
    supports = [
        Support(graph.nodes[number], count, votes.share(graph, number, Mark.RUN_OFF))
        for number, count in wins.items()
    ]
    return sorted(supports, key=lambda each: (-each.wins, -(each.run_off or 0)))


def _own(graph: Graph, trial: int) -> Graph:
    annotations = tuple(each for each in graph.annotations if each.trial == trial)
    proposed_again = {(a.node, a.other) for a in annotations if a.kind == Mark.DUPLICATE}
    seen, nodes = {ROOT}, [graph.nodes[ROOT]]
    for node in graph.nodes[1:]:
        is_own = node.origin != Origin.MODEL or node.trial == trial
        if (is_own or (node.number, node.parent) in proposed_again) and seen >= set(node.parents):
            seen.add(node.number)
            own = (s for s in node.scores if s.origin != Origin.MODEL or s.sample == trial)
            nodes.append(replace(node, scores=_first(own)))
        else:
            # With no links it keeps its place, and nothing leads to it.
            nodes.append(replace(node, links=()))
    return replace(graph, nodes=tuple(nodes), annotations=annotations)


def _first(scores: Iterable[Score]) -> tuple[Score, ...]:
    estimated, kept = set(), []
    for score in scores:
        if score.origin == Origin.PERSON or score.criterion_id not in estimated:
            kept.append(score)
        estimated.add(score.criterion_id)
    return tuple(kept)
