"""All that a proposal holds. Stored ones must always open, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from decisions.approval.reasons import Reasons
from decisions.discussion.concern import Concern
from decisions.graph.state import Graph, Node, Origin
from decisions.matrix.ranking import Cell, Ranking, Standing, ranking_of
from decisions.meeting.minutes import Minutes
from decisions.prose.parts import Part, Passage
from decisions.quality.waiver import Waived
from decisions.review.ballot import Cast
from decisions.review.results import Result
from decisions.review.rules import Rule
from decisions.review.tally import Tally, deciding
from decisions.triggers.terms import Terms
from formats import values
from heuristics.definition import Outcome
from heuristics.verdicts import Verdict


@dataclass(frozen=True)
class Gate:
    name: str
    version: int
    verdict: Verdict
    # What an approver should ask themselves.
    checks: tuple[str, ...] = ()
    outline: str = ""
    # Who vetoed an earlier proposal here. A veto holder must then agree to this one.
    vetoed_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answered:
    key: str
    value: str
    by: str


@dataclass(frozen=True)
class Revisited:
    """The record that a decision looks at again."""

    record: str
    # Another record, if one got there first. That is never superseded in its stead.
    superseded_by: str = ""

    def __str__(self) -> str:
        if not self.superseded_by:
            return f"Once accepted, this supersedes “{self.record}”."
        return (
            f"This revisits “{self.record}”, which “{self.superseded_by}” has superseded "
            "meanwhile. It supersedes neither."
        )


@dataclass(frozen=True)
class Snapshot:
    graph: Graph
    # None at an early checkpoint, and in a draft for which no option stands out.
    choice: int | None
    grounds: Reasons = field(default_factory=Reasons)
    decider: str = ""
    rule: Rule = Rule.APPROVER
    # Newest first.
    tallies: tuple[Tally, ...] = ()
    # Oldest first.
    meetings: tuple[Minutes, ...] = ()
    gates: tuple[Gate, ...] = ()
    answers: tuple[Answered, ...] = ()
    concerns: tuple[Concern, ...] = ()
    complexity: str = ""
    passages: tuple[Passage, ...] = ()
    triggers: tuple[Terms, ...] = ()
    waivers: tuple[Waived, ...] = ()
    # The names of those that were added, edited or removed once a score stood.
    late_criteria: tuple[str, ...] = ()
    # Why it was expedited.
    haste: str = ""
    revisits: Revisited | None = None
    # It makes each proposal's digest its own.
    number: int = 0
    format: int = 2

    def to_json(self) -> str:
        return values.to_json(self)

    @staticmethod
    def from_json(text: str) -> "Snapshot":
        stored = values.from_json(Snapshot, text)
        if stored.format > 1:
            return stored
        nodes = tuple(map(_with_last_words, stored.graph.nodes))
        return replace(stored, graph=replace(stored.graph, nodes=nodes), format=2)

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.graph)

    def passage(self, part: Part) -> str:
        return next((each.text for each in self.passages if each.part == part), "")

    @property
    def shortlist(self) -> list[Standing]:
        """The chosen option comes first."""
        finalists, chosen = self.ranking.finalists, self.chosen
        return [chosen, *(s for s in finalists if s is not chosen)] if chosen else finalists

    @property
    def rationale(self) -> str:
        return self.grounds.rationale

    @cached_property
    def tally(self) -> Tally | None:
        leading = (each.node.number for each in self.ranking.front)
        return deciding(self.tallies, self.choice or next(leading, None))

    @property
    def outcome(self) -> Outcome:
        outcomes = (gate.verdict.outcome for gate in self.gates)
        return max(outcomes, key=lambda each: each.strictness, default=Outcome.APPROVE)

    @property
    def reasons(self) -> list[str]:
        deciding = (gate.verdict for gate in self.gates if gate.verdict.outcome == self.outcome)
        return [reason for verdict in deciding for reason in verdict.reasons]

    @property
    def chosen(self) -> Standing | None:
        return self.ranking.of[self.choice] if self.choice else None

    @property
    def runner_up(self) -> Standing | None:
        return self.ranking.runner_up(self.choice) if self.choice else None

    @property
    def weakest(self) -> Cell | None:
        """Where the chosen option loses the most points."""
        cells = self.chosen.cells if self.chosen else []
        losses = [
            (cell.share * (10 - cell.value), cell) for cell in cells if cell.value is not None
        ]
        loss, cell = max(losses, key=lambda pair: pair[0], default=(0, None))
        return cell if loss else None

    @property
    def estimates(self) -> int:
        """How many of the chosen option's scores no person has confirmed."""
        return sum(cell.origin == Origin.MODEL for cell in self.chosen.cells) if self.chosen else 0

    @property
    def concerns_about_it(self) -> list[Concern]:
        return [each for each in self.concerns if each.option == self.choice]

    @property
    def was_on_ballot(self) -> bool:
        return bool(self.tally and self.choice and self.tally.has(self.choice))

    @property
    def dissent(self) -> list[tuple[Cast, str]]:
        if not (self.tally and self.choice):
            return []
        result = Result(self.tally)
        return [(cast, result.said(cast)) for cast in self.tally.dissent(self.choice)]

    @property
    def votes(self) -> int:
        return self.tally.votes_for(self.choice) if self.tally and self.choice else 0


def _with_last_words(node: Node) -> Node:
    """In format 1 the last person to answer settled a must-have, and that is what was signed."""
    last = {each.must_have_id: each.result for each in node.checks}
    kept = (e for e in node.checks if e.origin != Origin.PERSON or e.result == last[e.must_have_id])
    return replace(node, checks=tuple(kept))
