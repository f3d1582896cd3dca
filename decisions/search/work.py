"""Turns the state of a graph into the model calls that a search wants now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from decisions.graph.state import ROOT, Assessment, Criterion, MustHave, Node, Origin
from decisions.matrix.ranking import Ranking
from decisions.search import planner, prompts
from decisions.search.settings import Settings
from llm.messages import Json
from runs.plans import Plan, Work

PROPOSE, ASSESS = "propose", "assess"

# The first level is asked for again when duplicates leave it short.
FIRST_LEVEL_ROUNDS = 3
MOST_QUESTIONS_IN_A_CALL = 12
MOST_QUESTIONS_FOR_A_SMALL_MODEL = 5


@dataclass(frozen=True)
class Search:
    ranking: Ranking
    settings: Settings
    done: frozenset[str]
    # Nodes that people asked to expand, once for each time they asked.
    asked: Sequence[int] = ()
    has_small_model: bool = False

    def plan(self) -> Plan:
        graph = self.ranking.graph
        live = [node for node in graph.walk() if node.number not in graph.parked]
        judging = {node.number: list(self._assessments(node)) for node in live[1:]}
        move = planner.beam([self._candidate(node, judging) for node in live], self.settings)
        work = [
            *self._asked_for(),
            *(work for works in judging.values() for work in works),
            *(self._expansion(graph.nodes[number]) for number in move.expand),
        ]
        reason = move.stop or "" if self.settings.depth else "Every option has its scores."
        return Plan(work, reason)

    def _candidate(self, node: Node, judging: dict[int, list[Work]]) -> planner.Candidate:
        standing = self.ranking.of.get(node.number)
        value = standing.low if standing else Fraction()
        rounds = FIRST_LEVEL_ROUNDS if node.number == ROOT else 1
        return planner.Candidate(
            number=node.number,
            depth=node.depth,
            value=None if judging.get(node.number) else value,
            is_viable=standing is None or standing.is_eligible or node.is_pinned,
            is_pinned=node.is_pinned,
            is_expanded=self._missing(node) <= 0 or self._rounds(node) >= rounds,
        )

    def _missing(self, node: Node) -> int:
        children = self.ranking.graph.children(node.number)
        return self.settings.options_per_step - sum(c.origin == Origin.MODEL for c in children)

    def _rounds(self, node: Node) -> int:
        return sum(key.startswith(f"expand {node.number} ") for key in self.done)

    def _expansion(self, node: Node) -> Work:
        key = f"expand {node.number} round {self._rounds(node) + 1} {self._versions(node)}"
        return self._proposal(key, node, count=self._missing(node))

    def _asked_for(self) -> Iterator[Work]:
        graph = self.ranking.graph
        busy = set(graph.parked)
        for place, number in enumerate(self.asked):
            prefix = f"asked {place} "
            # A second request waits for the first, so that it knows which names are taken.
            if number not in busy and not any(key.startswith(prefix) for key in self.done):
                busy.add(number)
                node, count = graph.nodes[number], self.settings.options_per_step
                yield self._proposal(prefix + self._versions(node), node, count=count)

    def _proposal(self, key: str, node: Node, *, count: int) -> Work:
        return Work(
            key=key,
            kind=PROPOSE,
            title="Proposing options" if node.number == ROOT else f"Expanding “{node.name}”",
            request=prompts.propose(self.ranking.graph, node, count=count),
            inputs=self._inputs(node),
        )

    def _assessments(self, node: Node) -> Iterator[Work]:
        """Asks only about the cells that lack an answer."""
        graph = self.ranking.graph
        scored = {score.criterion_id for score in node.scores if _settles(score)}
        checked = {check.must_have_id for check in node.checks if _settles(check)}
        criteria = [each for each in graph.criteria if each.id not in scored]
        must_haves = [each for each in graph.must_haves if each.id not in checked]
        if self.has_small_model:
            size = MOST_QUESTIONS_FOR_A_SMALL_MODEL
            batches = [*_batches(criteria, size), *_batches(must_haves, size)]
        else:
            batches = _batches([*criteria, *must_haves], MOST_QUESTIONS_IN_A_CALL)
        for batch in batches:
            yield self._assessment(node, batch)

    def _assessment(self, node: Node, batch: Sequence[Criterion | MustHave]) -> Work:
        criteria = [each for each in batch if isinstance(each, Criterion)]
        must_haves = [each for each in batch if isinstance(each, MustHave)]
        request = prompts.assess(self.ranking.graph, node, criteria, must_haves)
        ids = {"criteria": [c.id for c in criteria], "must_haves": [m.id for m in must_haves]}
        return Work(
            key=f"assess {node.number} {self._versions(node)} {request.digest(str(ids))[:16]}",
            kind=ASSESS,
            title=f"Scoring “{node.name}”" if criteria else f"Checking must-haves of “{node.name}”",
            request=request,
            inputs=self._inputs(node) | ids,
        )

    def _versions(self, node: Node) -> str:
        return f"v{node.version}.{self.ranking.graph.brief.version}"

    def _inputs(self, node: Node) -> Json:
        brief = self.ranking.graph.brief
        return {"node": node.number, "node_version": node.version, "brief_version": brief.version}


def _settles(assessment: Assessment) -> bool:
    """An estimate lapses when its option is edited. A person's word stands."""
    return assessment.origin == Origin.PERSON or not assessment.is_stale


def _batches(
    questions: Sequence[Criterion | MustHave], size: int
) -> list[Sequence[Criterion | MustHave]]:
    return [questions[start : start + size] for start in range(0, len(questions), size)]
