from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.search import actions
from decisions.search.forms import SearchForm

STEERING = {"pause": actions.pause, "resume": actions.resume, "stop": actions.stop}


@require_POST
def start(request: Request, decision_id: int) -> HttpResponse:
    actions.start(actor=request.user, decision_id=decision_id, **cleaned(SearchForm(request.POST)))
    return done(request, pages.url("tree", decision_id))


@require_POST
def expand(request: Request, decision_id: int, number: int) -> HttpResponse:
    actions.expand(actor=request.user, decision_id=decision_id, number=number)
    return done(request, pages.url("tree", decision_id, number))


@require_POST
def steer(request: Request, decision_id: int, verb: str) -> HttpResponse:
    STEERING[verb](actor=request.user, decision_id=decision_id)
    return done(request, pages.url("tree", decision_id))
