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
from decisions.approval import actions as approval
from decisions.models import Ballot, Decision, Node, Phase, Proposal
from decisions.room import Room
from llm import endpoints

PAGE_SIZE = 30


@dataclass(frozen=True)
class Task:
    decision: Decision
    label: str
    tab: str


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
    return redirect(pages.url(pages.PHASE_TABS[Phase(decision.phase)], decision_id))


def _waiting_on(me: Membership) -> Iterator[Task]:
    if me.contributes:
        ballots = Ballot.objects.filter(decision__team=me.team, closed_at=None)
        for ballot in ballots.exclude(votes__voter=me.user).select_related("decision"):
            yield Task(ballot.decision, "Vote", "review")
    if me.signs:
        proposals = Proposal.objects.filter(decision__team=me.team, status=Proposal.Status.OPEN)
        for proposal in proposals.select_related("decision").defer("content"):
            yield Task(proposal.decision, "Answer the proposal", "gates")
        for proposal in _unanswered_vetoes(me):
            yield Task(proposal.decision, "See the veto", "gates")


def _unanswered_vetoes(me: Membership) -> list[Proposal]:
    """The gate's own, for as long as a stakeholder could waive them."""
    newer = Proposal.objects.filter(decision=OuterRef("decision"), number__gt=OuterRef("number"))
    vetoed = Proposal.objects.filter(
        ~Exists(newer), decision__team=me.team, status=Proposal.Status.VETOED, sign_offs=None
    )
    found = vetoed.select_related("decision")
    return [each for each in found if approval.is_unedited(each, Room(each.decision))]
