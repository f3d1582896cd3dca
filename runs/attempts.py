"""One attempt at a step: claim it, call the model, and apply the reply or note the failure."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from llm import calls, endpoints
from llm.messages import ModelError, Reply, UnusableReply, Usage
from runs import planning, workflows
from runs.models import Run, Step

logger = logging.getLogger(__name__)

# Renewed every few seconds during the call, so a dead worker is noticed soon.
LEASE = timedelta(seconds=15)
MOST_FAILURES = 4
LONGEST_WAIT_SECONDS = 300
LONGEST_KEPT_REPLY = 20_000


def perform(step_id: int) -> None:
    step = claim(step_id)
    if step is None:
        return
    try:
        succeed(step, _ask(step))
    except ModelError as error:
        fail(step, error)
    except Exception:
        logger.exception("Step %s broke", step_id)
        fail(step, ModelError("Something went wrong on this server. The worker's log says what."))


def claim(step_id: int) -> Step | None:
    step = Step.objects.select_related("run").filter(pk=step_id).first()
    if step is None:
        return None
    unclaimed = Step.objects.filter(pk=step_id, status=Step.Status.SENT, attempt=step.attempt)
    step.attempt += 1
    won = unclaimed.update(
        status=Step.Status.CLAIMED, attempt=step.attempt, lease_until=timezone.now() + LEASE
    )
    return step if won else None


def succeed(step: Step, reply: Reply) -> None:
    with changing(step.run) as (run, subject):
        _count(run, reply.usage)
        if not _held(step).exists():
            return
        run.model = reply.model
        run.cache_hits += reply.is_cached
        is_applied = workflows.of(run).apply(subject, run, step, reply)
        _held(step).update(
            status=Step.Status.DONE if is_applied else Step.Status.SHELVED,
            reply=reply.data,
            finished_at=timezone.now(),
        )


def fail(step: Step, error: ModelError) -> None:
    gives_up = not error.can_retry or step.failures + 1 >= MOST_FAILURES
    unusable = error.text[:LONGEST_KEPT_REPLY] if isinstance(error, UnusableReply) else None
    wait = 0 if unusable is not None else max(error.retry_after, 2**step.failures)
    with changing(step.run) as (run, _):
        _count(run, error.usage)
        was_held = _held(step).update(
            status=Step.Status.FAILED if gives_up else Step.Status.SHELVED,
            failures=F("failures") + 1,
            not_before=timezone.now() + timedelta(seconds=min(wait, LONGEST_WAIT_SECONDS)),
            error=str(error),
            unusable_reply=unusable,
        )
        # A bad key or a missing model would fail every other step in the same way.
        if was_held and not error.can_retry:
            planning.set_status(run, Run.Status.FAILED, str(error))


@contextmanager
def changing(stale: Run) -> Iterator[tuple[Run, Any]]:
    """The run as it is now, and its locked subject. It is planned again before the commit."""
    with workflows.of(stale).change(stale.subject_id) as subject:
        run = Run.objects.get(pk=stale.pk)
        yield run, subject
        planning.advance(run)


def _ask(step: Step) -> Reply:
    endpoint = endpoints.active()
    if endpoint is None:
        raise ModelError("No model is set up. An admin can choose one.", can_retry=False)
    run = step.run
    if run.uses_cache and (cached := calls.recall(endpoint, step.request, team_id=run.team_id)):
        return cached
    reply = calls.ask(endpoint, step.next_request, is_wanted=lambda: _renew_lease(step))
    calls.remember(endpoint, step.request, reply, team_id=run.team_id)
    return reply


def _held(step: Step) -> QuerySet[Step]:
    return Step.objects.filter(pk=step.pk, status=Step.Status.CLAIMED, attempt=step.attempt)


def _renew_lease(step: Step) -> bool:
    return bool(_held(step).update(lease_until=timezone.now() + LEASE))


def _count(run: Run, usage: Usage) -> None:
    run.calls += usage.calls
    run.tokens += usage.tokens
    run.cost += usage.cost
