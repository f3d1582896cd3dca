"""Asks the model for a draft of each part. A draft is in no ADR until a person takes it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from decisions import changes, running
from decisions.graph import loading
from decisions.matrix.ranking import GOOD_FROM, Ranking
from decisions.prose import figures
from decisions.prose.parts import Part
from decisions.search.asking import wording
from formats import markdown
from llm import schemas
from llm.messages import Json, Request
from llm.trimming import bounded
from runs.models import Run, Step
from runs.plans import Plan, Work

DRAFTING = "drafting"


class DraftingWorkflow(running.PageWorkflow):
    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> Plan:
        ranking = Ranking(loading.load(subject.decision))
        requests = {part: _request(ranking, run.params["option"], part) for part in _parts()}
        work = [
            Work(part, "draft", Part(part).label, each, inputs={"part": part, "told": each.prompt})
            for part, each in requests.items()
        ]
        return Plan(work, "It drafted every part.")

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        for step in steps:
            part = Part(step.inputs["part"])
            subject.decision.wordings.update_or_create(
                option=part.owner(run.params["option"]),
                part=part,
                defaults={"draft": _draft(step, step.reply)},
            )
        return steps

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        return bool(_draft(step, reply))


def _request(ranking: Ranking, option: int, part: str) -> Request:
    chosen = ranking.of[option]
    known = [(cell.criterion.name, cell.value) for cell in chosen.cells if cell.value is not None]
    lists = {
        "strong": [name for name, value in known if value >= GOOD_FROM],
        "weak": [name for name, value in known if value < GOOD_FROM],
        "others": [each.node.name for each in ranking.finalists[:6] if each is not chosen],
    }
    prompt = Template(_texts()["text"]).substitute(
        {name: ", ".join(items) or "nothing" for name, items in lists.items()},
        brief=wording.brief(ranking.graph, ()),
        option=wording.option(chosen.node),
        task=_parts()[part]["task"],
    )
    shape = schemas.record(dict.fromkeys(_parts()[part]["fields"], schemas.TEXT))
    return Request(_texts()["system"], prompt, shape, max_tokens=320)


def _draft(step: Step, reply: Json) -> str:
    part = Part(step.inputs["part"])
    fields = _parts()[part]["fields"]
    room = part.longest // len(fields) - 40
    said = {
        label: figures.without_invented(bounded(reply[name], room), step.inputs["told"])
        for name, label in fields.items()
    }
    lines = [label + markdown.text(text) for label, text in said.items() if text]
    return markdown.bullets(lines) if len(fields) > 1 else "".join(lines)


def _parts() -> dict[str, Any]:
    return _texts()["parts"]


@cache
def _texts() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8"))
