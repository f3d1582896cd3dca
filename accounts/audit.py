"""The audit trail: who did what."""

from django.db.models import Model, QuerySet

from accounts.models import Event, User


def append(
    subject: Model, summary: str, *, team_id: int, actor: User | None, replaced: str = ""
) -> None:
    Event.objects.create(
        team_id=team_id, subject=_key(subject), actor=actor, summary=summary, replaced=replaced
    )


def history(subject: Model) -> QuerySet[Event]:
    return Event.objects.filter(subject=_key(subject)).select_related("actor").order_by("-id")


def _key(subject: Model) -> str:
    return f"{subject._meta.model_name}:{subject.pk}"
