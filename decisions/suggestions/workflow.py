"""Reads requirements a passage at a time, on the durable runner."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from decisions import changes, running
from decisions.brief import limits
from decisions.models import Suggestion
from llm import schemas
from llm.messages import Json, Request
from llm.trimming import bounded
from runs.models import Run, Step
from runs.plans import Plan, Work

SUGGESTING = "suggesting"
# The characters read in one call, and the most findings of each kind in its reply.
PASSAGE, SMALL_PASSAGE = (6000, 8), (1000, 3)

Lines = dict[int, str]


class SuggestingWorkflow(running.PageWorkflow):
    comes_in_bursts = False

    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> Plan:
        is_small = run.params["is_small"]
        size, most = SMALL_PASSAGE if is_small else PASSAGE
        work = [
            Work(
                key=f"from line {min(lines)}",
                kind="suggest",
                title=f"Reading lines {min(lines)} to {max(lines)}",
                request=_request(subject.decision.question, lines, most, is_small=is_small),
                inputs={},
                is_in_order=True,
            )
            for lines in _passages(_lines(run), size)
        ]
        return Plan(work, "It read every line.")

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        decision, lines = subject.decision, _lines(run)
        waiting = decision.suggestions.filter(is_answered=False).values_list("text", flat=True)
        standing = decision.must_haves.filter(is_retired=False).values_list("statement", flat=True)
        taken = {"", *(each.casefold() for each in [*waiting, *standing])}
        for step in steps:
            for line, suggestion in _found(step.reply):
                # The quotation comes from the text itself, never from the model.
                if line in lines and suggestion.text.casefold() not in taken:
                    taken.add(suggestion.text.casefold())
                    suggestion.source = f"{run.params['name']}, line {line}: {bounded(lines[line])}"
                    decision.suggestions.add(suggestion, bulk=False)
        return steps

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        """A passage may well hold nothing to suggest."""
        found, lines = list(_found(reply)), _lines(run)
        return not found or any(line in lines and each.text for line, each in found)


def _lines(run: Run) -> Lines:
    numbered = enumerate(run.params["text"].split("\n"), start=1)
    return {number: line.strip() for number, line in numbered if line.strip()}


def _passages(lines: Lines, size: int) -> Iterator[Lines]:
    passage: Lines = {}
    for number, line in lines.items():
        if passage and sum(map(len, passage.values())) + len(line) > size:
            yield passage
            passage = {}
        passage[number] = line
    yield passage


def _request(question: str, lines: Lines, most: int, *, is_small: bool) -> Request:
    texts, text, line = _texts(), schemas.TEXT, schemas.whole_number(min(lines), max(lines))
    weight = schemas.whole_number(5, 40)
    findings = {
        "criteria": schemas.record(
            {"line": line, "name": text, "question": text, "weight": weight}
        ),
        "must_haves": schemas.record({"line": line, "statement": text}),
    }
    listed = "\n".join(f"{number}. {each}" for number, each in lines.items())
    example = (texts["example"]["prompt"], json.dumps(texts["example"]["reply"]))
    return Request(
        system=texts["system"],
        prompt=Template(texts["text"]).substitute(question=question, lines=listed, most=2 * most),
        schema=schemas.record(
            {name: schemas.several(each, fewest=0, most=most) for name, each in findings.items()}
        ),
        max_tokens=150 * most,
        examples=(example,) if is_small else (),
    )


def _found(reply: Json) -> Iterator[tuple[int, Suggestion]]:
    for each in reply["criteria"]:
        name = bounded(each["name"], limits.CRITERION_NAME)
        question = bounded(each["question"], limits.CRITERION_QUESTION)
        yield int(each["line"]), Suggestion(text=name, question=question, weight=each["weight"])
    for each in reply["must_haves"]:
        yield int(each["line"]), Suggestion(text=bounded(each["statement"], limits.MUST_HAVE))


@cache
def _texts() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8"))
