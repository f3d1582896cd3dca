"""Adds nodes to a graph. The caller holds the decision's lock."""

from typing import Any

from accounts.refusals import Refused
from decisions.graph.state import ROOT, EdgeKind, NodeKind
from decisions.models import Edge, Node

MOST_NODES = 2000


def add(parent: Node, **fields: Any) -> Node:
    number = Node.objects.filter(decision_id=parent.decision_id).count()
    if number >= MOST_NODES:
        raise Refused(f"A decision can hold {MOST_NODES:,} options at most.")
    node = Node.objects.create(
        decision=parent.decision,
        number=number,
        kind=NodeKind.OPTION,
        depth=parent.depth + 1,
        **fields,
    )
    kind = EdgeKind.EXPLORES if parent.number == ROOT else EdgeKind.REFINES
    Edge.objects.create(parent=parent, child=node, kind=kind)
    return node
