"""The Gates tab."""

from typing import Any

from django.http import Http404, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.notifying import outbox
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download, shown_once, site_url
from decisions import pages
from decisions.approval import actions, links, previewing, signing
from decisions.approval.docket import Docket
from decisions.approval.forms import DigestForm, ProposalForm, ReplyForm, SubmissionForm
from decisions.approval.presenting import Sheet
from decisions.gates import actions as gate_actions
from formats.markdown import text
from heuristics.definition import Outcome

LINKING = {"send": links.send, "revoke": links.revoke}


def gates(request: Request, decision_id: int, **shown: object) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("gates")
    decision = page.decision
    proposals = list(decision.proposals.select_related("submitted_by"))
    context: dict[str, Any] = {
        "may_decide": actions.may_decide(decision, page.me),
        "mails_links": outbox.mails_links(),
        **shown,
    }
    # One that has passed is no longer the news.
    if proposals and proposals[0].status != proposals[0].Status.PASSED:
        docket = Docket(proposals.pop(0))
        context["sheet"] = Sheet(
            docket, docket.signer(request.user), pages.url("sign", decision_id)
        )
        context["may_take_links"] = links.may_take(request.user, docket.proposal)
    if not decision.is_frozen:
        context |= previewing.ahead(page)
    return page.render("gates", context | {"earlier": Docket.of_each(proposals)})


def outline(request: Request, decision_id: int, number: int) -> HttpResponse:
    """The documents that a proposal's vetoes offer."""
    decision = pages.Page(request, decision_id).decision
    proposal = decision.proposals.filter(number=number).first()
    gates = proposal.snapshot.gates if proposal else ()
    outlines = [gate.outline for gate in gates if gate.verdict.outcome == Outcome.VETO]
    if not any(outlines):
        raise Http404
    content = "\n\n".join([f"# {text(str(decision))}", *filter(None, outlines)])
    return download(content.encode(), "text/markdown; charset=utf-8", "outline.md")


@require_POST
def submit(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(SubmissionForm(request.POST))
    actions.submit(
        actor=request.user, decision_id=decision_id, site_url=site_url(request), **fields
    )
    return _done(request, decision_id)


@require_POST
def propose(request: Request, decision_id: int) -> HttpResponse:
    fields, site = cleaned(ProposalForm(request.POST)), site_url(request)
    actions.propose(actor=request.user, decision_id=decision_id, site_url=site, **fields)
    return _done(request, decision_id)


@require_POST
def sign(request: Request, decision_id: int) -> HttpResponse:
    form = ReplyForm(pages.Page(request, decision_id).decision.team_id, request.POST)
    signing.sign(actor=request.user, decision_id=decision_id, **cleaned(form))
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
@never_cache
def take_link(request: Request, decision_id: int, signer_id: int) -> HttpResponse:
    taken = links.take(
        actor=request.user, decision_id=decision_id, signer_id=signer_id, site_url=site_url(request)
    )
    page = gates(request, decision_id, link=taken, link_for=signer_id)
    return shown_once(page, f"#signer-{signer_id}")


@require_POST
def link(request: Request, decision_id: int, signer_id: int, verb: str) -> HttpResponse:
    LINKING[verb](actor=request.user, decision_id=decision_id, signer_id=signer_id)
    return _done(request, decision_id)


@require_POST
def use_latest_gates(request: Request, decision_id: int) -> HttpResponse:
    gate_actions.use_latest(actor=request.user, decision_id=decision_id)
    return _done(request, decision_id)


def _done(request: Request, decision_id: int) -> HttpResponse:
    return done(request, pages.url("gates", decision_id))
