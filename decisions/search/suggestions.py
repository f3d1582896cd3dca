"""The model reads requirements a passage at a time, and suggests criteria and must-haves."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from django.shortcuts import get_object_or_404

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.formats import data_files
from branchwise.llm import schemas
from branchwise.llm.messages import Json, ModelRequest, truncated
from branchwise.runs import actions as runner
from branchwise.runs.models import Run, Step
from branchwise.runs.plans import Work, WorkPlan
from decisions import changes
from decisions.changes import Area
from decisions.domain import limits
from decisions.domain.formatting import figure
from decisions.models import Criterion, Decision, Suggestion
from decisions.options import criteria
from decisions.search import runs

SUGGESTING = "suggesting"
# The characters read in one call, and the most findings of each kind in its reply.
PASSAGE, SMALL_PASSAGE = (6000, 8), (1000, 3)

Lines = dict[int, str]


@dataclass(frozen=True)
class Pending:
    suggestion: Suggestion
    # The criterion that has its name, and so would take its weight.
    namesake: Criterion | None

    @classmethod
    def from_suggestion(cls, found: Suggestion) -> "Pending":
        is_criterion = found.weight is not None
        return cls(found, criteria.named(found.decision, found.text) if is_criterion else None)

    @property
    def replaces(self) -> str:
        return f"{self.namesake.pk}.{self.namesake.version}" if self.namesake else ""


def pending(decision: Decision) -> list[Pending]:
    return [
        Pending.from_suggestion(each) for each in decision.suggestions.filter(is_answered=False)
    ]


def latest_run(decision: Decision) -> Run | None:
    return runs.latest(decision, SUGGESTING)


def request(*, actor: User, decision_id: int, text: str, name: str) -> None:
    """With no text, the brief's own requirements are read. It ends a reading that is still open."""
    with changes.edit(decision_id, actor) as change:
        decision, model = change.decision, runs.require_model()
        if not text.strip():
            text, name = decision.requirements, "The brief's requirements"
        if not text.strip():
            raise Refused("Paste some requirements, or choose a file.")
        change.note("asked the model for criteria and must-haves", Area.PAGE)
        params = {"text": text, "name": name, "is_small": model.is_builtin}
        runs.start_afresh(change, SUGGESTING, params)


def retry(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        change.topics.add(Area.PAGE)
        if run := latest_run(change.decision):
            runner.resume(run, change)


def accept(*, actor: User, decision_id: int, suggestion_id: int, replaces: str = "") -> None:
    """A criterion whose name is taken gives that one its weight, if the person was shown that.

    `replaces` is the `Pending.replaces` that they saw.
    """
    with changes.edit(decision_id, actor) as change:
        found = _answer(change.decision, suggestion_id)
        if found.weight is None:
            criteria.put_must_have(
                change, statement=found.text, source=found.source, is_from_model=True
            )
        else:
            now = Pending.from_suggestion(found)
            if now.namesake and now.replaces != replaces:
                weight = figure(now.namesake.weight)
                raise Refused(
                    f"There is already a criterion “{now.namesake.name}”, of weight {weight}. "
                    "Reload the page to see what accepting this would change."
                )
            criteria.put_criterion(
                change,
                name=found.text,
                description=found.question,
                weight=Decimal(found.weight),
                source=found.source,
                is_from_model=True,
            )


def dismiss(*, actor: User, decision_id: int, suggestion_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        found = _answer(change.decision, suggestion_id)
        change.note(f"dismissed the suggestion “{found.text}”", Area.PAGE)


def _answer(decision: Decision, suggestion_id: int) -> Suggestion:
    found = get_object_or_404(decision.suggestions, pk=suggestion_id)
    if found.is_answered:
        raise Refused("Someone has already answered this suggestion.")
    found.is_answered = True
    found.save()
    return found


class SuggestingWorkflow(runs.PageWorkflow):
    comes_in_bursts = False

    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> WorkPlan:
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
        return WorkPlan(work, "It read every line.")

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        decision, lines = subject.decision, _lines(run)
        waiting = decision.suggestions.filter(is_answered=False).values_list("text", flat=True)
        current = decision.must_haves.filter(is_retired=False).values_list("statement", flat=True)
        taken = {"", *(each.casefold() for each in [*waiting, *current])}
        for step in steps:
            for line, suggestion in _found(step.reply):
                # The quotation comes from the text itself, never from the model.
                if line in lines and suggestion.text.casefold() not in taken:
                    taken.add(suggestion.text.casefold())
                    suggestion.source = (
                        f"{run.params['name']}, line {line}: {truncated(lines[line])}"
                    )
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


def _request(question: str, lines: Lines, most: int, *, is_small: bool) -> ModelRequest:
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
    return ModelRequest(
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
        name = truncated(each["name"], limits.CRITERION_NAME)
        question = truncated(each["question"], limits.CRITERION_QUESTION)
        yield int(each["line"]), Suggestion(text=name, question=question, weight=each["weight"])
    for each in reply["must_haves"]:
        yield int(each["line"]), Suggestion(text=truncated(each["statement"], limits.MUST_HAVE))


@cache
def _texts() -> dict[str, Any]:
    return data_files.read(Path(__file__).with_suffix(".yaml"))
