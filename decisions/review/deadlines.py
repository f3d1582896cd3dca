"""A round with a deadline reminds those who have not voted, and then closes by itself."""

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from decisions import changes, reminding
from decisions.models import Ballot
from decisions.review import closing


def chase() -> None:
    now = timezone.now()
    due = Ballot.objects.filter(Q(closes_at__lte=now) | Q(remind_at__lte=now), closed_at=None)
    for decision_id in list(due.values_list("decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for ballot in due.filter(decision=decision_id):
                if ballot.closes_at and ballot.closes_at > now:
                    people = _to_remind(ballot)
                    news = f"The vote closes on {reminding.when(ballot.closes_at)}"
                    due.filter(pk=ballot.pk).update(remind_at=None)
                else:
                    closing.close(change, ballot)
                    people, news = [ballot.opened_by], f"Round {ballot.number} has closed"
                reminding.tell(change.decision, people, news, ballot.site_url, "review")


def _to_remind(ballot: Ballot) -> list[User]:
    """Admins see whom each message went to, so an anonymous round reminds every voter."""
    votes = ballot.votes.all() if ballot.is_anonymous else ballot.votes.filter(answer__isnull=True)
    return list(User.objects.filter(pk__in=votes.values("voter")))
