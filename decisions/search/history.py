"""What one search added to a graph, and whether its combining and refining paid."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from decisions.domain.graph import CheckResult, Node, NodeKind
from decisions.domain.option_details import Annotation, Mark
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.search_settings import COMBINE_ABOVE, SearchMethod, SearchSettings
from decisions.search.operations import Stop
from decisions.search.planners import search

# In per cent. A pass with no more confidence than this deserves a person's look.
SURE_ABOVE = 80

NO_SYNERGY = (
    "No two paths work better together. If they are much alike, expand the question for others. "
    "If they exclude each other, a tree suits this decision."
)
NO_GAIN = "No combination beats the better of its two parts. Prefer a single option."
UNSETTLED = "The last round of refining still gained. More rounds may gain more."
OVERGROWN = "The aggregate totals less than an option that it draws on. It may hold too much."
UNVERIFIED = "No option passed verification. Answer the findings yourself, or revisit the brief."
DOUBTED = "The best total belongs to an option that failed verification. Read that finding first."
UNSURE = "The model was not sure of a pass. Check that option against the brief yourself."


@dataclass(frozen=True)
class BacktrackStep:
    left: Node
    returned_to: Node | None
    reason: str


@dataclass(frozen=True)
class Dropped:
    name: str
    reason: str
    parent: Node


@dataclass(frozen=True)
class SearchSummary:
    paths: int
    options: int
    combinations: int
    # A tree's expansions, or the rounds of a graph's longest chain of refinements.
    iterations: int
    duplicates: int
    dropped: list[Dropped]
    best: RankedOption | None
    # The best first-level option, and how many points the best of all has on it.
    best_single: RankedOption | None
    gain: Fraction | None
    backtracks: list[BacktrackStep]
    consensus: list[search.Support]


def summarise(ranking: Ranking, settings: SearchSettings, number: int) -> SearchSummary:
    graph = ranking.graph
    made = [node for node in graph.options if node.search == number]
    marks = {kind: [each for each in graph.marks(kind) if each.search == number] for kind in Mark}
    scored = [each for each in ranking.ranked_options if each.can_win and each.total is not None]
    single = next((each for each in scored if each.node.depth == 1), None)
    refined = {node.number for node in made if node.kind == NodeKind.REFINED}
    rounds = (sum(each.number in refined for each in graph.path(n)) for n in refined)
    dropped = {(each.node, each.label): each for each in marks[Mark.DROPPED]}
    is_graph = settings.method == SearchMethod.GRAPH
    return SearchSummary(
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
            BacktrackStep(
                graph.nodes[e.node], None if e.other is None else graph.nodes[e.other], e.text
            )
            for e in marks[Mark.BACKTRACK]
        ],
        consensus=search.consensus(graph, runs=settings.runs) if settings.runs > 1 else [],
    )


@dataclass(frozen=True)
class Pair:
    one: Node
    other: Node
    synergy: Annotation


@dataclass(frozen=True)
class Built:
    ranked_option: RankedOption
    # The best of the options that it was made from.
    source: RankedOption
    gain: Fraction | None


@dataclass(frozen=True)
class Appraisal:
    # The strongest first.
    pairs: list[Pair]
    built: list[Built]
    verifications: list[tuple[Node, Annotation]]
    ending: str
    leader: Node | None

    @property
    def hints(self) -> Iterator[str]:
        if self.pairs and (self.pairs[0].synergy.value or 0) <= COMBINE_ABOVE:
            yield NO_SYNERGY
        if (gains := self._gains(NodeKind.COMBINED)) and max(gains) <= 0:
            yield NO_GAIN
        if self.ending == Stop.ROUNDS and self._gains(NodeKind.REFINED):
            yield UNSETTLED
        if (gains := self._gains(NodeKind.AGGREGATE)) and max(gains) < 0:
            yield OVERGROWN
        if self.ending == Stop.UNVERIFIED:
            yield UNVERIFIED
        elif self._has_leader_failed:
            yield DOUBTED
        passes = (each for _, each in self.verifications if each.label == CheckResult.PASS)
        if any((each.value or 0) <= SURE_ABOVE for each in passes):
            yield UNSURE

    @property
    def _has_leader_failed(self) -> bool:
        """The version that answers a failure may pass, and yet total less."""
        results = [each.label for node, each in self.verifications if node == self.leader]
        return results[-1:] == [CheckResult.FAIL]

    def _gains(self, kind: NodeKind) -> list[Fraction]:
        built = (each for each in self.built if each.ranked_option.node.kind == kind)
        return [each.gain for each in built if each.gain is not None]


def appraise(ranking: Ranking, number: int, ending: str) -> Appraisal:
    """`ending` is the reason for which the search with this number stopped."""
    graph, nodes = ranking.graph, ranking.graph.nodes
    pairs = (
        Pair(nodes[each.node], nodes[each.other], each)
        for each in graph.marks(Mark.SYNERGY)
        if each.search == number and each.other is not None
    )
    made = (node for node in graph.options if node.search == number)
    checks = (each for each in graph.marks(Mark.VERIFICATION) if each.search == number)
    return Appraisal(
        pairs=sorted(pairs, key=lambda pair: -(pair.synergy.value or Decimal(0))),
        built=[_built(ranking, node) for node in made if node.kind != NodeKind.OPTION],
        verifications=[(nodes[each.node], each) for each in checks],
        ending=ending,
        leader=ranking.leader.node if ranking.leader else None,
    )


def _built(ranking: Ranking, node: Node) -> Built:
    ranked_option = ranking.by_number[node.number]
    sources = [ranking.by_number[each] for each in node.parents if each in ranking.by_number]
    source = max(sources, key=lambda each: each.low)
    is_known = all(each.total is not None for each in (ranked_option, *sources))
    return Built(ranked_option, source, ranked_option.low - source.low if is_known else None)
