from functools import partial

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.suggestions import actions
from decisions.suggestions.forms import RequirementsForm


@require_POST
def suggest(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(RequirementsForm(request.POST, request.FILES))
    actions.request(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("brief", decision_id))


@require_POST
def retry(request: Request, decision_id: int) -> HttpResponse:
    actions.retry(actor=request.user, decision_id=decision_id)
    return done(request, pages.url("brief", decision_id))


@require_POST
def answer(request: Request, decision_id: int, suggestion_id: int, accepts: bool) -> HttpResponse:
    replaces = request.POST.get("replaces", "")
    act = partial(actions.accept, replaces=replaces) if accepts else actions.dismiss
    act(actor=request.user, decision_id=decision_id, suggestion_id=suggestion_id)
    return done(request, pages.url("brief", decision_id))
