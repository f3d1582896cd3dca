"""One attempt at a step: claim it, call the model, and store the reply or note the failure."""

import logging
import threading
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
BROKE = "Something went wrong on this server. The worker's log says what."

# Of the threads whose replies arrive together, one applies them all. The rest find nothing to do.
_applying = [threading.Lock() for _ in range(16)]


def perform(step_id: int) -> None:
    step = claim(step_id)
    if step is None:
        return
    try:
        reply = _ask(step)
    except ModelError as error:
        fail(step, error)
    except Exception:
        logger.exception("Step %s broke", step_id)
        fail(step, ModelError(BROKE))
    else:
        succeed(step, reply)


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
    answer = {"status": Step.Status.ANSWERED, "reply": reply.data, "model": reply.model}
    if not _held(step).update(**answer, **_spending(reply.usage)):
        with changing(step.run):
            Step.objects.filter(pk=step.pk).update(**_spending(reply.usage))
        return
    with _applying[step.run_id % len(_applying)]:
        if Step.objects.filter(pk=step.pk, status=Step.Status.ANSWERED).exists():
            advance(step.run)


def fail(step: Step, error: ModelError) -> None:
    gives_up = not error.can_retry or step.failures + 1 >= MOST_FAILURES
    unusable = error.text[:LONGEST_KEPT_REPLY] if isinstance(error, UnusableReply) else None
    wait = 0 if unusable is not None else max(error.retry_after, 2**step.failures)
    with changing(step.run) as run:
        Step.objects.filter(pk=step.pk).update(**_spending(error.usage))
        was_held = _held(step).update(
            status=Step.Status.FAILED if gives_up else Step.Status.RETRYING,
            failures=F("failures") + 1,
            not_before=timezone.now() + timedelta(seconds=min(wait, LONGEST_WAIT_SECONDS)),
            error=str(error),
            unusable_reply=unusable,
        )
        # A bad key or a missing model would fail every other step in the same way.
        if was_held and not error.can_retry:
            planning.set_status(run, Run.Status.FAILED, str(error))


def advance(stale: Run) -> None:
    """Applies what has arrived and plans again. If that breaks, the run fails where people see."""
    try:
        with changing(stale):
            pass
    except Exception:
        logger.exception("Run %s broke", stale.pk)
        with changing(stale) as run:
            run.steps.filter(status=Step.Status.ANSWERED).update(
                status=Step.Status.FAILED, error=BROKE
            )
            if run.is_open:
                planning.set_status(run, Run.Status.FAILED, BROKE)


@contextmanager
def changing(stale: Run) -> Iterator[Run]:
    """The run as it is now, with its subject locked. It is planned again before the commit."""
    with workflows.of(stale).change(stale.subject_id) as subject:
        run = Run.objects.get(pk=stale.pk)
        yield run
        planning.advance(run, subject)


def _ask(step: Step) -> Reply:
    active = endpoints.active()
    if active is None:
        raise ModelError("No model is set up. An admin can choose one.", can_retry=False)
    run, request = step.run, step.request
    endpoint = active.answering(request)
    if run.uses_cache and (cached := calls.recall(endpoint, request, team_id=run.team_id)):
        return cached
    reply = calls.ask(endpoint, step.next_request, is_wanted=lambda: _renew_lease(step))
    calls.remember(endpoint, request, reply, team_id=run.team_id)
    return reply


def _held(step: Step) -> QuerySet[Step]:
    return Step.objects.filter(pk=step.pk, status=Step.Status.CLAIMED, attempt=step.attempt)


def _renew_lease(step: Step) -> bool:
    return bool(_held(step).update(lease_until=timezone.now() + LEASE))


def _spending(usage: Usage) -> dict[str, Any]:
    return {name: F(name) + getattr(usage, name) for name in ("calls", "tokens", "cost")}
