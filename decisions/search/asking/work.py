"""Gives an operation what the runner needs: a key, a title, and the versions that it read."""

import hashlib
import json
from dataclasses import asdict

from decisions.graph.state import ROOT, Graph
from decisions.search.asking.prompts import Prompter
from decisions.search.planning.operations import Op, Operation
from llm.messages import Json
from runs.plans import Work

TITLES = {
    Op.PROPOSE: "Expanding {}",
    Op.ASSESS: "Scoring {}",
    Op.SIZE_UP: "Sizing up {}",
    Op.VOTE: "Comparing {}",
    Op.RUN_OFF: "Comparing the runs' winners",
    Op.LOOK_AHEAD: "Looking ahead from {}",
    Op.DESCRIBE: "Describing {}",
    Op.SYNERGY: "Looking for synergy between {}",
    Op.COMBINE: "Combining {}",
    Op.CRITIQUE: "Critiquing {}",
    Op.REFINE: "Refining {}",
    Op.AGGREGATE: "Aggregating {}",
    Op.VERIFY: "Verifying {}",
}
# These only fill in one node, so the order in which they land changes nothing.
IN_ANY_ORDER = {Op.ASSESS, Op.SIZE_UP, Op.LOOK_AHEAD, Op.DESCRIBE}
NAME_OPTIONS = {Op.PROPOSE, Op.COMBINE, Op.REFINE, Op.AGGREGATE}


def of(operation: Operation, prompter: Prompter, *, prefix: str = "") -> Work:
    """A `prefix` marks what a person asked for, which need not wait for the search's own steps."""
    graph = prompter.ranking.graph
    read = versions(operation, graph)
    scales = {each.id: each.scale for each in graph.criteria}
    identity = json.dumps([vars(operation) | {"backtrack": None}, read])
    return Work(
        key=f"{prefix}{operation.op} {hashlib.sha256(identity.encode()).hexdigest()[:20]}",
        kind=operation.op,
        title=_title(operation, graph),
        request=prompter.request(operation),
        inputs={
            "operation": asdict(operation),
            "versions": read,
            "keys": [] if prompter.is_small else prompter.keys(operation),
            "stances": prompter.stances(operation),
            "scales": [scales[each] for each in operation.criteria],
            "demands": _demands(graph) if operation.op in NAME_OPTIONS else [],
            "taken": _taken(operation, graph),
            "anchor": prompter.anchor(operation),
            "unmet": _unmet(operation, prompter),
        },
        is_in_order=not prefix and operation.op not in IN_ANY_ORDER,
    )


def versions(operation: Operation, graph: Graph) -> Json:
    wordings = {each.id: each.wording_version for each in graph.criteria}
    return {
        "brief": graph.brief.version,
        "nodes": [graph.nodes[number].version for number in operation.nodes],
        "criteria": [wordings.get(each) for each in operation.criteria],
    }


def _demands(graph: Graph) -> list[str]:
    must_haves = (each.statement for each in graph.must_haves)
    return [graph.brief.question, *graph.brief.requirements, *must_haves]


def _taken(operation: Operation, graph: Graph) -> list[str]:
    there = graph.children(operation.nodes[0]) if operation.op == Op.PROPOSE else []
    return [node.name for node in there if node.is_option]


def _unmet(operation: Operation, prompter: Prompter) -> str:
    failures = prompter.ranking.of[operation.nodes[0]].failures if operation.op == Op.VERIFY else []
    return failures[0].statement if failures else ""


def _title(operation: Operation, graph: Graph) -> str:
    if operation.nodes == (ROOT,):
        return "Proposing options"
    names = [f"“{graph.nodes[n].name}”" for n in operation.nodes if graph.nodes[n].is_option]
    subject = " and ".join(names) if len(names) <= 2 else f"{len(names)} options"
    if operation.op == Op.ASSESS and not operation.criteria:
        return f"Checking must-haves of {subject}"
    title = TITLES[operation.op].format(subject)
    if operation.op == Op.ASSESS and len(operation.criteria) == 1:
        title += next(f" on {c.name}" for c in graph.criteria if c.id in operation.criteria)
    return f"{title} with {operation.judge}" if operation.judge else title
