"""Puts the annotations that touch a node into words."""

from collections.abc import Iterator
from dataclasses import dataclass

from decisions.graph.particulars import Annotation, Mark
from decisions.graph.state import Graph, Node
from decisions.matrix.ranking import figure


@dataclass(frozen=True)
class Note:
    heading: str
    # The other node that it concerns. It ends the heading.
    node: Node | None
    annotation: Annotation


def about(graph: Graph, number: int) -> list[Note]:
    return [
        Note(heading, None if other is None else graph.nodes[other], each)
        for each in graph.annotations
        if number in (each.node, each.other)
        for heading, other in _headings(each, number)
    ]


def _headings(said: Annotation, number: int) -> Iterator[tuple[str, int | None]]:
    is_own = said.node == number
    other = said.other if is_own else said.node
    match said.kind:
        case Mark.SYNERGY:
            yield f"Synergy of {figure(said.value or 0)}, {said.label}, with", other
        case Mark.BACKTRACK if is_own:
            yield "The search went back from here" + ("" if other is None else " to"), other
        case Mark.BACKTRACK:
            yield "The search came back here from", other
        case Mark.DUPLICATE if is_own:
            yield f"Merged with “{said.label}”, proposed under", other
        case Mark.DROPPED:
            yield f"Dropped the proposal “{said.label}”", None
        case Mark.VERIFICATION if is_own:
            claim = f"with a claimed confidence of {figure(said.value or 0)}%"
            yield f"{'Passed' if said.label == 'pass' else 'Failed'} verification, {claim}", None
        case Mark.VOTE | Mark.RUN_OFF if said.text:
            yield "Ranked first in a comparison", None
        case Mark.IMPRESSION if not said.is_stale:
            yield f"The model's first impression: {float(said.value or 0):.0%} sensible", None
        case Mark.REMARK if is_own:
            yield said.label + ("" if other is None else " from"), other
