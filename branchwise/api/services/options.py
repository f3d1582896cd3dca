"""Options and their lineage, and the reasons for and against them."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from pydantic import Field

from branchwise.accounts.models import User
from branchwise.api.schemas import Body, Output, reject
from branchwise.api.services import decisions
from branchwise.api.services.decisions import require_contributor
from branchwise.common.errors import cleaned, version_of
from decisions import changes, models
from decisions.domain import option_details
from decisions.domain.graph import ROOT, NodeKind
from decisions.domain.option_details import Lookup
from decisions.options import nodes, reasons
from decisions.options.graph import MOST
from decisions.web.forms.document import REASON, TextForm
from decisions.web.forms.tree import CombinationForm, CritiqueForm, OptionForm, ParkForm

PARENTS = (
    "Numbers of options. With one it is a variant, and with several a combination. "
    "With a critique's number, it is the refinement that answers that."
)
NEW = Body(
    CombinationForm,
    named="NewOption",
    without=["others"],
    parents=(list[int] | None, Field(None, description=PARENTS, max_length=MOST)),
)
EDIT = Body(OptionForm, named="OptionEdit", optional=["name", "version"])
CRITIQUE = Body(CritiqueForm)
PARK = Body(ParkForm)
TEXT = (str, Field(json_schema_extra={"maxLength": REASON.longest}))
NEW_REASON = Body(named="NewReason", text=TEXT, is_for=(bool, ...))
REASON_EDIT = Body(named="ReasonEdit", text=TEXT, version=(int | None, None))


class Reason(Output):
    id: int
    is_for: bool
    text: str
    by: str
    origin: str
    version: int


class Evidence(Output):
    id: int
    criterion_id: int
    text: str
    source: str
    url: str
    place: str = Field(description="Where in the source it stands, such as the line.")
    by: str
    is_by_agent: bool
    is_verified: bool
    lookup: Lookup = Field(description="Of a repository's file. The worker settles `pending`.")


class OptionDetail(decisions.Option):
    total: float | None = Field(description="Null while a score is unknown or hidden.")
    scores: list[decisions.Score] = Field(description="Those that count. A person's come first.")
    must_haves: list[decisions.MustHaveResult]
    reasons: list[Reason]
    evidence: list[Evidence]
    critiques: list[decisions.Option]
    why_not: str


def read(actor: User, decision_id: int, number: int) -> OptionDetail:
    """A critique is read in the same way, and has no scores."""
    room = decisions.room_of(actor, decision_id)
    graph = room.graph
    if not ROOT < number < len(graph.nodes):
        raise Http404
    node, ranked = graph.nodes[number], room.ranking.by_number.get(number)
    critiques = graph.children(number, NodeKind.CRITIQUE)
    return OptionDetail.from_object(
        node,
        **dict(decisions.option_of(graph, number)),
        total=decisions.figure(ranked.total) if ranked else None,
        scores=decisions.scores_of(ranked) if ranked else [],
        must_haves=decisions.must_haves_of(ranked) if ranked else [],
        reasons=list(map(_reason, node.reasons)),
        why_not="" if room.hides_scores else node.why_not,
        critiques=[decisions.option_of(graph, each.number) for each in critiques],
    )


def add(actor: User, decision_id: int, /, **values: Any) -> OptionDetail:
    decision = require_contributor(actor, decision_id)
    fields = NEW.clean(values)
    parents, strategy = fields.pop("parents", None) or [ROOT], fields.pop("strategy")
    del fields["others"]
    count = decision.nodes.count()
    for missing in (each for each in parents if not ROOT <= each < count):
        reject("parents", f"This decision has no option {missing}.")
    if len(set(parents)) < len(parents) or (len(parents) > 1 and ROOT in parents):
        reject("parents", "A combination names each of its options once, and not the question.")
    if len(parents) > 1:
        node = nodes.combine(
            actor=actor, decision_id=decision_id, numbers=parents, strategy=strategy, **fields
        )
    elif strategy:
        reject("strategy", "It is for a combination. Give two or more parents.")
    else:
        node = nodes.add(actor=actor, decision_id=decision_id, parent=parents[0], **fields)
    return read(actor, decision_id, node.number)


def edit(actor: User, decision_id: int, number: int, /, **values: Any) -> OptionDetail:
    with changes.edit(decision_id, actor) as change:
        node = nodes.thought(change.decision, number)
        fields = EDIT.clean_over(
            {name: getattr(node, name) for name in OptionForm.base_fields}, values
        )
        nodes.edit(actor=actor, decision_id=decision_id, number=number, **fields)
    return read(actor, decision_id, number)


def critique(actor: User, decision_id: int, number: int, /, **values: Any) -> OptionDetail:
    require_contributor(actor, decision_id)
    fields = CRITIQUE.clean(values)
    node = nodes.critique(actor=actor, decision_id=decision_id, number=number, **fields)
    return read(actor, decision_id, node.number)


def park(actor: User, decision_id: int, number: int, /, **values: Any) -> OptionDetail:
    require_contributor(actor, decision_id)
    nodes.park(actor=actor, decision_id=decision_id, number=number, **PARK.clean(values))
    return read(actor, decision_id, number)


def restore(actor: User, decision_id: int, number: int) -> OptionDetail:
    nodes.restore(actor=actor, decision_id=decision_id, number=number)
    return read(actor, decision_id, number)


def add_reason(actor: User, decision_id: int, number: int, /, **values: Any) -> Reason:
    require_contributor(actor, decision_id)
    sent = NEW_REASON.parse(values)
    fields = sent | cleaned(TextForm(REASON, sent))
    made = reasons.add_reason(actor=actor, decision_id=decision_id, number=number, **fields)
    return next(each for each in read(actor, decision_id, number).reasons if each.id == made.pk)


def edit_reason(actor: User, decision_id: int, reason_id: int, /, **values: Any) -> OptionDetail:
    number = _option_with(actor, decision_id, reason_id)
    sent = REASON_EDIT.parse(values)
    fields = sent | cleaned(TextForm(REASON, sent))
    reasons.edit_reason(actor=actor, decision_id=decision_id, reason_id=reason_id, **fields)
    return read(actor, decision_id, number)


def remove_reason(actor: User, decision_id: int, reason_id: int) -> OptionDetail:
    number = _option_with(actor, decision_id, reason_id)
    reasons.remove_reason(actor=actor, decision_id=decision_id, reason_id=reason_id)
    return read(actor, decision_id, number)


def _option_with(actor: User, decision_id: int, reason_id: int) -> int:
    decision = require_contributor(actor, decision_id)
    return get_object_or_404(models.Reason, node__decision=decision, pk=reason_id).node.number


def _reason(reason: option_details.Reason) -> Reason:
    return Reason.from_object(reason, version=version_of(reason.text))
