"""The Graph of Thoughts: paths, synergies, combinations, refining, an aggregate, verification.

Each call reads the graph from the start, and ends at the first thing that is missing. What a person
has parked is left alone and never made again.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from decisions.domain.graph import ROOT, CheckResult, Node, NodeKind
from decisions.domain.option_details import Mark
from decisions.domain.search_settings import COMBINE_ABOVE
from decisions.search.operations import Backtrack, NextMove, Op, Operation, Stop
from decisions.search.planners.tree import TreePlanner

# A round that gains no more than this many points is the last of its chain.
DIMINISHING_GAIN = 2
MOST_AGGREGATED = 4
MOST_RECOVERIES = 2
MOST_VERIFIED = 2
VERIFICATION = "verification"


class _Missing(Exception):
    """Ends the reading, with the operations that come next. With none, the search waits."""

    def __init__(self, operations: Sequence[Operation]) -> None:
        self.operations = operations


class GraphPlanner:
    def __init__(self, expanding: TreePlanner) -> None:
        self.expanding = expanding
        self.ranking, self.settings = expanding.ranking, expanding.settings
        self.graph = self.ranking.graph

    def move(self) -> NextMove:
        try:
            return NextMove(stop=self._read())
        except _Missing as missing:
            return NextMove(missing.operations)

    def _read(self) -> Stop:
        paths = self._paths()
        if not paths:
            return Stop.EXHAUSTED
        viable = [node for node in paths if self._is_viable(node)]
        starts = self._combined(viable) or paths[:1]
        pinned = [node for node in paths if node.is_pinned and node not in starts]
        refined, stop = self._refined([*starts, *pinned])
        sources = self._best_of_each_branch([*refined, *viable])[:MOST_AGGREGATED]
        contenders = self._best([*self._aggregate(sources), *sources]) or self._best(refined)
        return stop if self._has_verified(contenders[:MOST_VERIFIED]) else Stop.UNVERIFIED

    def _paths(self) -> list[Node]:
        """The best of each first-level branch, which lets a tree go on as a graph."""
        if not self.expanding.is_expanded(ROOT):
            raise _Missing([self.expanding.proposal(ROOT)])
        options = self._judged(node for node in self.expanding.plain_tree() if node.is_option)
        best = self._best_of_each_branch(options, viable_only=False)[: self.settings.width]
        return self._best([*best, *(node for node in options if node.is_pinned)])

    def _combined(self, paths: Sequence[Node]) -> list[Node]:
        pairs = list(combinations(sorted(node.number for node in paths), 2))
        synergies = {
            (each.node, each.other): each.value or Decimal(0)
            for each in self.graph.marks(Mark.SYNERGY)
            if not each.is_stale
        }
        self._need(self._operation(Op.SYNERGY, *pair) for pair in pairs if pair not in synergies)
        strong = [pair for pair in pairs if synergies[pair] > COMBINE_ABOVE]
        chosen = sorted(strong, key=lambda pair: -synergies[pair])[: self.settings.kept_per_level]
        made = {pair: self._made(NodeKind.COMBINED, pair) for pair in chosen}
        self._need(self._operation(Op.COMBINE, *pair) for pair in chosen if not made[pair])
        return self._judged(node for node in made.values() if node)

    def _refined(self, starts: Sequence[Node]) -> tuple[list[Node], Stop]:
        """Every version that was made, and why refining ended."""
        versions, tips = list(starts), list(starts)
        for _ in range(self.settings.rounds):
            if self._reaches_threshold(tips):
                return versions, Stop.THRESHOLD
            critiques = {tip.number: self._critiques(tip) for tip in tips}
            self._need(self._operation(Op.CRITIQUE, n) for n, said in critiques.items() if not said)
            steps = self._refinements(critiques)
            versions += self._judged(steps)
            tips = [node for node in self._judged(steps) if self._has_gained(node)]
            if not tips:
                is_there = self._reaches_threshold(versions)
                return versions, Stop.THRESHOLD if is_there else Stop.CONVERGED
        return versions, Stop.THRESHOLD if self._reaches_threshold(tips) else Stop.ROUNDS

    def _critiques(self, node: Node) -> list[Node]:
        critiques = self.graph.children(node.number, NodeKind.CRITIQUE)
        return [each for each in critiques if each.approach != VERIFICATION]

    def _refinements(self, critiques: dict[int, list[Node]]) -> list[Node]:
        """For each option, the version that answers its critiques."""
        found, wanted = [], []
        for number, said in critiques.items():
            numbers = {each.number for each in said}
            versions = self.graph.children(number, NodeKind.REFINED)
            if answers := [node for node in versions if numbers & set(node.parents)]:
                found.append(answers[0])
            elif live := sorted(numbers - self.graph.parked):
                wanted.append(self._operation(Op.REFINE, number, *live))
        self._need(wanted)
        return found

    def _has_gained(self, node: Node) -> bool:
        before = self.graph.nodes[node.parents[0]]
        is_mended = self._is_viable(node) and not self._is_viable(before)
        return is_mended or self._total(node) - self._total(before) > DIMINISHING_GAIN

    def _reaches_threshold(self, nodes: Iterable[Node]) -> bool:
        threshold = self.settings.refine_until
        return any(self._is_viable(node) and self._total(node) >= threshold for node in nodes)

    def _aggregate(self, sources: Sequence[Node]) -> list[Node]:
        if len(sources) < 2:
            return []
        numbers = [node.number for node in sources]
        made = self._made(NodeKind.AGGREGATE, numbers)
        if made is None:
            raise _Missing([self._operation(Op.AGGREGATE, *numbers)])
        return [node for node in self._judged([made]) if self._is_viable(node)]

    def _has_verified(self, contenders: Sequence[Node]) -> bool:
        backtrack = None
        for contender in contenders:
            last, has_passed = self._verified(contender, backtrack)
            if has_passed:
                return True
            backtrack = Backtrack(last.number, "It kept failing verification.")
        return False

    def _verified(self, node: Node, backtrack: Backtrack | None) -> tuple[Node, bool]:
        """A failure is a critique, which a new version answers. Gives the last version tried."""
        for recoveries in range(MOST_RECOVERIES + 1):
            checks = [e for e in self.graph.marks(Mark.VERIFICATION, node.number) if not e.is_stale]
            if not checks:
                raise _Missing([self._operation(Op.VERIFY, node.number, backtrack=backtrack)])
            if checks[-1].label == CheckResult.PASS:
                return node, True
            if recoveries == MOST_RECOVERIES or checks[-1].other is None:
                break
            critique = self.graph.nodes[checks[-1].other]
            recovered = self._judged(self._refinements({node.number: [critique]}))
            if not recovered:
                break
            node, backtrack = recovered[0], None
        return node, False

    def _made(self, kind: NodeKind, parents: Iterable[int]) -> Node | None:
        wanted = set(parents)
        made = (n for n in self.graph.options if n.kind == kind and set(n.parents) == wanted)
        return next(made, None)

    def _judged(self, nodes: Iterable[Node]) -> list[Node]:
        """Those that are not parked, once all of them have their scores."""
        live = [node for node in nodes if node.number not in self.graph.parked]
        if any(node.number in self.expanding.busy for node in live):
            raise _Missing([])
        return live

    def _need(self, operations: Iterable[Operation]) -> None:
        if wanted := list(operations):
            raise _Missing(wanted)

    def _operation(self, op: Op, *nodes: int, backtrack: Backtrack | None = None) -> Operation:
        return Operation(op, nodes, self.expanding.trial, backtrack=backtrack)

    def _best_of_each_branch(self, nodes: Iterable[Node], viable_only: bool = True) -> list[Node]:
        best: dict[int, Node] = {}
        for node in self._best(nodes):
            if self._is_viable(node) or not viable_only:
                best.setdefault(self.graph.branch(node.number), node)
        return list(best.values())

    def _best(self, nodes: Iterable[Node]) -> list[Node]:
        """In the ranking's own order, so that the leader is the one verified."""
        numbers = {node.number for node in nodes}
        return [each.node for each in self.ranking.ranked_options if each.node.number in numbers]

    def _is_viable(self, node: Node) -> bool:
        return self.ranking.by_number[node.number].can_win

    def _total(self, node: Node) -> Fraction:
        return self.ranking.by_number[node.number].low
