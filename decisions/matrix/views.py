from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from accounts import locks
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import access, pages
from decisions.analysis.findings import MOST_OPTIONS
from decisions.graph import panel
from decisions.matrix import actions
from decisions.matrix.forms import AssessmentForm, CellForm, RankingForm
from decisions.matrix.ranking import Standing
from decisions.state import DecisionState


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
    with _scoring(request, decision_id, number) as standing:
        changed = cleaned(AssessmentForm(standing, request.user.pk, request.POST))
        actions.assess(actor=request.user, decision_id=decision_id, number=number, **changed)
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def assess_cell(request: Request, decision_id: int, number: int, criterion_id: int) -> HttpResponse:
    with _scoring(request, decision_id, number) as standing:
        cell = next((each for each in standing.cells if each.criterion.id == criterion_id), None)
        if cell is None:
            raise Http404
        scores = {criterion_id: cleaned(CellForm(cell, request.user.pk, request.POST))["score"]}
        actions.assess(
            actor=request.user, decision_id=decision_id, number=number, scores=scores, checks={}
        )
    return done(request, pages.url("matrix", decision_id))


@contextmanager
def _scoring(request: Request, decision_id: int, number: int) -> Iterator[Standing]:
    """With the scores that a blind vote hides, since the forms keep parts of the person's own."""
    with locks.held(f"scores of user {request.user.pk} in decision {decision_id}"):
        decision, _ = access.decision(request.user, decision_id)
        if (standing := DecisionState(decision).ranking.of.get(number)) is None:
            raise Http404
        yield standing


@require_POST
def rank_by(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(RankingForm(request.POST))
    actions.rank_by(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("matrix", decision_id))
