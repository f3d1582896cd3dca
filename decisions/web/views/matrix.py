"""The Matrix tab, and how sure its ranking is."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common import locks
from branchwise.common.errors import cleaned
from branchwise.common.fields import LineField
from branchwise.common.responses import done
from decisions import access
from decisions.domain.graph import CheckResult
from decisions.domain.ranking import RULINGS, RankedOption
from decisions.domain.sensitivity import MOST_OPTIONS, Sensitivity
from decisions.options import scores as option_scores
from decisions.options import weights
from decisions.state import DecisionState
from decisions.web import pages
from decisions.web.forms.matrix import (
    AssessmentForm,
    CellForm,
    NewWeightsForm,
    RankingForm,
    WeightsForm,
)
from decisions.web.presenters import panel


def matrix(request: SignedInRequest, decision_id: int, number: int | None = None) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    if page.room.hides_scores:
        return page.scores_hidden_page("matrix")
    waiting = page.decision.reweightings.filter(is_answered=False)
    names = waiting.values_list("author__name", flat=True) if page.can_edit else ()
    context = {
        "reweighters": names,
        "all_others": page.room.ranking.others if "all" in request.GET else None,
        "rivals": page.room.ranking.contenders[:MOST_OPTIONS] if "weights" in request.GET else None,
    }
    return panel.render(page, "matrix", number, context)


@require_POST
def assess(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    with _scoring(request, decision_id, number) as ranked_option:
        changed = cleaned(AssessmentForm(ranked_option, request.user.pk, request.POST))
        option_scores.assess(actor=request.user, decision_id=decision_id, number=number, **changed)
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def assess_cell(
    request: SignedInRequest, decision_id: int, number: int, criterion_id: int
) -> HttpResponse:
    with _scoring(request, decision_id, number) as ranked_option:
        cell = next(
            (each for each in ranked_option.cells if each.criterion.id == criterion_id), None
        )
        if cell is None:
            raise Http404
        scores = {criterion_id: cleaned(CellForm(cell, request.user.pk, request.POST))["score"]}
        option_scores.assess(
            actor=request.user, decision_id=decision_id, number=number, scores=scores, checks={}
        )
    return done(request, pages.url("matrix", decision_id))


@contextmanager
def _scoring(request: SignedInRequest, decision_id: int, number: int) -> Iterator[RankedOption]:
    """With the scores that a blind vote hides, since the forms keep parts of the person's own."""
    with locks.held(f"scores of user {request.user.pk} in decision {decision_id}"):
        decision, _ = access.decision(request.user, decision_id)
        if (ranked_option := DecisionState(decision).ranking.of.get(number)) is None:
            raise Http404
        yield ranked_option


@require_POST
def rank_by(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(RankingForm(request.POST))
    option_scores.rank_by(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("matrix", decision_id))


class RulingForm(forms.Form):
    result = forms.TypedChoiceField(label="Ruling", choices=RULINGS.items(), coerce=CheckResult)
    reason = LineField(max_length=1000)


@require_POST
def rule(
    request: SignedInRequest, decision_id: int, number: int, must_have_id: int
) -> HttpResponse:
    access.decision(request.user, decision_id)
    option_scores.rule(
        actor=request.user,
        decision_id=decision_id,
        number=number,
        must_have_id=must_have_id,
        **cleaned(RulingForm(request.POST)),
    )
    return done(request, pages.url("matrix", decision_id, number))


def analysis(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    if page.room.hides_scores:
        return page.scores_hidden_page("matrix")
    context = {
        "findings": Sensitivity(page.room.ranking),
        "rivals": page.room.ranking.contenders[:MOST_OPTIONS],
        "waiting": list(weights.waiting(page.decision, page.room.graph)),
    }
    return page.render("matrix", context, "decisions/matrix/sensitivity.html")


@require_POST
def propose_weights(request: SignedInRequest, decision_id: int) -> HttpResponse:
    criteria = pages.DecisionPage(request, decision_id).room.graph.criteria
    if "use" in request.POST:
        data = cleaned(NewWeightsForm(criteria, request.POST))
        weights.use(actor=request.user, decision_id=decision_id, **data)
    else:
        data = cleaned(WeightsForm(criteria, request.POST))
        weights.propose(actor=request.user, decision_id=decision_id, **data)
    return done(request, pages.url("analysis", decision_id))


@require_POST
def answer_weights(
    request: SignedInRequest, decision_id: int, reweighting_id: int, adopts: bool
) -> HttpResponse:
    act = weights.adopt if adopts else weights.dismiss
    act(actor=request.user, decision_id=decision_id, reweighting_id=reweighting_id)
    return done(request, pages.url("analysis", decision_id))
