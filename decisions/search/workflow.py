"""The search, as the durable runner sees it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from decisions import changes
from decisions.graph import loading, selecting
from decisions.graph.particulars import Mark
from decisions.graph.state import Graph
from decisions.grounding import writing
from decisions.matrix.ranking import Ranking
from decisions.search.applying import batch, usable
from decisions.search.asking import work
from decisions.search.asking.prompts import Prompter
from decisions.search.mandate import ASKED, Mandate, answered
from decisions.search.planning import judging
from decisions.search.planning.course import Course
from decisions.search.planning.operations import Abilities, Op, Operation, Stop
from decisions.topics import Topic
from llm import endpoints
from llm.builtin.choices import CANNOT_CHECK
from llm.messages import Json
from runs.models import Run, Step
from runs.plans import Plan, Work
from runs.workflows import Workflow

MOST_PRECEDENTS_FOR_A_SMALL_MODEL = 2


class SearchWorkflow(Workflow[changes.Change]):
    @contextmanager
    def change(self, subject_id: int) -> Iterator[changes.Change]:
        with changes.change(subject_id, actor=None, comes_in_bursts=True) as change:
            change.topics.add(Topic.SEARCH)
            yield change

    def plan(self, subject: changes.Change, run: Run, done: frozenset[str]) -> Plan:
        mandate, graph = Mandate.from_json(run.params), loading.load(subject.decision)
        model = abilities()
        stage = Course(graph, mandate.settings, model, mandate.number).stage()
        prompter = prompter_for(stage.ranking, mandate, model)
        due = dict.fromkeys(judging.in_turn(each, graph, model) for each in stage.operations)
        wanted = [*_asked(graph, mandate, model, done), *(work.of(each, prompter) for each in due)]
        if not wanted and _dropped_everything(graph, mandate.number):
            return Plan(reason=Stop.ALL_DROPPED, gives_up=True)
        return Plan(list({e.key: e for e in wanted}.values()), stage.stop or Stop.EXHAUSTED)

    def apply(self, subject: changes.Change, run: Run, steps: Sequence[Step]) -> Sequence[Step]:
        # What a reply writes is Branchwise's doing, even where a person's click lets it land.
        own = changes.Change(subject.decision, None, subject.topics)
        mandate = Mandate.from_json(run.params)
        applied = batch.apply(own, mandate, steps)
        if any(each.kind in batch.GROWING for each in steps):
            writing.check(own, mandate.shelf.topic if mandate.shelf else None)
        return applied

    def is_usable(self, run: Run, step: Step, reply: Json) -> bool:
        return usable.is_usable(Op(step.kind), step.inputs, reply)


def abilities() -> Abilities:
    model = endpoints.active()
    if model is None:
        return Abilities()
    cannot_check = model.is_builtin and model.model in CANNOT_CHECK
    return Abilities(model.is_builtin, model.judges, checks_must_haves=not cannot_check)


def prompter_for(ranking: Ranking, mandate: Mandate, model: Abilities) -> Prompter:
    most = MOST_PRECEDENTS_FOR_A_SMALL_MODEL if model.is_small else None
    precedents, facts = mandate.precedents[:most], mandate.facts[:most]
    return Prompter(
        ranking,
        mandate.settings.method,
        model.is_small,
        precedents,
        mandate.note,
        facts,
        mandate.shelf,
    )


def _dropped_everything(graph: Graph, search: int) -> bool:
    has_dropped = any(each.search == search for each in graph.marks(Mark.DROPPED))
    return has_dropped and not any(node.search == search for node in graph.options)


def _asked(
    graph: Graph, mandate: Mandate, model: Abilities, done: frozenset[str]
) -> Iterator[Work]:
    if not mandate.asked:
        return
    prompter = prompter_for(Ranking(graph), mandate, model)
    dealt_with = answered(done)
    expanding = set()
    for place, asked in enumerate(mandate.asked):
        operation = _still_wanted(asked, graph)
        if place in dealt_with or operation is None:
            continue
        if operation.op == Op.PROPOSE:
            # A second request waits for the first, so that it knows which names are taken.
            if operation.nodes in expanding:
                continue
            expanding.add(operation.nodes)
        due = judging.in_turn(operation, graph, model)
        yield work.of(due, prompter, prefix=f"{ASKED}{place} " if due is operation else "")


def _still_wanted(operation: Operation, graph: Graph) -> Operation | None:
    """Without the criteria and must-haves that were removed since. A critique is answered once."""
    if operation.op == Op.REFINE:
        option, *critiques = operation.nodes
        if set(critiques).isdisjoint(selecting.open_critiques(graph, option)):
            return None
    criteria, must_haves = ({e.id for e in each} for each in (graph.criteria, graph.must_haves))
    left = replace(
        operation,
        criteria=tuple(each for each in operation.criteria if each in criteria),
        must_haves=tuple(each for each in operation.must_haves if each in must_haves),
    )
    is_emptied = left != operation and not (left.criteria or left.must_haves)
    return None if is_emptied or graph.parked & set(operation.nodes) else left
