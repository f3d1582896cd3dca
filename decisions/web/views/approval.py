"""Proposing, answering gates and signing, and the page that a personal link opens."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.middleware import counts_wrong_links
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, download, shown_once, site_url
from branchwise.formats.markdown import text
from decisions import access
from decisions.approval import adr, links, proposals, questions, sign_offs
from decisions.approval import gates as gate_actions
from decisions.approval.state import ApprovalState
from decisions.domain.adr import layouts
from decisions.models import Proposal
from decisions.web import pages
from decisions.web.forms.approval import (
    AnswersForm,
    DigestForm,
    ProposalForm,
    SignOffForm,
    SubmissionForm,
)
from decisions.web.presenters import adr as presenter_adr
from decisions.web.presenters.approval import ProposalPresenter
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.views.decide import decide
from heuristics.definition import Outcome

LINKING = {"send": links.send, "revoke": links.revoke}


# What is done from the Decide tab.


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
    form = SignOffForm(pages.DecisionPage(request, decision_id).decision.team_id, request.POST)
    sign_offs.sign(actor=request.user, decision_id=decision_id, **cleaned(form))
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


# The page that a personal link opens.


@login_not_required
@never_cache
@counts_wrong_links
def sign_by_link(request: HttpRequest, token: str) -> HttpResponse:
    try:
        signer = access.link(token)
    except Http404:
        return render(request, "decisions/approval/closed_link.html", status=404)
    proposal = signer.proposal
    if request.method == "POST":
        fields = cleaned(SignOffForm(proposal.decision.team_id, request.POST))
        sign_offs.sign_by_link(token=token, **fields)
        return done(request, request.path)
    # A proposal that was sent back holds the totals that the team is now voting on.
    if DecisionPresenter(proposal.decision).hides_scores:
        return render(request, "decisions/approval/veiled_link.html")
    context = {
        "sheet": ProposalPresenter(
            ApprovalState(proposal), signer, request.path, pictures_at=request.path
        ),
        "adr_html": _adr(proposal, request.path) if proposal.is_final else "",
    }
    return render(request, "decisions/approval/by_link.html", context)


def _adr(proposal: Proposal, link: str) -> SafeString:
    written = adr.for_proposal(proposal)
    return presenter_adr.html_with_pictures(
        f"{layouts.opening(written, layouts.AdrLayout.FULL)}\n\n{layouts.rest(written)}",
        beside=link,
    )


@require_POST
def answer_questions(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    asked = questions.asked(pages.DecisionPage(request, decision_id).decision, number)
    data = request.POST.copy()
    # A Confirm button carries the suggestion that was on the page, as “field=value”.
    name, _, suggested = data.get("confirm", "").partition("=")
    data[name] = suggested
    answers = cleaned(AnswersForm(asked, number, {}, data))
    questions.answer(actor=request.user, decision_id=decision_id, option=number, answers=answers)
    return done(request, pages.url("decide", decision_id))


@require_POST
def suggest_answers(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    questions.suggest(actor=request.user, decision_id=decision_id, option=number)
    return done(request, pages.url("decide", decision_id))
