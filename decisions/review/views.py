from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.models import Vote
from decisions.review import actions


class VoteForm(forms.Form):
    round = forms.IntegerField(min_value=1)
    option = forms.IntegerField(min_value=1, error_messages={"required": "Choose one."})
    comment = Line(label="Why?", required=False, max_length=1000)


def review(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    tally = next((each for each in page.room.tallies if each.is_open), None)
    votes = Vote.objects.filter(ballot__decision=page.decision, ballot__closed_at=None)
    mine = votes.filter(voter=request.user).select_related("option").first()
    context = {
        "open_tally": tally,
        "choices": [page.room.ranking.of[line.number] for line in tally.lines] if tally else [],
        "my_vote": mine,
        "latest_proposal": page.decision.proposals.defer("content").first(),
        "form": VoteForm(
            initial={"comment": mine.comment if mine else ""},
            # With one id for every round, an update would move the field and empty it.
            auto_id=f"vote_{len(page.room.tallies)}_%s",
        ),
    }
    return page.render("review", context)


@require_POST
def open_ballot(request: Request, decision_id: int) -> HttpResponse:
    actions.open_ballot(actor=request.user, decision_id=decision_id)
    return done(request, pages.url("review", decision_id))


@require_POST
def vote(request: Request, decision_id: int) -> HttpResponse:
    actions.vote(actor=request.user, decision_id=decision_id, **cleaned(VoteForm(request.POST)))
    return done(request, pages.url("review", decision_id))


@require_POST
def close_ballot(request: Request, decision_id: int) -> HttpResponse:
    actions.close_ballot(actor=request.user, decision_id=decision_id)
    return done(request, pages.url("review", decision_id))
