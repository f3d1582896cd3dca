"""Starting a decision, and its criteria, must-haves and suggestions."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, go_to
from branchwise.llm import endpoints
from branchwise.llm.actions import expect_a_call
from decisions.approval.proposals import HeldUp
from decisions.domain.search_settings import PRESETS
from decisions.options import briefs, criteria, example
from decisions.search import actions as searching
from decisions.search import suggestions
from decisions.web import pages
from decisions.web.forms.brief import (
    CriterionForm,
    MustHaveForm,
    NewCriterionForm,
    NewDecisionForm,
    RequirementsForm,
    TemplateForm,
)


def new(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    model = endpoints.active()
    if request.method != "POST":
        if model:
            expect_a_call()
        context = {"me": me, "form": NewDecisionForm(), "model": model}
        return render(request, "decisions/new.html", context)
    fields = cleaned(NewDecisionForm(request.POST))
    decision = briefs.create(actor=request.user, team_id=team_id, **fields)
    if "frame" in request.POST:
        return go_to(request, pages.url("document", decision.pk))
    if model:
        try:
            searching.start(actor=request.user, decision_id=decision.pk, settings=PRESETS["quick"])
        except HeldUp:
            return go_to(request, pages.url("decide", decision.pk))
    return go_to(request, pages.url("tree", decision.pk))


@require_POST
def open_example(request: SignedInRequest, team_id: int) -> HttpResponse:
    decision = example.create(actor=request.user, team_id=team_id)
    return go_to(request, pages.url("tree", decision.pk))


@require_POST
def add_criterion(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(NewCriterionForm(request.POST))
    criteria.add_criterion(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def edit_criterion(request: SignedInRequest, decision_id: int, criterion_id: int) -> HttpResponse:
    fields = cleaned(CriterionForm(request.POST))
    criteria.edit_criterion(
        actor=request.user, decision_id=decision_id, criterion_id=criterion_id, **fields
    )
    return _done(request, decision_id)


@require_POST
def retire_criterion(
    request: SignedInRequest, decision_id: int, criterion_id: int, is_retired: bool
) -> HttpResponse:
    criteria.retire_criterion(
        actor=request.user,
        decision_id=decision_id,
        criterion_id=criterion_id,
        is_retired=is_retired,
    )
    return _done(request, decision_id)


@require_POST
def use_template(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(TemplateForm(request.POST))
    criteria.use_template(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def add_must_have(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(MustHaveForm(request.POST))
    criteria.add_must_have(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def retire_must_have(
    request: SignedInRequest, decision_id: int, must_have_id: int, is_retired: bool
) -> HttpResponse:
    criteria.retire_must_have(
        actor=request.user,
        decision_id=decision_id,
        must_have_id=must_have_id,
        is_retired=is_retired,
    )
    return _done(request, decision_id)


def _done(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return done(request, pages.url("brief", decision_id))


@require_POST
def suggest(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(RequirementsForm(request.POST, request.FILES))
    suggestions.request(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("brief", decision_id))


@require_POST
def retry_suggestions(request: SignedInRequest, decision_id: int) -> HttpResponse:
    suggestions.retry(actor=request.user, decision_id=decision_id)
    return done(request, pages.url("brief", decision_id))


@require_POST
def answer_suggestion(
    request: SignedInRequest, decision_id: int, suggestion_id: int, accepts: bool
) -> HttpResponse:
    replaces = request.POST.get("replaces", "")
    act = partial(suggestions.accept, replaces=replaces) if accepts else suggestions.dismiss
    act(actor=request.user, decision_id=decision_id, suggestion_id=suggestion_id)
    return done(request, pages.url("brief", decision_id))
