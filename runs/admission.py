"""Queues the work that a run's budget can cover.

Each queued step reserves the most that it could use, so steps in parallel cannot overspend.
"""

from collections.abc import Iterable, Sequence

from django.utils import timezone

from llm import endpoints, prices
from llm.endpoints import Endpoint
from runs.models import Run, Step
from runs.plans import Budget, Spending, Work

Status = Step.Status
OUTSIDE = (Status.SHELVED, Status.RETRYING)


def admit(run: Run, wanted: Sequence[Work], steps: dict[str, Step]) -> str:
    """Adds to `steps`, and says which limit kept any work out."""
    outside = [
        work for work in wanted if work.key not in steps or steps[work.key].status in OUTSIDE
    ]
    if not outside:
        return ""
    budget = Budget(run.max_steps, run.max_seconds, run.max_tokens, run.max_cost)
    committed = _committed(steps.values())
    endpoint = endpoints.active()
    changed, overrun = [], ""
    for work in outside:
        step = steps.get(work.key) or Step(run=run, key=work.key, kind=work.kind)
        step.title, step.inputs, step.is_in_order = work.title, work.inputs, work.is_in_order
        step.request_json = work.request.to_json()
        most = _most_it_could_use(step, endpoint, is_priced=budget.cost is not None)
        overrun = overrun or (committed + most).overrun(budget)
        committed += most
        step.status = Status.SHELVED if overrun else Status.WAITING
        step.reserved_tokens, step.reserved_cost = most.tokens, most.cost
        if step.pk or not overrun:
            steps[work.key] = step
            changed.append(step)
    revived = [step for step in changed if step.pk]
    Step.objects.bulk_create(step for step in changed if not step.pk)
    fields = ["status", "title", "inputs", "request_json", "reserved_tokens", "reserved_cost"]
    Step.objects.bulk_update(revived, fields)
    return overrun


def _committed(steps: Iterable[Step]) -> Spending:
    committed = Spending()
    for step in steps:
        committed += Spending(0, step.tokens, step.cost)
        if step.status in (Status.WAITING, *Step.IN_FLIGHT):
            committed += Spending(1, step.reserved_tokens, step.reserved_cost)
        elif step.status in (Status.ANSWERED, Status.DONE):
            committed += Spending(steps=1)
        elif _may_still_be_calling(step):
            committed += Spending(0, step.reserved_tokens, step.reserved_cost)
    return committed


def _may_still_be_calling(step: Step) -> bool:
    """A step that the plan drops goes on spending until its worker notices."""
    is_leased = step.lease_until is not None and step.lease_until > timezone.now()
    return step.status == Status.SHELVED and step.attempt > step.failures and is_leased


def _most_it_could_use(step: Step, endpoint: Endpoint | None, *, is_priced: bool) -> Spending:
    if endpoint is None:
        return Spending(steps=1)
    request = step.next_request
    read, written = request.most_prompt_tokens, endpoint.output_limit(request)
    if not is_priced:
        return Spending(1, read + written)
    cost = prices.cost(endpoint.answering(request), read=read, written=written)
    return Spending(1, read + written, cost)
