"""The views behind a study's buttons and forms."""

from collections.abc import Callable
from typing import Any

from django.forms import Form
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts.refusals import cleaned
from accounts.rendering import Request, done, go_to
from decisions import facts
from decisions.graph import loading
from research import access, forms
from research.actions import accepting, steering, writing
from research.models import Study


@require_POST
def start(request: Request, team_id: int) -> HttpResponse:
    fields = cleaned(forms.StartForm(request.POST))
    return go_to(
        request, steering.start(actor=request.user, team_id=team_id, **fields).get_absolute_url()
    )


@require_POST
def send(
    request: Request,
    team_id: int,
    study_id: int,
    act: Callable[..., None],
    form: type[Form] = Form,
    **more: Any,
) -> HttpResponse:
    study = _study(request, team_id, study_id)
    act(actor=request.user, study_id=study_id, **cleaned(form(request.POST, request.FILES)), **more)
    return done(request, study.get_absolute_url())


@require_POST
def add_finding(request: Request, team_id: int, study_id: int) -> HttpResponse:
    study = _study(request, team_id, study_id)
    fields = cleaned(forms.FindingForm(study, request.POST))
    writing.add_finding(actor=request.user, study_id=study_id, **fields)
    return done(request, study.get_absolute_url())


@require_POST
def attach(request: Request, team_id: int, study_id: int, entry_id: int) -> HttpResponse:
    study = _study(request, team_id, study_id)
    if study.decision is None:
        raise Http404
    graph = loading.load(study.decision)
    fields = cleaned(forms.CellForm(graph.options, graph.criteria, request.POST))
    accepting.attach(actor=request.user, study_id=study_id, entry_id=entry_id, **fields)
    return done(request, study.get_absolute_url())


@require_POST
def retire_fact(request: Request, team_id: int, fact_id: int) -> HttpResponse:
    facts.retire(actor=request.user, team_id=team_id, fact_id=fact_id)
    return done(request, reverse("studies", args=[team_id]))


def _study(request: Request, team_id: int, study_id: int) -> Study:
    """Checked before any upload is read."""
    teams.contributor(request.user, team_id)
    return access.study(request.user, team_id, study_id)[0]
