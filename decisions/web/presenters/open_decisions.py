"""A team's open decisions, each with who is awaited and until when."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import (
    Case,
    Count,
    Exists,
    F,
    OuterRef,
    Q,
    QuerySet,
    TextField,
    Value,
    When,
    Window,
)
from django.db.models.functions import RowNumber
from django.utils import timezone

from branchwise.accounts.models import CONTRIBUTORS, Membership
from decisions.approval import waits as proposal_waits
from decisions.approval.quick.state import open_objections
from decisions.approval.state import ApprovalState
from decisions.domain import search_terms
from decisions.models import Ballot, Decision, Meeting, Node, Phase, QuickProposal, Vote
from decisions.web.presenters import status

MOST_NAMED = 3
MOST_WORDS = 10


@dataclass(frozen=True)
class Wait:
    # "to vote", for example.
    purpose: str
    names: Sequence[str]
    # How many more are awaited than are named.
    others: int = 0
    until: datetime | None = None

    @property
    def is_overdue(self) -> bool:
        return bool(self.until and self.until < timezone.now())


@dataclass(frozen=True)
class OpenDecision:
    decision: Decision
    status: status.DecisionStatus
    wait: Wait | None


def of_team(team_id: int) -> QuerySet[Decision]:
    """The latest to change come first."""
    endings = [Decision.Ending.REJECTED, Decision.Ending.WITHDRAWN]
    is_over = Q(phase=Phase.RECORDED) | Q(ending__in=endings)
    found = Decision.objects.filter(team_id=team_id).exclude(is_over)
    return found.select_related("decider").order_by("-changed_at", "-id")


def matching(team_id: int, query: str) -> QuerySet[Decision]:
    """Those that have every word in their question, their title or an option's name."""
    words = (each.strip('?!.,:;"“”') for each in query.split())
    telling = [each for each in words if each and each.lower() not in search_terms.QUESTION_WORDS]
    found = of_team(team_id)
    for word in telling[:MOST_WORDS]:
        has_option = Exists(Node.objects.filter(decision=OuterRef("pk"), name__icontains=word))
        found = found.filter(Q(question__icontains=word) | Q(title__icontains=word) | has_option)
    return found if telling else found.none()


def with_waits(decisions: Sequence[Decision]) -> list[OpenDecision]:
    """It takes as many queries for a page of them as for one."""
    voting = _ballots(decisions)
    states = ApprovalState.for_each(list(proposal_waits.pending().filter(decision__in=decisions)))
    proposed = {each.proposal.decision_id: _proposal(each) for each in states if each.is_open}
    # Once the team meets or votes on it again, it waits on them and not on its author.
    reviewing = _meetings(decisions) | voting
    back = [e for e in states if not e.is_open and e.proposal.decision_id not in reviewing]
    returned = {each.proposal.decision_id: each.proposal for each in back}
    mending = {each.proposal.decision_id: _proposal(each) for each in back}
    ready = {each.proposal.decision_id for each in states if each.is_met}
    waits = mending | reviewing | proposed | _quick(states)
    deciders = _deciders(decisions)
    return [
        OpenDecision(
            each,
            status.describe(
                each,
                is_voting=each.pk in voting,
                is_ready=each.pk in ready,
                returned=returned.get(each.pk),
            ),
            waits.get(each.pk) or deciders.get(each.pk),
        )
        for each in decisions
    ]


def _deciders(decisions: Sequence[Decision]) -> dict[int, Wait]:
    """Nothing waits on one who has left, since any member may then decide."""
    led = Decision.objects.filter(
        pk__in=[each.pk for each in decisions],
        ending="",
        decider__memberships__team=F("team"),
        decider__memberships__role__in=CONTRIBUTORS,
    )
    names = led.values_list("pk", "decider__name")
    return {pk: Wait("to take it further", [name]) for pk, name in names}


def _meetings(decisions: Sequence[Decision]) -> dict[int, Wait]:
    held = Meeting.objects.filter(decision__in=decisions, ended_at=None)
    chairs = held.values_list("decision", _name_or("chair", "a member"))
    return {pk: Wait("to conclude the review", [name]) for pk, name in chairs}


def _name_or(person: str, otherwise: str) -> Case:
    """For a row of a decision. Nothing waits on someone who can no longer act."""
    acting = Membership.objects.filter(
        team=OuterRef("decision__team"), user=OuterRef(person), role__in=CONTRIBUTORS
    )
    named = When(Exists(acting), then=F(f"{person}__name"))
    return Case(named, default=Value(otherwise), output_field=TextField())


def _ballots(decisions: Sequence[Decision]) -> dict[int, Wait]:
    open_now = Ballot.objects.filter(decision__in=decisions, closed_at=None)
    ballots = list(
        open_now.select_related("meeting").annotate(
            chair=_name_or("meeting__chair", "a member"), closer=_name_or("opened_by", "an admin")
        )
    )
    uncast = Vote.objects.filter(
        ballot__in=ballots, answer__isnull=True, is_excused=False
    ).annotate(
        place=Window(RowNumber(), partition_by="ballot", order_by="id"),
        many=Window(Count("*"), partition_by="ballot"),
    )
    names, counts = defaultdict(list), {}
    first = uncast.filter(place__lte=MOST_NAMED).order_by("id")
    for ballot_id, name, many in first.values_list("ballot", "voter__name", "many"):
        names[ballot_id].append(name)
        counts[ballot_id] = many
    return {
        each.decision_id: _vote(each, names[each.pk], counts[each.pk])
        if each.pk in counts
        else _closing(each, each.chair, each.closer)
        for each in ballots
    }


def _closing(ballot: Ballot, chair: str, closer: str) -> Wait:
    if ballot.meeting and ballot.meeting.is_written:
        return Wait("to conclude the review", [chair], until=ballot.closes_at)
    return Wait("to close the vote", [closer], until=ballot.closes_at)


def _vote(ballot: Ballot, names: list[str], many: int) -> Wait:
    purpose = "to review it" if ballot.meeting and ballot.meeting.is_written else "to vote"
    if ballot.is_anonymous:
        # Who has yet to vote would tell who has.
        return Wait(purpose, [f"{many} of {ballot.electorate}"], until=ballot.closes_at)
    return Wait(purpose, names, many - len(names), ballot.closes_at)


def _quick(states: Sequence[ApprovalState]) -> dict[int, Wait]:
    """Where it is the clock or an objection that a quick proposal waits for, and not a gate."""
    standing = {e.proposal.decision_id: e for e in states if e.proposal.decision.is_quick}
    clocks = QuickProposal.objects.filter(decision__in=standing)
    waits = {
        decision_id: Wait("", ["any objections"], until=accepts_at)
        for decision_id, accepts_at in clocks.values_list("decision", "accepts_at")
        if standing[decision_id].is_open and standing[decision_id].is_met
    }
    for each in open_objections().filter(decision__in=standing).select_related("author"):
        proposer = _author(standing[each.decision_id])
        waits[each.decision_id] = Wait(f"to settle the objection of {each.author}", [proposer])
    return waits


def _author(state: ApprovalState) -> str:
    author = state.proposal.submitted_by
    return author.name if author and proposal_waits.has_author(state) else "a member"


def _proposal(state: ApprovalState) -> Wait:
    authors = [_author(state)]
    if not state.is_open:
        return Wait("to mend it and propose again", authors)
    if state.is_met:
        return Wait("to record it", authors)
    if state.open_questions:
        return Wait("to answer a question", authors, until=state.due_at)
    names = [each.name for each in state.awaited]
    return Wait(
        "to answer", names[:MOST_NAMED] or ["an approver"], len(names[MOST_NAMED:]), state.due_at
    )
