"""Queues fetches and web searches. The rows are the queue, so a lost message loses nothing."""

from collections.abc import Sequence

from celery import current_app
from django.db import transaction

from research.models import Errand, Study


def send(study: Study, kind: Errand.Kind, texts: Sequence[str]) -> None:
    made = Errand.objects.bulk_create(Errand(study=study, kind=kind, text=each) for each in texts)
    transaction.on_commit(lambda: wake([each.pk for each in made]), robust=True)


def wake(errand_ids: Sequence[int]) -> None:
    for each in errand_ids:
        current_app.send_task("research.tasks.run_errand", [each], ignore_result=True)
