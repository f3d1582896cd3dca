from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.graph.forms import SelectionForm
from decisions.search import actions, quote, requests
from decisions.search.forms import NoteForm, SearchForm
from llm import endpoints
from llm.actions import expect_a_call

CONTROLS = {
    "pause": actions.pause,
    "resume": actions.resume,
    "step": actions.step,
    "stop": actions.stop,
}


@require_POST
def start(request: Request, decision_id: int) -> HttpResponse:
    form = SearchForm(pages.Page(request, decision_id).decision, request.POST)
    actions.start(actor=request.user, decision_id=decision_id, **cleaned(form))
    return done(request, pages.url("tree", decision_id))


def estimate(request: Request, decision_id: int) -> HttpResponse:
    page, model = pages.Page(request, decision_id), endpoints.active()
    form, found = SearchForm(page.decision, request.GET), None
    if model and form.is_valid():
        expect_a_call()
        given = form.cleaned_data
        asks_again = bool(given["note"]) or not given["uses_cache"]
        found = quote.of(page.room.ranking, given["settings"], model, asks_again=asks_again)
    return render(request, "decisions/search/quote.html", {"quote": found, "model": model})


@require_POST
def ask(request: Request, decision_id: int, number: int, wish: requests.Request) -> HttpResponse:
    selection = cleaned(SelectionForm(request.POST))
    numbers = [number, *selection["others"]]
    if wish == requests.Request.COMBINE and len(numbers) > 2:
        wish = requests.Request.AGGREGATE
    actions.ask(
        actor=request.user,
        decision_id=decision_id,
        request=wish,
        numbers=numbers,
        strategy=selection["strategy"],
    )
    return done(request, pages.url("tree", decision_id, number))


@require_POST
def control(request: Request, decision_id: int, verb: str) -> HttpResponse:
    CONTROLS[verb](actor=request.user, decision_id=decision_id)
    return done(request, pages.url("tree", decision_id))


@require_POST
def steer(request: Request, decision_id: int) -> HttpResponse:
    actions.steer(actor=request.user, decision_id=decision_id, **cleaned(NoteForm(request.POST)))
    return done(request, pages.url("tree", decision_id))
