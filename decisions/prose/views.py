from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import access, pages
from decisions.models import Wording
from decisions.prose import actions
from decisions.prose.forms import PassageForm
from decisions.prose.parts import Part
from decisions.records import showing
from formats import prose


@require_POST
def write(request: Request, decision_id: int, number: int, part: Part) -> HttpResponse:
    access.decision(request.user, decision_id)
    fields = cleaned(PassageForm(Wording(part=part), request.POST))
    actions.write(actor=request.user, decision_id=decision_id, option=number, part=part, **fields)
    return done(request, pages.url("record", decision_id))


@require_POST
def preview(request: Request, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    written = request.POST.get("text", "")[: Part.REFERENCES.longest]
    return HttpResponse(showing.html(prose.contained(written)))


@require_POST
def answer_draft(
    request: Request, decision_id: int, number: int, part: Part, takes: bool
) -> HttpResponse:
    actions.answer_draft(
        actor=request.user, decision_id=decision_id, option=number, part=part, takes=takes
    )
    return done(request, pages.url("record", decision_id))


@require_POST
def ask_for_drafts(request: Request, decision_id: int, number: int) -> HttpResponse:
    actions.ask_for_drafts(actor=request.user, decision_id=decision_id, option=number)
    return done(request, pages.url("record", decision_id))
