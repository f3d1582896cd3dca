from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.forms import Text
from accounts.models import Role
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.approval import actions
from decisions.matrix.ranking import Standing
from decisions.models import Proposal, SignOff
from heuristics.verdicts import Outcome, Verdict


class ProposalForm(forms.Form):
    option = forms.IntegerField(error_messages={"required": "Choose one."})
    rationale = Text(
        label="Why this one?",
        required=False,
        max_length=10_000,
        help_text=(
            "What you give up, and what the scores do not say: the team's expertise, today's "
            "architecture, the timeline, lock-in or future scale. It goes into the ADR."
        ),
    )


class DigestForm(forms.Form):
    digest = forms.CharField(max_length=64)


class SignOffForm(DigestForm):
    answer = forms.TypedChoiceField(choices=SignOff.Answer.choices, coerce=SignOff.Answer)
    comment = Text(
        required=False, rows=2, max_length=4000, help_text="Needed for every answer but approval."
    )


def gates(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    decision = page.decision
    proposals = list(
        decision.proposals.select_related("submitted_by").prefetch_related("sign_offs")
    )
    context: dict[str, Any] = {
        "proposals": proposals,
        "may_decide": actions.may_decide(decision, page.me),
        # With one id for every proposal, an update would move the field and empty it.
        "sign_off_form": SignOffForm(auto_id=f"answer_{len(proposals)}_%s"),
        "stakeholders": page.me.team.memberships.filter(role=Role.STAKEHOLDER).select_related(
            "user"
        ),
    }
    if proposals:
        latest = proposals[0]
        is_vetoed = latest.status == Proposal.Status.VETOED
        context["needs_signature"] = actions.needs_signature(latest)
        context["can_be_waived"] = is_vetoed and actions.is_unedited(latest, page.room)
    if not decision.is_frozen:
        context["form"] = ProposalForm()
        context["latest_gate"] = decision.gate.heuristic.latest()
        context["candidates"] = candidates = [
            (standing, actions.gate_for(page.room, standing.node.number).verdict)
            for standing in page.room.ranking.contenders
        ]
        context["suggested"] = _suggested(page.room.ranking.leader, candidates)
    return page.render("gates", context)


def _suggested(
    leader: Standing | None, candidates: list[tuple[Standing, Verdict]]
) -> Standing | None:
    """The leader, unless the gate would veto it: nobody should earn a veto by default."""
    passing = (standing for standing, verdict in candidates if verdict.outcome != Outcome.VETO)
    return leader if any(standing is leader for standing in passing) else None


@require_POST
def propose(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(ProposalForm(request.POST))
    actions.propose(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def sign(request: Request, decision_id: int) -> HttpResponse:
    actions.sign(actor=request.user, decision_id=decision_id, **cleaned(SignOffForm(request.POST)))
    return _done(request, decision_id)


@require_POST
def record_unsigned(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(DigestForm(request.POST))
    actions.record_unsigned(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def withdraw(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(DigestForm(request.POST))
    actions.withdraw(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def use_latest_gate(request: Request, decision_id: int) -> HttpResponse:
    actions.use_latest_gate(actor=request.user, decision_id=decision_id)
    return _done(request, decision_id)


def _done(request: Request, decision_id: int) -> HttpResponse:
    return done(request, pages.url("gates", decision_id))
