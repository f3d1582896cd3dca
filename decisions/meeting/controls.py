"""The views behind the meeting's buttons."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done, go_to, site_url
from decisions import access, pages
from decisions.meeting import chairing, outcomes
from decisions.meeting.forms import ActionForm, ConclusionForm, StartForm, StepForm


@require_POST
def start(request: Request, decision_id: int) -> HttpResponse:
    fields, site = cleaned(StartForm(request.POST)), site_url(request)
    chairing.start(actor=request.user, decision_id=decision_id, site_url=site, **fields)
    return go_to(request, pages.url("meeting", decision_id))


@require_POST
def step(request: Request, decision_id: int) -> HttpResponse:
    return press(request, decision_id, chairing.go_to, **cleaned(StepForm(request.POST)))


@require_POST
def conclude(request: Request, decision_id: int) -> HttpResponse:
    return press(request, decision_id, outcomes.conclude, **cleaned(ConclusionForm(request.POST)))


@require_POST
def add_action(request: Request, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    fields = cleaned(ActionForm(decision.team_id, request.POST))
    return press(request, decision_id, outcomes.add_action, **fields)


@require_POST
def press(
    request: Request, decision_id: int, act: Callable[..., None], **more: Any
) -> HttpResponse:
    act(actor=request.user, decision_id=decision_id, **more)
    return done(request, pages.url("meeting", decision_id))
