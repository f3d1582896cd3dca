from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.analysis.findings import MOST_OPTIONS
from decisions.graph import panel
from decisions.matrix import actions
from decisions.matrix.forms import AssessmentForm, CellForm, RankingForm


def matrix(request: Request, decision_id: int, number: int | None = None) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("matrix")
    waiting = page.decision.reweightings.filter(is_answered=False)
    names = waiting.values_list("author__name", flat=True) if page.can_edit else ()
    context = {
        "reweighters": names,
        "all_others": page.room.ranking.others if "all" in request.GET else None,
        "rivals": page.room.ranking.contenders[:MOST_OPTIONS] if "weights" in request.GET else None,
    }
    return panel.render(page, "matrix", number, context)


@require_POST
def assess(request: Request, decision_id: int, number: int) -> HttpResponse:
    standing = pages.Page(request, decision_id).room.ranking.of.get(number)
    if standing is None:
        raise Http404
    changed = cleaned(AssessmentForm(standing, request.user.pk, request.POST))
    actions.assess(actor=request.user, decision_id=decision_id, number=number, **changed)
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def assess_cell(request: Request, decision_id: int, number: int, criterion_id: int) -> HttpResponse:
    standing = pages.Page(request, decision_id).room.ranking.of.get(number)
    cells = (
        [each for each in standing.cells if each.criterion.id == criterion_id] if standing else []
    )
    if not cells:
        raise Http404
    scores = {criterion_id: cleaned(CellForm(cells[0], request.user.pk, request.POST))["score"]}
    actions.assess(
        actor=request.user, decision_id=decision_id, number=number, scores=scores, checks={}
    )
    return done(request, pages.url("matrix", decision_id))


@require_POST
def rank_by(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(RankingForm(request.POST))
    actions.rank_by(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("matrix", decision_id))
