"""How an app gives the runner a kind of job."""

from contextlib import AbstractContextManager
from typing import Any, Protocol

from llm.messages import Reply
from runs.models import Run, Step
from runs.plans import Plan


class Workflow(Protocol):
    def change(self, subject_id: int) -> AbstractContextManager[Any]:
        """One transaction with the run's subject locked. That lock guards the run as well."""

    def plan(self, run: Run, done: frozenset[str]) -> Plan:
        """What is wanted now, given the keys of the steps that are done."""

    def apply(self, subject: Any, run: Run, step: Step, reply: Reply) -> bool:
        """Writes the reply into the subject, or returns False if the step's inputs have changed."""


_workflows: dict[str, Workflow] = {}


def register(kind: str, workflow: Workflow) -> None:
    _workflows[kind] = workflow


def of(run: Run) -> Workflow:
    return _workflows[run.kind]
