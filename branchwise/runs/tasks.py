from celery import shared_task
from django.utils import timezone

from branchwise.llm.messages import ModelError
from branchwise.runs import attempts, metrics, queue, wave
from branchwise.runs.models import Run, Step


@shared_task
def perform(*step_ids: int) -> None:
    wave.perform(step_ids)


@shared_task
def sweep() -> None:
    """Picks up what a dead worker or a lost message dropped, and ends runs that are out of time."""
    overdue = Step.objects.filter(lease_until__lt=timezone.now())
    overdue.filter(status=Step.Status.SENT).update(status=Step.Status.WAITING)
    for step in overdue.filter(status=Step.Status.CLAIMED).select_related("run"):
        # Sweeps can overlap, and only one of them counts it.
        if attempts.fail(step, ModelError("The worker stopped in the middle of the call.")):
            metrics.record(step, metrics.CallOutcome.LOST)
    for run in Run.objects.filter(pk__in=overdue.filter(status=Step.Status.ANSWERED).values("run")):
        # It may only be waiting for its turn, so it is looked at once a lease.
        overdue.filter(run=run, status=Step.Status.ANSWERED).update(
            lease_until=timezone.now() + attempts.LEASE
        )
        attempts.advance(run)
    for run in Run.objects.filter(status=Run.Status.RUNNING, max_seconds__isnull=False):
        if run.seconds >= (run.max_seconds or 0):
            attempts.advance(run)
    queue.dispatch()
