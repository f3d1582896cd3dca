"""Makes a run's steps match its workflow's plan, and ends the run.

Everything here is called with the run's subject locked.
"""

from collections.abc import Sequence
from decimal import Decimal

from django.utils import timezone

from runs import admission, answers, queue, workflows
from runs.models import Run, Step
from runs.plans import Work
from runs.workflows import Subject

Status = Step.Status


def advance(run: Run, subject: Subject) -> None:
    steps = {step.key: step for step in run.steps.defer("request_json").order_by("id")}
    if run.is_open:
        answers.apply(run, subject, list(steps.values()))
    while run.status == Run.Status.RUNNING:
        _follow_plan(run, subject, steps)
        # The plan may have dropped a step that replies were waiting behind.
        if not (run.is_open and answers.apply(run, subject, list(steps.values()))):
            break
    _sum_usage(run, list(steps.values()))
    run.save()
    queue.dispatch_after_commit()


def set_status(run: Run, status: Run.Status, reason: str = "") -> None:
    now = timezone.now()
    if run.running_since:
        run.earlier_time += now - run.running_since
    run.running_since = now if status == Run.Status.RUNNING else None
    run.status, run.reason = status, reason
    if not run.is_open:
        run.steps.filter(status__in=Step.ACTIVE).update(status=Status.SHELVED)


def _follow_plan(run: Run, subject: Subject, steps: dict[str, Step]) -> None:
    if run.max_seconds is not None and run.seconds >= run.max_seconds:
        set_status(run, Run.Status.FINISHED, f"It reached its limit of {run.max_seconds} seconds.")
        return
    done = frozenset(key for key, step in steps.items() if step.status == Status.DONE)
    plan = workflows.of(run).plan(subject, run, done)
    wanted = [work for work in plan.work if work.key not in done]
    if run.pauses_at is not None and wanted:
        if len(done) >= run.pauses_at:
            set_status(run, Run.Status.PAUSED, f"Next: {wanted[0].title}.")
            return
        wanted = wanted[: run.pauses_at - len(done)]
    _shelve_unwanted(wanted, steps)
    overrun = admission.admit(run, wanted, steps)
    if any(step.status in Step.ACTIVE for step in steps.values()):
        return
    if failed := [step for step in steps.values() if step.status == Status.FAILED]:
        set_status(run, Run.Status.FAILED, f"{failed[0].title}: {failed[0].error}")
    elif plan.gives_up and not overrun:
        set_status(run, Run.Status.STOPPED, plan.reason)
    else:
        set_status(run, Run.Status.FINISHED, overrun or plan.reason)


def _shelve_unwanted(wanted: Sequence[Work], steps: dict[str, Step]) -> None:
    keys = {work.key for work in wanted}
    unwanted = [
        step
        for key, step in steps.items()
        if key not in keys and step.status not in (Status.DONE, Status.SHELVED)
    ]
    for step in unwanted:
        step.status = Status.SHELVED
    Step.objects.filter(pk__in=[step.pk for step in unwanted]).update(status=Status.SHELVED)


def _sum_usage(run: Run, steps: Sequence[Step]) -> None:
    run.calls = sum(step.calls for step in steps)
    run.tokens = sum(step.tokens for step in steps)
    run.cost = sum((step.cost for step in steps), Decimal(0))
    run.cache_hits = sum(step.status == Status.DONE and not step.calls for step in steps)
    run.model = ", ".join(dict.fromkeys(step.model for step in steps if step.model))[:200]
