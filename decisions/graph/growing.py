"""Adds to a graph, and parks in it. The caller holds the decision's lock."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from accounts.refusals import Refused
from decisions.graph.particulars import Mark
from decisions.graph.state import ROOT, EdgeKind, NodeKind
from decisions.models import Annotation, Edge, Node

MOST_NODES = 2000

NOUNS = {
    NodeKind.OPTION: "option",
    NodeKind.COMBINED: "combination",
    NodeKind.REFINED: "refinement",
    NodeKind.AGGREGATE: "aggregate",
    NodeKind.CRITIQUE: "critique",
}
EDGES = {
    NodeKind.COMBINED: EdgeKind.COMBINES,
    NodeKind.AGGREGATE: EdgeKind.AGGREGATES,
    NodeKind.CRITIQUE: EdgeKind.CRITIQUES,
}


def add(*parents: Node, kind: NodeKind = NodeKind.OPTION, **fields: Any) -> Node:
    return add_several(parents, [fields], kind=kind)[0]


def add_several(
    parents: Sequence[Node], siblings: Sequence[dict[str, Any]], *, kind: NodeKind = NodeKind.OPTION
) -> list[Node]:
    decision_id = parents[0].decision_id
    first = Node.objects.filter(decision_id=decision_id).count()
    if first + len(siblings) > MOST_NODES:
        raise Refused(f"A decision can hold {MOST_NODES:,} options at most.")
    depth = max(parent.depth for parent in parents if parent.kind != NodeKind.CRITIQUE) + 1
    nodes = Node.objects.bulk_create(
        Node(decision_id=decision_id, number=number, kind=kind, depth=depth, **fields)
        for number, fields in enumerate(siblings, start=first)
    )
    Edge.objects.bulk_create(
        Edge(parent=parent, child=node, kind=_edge(parent, kind))
        for node in nodes
        for parent in parents
    )
    return nodes


def annotation(kind: Mark, node: Node, other: Node | None = None, **fields: Any) -> Annotation:
    """Not yet saved."""
    versions = node.version + (other.version if other else 0)
    return Annotation(kind=kind, node=node, other=other, versions=versions, **fields)


def park(node: Node, reason: str) -> None:
    node.parked_reason, node.parked_at, node.is_pinned = reason, timezone.now(), False
    node.save()


def _edge(parent: Node, child: NodeKind) -> EdgeKind:
    if parent.kind == NodeKind.CRITIQUE:
        return EdgeKind.INCORPORATES
    return EDGES.get(child, EdgeKind.EXPLORES if parent.number == ROOT else EdgeKind.REFINES)
