"""How an app gives the runner a kind of job."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from llm.messages import Json
from runs.models import Run, Step
from runs.plans import Plan


class Workflow(Protocol):
    def change(self, subject_id: int) -> AbstractContextManager[Any]:
        """One transaction with the run's subject locked. That lock guards the run as well."""

    def plan(self, subject: Any, run: Run, done: frozenset[str]) -> Plan:
        """What is wanted now, given the keys of the steps that are done."""

    def apply(self, subject: Any, run: Run, steps: Sequence[Step]) -> Iterator[bool]:
        """Writes each reply into the subject in turn. Yields False where inputs have changed."""

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        """One that `apply` would make nothing of is never cached, so asking again can help."""


_workflows: dict[str, Workflow] = {}


def register(kind: str, workflow: Workflow) -> None:
    _workflows[kind] = workflow


def of(run: Run) -> Workflow:
    return _workflows[run.kind]
