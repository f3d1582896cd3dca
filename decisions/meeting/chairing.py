"""Starting a meeting, joining it, and stepping through its agenda."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts import access as teams
from accounts.models import CONTRIBUTORS, User
from accounts.refusals import Refused
from decisions import changes, reminding
from decisions.meeting import agenda
from decisions.meeting.agenda import Step
from decisions.models import Decision, Meeting, Phase
from decisions.review import closing
from decisions.state import DecisionState
from decisions.topics import Topic

MORE_TIME = timedelta(minutes=2)


def start(
    *,
    actor: User,
    decision_id: int,
    step: Step = agenda.STEPS[0],
    deadline: datetime | None = None,
    site_url: str = "",
) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        if decision.meetings.filter(ended_at=None).exists():
            raise Refused("A meeting is already under way. Join it from the Review tab.")
        change.reach(Phase.REVIEW)
        meeting = decision.meetings.create(
            number=decision.meetings.count() + 1,
            chair=actor,
            step=step.key,
            step_ends_at=_end_of(step),
            deadline=deadline,
            remind_at=deadline and reminding.moment_before(deadline),
            site_url=site_url,
        )
        meeting.attendees.add(actor)
        change.note(f"started meeting {meeting.number}", Topic.PAGE)
        if deadline:
            news = f"{actor} asks for your review by {reminding.when(deadline)}"
            reminding.tell(decision, absent(meeting), news, site_url, "meeting")


def join(*, actor: User, decision_id: int) -> None:
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        for meeting in change.decision.meetings.filter(ended_at=None).exclude(attendees=actor):
            meeting.attendees.add(actor)
            change.topics.add(Topic.ATTENDANCE)


def take_chair(*, actor: User, decision_id: int) -> None:
    """Any member may, so that a meeting outlasts its chair's battery."""
    with changes.edit(decision_id, actor) as change:
        meeting = current(change.decision)
        change.note(f"took the chair from {meeting.chair}", Topic.PAGE)
        meeting.chair = actor
        meeting.save()


def go_to(*, actor: User, decision_id: int, step: Step, closes: int | None = None) -> None:
    """`closes` is a round to close on the way."""
    with _chaired(decision_id, actor) as (change, meeting):
        for ballot in change.decision.ballots.filter(number=closes or 0, closed_at=None):
            closing.close(change, ballot)
        meeting.step, meeting.step_ends_at = step.key, _end_of(step)
        disputes = DecisionState(change.decision).disputes if step.key == "disputes" else []
        meeting.focus = disputes[0].key if disputes else ""


def give_more_time(*, actor: User, decision_id: int) -> None:
    with _chaired(decision_id, actor) as (_, meeting):
        meeting.step_ends_at = max(meeting.step_ends_at, timezone.now()) + MORE_TIME


def show_cell(*, actor: User, decision_id: int, number: int, criterion_id: int) -> None:
    with _chaired(decision_id, actor) as (change, meeting):
        get_object_or_404(change.decision.criteria, pk=criterion_id)
        meeting.focus = f"{number}-{criterion_id}"[:40]


def current(decision: Decision) -> Meeting:
    if (meeting := decision.meetings.filter(ended_at=None).first()) is None:
        raise Refused("The meeting has ended.")
    return meeting


def absent(meeting: Meeting) -> list[User]:
    team = meeting.decision.team.memberships.filter(role__in=CONTRIBUTORS)
    yet_to_come = team.exclude(user__in=meeting.attendees.all()).select_related("user")
    return [each.user for each in yet_to_come]


@contextmanager
def _chaired(decision_id: int, actor: User) -> Iterator[tuple[changes.Change, Meeting]]:
    with changes.edit(decision_id, actor) as change:
        meeting = current(change.decision)
        if meeting.chair_id != actor.pk:
            raise Refused(f"{meeting.chair} is in the chair.")
        yield change, meeting
        meeting.save()
        change.topics.add(Topic.MEETING)


def _end_of(step: Step) -> datetime:
    return timezone.now() + timedelta(minutes=step.minutes)
