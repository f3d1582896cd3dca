"""Shows a graph to the tree planners, and turns their choice into proposals."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from decisions.domain import model_votes
from decisions.domain.graph import ROOT, Graph, Node, NodeKind
from decisions.domain.option_details import Mark
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import ScoringMethod, SearchSettings
from decisions.search.operations import Backtrack, NextMove, Op, Operation
from decisions.search.planners import algorithms

# The first level is asked for again when duplicates leave it short.
FIRST_LEVEL_ROUNDS = 3


def are_all_parked(graph: Graph, *, before: int) -> bool:
    """Of the first-level options that earlier searches proposed. A new search replaces those."""
    there = graph.children(ROOT, NodeKind.OPTION)
    earlier = {each.number for each in there if each.is_proposed and each.search < before}
    return bool(earlier) and earlier <= graph.parked


@dataclass(frozen=True)
class TreePlanner:
    ranking: Ranking
    settings: SearchSettings
    # Options with a judgement outstanding.
    busy: Set[int]
    search: int
    trial: int

    def move(self) -> NextMove:
        made = self.ranking.graph.marks(Mark.EXPANSION)
        turns = {each.node: turn for turn, each in enumerate(made, start=1)}
        candidates = [self._candidate(node, turns) for node in self.plain_tree()]
        count = sum(each.search == self.search for each in made if self.is_expanded(each.node))
        choice = algorithms.choose(candidates, self.settings, expansions_made=count)
        proposals = [self.proposal(each, choice.backtrack) for each in choice.expand]
        return NextMove(proposals, choice.stop)

    def plain_tree(self) -> Iterator[Node]:
        """The question and its options, without what a graph search has built on them."""
        return self.ranking.graph.walk(ROOT, NodeKind.OPTION)

    def is_expanded(self, number: int) -> bool:
        made = self.ranking.graph.marks(Mark.EXPANSION, number)
        # Where earlier searches left nothing, this one asks for itself.
        if (number == ROOT and self._starts_afresh) or (made and self._was_in_vain(number)):
            made = [each for each in made if each.search == self.search]
        rounds = sum((each.value or 0) >= self.settings.width for each in made)
        return self._missing(number) <= 0 or rounds >= (FIRST_LEVEL_ROUNDS if number == ROOT else 1)

    def proposal(self, number: int, backtrack: Backtrack | None = None) -> Operation:
        turn = len(self.ranking.graph.marks(Mark.EXPANSION, number))
        count = self._missing(number)
        return Operation(
            Op.PROPOSE, (number,), self.trial, turn=turn, count=count, backtrack=backtrack
        )

    @cached_property
    def _starts_afresh(self) -> bool:
        return are_all_parked(self.ranking.graph, before=self.search)

    def _was_in_vain(self, number: int) -> bool:
        children = self.ranking.graph.children(number, NodeKind.OPTION)
        return not any(each.is_proposed and each.search < self.search for each in children)

    def _missing(self, number: int) -> int:
        children = self.ranking.graph.children(number, NodeKind.OPTION)
        if number == ROOT and self._starts_afresh:
            children = [each for each in children if each.search == self.search]
        return self.settings.width - sum(child.is_proposed for child in children)

    def _candidate(self, node: Node, turns: dict[int, int]) -> algorithms.TreeCandidate:
        turn = turns.get(node.number, 0) if self.is_expanded(node.number) else None
        if node.number == ROOT:
            return algorithms.TreeCandidate(ROOT, None, 0, Fraction(), turn=turn)
        ranked_option = self.ranking.by_number[node.number]
        # Where only finalists are scored, their scores come last and must not reopen the search.
        is_scored = self.settings.scores_everything
        return algorithms.TreeCandidate(
            number=node.number,
            parent=node.parent,
            depth=node.depth,
            value=None if node.number in self.busy else self._value(node),
            total=ranked_option.total if is_scored else None,
            outlook=Fraction(node.outlook.success_rate or 0 if node.outlook else 0, 100),
            is_parked=ranked_option.is_parked,
            is_eligible=not any(is_scored or each.must_have for each in ranked_option.failures),
            is_pinned=node.is_pinned,
            turn=turn,
        )

    def _value(self, node: Node) -> Fraction:
        total = self.ranking.by_number[node.number].low
        if not self.settings.has_votes:
            return total
        voted = model_votes.vote_rank(self.ranking.graph, node.number)
        return (total + voted) / 2 if self.settings.scoring == ScoringMethod.HYBRID else voted
