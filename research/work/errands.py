"""Queues fetches and web searches. The rows are the queue, so a lost message loses nothing."""

from collections.abc import Sequence
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from research.models import Errand, Study


def send(study: Study, kind: Errand.Kind, texts: Sequence[str]) -> None:
    made = Errand.objects.bulk_create(Errand(study=study, kind=kind, text=each) for each in texts)
    transaction.on_commit(lambda: wake([each.pk for each in made]), robust=True)


def put_off(errand: Errand, seconds: float) -> None:
    later = timezone.now() + timedelta(seconds=seconds)
    Errand.objects.filter(pk=errand.pk).update(lease_until=later, attempts=0, waits=F("waits") + 1)
    transaction.on_commit(lambda: wake([errand.pk], seconds), robust=True)


def wake(errand_ids: Sequence[int], seconds: float | None = None) -> None:
    for each in errand_ids:
        current_app.send_task(
            "research.tasks.run_errand", [each], countdown=seconds, ignore_result=True
        )
