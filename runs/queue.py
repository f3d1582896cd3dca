"""Hands waiting steps to Celery, never more than the model may have in flight.

PostgreSQL is the queue. A message is only a step's id, so losing or repeating one does no harm.
"""

from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from accounts import locks
from llm import endpoints
from runs.models import Run, Step

# A step that no worker has claimed by then is sent again.
DELIVERY = timedelta(seconds=10)


def dispatch_after_commit() -> None:
    transaction.on_commit(dispatch, robust=True)


def dispatch() -> None:
    for step_id in _take_turns():
        current_app.send_task("runs.tasks.perform", [step_id], ignore_result=True)


def _take_turns() -> list[int]:
    now = timezone.now()
    due = Step.objects.filter(
        status=Step.Status.WAITING, not_before__lte=now, run__status=Run.Status.RUNNING
    )
    if not due.exists():
        return []
    endpoint = endpoints.active()
    with transaction.atomic():
        locks.hold_until_commit("dispatch")
        in_flight = Step.objects.filter(status__in=Step.IN_FLIGHT).count()
        free = max(0, (endpoint.concurrency if endpoint else 1) - in_flight)
        # Each run's first step goes before any run's second, so a long run cannot hog the model.
        turn = Window(RowNumber(), partition_by=F("run_id"), order_by="id")
        chosen = list(
            due.alias(turn=turn).order_by("turn", "id").values_list("pk", flat=True)[:free]
        )
        # Whoever has a step locked dispatches after their own commit.
        unlocked = due.filter(pk__in=chosen).select_for_update(skip_locked=True, of=["self"])
        taken = list(unlocked.order_by("id").values_list("pk", flat=True))
        Step.objects.filter(pk__in=taken).update(
            status=Step.Status.SENT, lease_until=now + DELIVERY
        )
    return taken
