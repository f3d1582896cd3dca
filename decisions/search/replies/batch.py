"""Applies the replies that arrived together, and then parks what they showed to be weak."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from branchwise.runs.models import Step
from decisions.changes import Area, Change
from decisions.domain.formatting import figure
from decisions.domain.graph import Graph
from decisions.domain.option_details import TOO_WEAK, Mark
from decisions.domain.ranking import Ranking
from decisions.models import Check, Score
from decisions.options import graph, loader
from decisions.search.operations import Op, Operation
from decisions.search.params import SearchParams
from decisions.search.replies import judgements, nodes, small_model
from decisions.search.replies.filters import StepReply

WRITERS: dict[Op, Callable[[StepReply], None]] = {
    Op.PROPOSE: nodes.propose,
    Op.COMBINE: nodes.combine,
    Op.CRITIQUE: nodes.critique,
    Op.REFINE: nodes.refine,
    Op.AGGREGATE: nodes.aggregate,
    Op.VERIFY: nodes.verify,
    Op.ASSESS: judgements.assess,
    Op.SIZE_UP: judgements.size_up,
    Op.VOTE: judgements.vote,
    Op.RUN_OFF: judgements.vote,
    Op.SYNERGY: judgements.synergy,
    Op.LOOK_AHEAD: judgements.look_ahead,
    Op.DESCRIBE: judgements.describe,
}
GROWING = {Op.PROPOSE, Op.COMBINE, Op.CRITIQUE, Op.REFINE, Op.AGGREGATE, Op.VERIFY}


def apply(change: Change, search_params: SearchParams, steps: Sequence[Step]) -> Sequence[Step]:
    rows = list(change.decision.nodes.all())
    wording_versions = dict(change.decision.criteria.values_list("pk", "wording_version"))
    scores: list[Score] = []
    checks: list[Check] = []
    applied = []
    for step in steps:
        operation = Operation.from_json(step.inputs["operation"])
        answer = StepReply(
            change,
            operation,
            step.inputs,
            step.reply,
            step.model,
            search_params.settings,
            search_params.number,
            search_params.shelf.topic if search_params.shelf else None,
            rows,
            scores,
            checks,
        )
        if _is_current(answer, wording_versions):
            _write(answer)
            applied.append(step)
    Score.objects.bulk_create(scores)
    Check.objects.bulk_create(checks)
    if scores and search_params.settings.scores_everything:
        _park_the_weak(change, scores, search_params.settings.park_under)
    return applied


def _is_current(answer: StepReply, wording_versions: dict[int, int]) -> bool:
    operation, decision = answer.operation, answer.change.decision
    now = {
        "brief": decision.version,
        "nodes": [node.version for node in answer.nodes],
        "criteria": [wording_versions.get(each) for each in operation.criteria],
    }
    if now != answer.inputs["versions"]:
        return False
    # A person may have parked it, or something above it, while the model was thinking.
    may_be_parked = operation.op in GROWING and any(row.parked_reason for row in answer.rows)
    return not (may_be_parked and loader.load_graph(decision).parked & set(operation.nodes))


def _write(answer: StepReply) -> None:
    operation = answer.operation
    if backtrack := operation.backtrack:
        left = answer.rows[backtrack.left]
        answer.annotation(Mark.BACKTRACK, left, answer.node, text=backtrack.reason).save()
    if "quotes" in answer.inputs:
        answer = replace(answer, data=small_model.completed(answer))
    WRITERS[operation.op](answer)
    answer.change.topics.add(Area.GRAPH)


def _park_the_weak(change: Change, scores: Sequence[Score], threshold: float) -> None:
    """Only a first scoring parks. Most options have no score low enough, and need no total."""
    scored = {s.node.pk for s in scores if not s.judge and s.sample == s.node.trial}
    suspects = change.decision.nodes.filter(pk__in=scored, scores__value__lt=threshold / 10)
    nodes = list(suspects.distinct())
    if not nodes:
        return
    ranking = Ranking(loader.load_graph(change.decision))
    for node in nodes:
        ranked_option = ranking.by_number[node.number]
        total = ranked_option.total
        is_weak = total is not None and total < threshold and not ranked_option.is_outdated
        if is_weak and not _is_protected(ranking.graph, node.number):
            graph.park_node(node, f"{TOO_WEAK} {figure(total or 0)} is under {threshold:g}.")
            change.note(f"parked “{node.name}”: {node.parked_reason}")


def restore_outdated(change: Change) -> None:
    """What was parked on estimates from before an edit gets another chance."""
    parked = list(change.decision.nodes.filter(parked_reason__startswith=TOO_WEAK))
    if not parked:
        return
    ranking = Ranking(loader.load_graph(change.decision))
    for node in parked:
        if (ranked_option := ranking.by_number.get(node.number)) and ranked_option.is_outdated:
            node.parked_reason = ""
            node.save(update_fields=["parked_reason"])
            change.note(f"restored “{node.name}”, to score it again", Area.GRAPH)


def _is_protected(graph: Graph, number: int) -> bool:
    """Parking a node parks its branch, so a person's option anywhere in it protects it."""
    return number in graph.parked or any(n.is_kept or n.is_pinned for n in graph.walk(number))
