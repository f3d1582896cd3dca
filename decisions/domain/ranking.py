"""Totals and finalists, in exact arithmetic.

Scores run from 0 to 10 and totals from 0 to 100. An unknown score widens a total into a range.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from weakref import WeakValueDictionary

from decisions.domain import facts
from decisions.domain.cells import Cell, FactScore
from decisions.domain.formatting import figure
from decisions.domain.graph import ESTIMATORS, CheckResult, Criterion, Graph, Node, Origin
from decisions.domain.model_votes import vote_rank
from decisions.domain.must_haves import MustHaveResult, minimum_results, must_have_result_for
from decisions.domain.option_details import Mark

# Where the scale's “good” band begins.
GOOD_FROM = 7


def _weighted_sum(terms: Iterable[tuple[Fraction | int, Fraction]], *, times: int) -> Fraction:
    """In whole numbers, which is ten times as quick as a Fraction for each step."""
    ratios = [(a.numerator * b.numerator, a.denominator * b.denominator) for a, b in terms]
    common = lcm(*(denominator for _, denominator in ratios))
    return Fraction(times * sum(top * (common // bottom) for top, bottom in ratios), common)


@dataclass(frozen=True)
class RankedOption:
    node: Node
    is_parked: bool
    cells: Sequence[Cell]
    must_have_results: Sequence[MustHaveResult]
    uses_totals: bool = True

    @cached_property
    def low(self) -> Fraction:
        return _weighted_sum(((e.value, e.share) for e in self.cells if e.value), times=10)

    @cached_property
    def high(self) -> Fraction:
        known = ((1, e.share) for e in self.cells if e.value is not None)
        return self.low + 100 - _weighted_sum(known, times=100)

    @cached_property
    def total(self) -> Fraction | None:
        return self.low if self.low == self.high else None

    @property
    def shown_total(self) -> str:
        if not self.uses_totals:
            return ""
        if self.total is None:
            return f"{figure(self.low)}–{figure(self.high)}"
        return figure(self.total)

    @property
    def spread(self) -> tuple[Fraction, Fraction] | None:
        """The totals that its lowest and its highest scores would give."""
        if self.total is None or not any(cell.spread for cell in self.cells):
            return None
        low = high = Fraction()
        for cell in self.cells:
            values = [Fraction(score.value) for score in cell.counted] or [Fraction()]
            low += min(values) * cell.share * 10
            high += max(values) * cell.share * 10
        return low, high

    @property
    def is_scored(self) -> bool:
        return any(cell.scores for cell in self.cells)

    @property
    def is_estimate(self) -> bool:
        return any(cell.origin in ESTIMATORS for cell in self.cells)

    @property
    def is_outdated(self) -> bool:
        return any(cell.is_outdated for cell in self.cells)

    @property
    def coverage(self) -> Fraction:
        """The share of the weight whose cells have evidence, or a person's score with a reason."""
        backed = (
            cell
            for cell in self.cells
            if cell.has_evidence or (cell.origin == Origin.PERSON and cell.grounds)
        )
        return sum((cell.share for cell in backed), Fraction())

    @cached_property
    def failures(self) -> list[MustHaveResult]:
        return [each for each in self.must_have_results if each.result == CheckResult.FAIL]

    @property
    def disputed(self) -> list[MustHaveResult]:
        return [each for each in self.must_have_results if each.awaits_ruling]

    @property
    def ruled_on(self) -> list[MustHaveResult]:
        return [each for each in self.must_have_results if each.ruling]

    @property
    def is_only_disputed(self) -> bool:
        """Nothing but a dispute keeps it from meeting its must-haves."""
        return bool(self.disputed) and self.disputed == self.failures

    @property
    def unknowns(self) -> list[MustHaveResult]:
        return [each for each in self.must_have_results if each.result == CheckResult.UNKNOWN]

    @property
    def is_eligible(self) -> bool:
        return not self.failures

    @property
    def can_win(self) -> bool:
        return self.is_eligible and not self.is_parked


class Ranking:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        whole = sum(Fraction(criterion.weight) for criterion in graph.criteria)
        self.shares = [(c, Fraction(c.weight) / (whole or 1)) for c in graph.criteria]
        self.by_number = {node.number: self._ranked_option(node) for node in graph.options}

    @cached_property
    def ranked_options(self) -> list[RankedOption]:
        """Best first. Ties go by the model's votes, then to the shallower, then to the earlier."""
        graph = self.graph
        # Whole numbers compare many times as fast as fractions.
        scale = lcm(*(end.denominator for e in self.by_number.values() for end in (e.low, e.high)))

        def order(each: RankedOption) -> tuple[bool, bool, int, int, Fraction | int, int]:
            voted = vote_rank(graph, each.node.number) if graph.marks(Mark.VOTE) else 0
            return (
                each.is_parked,
                not each.is_eligible,
                -each.low.numerator * (scale // each.low.denominator),
                -each.high.numerator * (scale // each.high.denominator),
                -voted,
                each.node.depth,
            )

        return sorted(
            (self.by_number[node.number] for node in graph.walk() if node.is_option), key=order
        )

    @cached_property
    def finalists(self) -> list[RankedOption]:
        """The best of each branch and combination, pinned options, and those that people added."""
        branches: set[int] = set()
        finalists = []
        for ranked_option in self.ranked_options:
            node = ranked_option.node
            if ranked_option.is_parked or node.is_shortlisted is False:
                continue
            branch = self.graph.branch(node.number)
            if branch not in branches or node.is_pinned or node.is_shortlisted:
                finalists.append(ranked_option)
            branches.add(branch)
        return finalists

    @cached_property
    def others(self) -> list[RankedOption]:
        chosen = {ranked_option.node.number for ranked_option in self.finalists}
        return [
            ranked_option
            for ranked_option in self.ranked_options
            if ranked_option.node.number not in chosen
        ]

    @cached_property
    def contenders(self) -> list[RankedOption]:
        return [ranked_option for ranked_option in self.finalists if ranked_option.can_win]

    @property
    def disputed(self) -> list[RankedOption]:
        """The options that a dispute about a must-have keeps from winning."""
        return [
            each for each in self.ranked_options if not each.is_parked and each.is_only_disputed
        ]

    @cached_property
    def front(self) -> list[RankedOption]:
        """The fully scored contenders with the highest total. More than one is a tie."""
        scored = [
            ranked_option for ranked_option in self.contenders if ranked_option.total is not None
        ]
        return [ranked_option for ranked_option in scored if ranked_option.low == scored[0].low]

    @property
    def leader(self) -> RankedOption | None:
        return self.front[0] if len(self.front) == 1 else None

    @property
    def winner(self) -> RankedOption | None:
        """The leader, once no unknown score could let another finalist catch it."""
        leader = self.leader
        if leader and all(s is leader or s.high < leader.low for s in self.contenders):
            return leader
        return None

    def runner_up(self, choice: int) -> RankedOption | None:
        return next((s for s in self.contenders if s.node.number != choice), None)

    def _ranked_option(self, node: Node) -> RankedOption:
        uses_totals = self.graph.brief.uses_totals
        cells = [self._cell(node, criterion, share) for criterion, share in self.shares]
        must_have_results = [
            *(must_have_result_for(each, node) for each in self.graph.must_haves),
            *minimum_results(cells if uses_totals else ()),
        ]
        is_parked = node.number in self.graph.parked
        return RankedOption(node, is_parked, cells, must_have_results, uses_totals)

    def _cell(self, node: Node, criterion: Criterion, share: Fraction) -> Cell:
        """A person's score overrides the fact's, and that overrides estimates."""
        evidence = [each for each in node.evidence if each.criterion_id == criterion.id]
        fact = next((each for each in node.facts if each.criterion_id == criterion.id), None)
        if self.graph.hides_scores or not self.graph.brief.uses_totals:
            return Cell(criterion, share, [], evidence, fact)
        scores = [each for each in node.scores if each.criterion_id == criterion.id]
        peers = (Origin.PERSON, Origin.AGENT) if fact and fact.is_by_agent else (Origin.PERSON,)
        if fact and all(each.origin not in peers for each in scores):
            value = facts.score(fact, criterion)
            if value is not None:
                scores.append(
                    FactScore(
                        criterion.id,
                        value,
                        origin=Origin.AGENT if fact.is_by_agent else Origin.PERSON,
                        reason=fact.text,
                        assessor=fact.by,
                    )
                )
        return Cell(criterion, share, scores, evidence, fact)


# By the identity of the graph, which each keeps alive.
_in_use: WeakValueDictionary[int, Ranking] = WeakValueDictionary()


def ranking_of(graph: Graph) -> Ranking:
    """A page that judges each finalist makes a snapshot for each, and they share the work."""
    return _in_use.get(id(graph)) or _in_use.setdefault(id(graph), Ranking(graph))
