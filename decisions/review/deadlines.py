"""Reminds people of the deadline of a round or a written review, and closes a round that is due."""

from django.db.models import Q
from django.utils import timezone

from decisions import changes
from decisions.changes import Area
from decisions.models import Ballot, Meeting
from decisions.review import reminders, rounds, written


def chase_rounds() -> None:
    """Reminds those who have not voted, and closes a round at its deadline."""
    now = timezone.now()
    due = Ballot.objects.filter(Q(closes_at__lte=now) | Q(remind_at__lte=now), closed_at=None)
    for decision_id in list(due.values_list("decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for ballot in due.filter(decision=decision_id):
                if rounds.is_due(ballot):
                    rounds.close(change, ballot)
                    _tell_of_close(ballot)
                elif ballot.remind_at:
                    due.filter(pk=ballot.pk).update(remind_at=None)
                    people = rounds.to_remind(ballot)
                    reminders.tell_of_round(ballot, people, "The vote closes soon")


def _tell_of_close(ballot: Ballot) -> None:
    review = ballot.meeting
    if review is None or not review.is_written:
        reminders.tell_of_round(ballot, [ballot.opened_by], f"Round {ballot.number} has closed")
        return
    reminders.tell_of_answers(review, "The answers are in, and the review needs an outcome")
    if review.is_overdue:
        review.remind_at = None
        review.save()


def chase_meetings() -> None:
    """Reminds a written review's reviewers and, at its deadline, its leaders."""
    due = Meeting.objects.filter(remind_at__lte=timezone.now(), ended_at=None)
    for decision_id in list(due.values_list("decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for review in due.filter(decision=decision_id):
                awaited = written.to_remind(review)
                if review.is_overdue:
                    review.remind_at = None
                    reminders.tell_leaders(review, _overdue(bool(awaited)))
                    change.topics.add(Area.PAGE)
                else:
                    review.remind_at = review.deadline
                    reminders.ask(review, awaited, "The review ends soon")
                review.save()


def _overdue(is_short_of_answers: bool) -> str:
    if is_short_of_answers:
        return "The review has too few answers at its deadline, so extend or close it"
    return "The review has reached its deadline, and needs an outcome"
