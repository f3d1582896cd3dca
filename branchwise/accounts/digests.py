"""When a message goes to someone who has chosen one mail a day."""

from datetime import datetime, time, timedelta

from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from branchwise.accounts import audit
from branchwise.accounts.messages import Message
from branchwise.accounts.models import Delivery, MailFrequency, Membership, User
from branchwise.common import times

SENT_AT = time(8)
# A message waits only if the digest leaves its reader this long to act.
TIME_TO_ANSWER = timedelta(hours=24)


def held_until(person: User, message: Message) -> datetime | None:
    """None for a message that goes at once."""
    if person.mail_frequency != MailFrequency.DAILY:
        return None
    digest = next_digest(person)
    is_urgent = message.deadline and message.deadline < digest + TIME_TO_ANSWER
    return None if is_urgent else digest


def next_digest(person: User) -> datetime:
    now = timezone.localtime(timezone=times.zone(person.time_zone))
    today = datetime.combine(now.date(), SENT_AT, now.tzinfo)
    return today if today > now else today + timedelta(days=1)


def waiting() -> QuerySet[Delivery]:
    return Delivery.objects.filter(is_for_digest=True, due_at__isnull=False, attempts=0)


def follow_choice(person: User) -> None:
    """What waited for their digest goes as they have now chosen."""
    held = waiting().filter(user=person)
    if person.mail_frequency == MailFrequency.NEVER:
        held.delete()
    elif person.mail_frequency == MailFrequency.AT_ONCE:
        held.update(due_at=timezone.now())
    else:
        held.update(due_at=next_digest(person))


def drop_requests(about: Model) -> None:
    """Once it is too late to answer them. News still goes."""
    _requests(about).delete()


def drop_answered(about: Model, person: User, label: str = Message.deadline_label) -> None:
    """What asked this of them. The deadline's label tells one kind of request from another."""
    if person.mail_frequency == MailFrequency.DAILY:
        _requests(about).filter(user=person, message__deadline_label=label).delete()


def _requests(about: Model) -> QuerySet[Delivery]:
    asks = Q(message__is_request=True) | ~Q(message__deadline=None)
    return waiting().filter(asks, about=audit.key(about))


def drop_for_those_gone() -> None:
    """Someone can be deactivated, or leave the team, while their digest waits."""
    member = Membership.objects.filter(
        user=OuterRef("user"), team=OuterRef("team"), user__is_active=True
    )
    waiting().filter(~Exists(member), due_at__lte=timezone.now()).delete()
