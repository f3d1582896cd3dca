"""A meeting: starting it, stepping through its agenda, and ending it with its minutes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta

from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import User
from branchwise.common import times
from branchwise.common.errors import Refused
from branchwise.formats import serialization
from decisions import access, changes
from decisions.changes import Area
from decisions.domain import meetings
from decisions.domain.meetings import (
    AgendaStep,
    MeetingConclusion,
    MeetingOutcome,
    MinutedAction,
    Minutes,
)
from decisions.models import ActionItem, Decision, Meeting, Phase, Vote
from decisions.review import rounds
from decisions.state import DecisionState

MORE_TIME = timedelta(minutes=2)

ENDINGS = {
    MeetingOutcome.REJECT: Decision.Ending.REJECTED,
    MeetingOutcome.POSTPONE: Decision.Ending.POSTPONED,
}
MOST_ACTIONS = 30
MOST_ASKED = 200


def start(
    *,
    actor: User,
    decision_id: int,
    step: AgendaStep = meetings.STEPS[0],
    voters: Collection[User] = (),
) -> None:
    """With no `voters`, its rounds are for all members."""
    with changes.edit(decision_id, actor) as change:
        meeting = begin(change, actor, voters, step)
        change.note(f"started meeting {meeting.number}", Area.PAGE)


def begin(
    change: changes.Change,
    chair: User,
    voters: Collection[User],
    step: AgendaStep = meetings.STEPS[0],
    **fields: object,
) -> Meeting:
    decision = change.decision
    if decision.meetings.filter(ended_at=None).exists():
        raise Refused("A review is already under way. It is on the Decide tab.")
    change.reach(Phase.REVIEW)
    meeting = decision.meetings.create(
        number=decision.meetings.count() + 1,
        chair=chair,
        step=step.key,
        step_ends_at=_end_of(step),
        **fields,
    )
    meeting.attendees.add(chair)
    add_voters(meeting, voters)
    return meeting


def add_voters(meeting: Meeting, people: Collection[User]) -> None:
    if set(people) - set(access.askable(meeting.decision.team_id)):
        raise Refused("Only this team's admins, members and stakeholders can be asked.")
    meeting.asked.add(*people)
    if meeting.reviewers.count() > MOST_ASKED:
        raise Refused(f"A review can ask {MOST_ASKED} people at most.")


def join(*, actor: User, decision_id: int) -> None:
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        if meeting := DecisionState(change.decision).meeting:
            meeting.attendees.add(actor)
            change.topics.add(Area.ATTENDANCE)


def take_chair(*, actor: User, decision_id: int) -> None:
    """Any member may, so that a meeting outlasts its chair's battery."""
    with changes.edit(decision_id, actor) as change:
        meeting = current(change.decision)
        change.note(f"took the chair from {meeting.chair}", Area.PAGE)
        meeting.chair = actor
        meeting.save()


def go_to(
    *,
    actor: User,
    decision_id: int,
    step: AgendaStep,
    closes: int | None = None,
    after: AgendaStep | None = None,
) -> None:
    """`closes` is a round to close on the way. `after` is the step that the chair's page shows."""
    with _chaired(decision_id, actor) as (change, meeting):
        if after and after.key != meeting.step:
            now = meetings.BY_KEY[meeting.step].label
            raise Refused(f"Nothing was done. The meeting is already at “{now}”.")
        for ballot in change.decision.ballots.filter(number=closes or 0, closed_at=None):
            rounds.close(change, ballot)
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


@contextmanager
def _chaired(decision_id: int, actor: User) -> Iterator[tuple[changes.Change, Meeting]]:
    with changes.edit(decision_id, actor) as change:
        meeting = current(change.decision)
        if meeting.is_written:
            raise Refused("This is a written review, which has no steps.")
        if meeting.chair_id != actor.pk:
            raise Refused("Only the chair can do that. Take the chair first.")
        yield change, meeting
        meeting.save()
        change.topics.add(Area.MEETING)


def _end_of(step: AgendaStep) -> datetime:
    return timezone.now() + timedelta(minutes=step.minutes)


# Action items.


def add_action(*, actor: User, decision_id: int, text: str, owner: User, due_on: date) -> None:
    with changes.edit(decision_id, actor) as change:
        items = current(change.decision).action_items
        if not access.contributors(change.decision.team_id).contains(owner):
            raise Refused("The owner must be a member or an admin of this team.")
        if due_on < times.today(actor.time_zone):
            raise Refused("That day has passed.")
        if items.count() >= MOST_ACTIONS:
            raise Refused(f"A meeting can have {MOST_ACTIONS} actions at most.")
        items.create(text=text, owner=owner, due_on=due_on)
        change.note(f"gave {owner} an action, due on {due_on}: {text}", Area.MEETING)


def drop_action(*, actor: User, decision_id: int, item_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        item = get_object_or_404(current(change.decision).action_items, pk=item_id)
        change.note(f"dropped an action of {item.owner}", Area.MEETING, replaced=item.text)
        item.delete()


def mark_action(*, actor: User, decision_id: int, item_id: int, is_done: bool) -> None:
    with changes.change(decision_id, actor) as change:
        item = get_object_or_404(ActionItem, meeting__decision=decision_id, pk=item_id)
        if item.is_done == is_done:
            return
        item.is_done = is_done
        item.save()
        change.note(f"marked as {'done' if is_done else 'not done'}: {item.text}", Area.PAGE)


# Ending a meeting.


def end(change: changes.Change, conclusion: MeetingConclusion) -> None:
    """Where no meeting is open, there is nothing to write."""
    loaded = DecisionState(change.decision)
    if (meeting := loaded.meeting) is None:
        return
    # People vote and decide from the Decide tab, without having joined.
    votes = Vote.objects.filter(ballot__meeting=meeting, answer__isnull=False, voter__isnull=False)
    meeting.attendees.add(*votes.values_list("voter", flat=True), *filter(None, [change.actor]))
    reviewers = meeting.asked.none()
    if meeting.is_written:
        reviewers = meeting.asked.order_by("name")
        comments = change.decision.comments.filter(written_at__gte=meeting.started_at)
        meeting.attendees.add(*comments.values_list("author", flat=True))
        meeting.visits.all().delete()
    rounds = {
        each.number
        for each in loaded.ballots
        if each.closed_at and each.closed_at >= meeting.started_at
    }
    tallies = tuple(each for each in reversed(loaded.tallies) if each.round in rounds)
    about = {conclusion.choice, *(each.option for each in loaded.concerns)}
    items = meeting.action_items.select_related("owner")
    minutes = Minutes(
        number=meeting.number,
        held_on=timezone.localdate(),
        chair=meeting.chair.name,
        attendees=tuple(meeting.attendees.order_by("name").values_list("name", flat=True)),
        conclusion=conclusion,
        names={each.number: each.name for each in loaded.graph.nodes if each.number in about},
        tallies=tallies,
        concerns=loaded.concerns,
        tasks=tuple(MinutedAction(each.text, each.owner.name, each.due_on) for each in items),
        reviewers=tuple(reviewers.values_list("name", flat=True)),
    )
    meeting.minutes, meeting.ended_at = serialization.to_json(minutes), timezone.now()
    meeting.remind_at = None
    meeting.save()
    held = "written review" if meeting.is_written else "meeting"
    change.note(f"ended {held} {meeting.number}. {minutes.sentence}", Area.PAGE)
