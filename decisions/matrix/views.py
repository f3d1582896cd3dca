from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.graph import panel
from decisions.matrix import actions
from decisions.matrix.forms import AssessmentForm, RankingForm


def matrix(request: Request, decision_id: int, number: int | None = None) -> HttpResponse:
    return panel.render(pages.Page(request, decision_id), "matrix", number, {})


@require_POST
def assess(request: Request, decision_id: int, number: int) -> HttpResponse:
    standing = pages.Page(request, decision_id).room.ranking.of.get(number)
    if standing is None:
        raise Http404
    changed = cleaned(AssessmentForm(standing, request.user.pk, request.POST))
    actions.assess(actor=request.user, decision_id=decision_id, number=number, **changed)
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def rank_by(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(RankingForm(request.POST))
    actions.rank_by(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("matrix", decision_id))
