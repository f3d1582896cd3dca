"""Starting and steering a search."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.graph import loading
from decisions.models import Phase
from decisions.search import progress
from decisions.search.settings import FILL_IN, Settings
from decisions.topics import Topic
from llm import endpoints
from runs import actions as runner
from runs import planning
from runs.models import Run
from runs.plans import Budget

USUAL_BUDGET = Budget(steps=500)


def start(
    *,
    actor: User | None,
    decision_id: int,
    settings: Settings,
    budget: Budget = USUAL_BUDGET,
    uses_cache: bool = True,
) -> Run:
    with changes.edit(decision_id, actor) as change:
        if progress.open_run(change.decision):
            raise Refused("A search is already under way. Let it end, or stop it first.")
        change.note("started a search", Topic.SEARCH)
        return _start(change, settings, budget, asked=[], uses_cache=uses_cache)


def expand(*, actor: User, decision_id: int, number: int) -> None:
    """Asks for more options under a node, within the search that is under way if there is one."""
    with changes.edit(decision_id, actor) as change:
        node = get_object_or_404(change.decision.nodes, number=number)
        if number in loading.load(change.decision).parked:
            raise Refused("It is parked. Restore it to expand it.")
        change.note(f"asked the model to expand “{node.name or 'the question'}”", Topic.SEARCH)
        if run := progress.open_run(change.decision):
            run.params["asked"].append(number)
            planning.advance(run)
        else:
            _start(change, FILL_IN, USUAL_BUDGET, asked=[number], uses_cache=True)


def pause(*, actor: User, decision_id: int) -> None:
    with _steering(actor, decision_id, "paused the search") as run:
        runner.pause(run)


def resume(*, actor: User, decision_id: int) -> None:
    with _steering(actor, decision_id, "resumed the search") as run:
        runner.resume(run)


def stop(*, actor: User | None, decision_id: int) -> None:
    with _steering(actor, decision_id, "stopped the search") as run:
        runner.stop(run, reason=f"{actor or 'The command that started it'} stopped it.")


def _start(
    change: changes.Change,
    settings: Settings,
    budget: Budget,
    *,
    asked: list[int],
    uses_cache: bool,
) -> Run:
    if endpoints.active() is None:
        raise Refused(
            "No model is set up. An admin can choose one, or you can add options by hand."
        )
    change.reach(Phase.EXPLORE)
    return runner.start(
        team_id=change.decision.team_id,
        kind=progress.SEARCH,
        subject_id=change.decision.pk,
        params={"settings": asdict(settings), "asked": asked},
        budget=budget,
        uses_cache=uses_cache,
    )


@contextmanager
def _steering(actor: User | None, decision_id: int, summary: str) -> Iterator[Run]:
    with changes.change(decision_id, actor) as change:
        run = progress.open_run(change.decision)
        if run is None:
            raise Refused("The search has already ended.")
        change.note(summary, Topic.SEARCH)
        yield run
