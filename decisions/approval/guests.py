"""The page that a personal link opens."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache

from accounts.limiting import counts_wrong_links
from accounts.refusals import cleaned
from accounts.rendering import done
from decisions import access
from decisions.approval import signing
from decisions.approval.docket import Docket
from decisions.approval.forms import ReplyForm
from decisions.approval.presenting import Sheet
from decisions.models import Proposal
from decisions.records import adr, exports, showing
from decisions.room import DecisionPresenter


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
        fields = cleaned(ReplyForm(proposal.decision.team_id, request.POST))
        signing.sign_by_link(token=token, **fields)
        return done(request, request.path)
    # A proposal that was sent back holds the totals that the team is now voting on.
    if DecisionPresenter(proposal.decision).is_veiled:
        return render(request, "decisions/approval/veiled_link.html")
    context = {
        "sheet": Sheet(Docket(proposal), signer, request.path),
        "adr_html": _adr(proposal) if proposal.is_final else "",
    }
    return render(request, "decisions/approval/by_link.html", context)


def _adr(proposal: Proposal) -> SafeString:
    written = exports.of_proposal(proposal)
    return showing.html(f"{adr.opening(written, adr.Layout.FULL)}\n\n{adr.rest(written)}")
