"""Telling people of a round or a written review, by mail and in chat."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.messages import Message
from branchwise.accounts.models import User
from decisions import access, notifications
from decisions.domain.ballots import BallotKind
from decisions.models import Ballot, Decision, Meeting

MOST_NAMED = 10
NOTICE = timedelta(days=1)
DURATIONS = {1: "an hour", 4: "four hours", 24: "a day", 48: "two days", 168: "a week"}


def moment_before(deadline: datetime) -> datetime:
    """A day before it, or half way to one that is close."""
    return deadline - min(NOTICE, (deadline - timezone.now()) / 2)


def after(hours: int | None) -> datetime | None:
    return timezone.now() + timedelta(hours=hours) if hours else None


def tell_of_round(ballot: Ballot, people: Iterable[User], news: str) -> None:
    """And the team's chat."""
    message = _message(ballot.decision, news, ballot.site_url)
    if ballot.closed_at is None:
        message = _with_options(replace(message, deadline=ballot.closes_at, button="Vote"), ballot)
    _mail(ballot.decision, people, message)
    notifications.post(ballot.decision, message)


def ask(review: Meeting, people: Iterable[User], news: str) -> None:
    _mail(review.decision, people, _request(review, news))


def release(review: Meeting, people: Iterable[User], news: str) -> None:
    _mail(review.decision, people, _message(review.decision, news, review.site_url))


def announce(review: Meeting, news: str) -> None:
    """In the team's chat."""
    notifications.post(review.decision, _request(review, news))


def tell_leaders(review: Meeting, news: str, actor: User | None = None) -> None:
    """Its chair and the decider, unless it is their own doing."""
    _tell_leaders(review, news, actor, review.deadline)


def tell_of_answers(review: Meeting, news: str, actor: User | None = None) -> None:
    """That they have closed, so the deadline no longer applies."""
    _tell_leaders(review, news, actor, deadline=None)


def _tell_leaders(
    review: Meeting, news: str, actor: User | None, deadline: datetime | None
) -> None:
    decision = review.decision
    message = replace(
        _message(decision, news, review.site_url),
        deadline=deadline,
        deadline_label="Deadline",
        button="Open the review",
    )
    leaders = {review.chair_id, decision.decider_id} - {actor.pk if actor else None}
    for each in access.askable(decision.team_id).filter(pk__in=list(filter(None, leaders))):
        notifications.tell(decision, each, message, is_urgent=review.is_overdue)


def _request(review: Meeting, news: str) -> Message:
    ballot = review.decision.ballots.filter(closed_at=None).first()
    message = replace(
        _message(review.decision, news, review.site_url),
        deadline=review.deadline,
        button="Read and answer",
    )
    if ballot:
        message = _with_options(message, ballot)
    return replace(message, details=(*message.details, ("Note", review.note)))


def _with_options(message: Message, ballot: Ballot) -> Message:
    names = [each.name for each in ballot.options]
    if ballot.kind == BallotKind.CONSENT:
        return replace(message, proposal=names[0])
    listed = [*names[:MOST_NAMED], *["and more"] * (len(names) > MOST_NAMED)]
    return replace(message, details=(("Options", "; ".join(listed)),))


def _message(decision: Decision, news: str, site_url: str) -> Message:
    return Message(
        subject=f"{news}: {decision}",
        lead=f"{news}.",
        question=decision.question,
        link=(settings.PUBLIC_URL or site_url) + reverse("decide", args=[decision.pk]),
    )


def _mail(decision: Decision, people: Iterable[User], message: Message) -> None:
    for each in access.askable(decision.team_id).filter(pk__in=[each.pk for each in people]):
        notifications.tell(decision, each, message)
