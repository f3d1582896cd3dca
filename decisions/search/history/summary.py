"""What one search added to a graph."""

from dataclasses import dataclass
from fractions import Fraction

from decisions.graph.particulars import Mark
from decisions.graph.state import Node, NodeKind
from decisions.matrix.ranking import Ranking, Standing
from decisions.search.planning import trials
from decisions.search.settings import Method, Settings


@dataclass(frozen=True)
class Retreat:
    left: Node
    returned_to: Node | None
    reason: str


@dataclass(frozen=True)
class Dropped:
    name: str
    reason: str
    parent: Node


@dataclass(frozen=True)
class Summary:
    paths: int
    options: int
    combinations: int
    # A tree's expansions, or the rounds of a graph's longest chain of refinements.
    iterations: int
    duplicates: int
    dropped: list[Dropped]
    best: Standing | None
    # The best first-level option, and how many points the best of all has on it.
    best_single: Standing | None
    gain: Fraction | None
    backtracks: list[Retreat]
    consensus: list[trials.Support]


def of(ranking: Ranking, settings: Settings, number: int) -> Summary:
    graph = ranking.graph
    made = [node for node in graph.options if node.search == number]
    marks = {kind: [each for each in graph.marks(kind) if each.search == number] for kind in Mark}
    scored = [each for each in ranking.standings if each.can_win and each.total is not None]
    single = next((each for each in scored if each.node.depth == 1), None)
    refined = {node.number for node in made if node.kind == NodeKind.REFINED}
    rounds = (sum(each.number in refined for each in graph.path(n)) for n in refined)
    dropped = {(each.node, each.label): each for each in marks[Mark.DROPPED]}
    is_graph = settings.method == Method.GRAPH
    return Summary(
        paths=sum(node.depth == 1 for node in graph.options),
        options=len(made),
        combinations=sum(node.kind == NodeKind.COMBINED for node in made),
        iterations=max(rounds, default=0) if is_graph else len(marks[Mark.EXPANSION]),
        duplicates=len(marks[Mark.DUPLICATE]),
        dropped=[Dropped(e.label, e.text, graph.nodes[e.node]) for e in dropped.values()],
        best=scored[0] if scored else None,
        best_single=single,
        gain=scored[0].low - single.low if single else None,
        backtracks=[
            Retreat(graph.nodes[e.node], None if e.other is None else graph.nodes[e.other], e.text)
            for e in marks[Mark.BACKTRACK]
        ],
        consensus=trials.consensus(graph, runs=settings.runs) if settings.runs > 1 else [],
    )
