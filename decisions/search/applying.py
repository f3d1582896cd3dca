"""Writes a model's reply into the graph. Its shape is already checked; its size is bounded here."""

from decisions.changes import Change
from decisions.graph import growing, loading
from decisions.graph.forms import LONGEST_DESCRIPTION, LONGEST_NAME
from decisions.graph.state import Graph, Origin
from decisions.matrix.forms import LONGEST_REASON
from decisions.matrix.ranking import Ranking, figure
from decisions.models import Check, Node, Score
from decisions.search import names
from decisions.search.settings import Settings
from decisions.topics import Topic
from llm.messages import Reply
from runs.models import Step


def add_options(change: Change, parent: Node, reply: Reply) -> None:
    graph = loading.load(change.decision)
    near = [*graph.path(parent.number), *graph.children(parent.number)]
    taken = {names.identity(""), *(names.identity(node.name) for node in near)}
    added = []
    for option in reply.data["options"][: growing.MOST_NODES - len(graph.nodes)]:
        name = _bounded(option["name"], LONGEST_NAME)
        if names.identity(name) not in taken:
            taken.add(names.identity(name))
            description = _bounded(option["description"], LONGEST_DESCRIPTION)
            growing.add(
                parent, name=name, description=description, origin=Origin.MODEL, model=reply.model
            )
            added.append(f"“{name}”")
    if added:
        change.note(f"proposed {', '.join(added)}", Topic.GRAPH)


def add_assessments(change: Change, node: Node, step: Step, reply: Reply) -> None:
    # By the schema's order: a cached reply has lost its own.
    answers = (reply.data[key] for key in step.request.schema["properties"])
    source = {
        "node": node,
        "node_version": node.version,
        "origin": Origin.MODEL,
        "model": reply.model,
    }
    Score.objects.bulk_create(
        Score(criterion_id=criterion_id, value=answer["score"], reason=_reason(answer), **source)
        for criterion_id, answer in zip(step.inputs["criteria"], answers, strict=False)
    )
    Check.objects.bulk_create(
        Check(must_have_id=must_have_id, result=answer["result"], reason=_reason(answer), **source)
        for must_have_id, answer in zip(step.inputs["must_haves"], answers, strict=False)
    )
    change.topics.add(Topic.GRAPH)


def park_if_weak(change: Change, node: Node, settings: Settings) -> None:
    graph = loading.load(change.decision)
    total = Ranking(graph).of[node.number].total
    if total is None or total >= settings.park_under or _is_protected(graph, node.number):
        return
    node.parked_reason = f"Its total of {figure(total)} is under {settings.park_under:g}."
    node.save()
    change.note(f"parked “{node.name}”: {node.parked_reason}", Topic.GRAPH)


def _is_protected(graph: Graph, number: int) -> bool:
    """Parking a node parks its branch, so a person's option anywhere in it protects it."""
    return number in graph.parked or any(n.is_kept or n.is_pinned for n in graph.walk(number))


def _reason(answer: dict[str, str]) -> str:
    return _bounded(answer["reason"], LONGEST_REASON)


def _bounded(text: str, longest: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
