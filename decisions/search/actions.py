"""Starting and steering a search."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes, facts, running
from decisions.graph import growing, loading
from decisions.graph.state import ROOT, Origin
from decisions.grounding import writing
from decisions.grounding.lookup import Lookup
from decisions.matrix.ranking import Ranking
from decisions.models import Phase
from decisions.records import precedents
from decisions.search import progress, requests
from decisions.search.applying import batch
from decisions.search.mandate import Mandate
from decisions.search.planning import again, status_quo
from decisions.search.planning.expanding import Expanding
from decisions.search.planning.operations import Operation
from decisions.search.settings import ON_REQUEST, Settings
from decisions.search.workflow import abilities
from decisions.topics import Topic
from llm import prices
from runs import actions as runner
from runs.models import Run
from runs.plans import Budget

USUAL_BUDGET = Budget(steps=1000)


def start(
    *,
    actor: User | None,
    decision_id: int,
    settings: Settings,
    budget: Budget = USUAL_BUDGET,
    uses_cache: bool = True,
    is_stepwise: bool = False,
    note: str = "",
) -> Run:
    with changes.edit(decision_id, actor) as change:
        if progress.open_run(change.decision):
            raise Refused("A search is already under way. Let it end, or stop it first.")
        mandate = _begin(change, settings)
        if budget.cost is not None:
            _require_prices(settings)
        change.note("started a search", Topic.SEARCH, Topic.GRAPH)
        if settings.scores_everything:
            batch.restore_outdated(change)
        if settings.explores:
            change.decision.search_settings = asdict(settings)
            _add_status_quo(change)
        if note or not uses_cache:
            ranking = Ranking(loading.load(change.decision))
            asked = again.operations(ranking, settings, abilities(), mandate.number)
            mandate = replace(mandate, asked=tuple(asked))
        _ground(change, mandate)
        return _run(change, replace(mandate, note=note), budget, uses_cache, is_stepwise)


def ask(
    *,
    actor: User,
    decision_id: int,
    request: requests.Request,
    numbers: Sequence[int],
    strategy: str = "",
) -> None:
    """Has the model do one thing to some nodes, within the search that is under way if any."""
    with changes.edit(decision_id, actor) as change:
        graph, run = loading.load(change.decision), progress.open_run(change.decision)
        on_request = ON_REQUEST.parking_as(change.decision.search_settings)
        mandate = Mandate.from_json(run.params) if run else _begin(change, on_request)
        selection = requests.Selection(graph, numbers, mandate.settings, abilities())
        asked: tuple[Operation, ...] = (*mandate.asked, *selection.operations(request, strategy))
        names = ", ".join(f"“{graph.nodes[number].name}”" for number in numbers)
        change.note(f"asked the model to {request} {names}", Topic.SEARCH)
        if run:
            runner.change_params(run, change, **replace(mandate, asked=asked).to_json())
        else:
            _ground(change, mandate)
            _run(change, replace(mandate, asked=asked), USUAL_BUDGET)


def steer(*, actor: User, decision_id: int, note: str) -> None:
    summary = f"steered the search: {note}" if note else "took the steering note away"
    with _steering(actor, decision_id, summary) as (run, change):
        runner.change_params(run, change, note=note)


def pause(*, actor: User, decision_id: int) -> None:
    with _steering(actor, decision_id, "paused the search") as (run, change):
        runner.pause(run, change)


def resume(*, actor: User, decision_id: int) -> None:
    with _steering(actor, decision_id, "resumed the search") as (run, change):
        runner.resume(run, change)


def step(*, actor: User, decision_id: int) -> None:
    with _steering(actor, decision_id, "took one step of the search") as (run, change):
        runner.resume(run, change, one_step=True)


def stop(*, actor: User | None, decision_id: int) -> None:
    with _steering(actor, decision_id, "stopped the search") as (run, change):
        runner.stop(run, change, reason=f"{actor or 'The command that started it'} stopped it.")


def _begin(change: changes.Change, settings: Settings) -> Mandate:
    running.require_model()
    change.reach(Phase.EXPLORE)
    decision = change.decision
    return Mandate(
        settings,
        progress.next_number(decision),
        tuple(map(str, precedents.of(decision))),
        facts.about(decision.team_id, decision.question),
        shelf=Lookup(decision, loading.load(decision)).shelf,
    )


def _ground(change: changes.Change, mandate: Mandate) -> None:
    """The catalogue checks the options. For a small model, it names the first ones too."""
    shelf = mandate.shelf
    if shelf and mandate.settings.explores and abilities().is_small:
        graph = loading.load(change.decision)
        expanding = Expanding(Ranking(graph), mandate.settings, set(), mandate.number, trial=0)
        fresh = [each for each in shelf.allowed if not writing.is_there(each, shelf.topic, graph)]
        writing.add(change, fresh[: max(0, expanding.proposal(ROOT).count)], search=mandate.number)
    writing.check(change, shelf.topic if shelf else None)


def _require_prices(settings: Settings) -> None:
    """A cost limit would otherwise be passed without a word."""
    model = running.require_model()
    for name in (model.model, *(model.judges if settings.uses_judges else ())):
        if not prices.is_known(replace(model, model=name)):
            raise Refused(f"No price is known for “{name}”. Limit the tokens instead.")


def _run(
    change: changes.Change,
    mandate: Mandate,
    budget: Budget,
    uses_cache: bool = True,
    is_stepwise: bool = False,
) -> Run:
    return runner.start(
        change,
        kind=progress.SEARCH,
        params=mandate.to_json(),
        budget=budget,
        uses_cache=uses_cache,
        is_stepwise=is_stepwise,
    )


def _add_status_quo(change: changes.Change) -> None:
    decision = change.decision
    if decision.current and status_quo.is_missing(loading.load(decision)):
        growing.add(
            decision.nodes.get(number=ROOT),
            name=status_quo.NAME,
            description=decision.current,
            approach=status_quo.APPROACH,
            origin=Origin.PERSON,
            signed="the brief",
            is_kept=True,
        )


@contextmanager
def _steering(
    actor: User | None, decision_id: int, summary: str
) -> Iterator[tuple[Run, changes.Change]]:
    with changes.change(decision_id, actor) as change:
        run = progress.open_run(change.decision)
        if run is None:
            raise Refused("The search has already ended.")
        change.note(summary, Topic.SEARCH)
        yield run, change
