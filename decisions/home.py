"""A team's first screen: what waits on me, the open decisions, and the log."""

from django.db.models import Exists, OuterRef, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts import access as teams
from accounts import navigation
from accounts.rendering import Request
from decisions import access, inbox, pages
from decisions.log.searching import Filters, Search
from decisions.models import Decision, Node, Phase
from llm import endpoints

RECORDS_SHOWN = 10


def home(request: Request, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    if request.session.get(navigation.LAST_TEAM) != team_id:
        request.session[navigation.LAST_TEAM] = team_id
    query = request.GET.get("q", "").replace("\x00", "").strip()
    found = me.team.decisions.select_related("decider")
    for word in query.split()[:10]:
        has_option = Exists(Node.objects.filter(decision=OuterRef("pk"), name__icontains=word))
        found = found.filter(Q(question__icontains=word) | Q(title__icontains=word) | has_option)
    is_over = Q(phase=Phase.RECORDED) | Q(ending=Decision.Ending.REJECTED)
    tasks = inbox.of(me)
    context = {
        "me": me,
        "query": query,
        "is_empty": not (tasks or me.team.decisions.exists() or me.team.records.exists()),
        "is_new": not (query or me.team.records.exists()),
        "is_alone": me.is_admin and me.team.memberships.count() == 1,
        "tasks": tasks,
        "active": found.exclude(is_over).order_by("-changed_at"),
        "log": Search(team_id, Filters(query)).page(size=RECORDS_SHOWN),
        "model": endpoints.active(),
    }
    return render(request, "decisions/home.html", context)


def current_tab(request: Request, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    tab = "gates" if decision.is_held else pages.PHASE_TABS[Phase(decision.phase)]
    return redirect(pages.url(tab, decision_id))
