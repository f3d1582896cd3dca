"""Hands waiting steps to Celery, never more than the model may have in flight.

PostgreSQL is the queue. A message holds only step ids, so losing or repeating one does no harm.
"""

from collections import defaultdict
from datetime import timedelta

from celery import current_app
from django.db import connection, transaction
from django.utils import timezone

from accounts import locks
from llm import endpoints

# A step that no worker has claimed by then is sent again.
DELIVERY = timedelta(seconds=10)

# Each run's first step goes before any run's second, so a long run cannot hog the model.
# A locked step is skipped: whoever has it dispatches after their own commit.
TAKE_TURNS = """
    WITH chosen AS (
        SELECT step.id FROM runs_step step JOIN runs_run run ON run.id = step.run_id
        WHERE step.status = 'waiting' AND step.not_before <= %(now)s AND run.status = 'running'
        ORDER BY row_number() OVER (PARTITION BY run.id ORDER BY step.id), step.id
        LIMIT greatest(
            0, %(most)s - (SELECT count(*) FROM runs_step WHERE status IN ('sent', 'claimed'))
        )
    ), unlocked AS (
        SELECT id FROM runs_step WHERE id IN (TABLE chosen) AND status = 'waiting'
        FOR UPDATE SKIP LOCKED
    )
    UPDATE runs_step SET status = 'sent', lease_until = %(until)s WHERE id IN (TABLE unlocked)
    RETURNING id, run_id
"""


def dispatch_after_commit() -> None:
    transaction.on_commit(dispatch, robust=True)


def dispatch() -> None:
    waves = defaultdict(list)
    for step_id, run_id in _take_turns():
        waves[run_id].append(step_id)
    for step_ids in waves.values():
        current_app.send_task("runs.tasks.perform", step_ids, ignore_result=True)


def _take_turns() -> list[tuple[int, int]]:
    """The steps that it has marked as sent, each with its run."""
    endpoint, now = endpoints.active(), timezone.now()
    most = endpoint.concurrency if endpoint else 1
    with transaction.atomic(), connection.cursor() as cursor:
        locks.hold_until_commit("dispatch")
        cursor.execute(TAKE_TURNS, {"now": now, "until": now + DELIVERY, "most": most})
        return sorted(cursor.fetchall())
