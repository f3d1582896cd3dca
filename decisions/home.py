"""A team's first screen: what waits on me, the open decisions, and the log."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts import access as teams
from accounts import navigation
from accounts.models import Membership
from accounts.rendering import Request
from decisions import access, pages
from decisions.approval import waiting
from decisions.models import Ballot, Comment, Decision, Node, Phase
from llm import endpoints

PAGE_SIZE = 30


@dataclass(frozen=True)
class Task:
    decision: Decision
    label: str
    url: str


def home(request: Request, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    if request.session.get(navigation.LAST_TEAM) != team_id:
        request.session[navigation.LAST_TEAM] = team_id
    query = request.GET.get("q", "").replace("\x00", "").strip()
    found = me.team.decisions.select_related("decider")
    for word in query.split()[:10]:
        has_option = Exists(Node.objects.filter(decision=OuterRef("pk"), name__icontains=word))
        found = found.filter(Q(question__icontains=word) | Q(title__icontains=word) | has_option)
    log = found.filter(phase=Phase.RECORDED).select_related("record")
    newest_first = log.order_by(F("record__number").desc(nulls_last=True), "-id")
    context = {
        "me": me,
        "query": query,
        "is_empty": not me.team.decisions.exists(),
        "tasks": list(_waiting_on(me)),
        "active": found.exclude(phase=Phase.RECORDED).order_by("-changed_at"),
        "log": Paginator(newest_first, PAGE_SIZE).get_page(request.GET.get("page")),
        "model": endpoints.active(),
    }
    return render(request, "decisions/home.html", context)


def current_tab(request: Request, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    tab = "gates" if decision.is_held else pages.PHASE_TABS[Phase(decision.phase)]
    return redirect(pages.url(tab, decision_id))


def _waiting_on(me: Membership) -> Iterator[Task]:
    if me.contributes:
        ballots = Ballot.objects.filter(decision__team=me.team, closed_at=None)
        for ballot in ballots.exclude(votes__voter=me.user).select_related("decision"):
            yield Task(ballot.decision, "Vote", pages.url("review", ballot.decision_id))
    for decision, label in waiting.on(me):
        yield Task(decision, label, pages.url("gates", decision.pk))
    unread = Comment.objects.filter(
        decision__team=me.team, mentions__user=me.user, mentions__is_read=False
    )
    for each in unread.select_related("decision", "author", "option"):
        url = pages.url("matrix", each.decision_id, each.option.number)
        yield Task(each.decision, f"{each.author} mentioned you", f"{url}#said-{each.pk}")
