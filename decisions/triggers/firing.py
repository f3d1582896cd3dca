"""A trigger fires, and its record's owner hears of it."""

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import CONTRIBUTORS, Role, User
from accounts.notifying import outbox
from decisions.log.changes import Amendment, amend
from decisions.models import Record, Trigger
from formats.adrs.entries import Status


def watched() -> QuerySet[Trigger]:
    return Trigger.objects.filter(is_retired=False, record__status=Status.ACCEPTED)


def chase() -> None:
    due = watched().filter(due_on__lte=timezone.localdate(), fired_on=None)
    for trigger_id, record_id in due.values_list("id", "record"):
        with amend(record_id, None) as amendment:
            for trigger in due.filter(pk=trigger_id):
                fire(amendment, trigger)


def fire(amendment: Amendment, trigger: Trigger) -> None:
    record = amendment.record
    trigger.fired_on = timezone.localdate()
    trigger.save()
    Amendment(record, None).append(f"A revisit trigger fired. {news(trigger)}")
    link = (settings.PUBLIC_URL or trigger.site_url) + record.get_absolute_url() + "#triggers"
    for each in answerable(record):
        body = f"{news(trigger)}\n\nOpen a successor, or say that it still holds:\n{link}"
        outbox.mail(record.team_id, each.email, subject=f"Time to revisit: {record}", body=body)
    outbox.post(record.team_id, f"Time to revisit {record}. {news(trigger)}", link=link)


def news(trigger: Trigger) -> str:
    latest = trigger.readings.first()
    return f"{trigger.terms}." + (f" The latest reading is {latest}." if latest else "")


def answerable(record: Record) -> list[User]:
    """Its owner, or the admins where it has none who is still here."""
    team = User.objects.filter(is_active=True)
    own = {"memberships__team": record.team_id}
    owner = team.filter(pk=record.owner_id or 0, memberships__role__in=CONTRIBUTORS, **own)
    return list(owner or team.filter(memberships__role=Role.ADMIN, **own))
