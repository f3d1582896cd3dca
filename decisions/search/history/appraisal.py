"""Whether a search's combining and refining paid, and what to do where it did not."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from decisions.graph.particulars import Annotation, Mark
from decisions.graph.state import Node, NodeKind, Result
from decisions.matrix.ranking import Ranking, Standing
from decisions.search.planning.graph import COMBINE_ABOVE
from decisions.search.planning.operations import Stop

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
class Pair:
    one: Node
    other: Node
    synergy: Annotation


@dataclass(frozen=True)
class Built:
    standing: Standing
    # The best of the options that it was made from.
    source: Standing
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
        passes = (each for _, each in self.verifications if each.label == Result.PASS)
        if any((each.value or 0) <= SURE_ABOVE for each in passes):
            yield UNSURE

    @property
    def _has_leader_failed(self) -> bool:
        """The version that answers a failure may pass, and yet total less."""
        results = [each.label for node, each in self.verifications if node == self.leader]
        return results[-1:] == [Result.FAIL]

    def _gains(self, kind: NodeKind) -> list[Fraction]:
        built = (each for each in self.built if each.standing.node.kind == kind)
        return [each.gain for each in built if each.gain is not None]


def of(ranking: Ranking, number: int, ending: str) -> Appraisal:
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
    standing = ranking.of[node.number]
    sources = [ranking.of[each] for each in node.parents if each in ranking.of]
    source = max(sources, key=lambda each: each.low)
    is_known = all(each.total is not None for each in (standing, *sources))
    return Built(standing, source, standing.low - source.low if is_known else None)
