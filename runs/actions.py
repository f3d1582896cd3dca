"""Starting and steering a run. Call these with the run's subject locked."""

from django.utils import timezone

from accounts.refusals import Refused
from llm.messages import Json
from runs import planning
from runs.models import Run, Step
from runs.plans import Budget


def start(
    *, team_id: int, kind: str, subject_id: int, params: Json, budget: Budget, uses_cache: bool
) -> Run:
    run = Run.objects.create(
        team_id=team_id,
        kind=kind,
        subject_id=subject_id,
        params=params,
        uses_cache=uses_cache,
        max_steps=budget.steps,
        max_seconds=budget.seconds,
        max_tokens=budget.tokens,
        max_cost=budget.cost,
    )
    planning.advance(run)
    return run


def pause(run: Run) -> None:
    """Calls in flight finish and count. No new one starts."""
    if run.status != Run.Status.RUNNING:
        raise Refused("It is not running.")
    _move(run, Run.Status.PAUSED)


def resume(run: Run) -> None:
    """Goes on after a pause, or tries the failed steps again."""
    run.steps.filter(status=Step.Status.FAILED).update(
        status=Step.Status.SHELVED, failures=0, not_before=timezone.now()
    )
    _move(run, Run.Status.RUNNING)


def stop(run: Run, *, reason: str) -> None:
    _move(run, Run.Status.STOPPED, reason)


def _move(run: Run, status: Run.Status, reason: str = "") -> None:
    if not run.is_open:
        raise Refused("It has already ended.")
    planning.set_status(run, status, reason)
    planning.advance(run)
