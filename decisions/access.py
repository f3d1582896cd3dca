"""The only ways to load a decision for a person. What is missing and forbidden look the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import CONTRIBUTORS, Membership, Role, User, token_digest
from branchwise.common.errors import Refused
from branchwise.common.queries import compiled
from decisions.models import (
    Ballot,
    Comment,
    Decision,
    Meeting,
    QuickProposal,
    Record,
    Reviewer,
    Signer,
)

OWN_BALLOT = """
    SELECT ballot.*, meeting.chair_id, meeting.deadline, meeting.site_url AS meeting_url,
        (
            SELECT role FROM accounts_membership WHERE team_id = %(team)s AND user_id = %(user)s
                AND (SELECT is_active FROM accounts_user WHERE id = %(user)s)
        ) AS role,
        own.id AS vote_id, own.answer::text AS own_answer, own.comment AS own_comment,
        EXISTS (
            SELECT FROM decisions_reviewer WHERE meeting_id = meeting.id AND user_id = %(user)s
        ) AS is_asked,
        CASE WHEN meeting.deadline IS NOT NULL THEN (
            SELECT count(answer) FROM decisions_vote WHERE ballot_id = ballot.id
        ) END AS answers
    FROM decisions_ballot ballot
    LEFT JOIN decisions_vote own ON own.ballot_id = ballot.id AND own.voter_id = %(user)s
    LEFT JOIN decisions_meeting meeting ON meeting.id = ballot.meeting_id
    WHERE ballot.decision_id = %(decision)s AND ballot.number = %(round)s
"""


@dataclass(frozen=True)
class OwnBallot:
    """A round, and one person's vote in it."""

    ballot: Ballot
    # None for someone who is not a voter.
    vote_id: int | None
    # As JSON, and None until they vote.
    answer: str | None
    comment: str
    # If it belongs to a written review: enough of that to mail its leaders, and how many answered.
    review: Meeting | None
    answers: int | None


def decision(user: User, decision_id: int) -> tuple[Decision, Membership]:
    for found in _decisions(decision_id):
        return found, teams.membership(user, found.team_id)
    raise Http404


@compiled
def _decisions(decision_id: int) -> QuerySet[Decision]:
    return Decision.objects.filter(pk=decision_id).select_related("decider").order_by()


def record(user: User, record_id: int) -> tuple[Record, Membership]:
    found = get_object_or_404(Record, pk=record_id)
    return found, teams.membership(user, found.team_id)


def own_ballot(user: User, decision: Decision, round: int) -> OwnBallot:
    """For someone who takes part. It is one query, since a whole room votes at once."""
    given = {"user": user.pk, "team": decision.team_id, "decision": decision.pk, "round": round}
    row: Any
    for row in Ballot.objects.raw(OWN_BALLOT, given):
        me = Membership(user_id=user.pk, role=row.role)
        if (me.signs and row.is_asked) or takes_part(decision.pk, me):
            led = {"chair_id": row.chair_id, "deadline": row.deadline, "site_url": row.meeting_url}
            review = Meeting(decision=decision, **led) if row.deadline else None
            return OwnBallot(row, row.vote_id, row.own_answer, row.own_comment, review, row.answers)
    raise Http404


def contributors(team_id: int) -> QuerySet[User]:
    """The team's members and admins: those who can vote, decide and own something."""
    people = User.objects.filter(memberships__team=team_id, memberships__role__in=CONTRIBUTORS)
    return people.order_by("name")


def contributes(user: User, team_id: int) -> bool:
    """Someone who was given a part in a decision may have left since, or been demoted."""
    return contributors(team_id).contains(user)


def askable(team_id: int) -> QuerySet[User]:
    """Those who can be asked for their view: everyone but viewers."""
    roles = [*CONTRIBUTORS, Role.STAKEHOLDER]
    people = User.objects.filter(memberships__team=team_id, memberships__role__in=roles)
    return people.filter(is_active=True).order_by("name")


def takes_part(decision_id: int, me: Membership) -> bool:
    """Who may comment and vote: a member, or a stakeholder who was asked or has objected."""
    if not me.signs:
        return me.contributes
    objections = Comment.objects.filter(decision__quick__decision=decision_id, author=me.user_id)
    reasons = (
        Reviewer.objects.filter(meeting__decision=decision_id, user=me.user_id),
        QuickProposal.objects.filter(decision=decision_id, asked=me.user_id),
        objections.exclude(concern=""),
    )
    return any(each.exists() for each in reasons)


def participant(decision_id: int) -> Callable[[User, int], Membership]:
    """`takes_part`, as the permission of a change."""

    def permission(user: User, team_id: int) -> Membership:
        me = teams.membership(user, team_id)
        if not takes_part(decision_id, me):
            raise Http404
        return me

    return permission


def link(token: str) -> Signer:
    """A teammate's link ends when they leave the team."""
    live = Signer.objects.filter(link_expires_at__gt=timezone.now())
    own = live.filter(link_digests__contains=[token_digest(token)])
    found = get_object_or_404(own.select_related("proposal__decision"))
    if found.user:
        teams.membership(found.user, found.proposal.decision.team_id)
    return found


def may_decide(decision: Decision, me: Membership) -> bool:
    """The decider chooses. With none, or one who has left, any member may."""
    members = Membership.objects.filter(team_id=decision.team_id, role__in=CONTRIBUTORS)
    is_named = members.filter(user_id=decision.decider_id or 0).exists()
    return me.contributes and (me.user_id == decision.decider_id or not is_named)


def require_decider(decision: Decision, actor: User) -> None:
    if not may_decide(decision, teams.contributor(actor, decision.team_id)):
        raise Refused(
            f"{decision.decider} is the decider. Name another on the Document, under Advanced."
        )
