"""Hands waiting steps to Celery, never more than the model may have in flight.

PostgreSQL is the queue. A message holds only step ids, so losing or repeating one does no harm.
"""

from collections import defaultdict
from datetime import timedelta

from celery import current_app
from django.db import connection, transaction
from django.utils import timezone

from branchwise.common import locks
from branchwise.llm import endpoints

# A step that no worker has claimed by then is sent again.
DELIVERY = timedelta(seconds=10)

# A free place goes to the team with the fewest steps in flight, and among equals to the one that
# has gone longest without a turn. A team's runs share its places by the same rule.
# A locked step is skipped: whoever has it dispatches after their own commit.
TAKE_TURNS = """
    WITH queued AS (
        SELECT step.id, step.run_id, run.team_id, step.status = 'waiting' AS waits,
            row_number() OVER (
                PARTITION BY run.id ORDER BY step.status = 'waiting', step.id
            ) AS place_in_run
        FROM runs_step step JOIN runs_run run ON run.id = step.run_id
        WHERE step.status IN ('sent', 'claimed')
            OR step.status = 'waiting' AND step.not_before <= %(now)s AND run.status = 'running'
    ), placed AS (
        SELECT queued.*, row_number() OVER (
            PARTITION BY queued.team_id
            ORDER BY waits, place_in_run, turn.taken_at NULLS FIRST, queued.id
        ) AS place_in_team
        FROM queued LEFT JOIN runs_turn turn USING (run_id)
    ), chosen AS (
        SELECT id FROM placed WHERE waits
        ORDER BY
            place_in_team,
            (SELECT max(taken_at) FROM runs_turn WHERE team_id = placed.team_id) NULLS FIRST,
            id
        LIMIT greatest(0, %(most)s - (SELECT count(*) FROM queued WHERE NOT waits))
    ), unlocked AS (
        SELECT id FROM runs_step WHERE id IN (TABLE chosen) AND status = 'waiting'
        FOR UPDATE SKIP LOCKED
    ), sent AS (
        UPDATE runs_step SET status = 'sent', lease_until = %(until)s WHERE id IN (TABLE unlocked)
        RETURNING id, run_id
    ), noted AS (
        INSERT INTO runs_turn (run_id, team_id, taken_at)
        SELECT id, team_id, statement_timestamp() FROM runs_run
        WHERE id IN (SELECT run_id FROM sent)
        ON CONFLICT (run_id) DO UPDATE SET taken_at = excluded.taken_at
    )
    TABLE sent
"""


def dispatch_after_commit() -> None:
    transaction.on_commit(dispatch, robust=True)


def dispatch() -> None:
    waves = defaultdict(list)
    for step_id, run_id in _take_turns():
        waves[run_id].append(step_id)
    for step_ids in waves.values():
        current_app.send_task("branchwise.runs.tasks.perform", step_ids, ignore_result=True)


def _take_turns() -> list[tuple[int, int]]:
    """The steps that it has marked as sent, each with its run."""
    endpoint, now = endpoints.active(), timezone.now()
    most = endpoint.concurrency if endpoint else 1
    with transaction.atomic(), connection.cursor() as cursor:
        locks.hold_until_commit("dispatch")
        cursor.execute(TAKE_TURNS, {"now": now, "until": now + DELIVERY, "most": most})
        return sorted(cursor.fetchall())
