"""Proposing, answering gates and signing, from the Decide tab."""

from django.http import Http404, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, download, shown_once, site_url
from branchwise.formats.markdown import text
from decisions.approval import conditions, links, proposals, questions, sign_offs
from decisions.approval import gates as gate_actions
from decisions.web import pages
from decisions.web.forms.approval import (
    DigestForm,
    GateAnswersForm,
    ProposalForm,
    SignOffForm,
    SubmissionForm,
)
from decisions.web.views.decide import decide
from heuristics.definition import Outcome

LINKING = {"send": links.send, "revoke": links.revoke}


def outline(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    """The documents that a proposal's vetoes offer."""
    decision = pages.DecisionPage(request, decision_id).decision
    proposal = decision.proposals.filter(number=number).first()
    gates = proposal.snapshot.gates if proposal else ()
    outlines = [gate.outline for gate in gates if gate.verdict.outcome == Outcome.VETO]
    if not any(outlines):
        raise Http404
    content = "\n\n".join([f"# {text(str(decision))}", *filter(None, outlines)])
    return download(content.encode(), "text/markdown; charset=utf-8", "outline.md")


@require_POST
def submit(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(SubmissionForm(request.POST))
    proposals.submit(
        actor=request.user, decision_id=decision_id, site_url=site_url(request), **fields
    )
    return _done(request, decision_id)


@require_POST
def propose(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields, site = cleaned(ProposalForm(request.POST)), site_url(request)
    proposals.propose(actor=request.user, decision_id=decision_id, site_url=site, **fields)
    return _done(request, decision_id)


@require_POST
def sign(request: SignedInRequest, decision_id: int) -> HttpResponse:
    team_id = pages.DecisionPage(request, decision_id).decision.team_id
    form = SignOffForm(team_id, request.POST, request.user.time_zone)
    sign_offs.sign(actor=request.user, decision_id=decision_id, **cleaned(form))
    return _done(request, decision_id)


@require_POST
def mark_condition(
    request: SignedInRequest, decision_id: int, condition_id: int, is_done: bool
) -> HttpResponse:
    conditions.mark(
        actor=request.user, decision_id=decision_id, condition_id=condition_id, is_done=is_done
    )
    return _done(request, decision_id)


@require_POST
def record_unsigned(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(DigestForm(request.POST))
    proposals.record_unsigned(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def withdraw(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(DigestForm(request.POST))
    proposals.withdraw(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
@never_cache
def take_link(request: SignedInRequest, decision_id: int, signer_id: int) -> HttpResponse:
    taken = links.take(
        actor=request.user, decision_id=decision_id, signer_id=signer_id, site_url=site_url(request)
    )
    page = decide(request, decision_id, link=taken, link_for=signer_id)
    return shown_once(page, f"#signer-{signer_id}")


@require_POST
def link(request: SignedInRequest, decision_id: int, signer_id: int, verb: str) -> HttpResponse:
    LINKING[verb](actor=request.user, decision_id=decision_id, signer_id=signer_id)
    return _done(request, decision_id)


@require_POST
def use_latest_gates(request: SignedInRequest, decision_id: int) -> HttpResponse:
    gate_actions.use_latest(actor=request.user, decision_id=decision_id)
    return _done(request, decision_id)


def _done(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return done(request, pages.url("decide", decision_id))


@require_POST
def answer_questions(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    asked = questions.asked(pages.DecisionPage(request, decision_id).decision, number)
    data = request.POST.copy()
    # A Confirm button carries the suggestion that was on the page, as “field=value”.
    name, _, suggested = data.get("confirm", "").partition("=")
    data[name] = suggested
    answers = cleaned(GateAnswersForm(asked, number, {}, data))
    questions.answer(actor=request.user, decision_id=decision_id, option=number, answers=answers)
    return done(request, pages.url("decide", decision_id))


@require_POST
def suggest_answers(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    questions.suggest(actor=request.user, decision_id=decision_id, option=number)
    return done(request, pages.url("decide", decision_id))
