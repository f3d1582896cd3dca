"""Applies the replies that have arrived, all in one go. Called with the run's subject locked."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from runs import workflows
from runs.models import Run, Step
from runs.workflows import Subject

Status = Step.Status


def apply(run: Run, subject: Subject, steps: Sequence[Step]) -> bool:
    """Says whether there were any."""
    due = list(_due(steps))
    if not due:
        return False
    applied = set(workflows.of(run).apply(subject, run, due))
    for step in due:
        step.status = Status.DONE if step in applied else Status.SHELVED
    now = timezone.now()
    for status in (Status.DONE, Status.SHELVED):
        ended = [step.pk for step in due if step.status == status]
        Step.objects.filter(pk__in=ended).update(status=status, finished_at=now)
    return True


def _due(steps: Sequence[Step]) -> Iterator[Step]:
    is_held_up = False
    for step in steps:
        if step.status == Status.ANSWERED:
            if not (step.is_in_order and is_held_up):
                yield step
        elif step.is_in_order and step.status in Step.ACTIVE:
            is_held_up = True
