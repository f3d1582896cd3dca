from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.evidence import actions
from decisions.evidence.forms import EvidenceForm


@require_POST
def add(request: Request, decision_id: int, number: int) -> HttpResponse:
    criteria = pages.Page(request, decision_id).room.graph.criteria
    fields = cleaned(EvidenceForm(criteria, request.POST))
    actions.add(actor=request.user, decision_id=decision_id, number=number, **fields)
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def remove(request: Request, decision_id: int, evidence_id: int) -> HttpResponse:
    actions.remove(actor=request.user, decision_id=decision_id, evidence_id=evidence_id)
    return done(request, pages.url("matrix", decision_id))
