"""An option's scores, must-have answers, facts and evidence."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Literal

from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from pydantic import BaseModel, Field

from branchwise.accounts.models import User
from branchwise.api.schemas import STRICT, Body, reject
from branchwise.api.services import decisions, options
from branchwise.api.services.decisions import require_contributor
from branchwise.common.errors import cleaned
from decisions import changes, models
from decisions.domain import limits
from decisions.domain.formatting import figure
from decisions.domain.ranking import RankedOption
from decisions.domain.scales import Scale
from decisions.options import facts, scores
from decisions.repositories import quotations
from decisions.web.forms.compare import LONGEST_REASON, AssessmentForm, FactForm
from decisions.web.forms.tree import EvidenceForm, QuotationForm

# No user has this id, so the form takes nobody's earlier answers for the agent's own.
NOBODY = 0


class GivenScore(BaseModel):
    model_config = STRICT

    criterion_id: int
    value: Decimal | None = Field(None, ge=0, le=10, description="Null takes yours back.")
    reason: str = Field("", max_length=LONGEST_REASON)


class GivenResult(BaseModel):
    model_config = STRICT

    must_have_id: int
    result: Literal["pass", "fail", "unknown"] | None = Field(
        None, description="Null takes yours back."
    )
    reason: str = Field("", max_length=LONGEST_REASON)


class GivenFact(BaseModel):
    model_config = STRICT

    criterion_id: int
    text: str = Field(
        max_length=limits.FACT, description="Such as “Yes, since 2.1” or “40 ms”. Empty clears it."
    )


ASSESSMENT = Body(
    named="Assessment",
    scores=(list[GivenScore], Field([], max_length=limits.MOST_CRITERIA)),
    must_haves=(list[GivenResult], Field([], max_length=limits.MOST_MUST_HAVES)),
    facts=(list[GivenFact], Field([], max_length=limits.MOST_CRITERIA)),
)
EVIDENCE = Body(QuotationForm, named="NewEvidence", without=["criterion"], criterion_id=(int, ...))


def assess(actor: User, decision_id: int, number: int, /, **values: Any) -> options.OptionDetail:
    """All of it is written, or none."""
    with changes.edit(decision_id, actor) as change:
        ranked = decisions.room_of(actor, decision_id).ranking.by_number.get(number)
        if ranked is None:
            raise Http404
        given = ASSESSMENT.parse(values)
        if not any(given.values()):
            reject("body", "Give `scores`, `must_haves` or `facts`.")
        if given["scores"] and not change.decision.uses_totals:
            reject("scores", "This decision does without scores. Give facts and reasons.")
        criteria = {cell.criterion.id: cell.criterion.name for cell in ranked.cells}
        must_haves = {e.must_have.id: e.statement for e in ranked.must_have_results if e.must_have}
        scored = _by_id(given, "scores", "criterion_id", criteria)
        checked = _by_id(given, "must_haves", "must_have_id", must_haves)
        for criterion_id, each in _by_id(given, "facts", "criterion_id", criteria).items():
            form = FactForm({"entry": each["text"]})
            for causes in form.errors.values():
                reject("facts", f"{criteria[criterion_id]}: {causes[0]}")
            facts.set_fact(
                actor=actor,
                decision_id=decision_id,
                number=number,
                criterion_id=criterion_id,
                text=cleaned(form)["entry"],
            )
        answers = _answers(ranked, scored, checked)
        scores.assess(actor=actor, decision_id=decision_id, number=number, **answers)
    return options.read(actor, decision_id, number)


def _by_id(given: Any, field: str, key: str, known: Mapping[int, str]) -> dict[int, Any]:
    found = {each[key]: each for each in given[field]}
    if len(found) < len(given[field]):
        reject(field, f"Give each {key} once.")
    _require_known(field, key, found, known)
    return found


def _require_known(field: str, key: str, ids: Any, known: Mapping[int, str]) -> None:
    for unknown in (each for each in ids if each not in known):
        listed = ", ".join(f"{pk} ({name})" for pk, name in known.items()) or "none"
        reject(field, f"No {key} is {unknown}. This decision has {listed}.")


def _answers(ranked: RankedOption, scored: dict[int, Any], checked: dict[int, Any]) -> Any:
    """Through the form of the option's panel, which knows each criterion's scale."""
    sent: dict[str, Any] = {}
    for pk, each in scored.items():
        value = each.get("value")
        sent |= {f"score_{pk}": value, f"score_{pk}_reason": each["reason"]}
        scale = next(e.criterion.scale for e in ranked.cells if e.criterion.id == pk)
        if scale != Scale.TEN and value is not None:
            if value not in scale.steps.values():
                allowed = ", ".join(f"{figure(at)} ({word})" for word, at in scale.steps.items())
                reject("scores", f"The criterion {pk} takes only {allowed}.")
            sent[f"score_{pk}"] = figure(value)
    for pk, each in checked.items():
        sent |= {f"check_{pk}": each.get("result"), f"check_{pk}_reason": each["reason"]}
    form = AssessmentForm(ranked, NOBODY, sent)
    for key, causes in form.errors.items():
        field = "scores" if key.startswith("score") else "must_haves"
        reject(field, f"{form.fields[key].label}: {causes[0]}")
    answers, taken_back = cleaned(form), (None, "")
    return {
        "scores": dict.fromkeys(scored, taken_back) | answers["scores"],
        "checks": dict.fromkeys(checked, taken_back) | answers["checks"],
    }


def add_evidence(actor: User, decision_id: int, number: int, /, **values: Any) -> options.Evidence:
    """With a `path`, the text is a quotation, which the worker then looks for in that file."""
    require_contributor(actor, decision_id)
    criteria = decisions.room_of(actor, decision_id).graph.criteria
    sent = EVIDENCE.parse(values)
    sent["criterion"] = sent.pop("criterion_id")
    known = {each.id: each.name for each in criteria}
    _require_known("criterion_id", "criterion_id", [sent["criterion"]], known)
    with transaction.atomic():
        if sent.get("path") or sent.get("repository"):
            fields = cleaned(QuotationForm(criteria, sent))
            made = quotations.quote(actor=actor, decision_id=decision_id, number=number, **fields)
        else:
            fields = cleaned(EvidenceForm(criteria, sent))
            made = scores.add_evidence(
                actor=actor, decision_id=decision_id, number=number, **fields
            )
        evidence = options.read(actor, decision_id, number).evidence
    return next(each for each in evidence if each.id == made.pk)


def remove_evidence(actor: User, decision_id: int, evidence_id: int) -> options.OptionDetail:
    decision = require_contributor(actor, decision_id)
    node = get_object_or_404(models.Evidence, node__decision=decision, pk=evidence_id).node
    scores.remove_evidence(actor=actor, decision_id=decision_id, evidence_id=evidence_id)
    return options.read(actor, decision_id, node.number)
