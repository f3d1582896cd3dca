"""A decision's criteria, must-haves and suggestions."""

from functools import partial

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import done
from decisions.options import criteria
from decisions.search import suggestions
from decisions.web import pages
from decisions.web.forms.brief import (
    CriterionForm,
    MustHaveForm,
    NewCriterionForm,
    RequirementsForm,
    TemplateForm,
)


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
