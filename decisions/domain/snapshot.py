"""All that a proposal holds. Stored ones must always open, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from branchwise.formats import serialization
from decisions.domain import limits
from decisions.domain.ballots import CastVote, Tally, deciding
from decisions.domain.cells import Cell
from decisions.domain.decision_rules import Concern, DecisionRule
from decisions.domain.graph import ESTIMATORS, Graph, Node, Origin
from decisions.domain.meetings import Minutes, Reasons
from decisions.domain.ranking import RankedOption, Ranking, ranking_of
from decisions.domain.results import RoundResult
from decisions.domain.triggers import TriggerTerms
from heuristics.definition import Outcome
from heuristics.verdicts import Verdict


class SectionKind(StrEnum):
    """The parts of the ADR that people write."""

    # It states the decision. `Adr.title` has the default.
    TITLE = "title"
    # Its text is the brief's context. The section holds only a model's draft, and its trace.
    CONTEXT = "context"
    DECISION = "decision"
    # Its text is on each option that is not chosen. The section holds the same as the context's.
    WHY_NOT = "why_not"
    CONSEQUENCES = "consequences"
    IMPLEMENTATION = "implementation"
    REFERENCES = "references"
    # A pattern of paths on each line.
    GOVERNS = "governs"

    @property
    def label(self) -> str:
        return LABELS.get(self, self.capitalize())

    @property
    def hint(self) -> str:
        return HINTS[self]

    @property
    def longest(self) -> int:
        return limits.TITLE if self == SectionKind.TITLE else limits.CONTEXT

    def owner(self, option: int) -> int:
        """These two belong to the question. The rest would be wrong for another option."""
        return 0 if self in (SectionKind.CONTEXT, SectionKind.GOVERNS) else option


LABELS = {
    SectionKind.DECISION: "Why this option",
    SectionKind.WHY_NOT: "Why not the others",
    SectionKind.IMPLEMENTATION: "Implementation notes",
    SectionKind.GOVERNS: "Code that it governs",
}
HINTS = {
    SectionKind.TITLE: "State the decision, such as “Run approvals on a state machine”.",
    SectionKind.CONTEXT: "What forces this decision?",
    SectionKind.DECISION: "The reasons, in your own words.",
    SectionKind.WHY_NOT: "What rules it out?",
    SectionKind.CONSEQUENCES: "What gets easier, what gets harder, and what only changes.",
    SectionKind.IMPLEMENTATION: "The first steps, and how you will know that it works.",
    SectionKind.REFERENCES: "Requirements, designs and tickets that a later reader will want.",
    SectionKind.GOVERNS: (
        "One path on each line, from the repository’s root: src/billing/, or **/*.sql. "
        "Start a line with ! to leave a path out. Whoever changes them is told of this decision."
    ),
}


@dataclass(frozen=True)
class SectionText:
    part: SectionKind
    # Markdown.
    text: str
    began_as_draft: bool = False
    # The agent that wrote it, while no person has confirmed it.
    agent: str = ""


class BriefPart(StrEnum):
    TITLE = "title"
    QUESTION = "question"
    CURRENT = "current"
    REQUIREMENTS = "requirements"
    MUST_HAVES = "must_haves"
    CRITERIA = "criteria"
    TRIGGERS = "triggers"


@dataclass(frozen=True)
class Authored:
    """A part that an agent or a model wrote or changed."""

    part: BriefPart
    origin: Origin
    # Of a part that has rows, how many of them.
    count: int = 1


@dataclass(frozen=True)
class Waived:
    item: str
    reason: str
    by: str


@dataclass(frozen=True)
class GateVerdict:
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
    rule: DecisionRule = DecisionRule.APPROVER
    # Newest first.
    tallies: tuple[Tally, ...] = ()
    # Oldest first.
    meetings: tuple[Minutes, ...] = ()
    gates: tuple[GateVerdict, ...] = ()
    answers: tuple[Answered, ...] = ()
    concerns: tuple[Concern, ...] = ()
    complexity: str = ""
    passages: tuple[SectionText, ...] = ()
    triggers: tuple[TriggerTerms, ...] = ()
    waivers: tuple[Waived, ...] = ()
    # The names of those that were added, edited or removed once a score stood.
    late_criteria: tuple[str, ...] = ()
    # Why it was expedited.
    haste: str = ""
    revisits: Revisited | None = None
    # It makes each proposal's digest its own.
    number: int = 0
    format: int = 4
    # The team's own template for its ADRs, if it has one.
    template: str = ""
    authored: tuple[Authored, ...] = ()

    def to_json(self) -> str:
        return serialization.to_json(self)

    @staticmethod
    def from_json(text: str) -> "Snapshot":
        stored = serialization.from_json(Snapshot, text)
        if stored.format < 2:
            nodes = tuple(map(_with_last_words, stored.graph.nodes))
            stored = replace(stored, graph=replace(stored.graph, nodes=nodes), format=2)
        return _with_one_context(stored) if stored.format < 3 else stored

    @property
    def states_title(self) -> bool:
        """Before format 3, people signed under the brief's title."""
        return self.format >= 3

    @property
    def marks_authors(self) -> bool:
        """Before format 4, people signed descriptions and passages without their authors."""
        return self.format >= 4

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.graph)

    def passage(self, part: SectionKind) -> str:
        return next((each.text for each in self.passages if each.part == part), "")

    def agent_of(self, part: SectionKind) -> str:
        return next((each.agent for each in self.passages if each.part == part), "")

    @property
    def shortlist(self) -> list[RankedOption]:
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
    def chosen(self) -> RankedOption | None:
        return self.ranking.by_number[self.choice] if self.choice else None

    @property
    def runner_up(self) -> RankedOption | None:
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
        return sum(each.origin in ESTIMATORS for each in self.chosen.cells) if self.chosen else 0

    @property
    def estimators(self) -> str:
        """Who made them."""
        cells = (
            [each for each in self.chosen.cells if each.origin in ESTIMATORS] if self.chosen else []
        )
        names = (e.counted[0].by if e.origin == Origin.AGENT else "a model" for e in cells)
        return " and ".join(dict.fromkeys(names))

    @property
    def concerns_about_it(self) -> list[Concern]:
        return [each for each in self.concerns if each.bears_on(self.choice)]

    @property
    def was_on_ballot(self) -> bool:
        return bool(self.tally and self.choice and self.tally.has(self.choice))

    @property
    def dissent(self) -> list[tuple[CastVote, str]]:
        if not (self.tally and self.choice):
            return []
        result = RoundResult(self.tally)
        return [(cast, result.said(cast)) for cast in self.tally.dissent(self.choice)]

    @property
    def votes(self) -> int:
        return self.tally.votes_for(self.choice) if self.tally and self.choice else 0


def _with_one_context(stored: Snapshot) -> Snapshot:
    """Before format 3 an ADR had a context of its own. A migration joined the rows in this way."""
    brief, written = stored.graph.brief, stored.passage(SectionKind.CONTEXT)
    if not written:
        return stored
    context = written if brief.context in written else f"{written}\n\n{brief.context}"
    brief = brief if written in brief.context else replace(brief, context=context)
    passages = (
        replace(each, text="") if each.part == SectionKind.CONTEXT else each
        for each in stored.passages
        if each.part != SectionKind.CONTEXT or each.began_as_draft
    )
    return replace(stored, graph=replace(stored.graph, brief=brief), passages=tuple(passages))


def _with_last_words(node: Node) -> Node:
    """In format 1 the last person to answer settled a must-have, and that is what was signed."""
    last = {each.must_have_id: each.result for each in node.checks}
    kept = (e for e in node.checks if e.origin != Origin.PERSON or e.result == last[e.must_have_id])
    return replace(node, checks=tuple(kept))
