"""What is in use today competes as an option, which a search adds as it starts."""

from dataclasses import replace

from decisions.graph import likeness
from decisions.graph.state import ROOT, EdgeKind, Graph, Link, Node

NAME = "Keep what we have"
APPROACH = "status quo"


def is_missing(graph: Graph) -> bool:
    """An option may already bear the name of what is in use."""
    names = {likeness.identity(NAME), likeness.identity(graph.brief.current)}
    is_there = (n.approach == APPROACH or likeness.identity(n.name) in names for n in graph.options)
    return bool(graph.brief.current) and not any(is_there)


def foreseen(graph: Graph) -> Graph:
    """The graph as a search would find it, once started."""
    if not is_missing(graph):
        return graph
    option = Node(len(graph.nodes), NAME, links=(Link(ROOT, EdgeKind.EXPLORES),), depth=1)
    return replace(graph, nodes=(*graph.nodes, option))
