from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done, go_to, site_url
from decisions import access, pages
from decisions.triggers import actions, revisiting
from decisions.triggers.forms import ReadingForm, StandByForm, TriggerForm


@require_POST
def plan(request: Request, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    terms, site = cleaned(TriggerForm(request.POST))["terms"], site_url(request)
    actions.plan(actor=request.user, decision_id=decision_id, terms=terms, site_url=site)
    return done(request, pages.url("record", decision_id))


@require_POST
def drop(request: Request, decision_id: int, trigger_id: int) -> HttpResponse:
    actions.drop(actor=request.user, decision_id=decision_id, trigger_id=trigger_id)
    return done(request, pages.url("record", decision_id))


@require_POST
def add(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    terms = cleaned(TriggerForm(request.POST))["terms"]
    actions.add(actor=request.user, record_id=record_id, terms=terms, site_url=site_url(request))
    return done(request, record.get_absolute_url())


@require_POST
def retire(request: Request, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    actions.retire(actor=request.user, record_id=record_id, trigger_id=trigger_id)
    return done(request, record.get_absolute_url())


@require_POST
def add_reading(request: Request, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(ReadingForm(request.POST))
    actions.add_reading(actor=request.user, record_id=record_id, trigger_id=trigger_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def stand_by(request: Request, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(StandByForm(request.POST))
    actions.stand_by(actor=request.user, record_id=record_id, trigger_id=trigger_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def revisit(request: Request, record_id: int) -> HttpResponse:
    decision = revisiting.open_successor(actor=request.user, record_id=record_id)
    return go_to(request, pages.url("brief", decision.pk))
