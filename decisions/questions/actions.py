"""Answering a gate's questions, and asking the model what it would answer."""

from collections.abc import Mapping

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes, running
from decisions.gates import checkpoints
from decisions.graph.actions import option as require_option
from decisions.models import Decision, FactAnswer
from decisions.questions.workflow import ANSWERING
from decisions.state import DecisionState
from decisions.topics import Topic
from heuristics.definition import Fact, Outcome
from runs.models import Run


def asked(decision: Decision, option: int) -> list[Fact]:
    """`option` is 0 at a checkpoint before the last."""
    if option:
        require_option(decision, option)
    met = checkpoints.gates(decision, checkpoints.next_checkpoint(decision))
    return checkpoints.questions(checkpoints.state(DecisionState(decision), option or None), met)


def given(decision: Decision, option: int) -> dict[str, FactAnswer]:
    found = decision.fact_answers.filter(option=option).select_related("answered_by")
    return {each.key: each for each in found}


def latest_run(decision: Decision) -> Run | None:
    return running.latest(decision, ANSWERING)


def answer(*, actor: User, decision_id: int, option: int, answers: Mapping[str, str]) -> None:
    """An empty answer takes the last one back."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        for fact in (each for each in asked(decision, option) if each.key in answers):
            if not answers[fact.key] and _was_vetoed_on(decision, option, fact):
                raise Refused(
                    f"“{fact.label}” was part of a veto. You can correct it, not clear it."
                )
            row, _ = decision.fact_answers.get_or_create(option=option, key=fact.key)
            before, row.value, row.answered_by = row.value, answers[fact.key], actor
            row.save()
            about = f" for “{require_option(decision, option).name}”" if option else ""
            summary = f"answered “{fact.asked}”{about}: {row.value or 'unknown'}"
            change.note(summary, Topic.PAGE, replaced=before)


def suggest(*, actor: User, decision_id: int, option: int) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        running.require_model()
        known = {key for key, each in given(decision, option).items() if each.value}
        open_facts = [fact for fact in asked(decision, option) if fact.key not in known]
        if not open_facts:
            raise Refused("Every question already has an answer.")
        change.note("asked the model to suggest answers for the gates", Topic.PAGE)
        questions = [{"key": f.key, "text": f.asked, "kind": f.kind} for f in open_facts]
        running.start_afresh(change, ANSWERING, {"option": option, "questions": questions})


def _was_vetoed_on(decision: Decision, option: int, fact: Fact) -> bool:
    """Unknown gives only REVIEW, so forgetting an answer would be a way round its veto."""
    earlier = decision.proposals.filter(hearings__outcome=Outcome.VETO).distinct()
    return any(
        reading.key == fact.key and gate.verdict.outcome == Outcome.VETO
        for snapshot in (each.snapshot for each in earlier)
        if (snapshot.choice or 0) == option and fact.key in {each.key for each in snapshot.answers}
        for gate in snapshot.gates
        for reading in gate.verdict.readings
    )
