"""Asks the model each open question. What it says is only ever stored as a suggestion."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template

import yaml

from decisions import changes, running
from decisions.graph import loading
from decisions.graph.state import Graph
from decisions.search.asking import wording
from heuristics import values
from heuristics.values import BadValue, Kind
from llm import schemas
from llm.messages import Json, Request
from llm.trimming import bounded
from runs.models import Run, Step
from runs.plans import Plan, Work

ANSWERING = "answering"
UNKNOWN = "unknown"
LONGEST_ANSWER = 200
ANSWERS = {
    Kind.FLAG: schemas.one_of("yes", "no", UNKNOWN),
    Kind.SHARE: schemas.one_of(*(f"{tenths / 10:.1f}" for tenths in range(11)), UNKNOWN),
}


class AnsweringWorkflow(running.PageWorkflow):
    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> Plan:
        graph, option = loading.load(subject.decision), run.params["option"]
        work = [
            Work(str(place), "answer", each["text"], _request(graph, option, each), inputs=each)
            for place, each in enumerate(run.params["questions"])
        ]
        return Plan(work, "It looked at every question.")

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        for step in steps:
            answer = bounded(step.reply["answer"], LONGEST_ANSWER)
            said = {
                "suggested": _usable(Kind(step.inputs["kind"]), answer),
                "suggestion_reason": bounded(step.reply["reason"]),
            }
            subject.decision.fact_answers.update_or_create(
                option=run.params["option"], key=step.inputs["key"], defaults=said
            )
        return steps

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        answer = bounded(reply["answer"], LONGEST_ANSWER)
        return answer.casefold() == UNKNOWN or bool(_usable(Kind(step.inputs["kind"]), answer))


def _request(graph: Graph, option: int, question: Json) -> Request:
    kind = Kind(question["kind"])
    prompt = Template(_texts()["text"]).substitute(
        brief=wording.brief(graph, ()),
        option=f"\nOption: {wording.option(graph.nodes[option])}" if option else "",
        question=question["text"],
        expected=values.EXPECTED[kind],
    )
    shape = schemas.record({"reason": schemas.TEXT, "answer": ANSWERS.get(kind, schemas.TEXT)})
    return Request(_texts()["system"], prompt, shape, max_tokens=220)


def _usable(kind: Kind, answer: str) -> str:
    try:
        values.read_as(kind, answer)
    except BadValue:
        return ""
    return "" if answer.casefold() == UNKNOWN else answer


@cache
def _texts() -> dict[str, str]:
    return yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8"))
