from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done, site_url
from decisions import access, pages
from decisions.meeting import readiness
from decisions.meeting.forms import StartForm
from decisions.models import ActionItem
from decisions.review import closing, opening, voting
from decisions.review.booth import Booth
from decisions.review.forms import TermsForm, VoteForm


def review(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    items = ActionItem.objects.filter(meeting__decision=page.decision).select_related("owner")
    context = {
        "booth": Booth(page),
        "latest_proposal": page.decision.proposals.defer("content").first(),
        "gaps": lambda: list(readiness.gaps(page.room)),
        "start_form": StartForm(),
        "action_items": items.exclude(meeting__ended_at=None),
    }
    return page.render("review", context)


@require_POST
def open_ballot(request: Request, decision_id: int) -> HttpResponse:
    room = pages.Page(request, decision_id).room
    fields = cleaned(TermsForm(room.graph.options, room.meeting, request.POST))
    site = site_url(request)
    opening.open_ballot(actor=request.user, decision_id=decision_id, site_url=site, **fields)
    return _done(request, decision_id)


@require_POST
def repeat(request: Request, decision_id: int, round: int) -> HttpResponse:
    site = site_url(request)
    opening.repeat(actor=request.user, decision_id=decision_id, round=round, site_url=site)
    return _done(request, decision_id)


@require_POST
def vote(request: Request, decision_id: int, round: int) -> HttpResponse:
    ballot = access.ballot(request.user, decision_id, round)
    fields = cleaned(VoteForm(ballot, request.POST))
    voting.vote(actor=request.user, decision_id=decision_id, round=round, **fields)
    return _done(request, decision_id)


@require_POST
def close_ballot(request: Request, decision_id: int, round: int) -> HttpResponse:
    closing.close_ballot(actor=request.user, decision_id=decision_id, round=round)
    return _done(request, decision_id)


def _done(request: Request, decision_id: int) -> HttpResponse:
    return done(request, pages.url("review", decision_id))
