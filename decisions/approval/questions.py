"""A gate's questions: people's answers, and the model's suggestions for them."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Template

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.formats import data_files
from branchwise.llm import schemas
from branchwise.llm.messages import Json, ModelRequest, truncated
from branchwise.runs.models import Run, Step
from branchwise.runs.plans import Work, WorkPlan
from decisions import changes
from decisions.approval import checkpoints
from decisions.changes import Area
from decisions.domain.graph import Graph
from decisions.models import Decision, FactAnswer
from decisions.options import loader
from decisions.options.nodes import option as require_option
from decisions.search import runs
from decisions.search.prompts import texts
from decisions.search.workflow import abilities
from decisions.state import DecisionState
from heuristics import values
from heuristics.definition import Fact, Outcome
from heuristics.values import BadValue, ValueKind

ANSWERING = "answering"
UNKNOWN = "unknown"
LONGEST_ANSWER = 200
NO_REASON = "It is a small model’s guess."
ANSWERS = {
    ValueKind.FLAG: schemas.one_of("yes", "no", UNKNOWN),
    ValueKind.SHARE: schemas.one_of(*(f"{tenths / 10:.1f}" for tenths in range(11)), UNKNOWN),
}


def asked(decision: Decision, option: int) -> list[Fact]:
    """`option` is 0 at a checkpoint before the last."""
    if option:
        require_option(decision, option)
    met = checkpoints.gates(decision, checkpoints.next_checkpoint(decision))
    snapshot = checkpoints.snapshot_of(DecisionState(decision), option or None)
    return checkpoints.questions(snapshot, met)


def given(decision: Decision, option: int) -> dict[str, FactAnswer]:
    found = decision.fact_answers.filter(option=option).select_related("answered_by")
    return {each.key: each for each in found}


def latest_run(decision: Decision) -> Run | None:
    return runs.latest(decision, ANSWERING)


def answer(*, actor: User, decision_id: int, option: int, answers: Mapping[str, str]) -> None:
    with changes.edit(decision_id, actor) as change:
        answer_in(change, option=option, answers=answers)


def answer_in(change: changes.Change, *, option: int, answers: Mapping[str, str]) -> None:
    """An empty answer takes the last one back."""
    decision = change.decision
    for fact in (each for each in asked(decision, option) if each.key in answers):
        if not answers[fact.key] and _was_vetoed_on(decision, option, fact):
            raise Refused(f"“{fact.label}” was part of a veto. You can correct it, not clear it.")
        row, _ = decision.fact_answers.get_or_create(option=option, key=fact.key)
        before, row.value, row.answered_by = row.value, answers[fact.key], change.actor
        row.save()
        about = f" for “{require_option(decision, option).name}”" if option else ""
        now, earlier = (values.for_people(fact.kind, each) for each in (row.value, before))
        summary = f"answered “{fact.asked}”{about}: {now or 'unknown'}"
        change.note(summary, Area.PAGE, replaced=earlier)


def suggest(*, actor: User, decision_id: int, option: int) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        runs.require_model()
        known = {key for key, each in given(decision, option).items() if each.value}
        open_facts = [fact for fact in asked(decision, option) if fact.key not in known]
        if not open_facts:
            raise Refused("Every question already has an answer.")
        change.note("asked the model to suggest answers for the gates", Area.PAGE)
        questions = [{"key": f.key, "text": f.asked, "kind": f.kind} for f in open_facts]
        runs.start_afresh(change, ANSWERING, {"option": option, "questions": questions})


def _was_vetoed_on(decision: Decision, option: int, fact: Fact) -> bool:
    """Unknown gives only REVIEW, so forgetting an answer would be a way round its veto."""
    earlier = decision.proposals.filter(gate_reviews__outcome=Outcome.VETO).distinct()
    return any(
        reading.key == fact.key and gate.verdict.outcome == Outcome.VETO
        for snapshot in (each.snapshot for each in earlier)
        if (snapshot.choice or 0) == option and fact.key in {each.key for each in snapshot.answers}
        for gate in snapshot.gates
        for reading in gate.verdict.readings
    )


class AnsweringWorkflow(runs.PageWorkflow):
    """What the model says is only ever stored as a suggestion."""

    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> WorkPlan:
        graph, option = loader.load_graph(subject.decision), run.params["option"]
        work = [
            Work(str(place), "answer", each["text"], _request(graph, option, each), inputs=each)
            for place, each in enumerate(run.params["questions"])
        ]
        return WorkPlan(work, "It looked at every question.")

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        for step in steps:
            answer = truncated(step.reply["answer"], LONGEST_ANSWER)
            said = {
                "suggested": _usable(ValueKind(step.inputs["kind"]), answer),
                "suggestion_reason": truncated(step.reply.get("reason", NO_REASON)),
            }
            subject.decision.fact_answers.update_or_create(
                option=run.params["option"], key=step.inputs["key"], defaults=said
            )
        return steps

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        answer = truncated(reply["answer"], LONGEST_ANSWER)
        return answer.casefold() == UNKNOWN or bool(_usable(ValueKind(step.inputs["kind"]), answer))


def _request(graph: Graph, option: int, question: Json) -> ModelRequest:
    kind = ValueKind(question["kind"])
    prompt = Template(_texts()["text"]).substitute(
        brief=texts.brief(graph, ()),
        option=f"\nOption: {texts.option(graph.nodes[option])}" if option else "",
        question=question["text"],
        expected=values.EXPECTED[kind],
    )
    # A small model's reasons are often false.
    reason = {} if abilities().is_small else {"reason": schemas.TEXT}
    shape = schemas.record(reason | {"answer": ANSWERS.get(kind, schemas.TEXT)})
    return ModelRequest(_texts()["system"], prompt, shape, max_tokens=220)


def _usable(kind: ValueKind, answer: str) -> str:
    try:
        values.read_as(kind, answer)
    except BadValue:
        return ""
    return "" if answer.casefold() == UNKNOWN else answer


@cache
def _texts() -> dict[str, str]:
    return data_files.read(Path(__file__).with_suffix(".yaml"))
