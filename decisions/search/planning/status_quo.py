"""What is in use today competes as an option, which a search adds as it starts."""

from dataclasses import replace

from decisions.graph import likeness
from decisions.graph.state import ROOT, EdgeKind, Graph, Link, Node

NAME = "Keep what we have"
APPROACH = "status quo"


def is_missing(graph: Graph) -> bool:
    wanted = likeness.identity(NAME)
    is_there = (n.approach == APPROACH or likeness.identity(n.name) == wanted for n in graph.nodes)
    return bool(graph.brief.current) and not any(is_there)


def foreseen(graph: Graph) -> Graph:
    """The graph as a search would find it, once started."""
    if not is_missing(graph):
        return graph
    option = Node(len(graph.nodes), NAME, links=(Link(ROOT, EdgeKind.EXPLORES),), depth=1)
    return replace(graph, nodes=(*graph.nodes, option))
