"""Checks the nodes that a person has selected for an operation."""

from collections.abc import Sequence

from accounts.refusals import Refused
from decisions.graph.state import Graph, Node, NodeKind

MOST = 6


def options(graph: Graph, numbers: Sequence[int], *, fewest: int, most: int) -> list[Node]:
    if not fewest <= len(set(numbers)) == len(numbers) <= most:
        others = "one other option" if most == 2 else f"from one to {most - 1} other options"
        raise Refused(f"Tick {others}." if most > 1 else "This works on one option at a time.")
    if not all(0 <= each < len(graph.nodes) and graph.nodes[each].is_option for each in numbers):
        raise Refused("This works on options only.")
    for number in graph.parked & set(numbers):
        raise Refused(f"“{graph.nodes[number].name}” is parked. Restore it first.")
    return [graph.nodes[number] for number in numbers]


def open_critiques(graph: Graph, number: int) -> list[int]:
    """Those of an option that are not parked, and that no refinement has answered."""
    answered = {each for node in graph.children(number) for each in node.parents}
    critiques = graph.children(number, NodeKind.CRITIQUE)
    return [each.number for each in critiques if each.number not in answered | graph.parked]
