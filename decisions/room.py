"""What everyone who has a decision open sees. It knows no viewer, so it holds nothing private."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.safestring import SafeString

from decisions.discussion import threads
from decisions.discussion.concern import Concern
from decisions.graph import dot, likeness, loading
from decisions.graph.state import Graph, Node
from decisions.matrix import normalising, synthesis
from decisions.matrix.ranking import Ranking, Standing
from decisions.matrix.synthesis import Synthesis
from decisions.models import Decision
from decisions.review import counting
from decisions.review.tally import Tally
from decisions.search import progress
from formats import pictures


@dataclass
class Room:
    decision: Decision

    @cached_property
    def graph(self) -> Graph:
        return loading.load(self.decision)

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.graph)

    @cached_property
    def tallies(self) -> list[Tally]:
        return counting.tallies(self.decision)

    @cached_property
    def talk(self) -> threads.Counts:
        return threads.counts(self.decision)

    @cached_property
    def concerns(self) -> tuple[Concern, ...]:
        return threads.concerns(self.decision)

    @cached_property
    def search(self) -> progress.Progress | None:
        return progress.of(self.decision)

    @property
    def outline(self) -> Iterator[tuple[Node, Standing | None, int]]:
        """Each node with its level, which for one with several parents can be under its depth."""
        for node in filter(lambda node: node.links, self.graph.walk()):
            yield node, self.ranking.of.get(node.number), len(self.graph.path(node.number)) - 1

    @cached_property
    def lookalikes(self) -> list[list[Node]]:
        return likeness.lookalikes(self.graph)

    @cached_property
    def synthesis(self) -> Synthesis | None:
        leader = self.ranking.leader
        return synthesis.of(self.ranking, leader) if leader else None

    @cached_property
    def normalised(self) -> list[normalising.Place]:
        return normalising.rank(self.ranking, self.graph.brief.normalisation)

    def tree(self, folded: frozenset[int] = frozenset()) -> SafeString:
        base = reverse("tree", args=[self.decision.pk])
        return pictures.inline_svg(dot.source(self.ranking, link_base=base, folded=folded))
