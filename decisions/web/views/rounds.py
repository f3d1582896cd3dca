"""Opening, voting in and closing a round."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import FORM_KEY, done, go_to, site_url
from decisions.review import rounds, votes
from decisions.web import pages
from decisions.web.forms.review import (
    TermsForm,
    VoteForm,
)
from decisions.web.live import publisher
from decisions.web.middleware import single_change


@require_POST
def open_ballot(request: SignedInRequest, decision_id: int) -> HttpResponse:
    room = pages.DecisionPage(request, decision_id).room
    fields = cleaned(TermsForm(room, room.graph.options, request.POST))
    site = site_url(request)
    rounds.open_ballot(actor=request.user, decision_id=decision_id, site_url=site, **fields)
    if room.meeting and not room.meeting.is_written:
        return _done(request, decision_id)
    # An address that still asked for the form of a new round would pass over the reveal.
    return go_to(request, pages.url("decide", decision_id))


@require_POST
def repeat(request: SignedInRequest, decision_id: int, round: int) -> HttpResponse:
    site = site_url(request)
    rounds.repeat(actor=request.user, decision_id=decision_id, round=round, site_url=site)
    return _done(request, decision_id)


@require_POST
@single_change
def vote(request: SignedInRequest, decision_id: int, round: int) -> HttpResponse:
    with votes.voting(request.user, decision_id, round) as (change, own):
        votes.vote_in(change, own, **cleaned(VoteForm(own.ballot, request.POST)))
    form_key = request.headers.get(FORM_KEY, "")
    publisher.tell_own_pages(decision_id, request.user.pk, change.decision.revision, form_key)
    return _done(request, decision_id)


@require_POST
def close_ballot(request: SignedInRequest, decision_id: int, round: int) -> HttpResponse:
    rounds.close_ballot(actor=request.user, decision_id=decision_id, round=round)
    return _done(request, decision_id)


def _done(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return done(request, pages.url("decide", decision_id))
