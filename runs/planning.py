"""Makes a run's steps match its workflow's plan, within its budget, and ends the run.

Everything here is called with the run's subject locked.
"""

from django.utils import timezone

from llm import endpoints, prices
from llm.endpoints import Endpoint
from runs import queue, workflows
from runs.models import Run, Step
from runs.plans import Budget, Plan, Spending, Work

Status = Step.Status


def advance(run: Run) -> None:
    if run.status == Run.Status.RUNNING:
        _follow_plan(run)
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


def _follow_plan(run: Run) -> None:
    if run.max_seconds is not None and run.seconds >= run.max_seconds:
        set_status(run, Run.Status.FINISHED, f"It reached its limit of {run.max_seconds} seconds.")
        return
    light = run.steps.defer("request_json", "inputs", "reply", "unusable_reply")
    steps = {step.key: step for step in light}
    done = frozenset(key for key, step in steps.items() if step.status == Status.DONE)
    plan = workflows.of(run).plan(run, done)
    _shelve_unwanted(plan, steps)
    overrun = _admit(run, plan, steps)
    if any(step.status in Step.ACTIVE for step in steps.values()):
        return
    if failed := [step for step in steps.values() if step.status == Status.FAILED]:
        set_status(run, Run.Status.FAILED, f"{failed[0].title}: {failed[0].error}")
    else:
        set_status(run, Run.Status.FINISHED, overrun or plan.reason)


def _shelve_unwanted(plan: Plan, steps: dict[str, Step]) -> None:
    wanted = {work.key for work in plan.work}
    unwanted = [
        step
        for key, step in steps.items()
        if key not in wanted and step.status not in (Status.DONE, Status.SHELVED)
    ]
    for step in unwanted:
        step.status = Status.SHELVED
    Step.objects.filter(pk__in=[step.pk for step in unwanted]).update(status=Status.SHELVED)


def _admit(run: Run, plan: Plan, steps: dict[str, Step]) -> str:
    """Queues the wanted work that the budget can cover, and says which limit kept any out.

    Each queued step reserves the most it could use, so steps in parallel cannot overspend.
    """
    outside = [w for w in plan.work if w.key not in steps or steps[w.key].status == Status.SHELVED]
    if not outside:
        return ""
    budget = Budget(run.max_steps, run.max_seconds, run.max_tokens, run.max_cost)
    committed = Spending(0, run.tokens, run.cost)
    for step in steps.values():
        if step.status in Step.ACTIVE:
            committed += Spending(1, step.reserved_tokens, step.reserved_cost)
        elif step.status == Status.DONE:
            committed += Spending(steps=1)
    endpoint = endpoints.active()
    admitted, overrun = [], ""
    for work in outside:
        step = steps.get(work.key) or _new_step(run, work)
        most = _most_it_could_use(step, endpoint, is_priced=budget.cost is not None)
        if overrun := (committed + most).overrun(budget):
            break
        committed += most
        step.status, step.reserved_tokens, step.reserved_cost = (
            Status.WAITING,
            most.tokens,
            most.cost,
        )
        steps[work.key] = step
        admitted.append(step)
    revived = [step for step in admitted if step.pk]
    Step.objects.bulk_create(step for step in admitted if not step.pk)
    Step.objects.bulk_update(revived, ["status", "reserved_tokens", "reserved_cost"])
    return overrun


def _new_step(run: Run, work: Work) -> Step:
    return Step(
        run=run,
        key=work.key,
        kind=work.kind,
        title=work.title,
        inputs=work.inputs,
        request_json=work.request.to_json(),
    )


def _most_it_could_use(step: Step, endpoint: Endpoint | None, *, is_priced: bool) -> Spending:
    if endpoint is None:
        return Spending(steps=1)
    request = step.next_request
    read, written = request.prompt_tokens, endpoint.output_limit(request)
    if not is_priced:
        return Spending(1, read + written)
    return Spending(1, read + written, prices.cost(endpoint, read=read, written=written))
