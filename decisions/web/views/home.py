"""A team's first screen: what waits on me, the open decisions, and the log."""

from django.db.models import Exists, OuterRef, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from branchwise.accounts import access as teams
from branchwise.accounts import context_processors
from branchwise.accounts.access import SignedInRequest
from branchwise.llm import endpoints
from decisions import access
from decisions.log.search import Filters, RecordSearch
from decisions.models import Decision, Node, Phase
from decisions.web import pages
from decisions.web.presenters import inbox

RECORDS_SHOWN = 10


def home(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    if request.session.get(context_processors.LAST_TEAM) != team_id:
        request.session[context_processors.LAST_TEAM] = team_id
    query = request.GET.get("q", "").replace("\x00", "").strip()
    found = me.team.decisions.select_related("decider")
    for word in query.split()[:10]:
        has_option = Exists(Node.objects.filter(decision=OuterRef("pk"), name__icontains=word))
        found = found.filter(Q(question__icontains=word) | Q(title__icontains=word) | has_option)
    is_over = Q(phase=Phase.RECORDED) | Q(ending=Decision.Ending.REJECTED)
    tasks = inbox.for_member(me)
    context = {
        "me": me,
        "query": query,
        "is_empty": not (tasks or me.team.decisions.exists() or me.team.records.exists()),
        "is_new": not (query or me.team.records.exists()),
        "is_alone": me.is_admin and me.team.memberships.count() == 1,
        "tasks": tasks,
        "active": found.exclude(is_over).order_by("-changed_at"),
        "log": RecordSearch(team_id, Filters(query)).page(size=RECORDS_SHOWN),
        "model": endpoints.active(),
    }
    return render(request, "decisions/home.html", context)


def current_tab(request: SignedInRequest, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    return redirect(pages.url("document", decision_id))
