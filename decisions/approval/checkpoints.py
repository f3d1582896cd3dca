"""The gates that a decision meets at a checkpoint, and what they would say of it now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, prefetch_related_objects

from branchwise.common.queries import compiled
from decisions.domain import gate_facts
from decisions.domain import snapshot as frozen
from decisions.domain.decision_rules import DecisionRule
from decisions.domain.meetings import Reasons
from decisions.domain.snapshot import Answered, Snapshot
from decisions.models import Checkpoint, Decision, DecisionType, Gate, GateReview, Phase
from decisions.options import authorship
from decisions.state import DecisionState
from heuristics.definition import Fact
from heuristics.models import Version
from heuristics.verdicts import evaluate
from heuristics.vocabulary import Vocabulary

WITHOUT_TOTALS = "This decision does without totals. Do its facts and reasons support the choice?"


@dataclass(frozen=True)
class EvaluatedGate:
    gate: Gate
    # The one that the decision pinned, or else the latest.
    version: Version


def vocabulary() -> Vocabulary:
    """For the editor of heuristics, which finds it by the setting `HEURISTIC_VOCABULARY`."""
    return Vocabulary(gate_facts.catalogue(), dict(Checkpoint.choices), dict(DecisionType.choices))


@compiled
def _gates_in_use(team_id: int, decision_id: int) -> QuerySet[Any]:
    reviews = GateReview.objects.filter(gate=OuterRef("pk"), proposal__decision=decision_id)
    listed = Gate.objects.filter(team=team_id, is_on=True)
    return listed.select_related("heuristic").annotate(was_met=Exists(reviews))


def gates(decision: Decision, checkpoint: Checkpoint) -> list[EvaluatedGate]:
    if decision.is_example and decision.decider and decision.decider.is_invented:
        # The team's gates would ask real people to sign for invented ones.
        return []
    if decision.is_quick and checkpoint != Checkpoint.APPROVE:
        # A quick proposal neither explores nor votes, so it meets all of its gates at the last.
        return []
    found = [
        gate
        for gate in _gates_in_use(decision.team_id, decision.pk)
        if decision.is_quick or gate.checkpoint == checkpoint
        # The author sets a decision's type and complexity, so a new one must not shake a gate off.
        if gate.was_met or gate.applies_to(decision)
    ]
    pinned = {each.heuristic_id: each for each in decision.pins.all()} if found else {}
    return [
        EvaluatedGate(gate, pinned.get(gate.heuristic_id) or gate.heuristic.latest)
        for gate in found
    ]


def ahead(decision: Decision, until: Phase = Phase.APPROVE) -> list[Checkpoint]:
    here, there = (Phase.values.index(each) for each in (decision.phase, until))
    return [each for each in Checkpoint if here < Phase.values.index(each) <= there]


def next_checkpoint(decision: Decision) -> Checkpoint:
    """One with no gate is passed over. The last never is."""
    return next((each for each in ahead(decision) if gates(decision, each)), Checkpoint.APPROVE)


def snapshot_of(
    loaded: DecisionState, choice: int | None, reasons: Reasons | None = None
) -> Snapshot:
    """All that gates go by."""
    # Sifted here, so that a page which judges every option can fetch them all once.
    given = [a for a in loaded.decision.fact_answers.all() if a.option == (choice or 0) and a.value]
    prefetch_related_objects(given, "answered_by")
    is_quick = loaded.decision.is_quick
    return Snapshot(
        loaded.graph,
        choice,
        reasons or Reasons(),
        rule=DecisionRule(loaded.decision.rule),
        tallies=tuple(each for each in loaded.tallies if each.casts),
        meetings=loaded.minutes,
        answers=tuple(
            Answered(each.key, each.value, str(each.answered_by))
            for each in sorted(given, key=lambda each: each.key)
        ),
        # A quick proposal's are its objections. They come and go while it stands, and stop it.
        concerns=() if is_quick else loaded.concerns,
        complexity=gate_facts.UNCLASSIFIED if is_quick else loaded.decision.complexity,
        passages=loaded.writing.passages(choice or 0),
        triggers=loaded.writing.triggers,
        waivers=loaded.writing.waivers,
        late_criteria=loaded.writing.late_criteria,
        haste=loaded.decision.haste,
        revisits=revisited(loaded.decision),
        template=loaded.writing.template,
        authored=authorship.authored(
            loaded.decision, loaded.graph, loaded.writing.triggers_by_agents
        ),
    )


def revisited(decision: Decision) -> frozen.Revisited | None:
    record = decision.revisits
    return frozen.Revisited(str(record), str(record.successor or "")) if record else None


def judged(snapshot: Snapshot, met: Sequence[EvaluatedGate]) -> Snapshot:
    return replace(snapshot, gates=tuple(_judge(each.version, snapshot) for each in met))


def questions(snapshot: Snapshot, met: Sequence[EvaluatedGate]) -> list[Fact]:
    """Every fact that is for people to answer, once."""
    supplied = gate_facts.derived(snapshot)
    every = (fact for each in met for fact in each.version.definition.facts)
    return list(
        {fact.key: fact for fact in every if gate_facts.is_for_people(fact, supplied)}.values()
    )


def _judge(version: Version, snapshot: Snapshot) -> frozen.GateVerdict:
    definition = version.definition
    verdict = evaluate(definition, gate_facts.told(definition, snapshot))
    if not snapshot.graph.brief.uses_totals:
        # The total stays unknown, or doing without it would be a way round a gate.
        asked = (
            replace(each, text=WITHOUT_TOTALS) if gate_facts.rests_on_scores(each.key) else each
            for each in verdict.questions
        )
        verdict = replace(verdict, questions=tuple(asked))
    return frozen.GateVerdict(
        name=definition.name,
        version=version.number,
        verdict=verdict,
        checks=definition.validation_questions,
        outline=definition.outline,
    )
