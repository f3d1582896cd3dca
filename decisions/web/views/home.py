"""A team's first screen, and the ways to start a decision from it."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts import context_processors
from branchwise.accounts.access import SignedInRequest
from branchwise.common import paging
from branchwise.common.errors import cleaned
from branchwise.common.responses import go_to
from branchwise.llm import endpoints
from branchwise.llm.actions import expect_a_call
from decisions import access, example
from decisions.approval.proposals import HeldUp
from decisions.domain.search_settings import PRESETS
from decisions.knowledge import questions
from decisions.options import briefs
from decisions.search import actions as searching
from decisions.search import everyday
from decisions.web import pages
from decisions.web.forms.brief import NewDecisionForm
from decisions.web.presenters import inbox, open_decisions

TASKS_SHOWN = 10
DECISIONS_SHOWN = 20


def home(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    if request.session.get(context_processors.LAST_TEAM) != team_id:
        request.session[context_processors.LAST_TEAM] = team_id
    tasks = paging.page(request, inbox.for_member(me), "waiting", TASKS_SHOWN)
    page = paging.page(request, open_decisions.of_team(team_id), size=DECISIONS_SHOWN)
    is_new = not me.team.records.exclude(number=None).exists()
    context = {
        "me": me,
        "is_empty": is_new
        and not (tasks.rows or page.rows or me.team.decisions.filter(is_example=False).exists()),
        "is_new": is_new,
        "is_alone": me.is_admin and me.team.memberships.count() == 1,
        "tasks": tasks,
        "page": page,
        "decisions": open_decisions.with_waits(list(page.rows)),
        "model": endpoints.active(),
    }
    return render(request, "decisions/home.html", context)


def new_decision(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    model = endpoints.active()
    if request.method != "POST":
        if model:
            expect_a_call()
        context = {"me": me, "form": NewDecisionForm(), "model": model}
        return render(request, "decisions/new.html", context)
    fields = cleaned(NewDecisionForm(request.POST))
    decision = briefs.create(actor=request.user, team_id=team_id, **fields)
    if not (model and request.POST.get("explore")):
        return go_to(request, pages.url("document", decision.pk))
    if request.POST["explore"] == "after questions":
        questions.request(actor=request.user, decision_id=decision.pk)
        return go_to(request, pages.url("before_exploring", decision.pk))
    try:
        # The Tree tab then asks about the topic.
        with suppress(everyday.TopicInDoubt):
            everyday.require_topic(decision)
            searching.start(actor=request.user, decision_id=decision.pk, settings=PRESETS["quick"])
    except HeldUp:
        return go_to(request, pages.url("decide", decision.pk))
    return go_to(request, pages.url("tree", decision.pk))


@require_POST
def open_example(request: SignedInRequest, team_id: int) -> HttpResponse:
    decision = example.open_copy(actor=request.user, team_id=team_id)
    return go_to(request, pages.url("tree", decision.pk))


@require_POST
def open_signed_example(request: SignedInRequest, team_id: int) -> HttpResponse:
    decision = example.signed_copy(actor=request.user, team_id=team_id)
    return go_to(request, pages.url("decide", decision.pk))


@require_POST
def put_example_away(request: SignedInRequest, team_id: int) -> HttpResponse:
    example.put_away(actor=request.user, team_id=team_id)
    return go_to(request, pages.url("home", team_id))


def current_tab(request: SignedInRequest, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    return redirect(pages.url("document", decision_id))
