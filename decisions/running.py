"""What a decision's runs share, whether they search, suggest, answer or draft."""

from collections.abc import Iterator
from contextlib import contextmanager

from accounts.refusals import Refused
from decisions import changes
from decisions.models import Decision
from decisions.topics import Topic
from llm import endpoints
from llm.endpoints import Endpoint
from llm.messages import Json
from runs import actions as runner
from runs.models import Run
from runs.plans import Budget
from runs.workflows import Workflow


def require_model() -> Endpoint:
    if (model := endpoints.active()) is None:
        raise Refused("No model is set up. An admin can choose one, or you can work by hand.")
    return model


def latest(decision: Decision, kind: str) -> Run | None:
    return Run.objects.filter(kind=kind, subject_id=decision.pk).order_by("id").last()


def start_afresh(change: changes.Change, kind: str, params: Json) -> None:
    """It stops a run of that kind that is still open."""
    decision = change.decision
    if (earlier := latest(decision, kind)) and earlier.is_open:
        runner.stop(earlier, change, reason="Another request replaced it.")
    runner.start(change, kind=kind, params=params, budget=Budget())


class PageWorkflow(Workflow[changes.Change]):
    """The base of a workflow whose every step has open pages fetch themselves again."""

    comes_in_bursts = True

    @contextmanager
    def change(self, subject_id: int) -> Iterator[changes.Change]:
        with changes.change(subject_id, actor=None, comes_in_bursts=self.comes_in_bursts) as change:
            change.topics.add(Topic.PAGE)
            yield change
