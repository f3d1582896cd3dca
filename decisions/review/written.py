"""A written review: asking people for a position by a deadline, and following it up.

It is a `Meeting` with a deadline, so it ends in the same outcomes and leaves the same minutes.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta

from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts import digests
from branchwise.accounts.models import Membership, User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.changes import Area
from decisions.domain.meetings import MeetingConclusion, MeetingOutcome, Reasons
from decisions.models import Ballot, Meeting
from decisions.review import meetings, reminders, rounds
from decisions.review.rounds import RoundTerms
from decisions.state import DecisionState

LONGEST = timedelta(days=90)
BETWEEN_NUDGES = timedelta(hours=1)


def ask_for_review(
    *,
    actor: User,
    decision_id: int,
    reviewers: Collection[User],
    deadline: datetime,
    terms: RoundTerms | None = None,
    note: str = "",
    site_url: str = "",
) -> Meeting:
    """With no `terms`, people pick an option blind, or consent where the rule or list wants it."""
    with changes.edit(decision_id, actor) as change:
        if not reviewers:
            raise Refused("Pick at least one reviewer.")
        _require_ahead(deadline)
        review = meetings.begin(
            change,
            actor,
            reviewers,
            deadline=deadline,
            remind_at=reminders.moment_before(deadline),
            note=note,
            site_url=site_url,
        )
        change.note(f"asked for a written review from {_names(reviewers)}", Area.PAGE)
        terms = terms or rounds.usual_terms(DecisionState(change.decision))
        rounds.open_round(change, actor, replace(terms, closes_at=deadline, voters=()), site_url)
        reminders.ask(review, set(reviewers) - {actor}, f"{actor} asks for your review")
        reminders.announce(review, f"{actor} asks {_names(reviewers)} for a review")
    return review


def add_reviewers(*, actor: User, decision_id: int, reviewers: Collection[User]) -> None:
    with _led(decision_id, actor) as (change, review):
        added = set(reviewers) - set(review.asked.all())
        if not added:
            raise Refused("Pick someone who has not been asked yet.")
        if (ballot := latest_round(review)) and ballot.closed_at:
            raise Refused("The answers are closed. Extend the review first.")
        meetings.add_voters(review, added)
        if ballot:
            rounds.add_voters(ballot, added)
        change.note(f"also asked {_names(added)} for a review", Area.PAGE)
        reminders.ask(review, added - {actor}, f"{actor} asks for your review")


def remove_reviewer(*, actor: User, decision_id: int, user_id: int) -> None:
    """Someone who is away, or has left, then no longer counts towards the quorum."""
    with _led(decision_id, actor) as (change, review):
        reviewer = review.reviewers.filter(user=user_id).first()
        if reviewer is None:
            raise Refused("They are not one of the reviewers.")
        ballot, person = latest_round(review), reviewer.user
        if ballot is None or ballot.closed_at:
            raise Refused("No answers are being taken, so nobody is awaited.")
        rounds.remove_voter(ballot, person)
        reviewer.delete()
        digests.drop_answered(change.decision, person)
        change.note(f"took {person} off the reviewers", Area.PAGE)
        reminders.release(review, {person} - {actor}, f"{actor} no longer needs your review")


def nudge(*, actor: User, decision_id: int, user_id: int | None = None) -> None:
    """Reminds one person, or else all who have yet to answer."""
    with _led(decision_id, actor) as (change, review):
        if user_id is not None:
            get_object_or_404(review.reviewers, user=user_id)
        people = [each for each in to_remind(review) if user_id in (None, each.pk)]
        waiting = review.reviewers.filter(user__in=people).exclude(user=actor)
        if not waiting.exists():
            raise Refused("No answer is awaited from them any more.")
        now = timezone.now()
        due = waiting.exclude(nudged_at__gt=now - BETWEEN_NUDGES)
        nudged = [each.user for each in due.select_related("user")]
        if not nudged:
            raise Refused("They were nudged less than an hour ago.")
        due.update(nudged_at=now)
        change.note(f"nudged {_names(nudged)}", Area.ATTENDANCE)
        reminders.ask(review, nudged, f"{actor} is waiting for your review")


def extend(*, actor: User, decision_id: int, deadline: datetime) -> None:
    """If the answers had closed, they open again."""
    with _led(decision_id, actor) as (change, review):
        _require_ahead(deadline)
        if review.deadline and deadline <= review.deadline:
            raise Refused("Give a time after the present deadline.")
        review.deadline, review.remind_at = deadline, reminders.moment_before(deadline)
        review.save()
        change.note("extended the review", Area.PAGE)
        if (ballot := latest_round(review)) and ballot.closed_at:
            rounds.reopen(change, actor, ballot, deadline)
        elif ballot:
            ballot.closes_at, ballot.remind_at = deadline, None
            ballot.save()
        awaited = set(to_remind(review)) - {actor}
        for each in awaited:
            # It names the old deadline.
            digests.drop_answered(change.decision, each)
        reminders.ask(review, awaited, f"{actor} extended the review")
        reminders.announce(review, f"{actor} extended the review")


def take_to_meeting(*, actor: User, decision_id: int) -> None:
    """Ends it with its minutes, and starts a meeting. Its answers count until the next vote."""
    with _led(decision_id, actor) as (change, review):
        if (ballot := latest_round(review)) and not ballot.closed_at:
            raise Refused("Answers are still being taken. Close them first.")
        meetings.end(change, MeetingConclusion(MeetingOutcome.MEET, actor.name, Reasons()))
        meeting = meetings.begin(change, actor, voters=())
        change.note(f"started meeting {meeting.number}", Area.PAGE)


def leads(review: Meeting, me: Membership) -> bool:
    is_named = me.user_id in (review.chair_id, review.decision.decider_id)
    return me.contributes and (is_named or me.is_admin)


def latest_round(review: Meeting) -> Ballot | None:
    """A review that an earlier release started may have none, or one that was open before it."""
    last = review.decision.ballots.first()
    return (
        last if last and (last.closed_at is None or last.closed_at >= review.started_at) else None
    )


def to_remind(review: Meeting) -> list[User]:
    if ballot := latest_round(review):
        return [] if ballot.closed_at else rounds.to_remind(ballot)
    return list(review.asked.exclude(pk__in=review.attendees.all()))


@contextmanager
def _led(decision_id: int, actor: User) -> Iterator[tuple[changes.Change, Meeting]]:
    with changes.edit(decision_id, actor) as change:
        review = change.decision.meetings.filter(ended_at=None).exclude(deadline=None).first()
        if review is None:
            raise Refused("No written review is under way.")
        if not leads(review, teams.contributor(actor, change.team_id)):
            raise Refused("Only whoever leads this review, the decider or an admin can do that.")
        yield change, review


def _require_ahead(deadline: datetime) -> None:
    if deadline <= timezone.now():
        raise Refused("That deadline has passed.")
    if deadline > timezone.now() + LONGEST:
        raise Refused(f"A review's deadline can be {LONGEST.days} days away at most.")


def _names(people: Collection[User]) -> str:
    return ", ".join(sorted(each.name for each in people))
