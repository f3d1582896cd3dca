"""Starting and steering a run. Each takes the run's subject, which the caller has locked."""

from typing import Any

from django.utils import timezone

from branchwise.common.errors import Refused
from branchwise.llm.messages import Json
from branchwise.runs import planner
from branchwise.runs.models import Run, Step
from branchwise.runs.plans import Budget
from branchwise.runs.workflows import Subject


def start(
    subject: Subject,
    *,
    kind: str,
    params: Json,
    budget: Budget,
    uses_cache: bool = True,
    is_stepwise: bool = False,
) -> Run:
    run = Run.objects.create(
        team_id=subject.team_id,
        kind=kind,
        subject_id=subject.pk,
        params=params,
        uses_cache=uses_cache,
        pauses_at=1 if is_stepwise else None,
        max_steps=budget.steps,
        max_seconds=budget.seconds,
        max_tokens=budget.tokens,
        max_cost=budget.cost,
    )
    planner.advance(run, subject)
    return run


def pause(run: Run, subject: Subject) -> None:
    """Calls in flight finish and count. No new one starts."""
    if run.status != Run.Status.RUNNING:
        raise Refused("It is not running.")
    _move(run, subject, Run.Status.PAUSED)


def resume(run: Run, subject: Subject, *, one_step: bool = False) -> None:
    """Goes on after a pause, or tries the failed steps again."""
    # Trying again must not let loose a run that was going step by step.
    one_step = one_step or (run.status == Run.Status.FAILED and run.pauses_at is not None)
    run.steps.filter(status=Step.Status.FAILED).update(
        status=Step.Status.RETRYING, failures=0, not_before=timezone.now()
    )
    run.pauses_at = run.steps.filter(status=Step.Status.DONE).count() + 1 if one_step else None
    _move(run, subject, Run.Status.RUNNING)


def stop(run: Run, subject: Subject, *, reason: str) -> None:
    _move(run, subject, Run.Status.STOPPED, reason)


def change_params(run: Run, subject: Subject, **params: Any) -> None:
    """Steps that have not been sent are written again."""
    run.params |= params
    run.steps.filter(status=Step.Status.WAITING).update(status=Step.Status.RETRYING)
    planner.advance(run, subject)


def _move(run: Run, subject: Subject, status: Run.Status, reason: str = "") -> None:
    if not run.is_open:
        raise Refused("It has already ended.")
    planner.set_status(run, status, reason)
    planner.advance(run, subject)
