"""Writes a ranked graph in Mermaid, which repository hosts draw from Markdown."""

import re
import textwrap

from decisions.graph.state import ROOT, Node, NodeKind, Origin
from decisions.matrix.ranking import Ranking
from formats.labels import ACCENT, MUTED, UNDRAWABLE

# Mermaid refuses a diagram of more than 500 edges or 50,000 characters.
MOST_NODES = 100
SYNTAX = re.compile(r"[^\w .,'()/?-]|_")
SHAPES = {
    NodeKind.QUESTION: '(["{}"])',
    NodeKind.COMBINED: '{{{{"{}"}}}}',
    NodeKind.AGGREGATE: '[["{}"]]',
    NodeKind.CRITIQUE: '>"{}"]',
}


def source(ranking: Ranking, *, choice: int | None = None) -> str:
    graph = ranking.graph
    path = {node.number for node in graph.lineage(choice or ROOT)}
    wanted_first = sorted(graph.nodes, key=lambda node: (node.number not in path, node.depth))
    shown = {node.number for node in wanted_first[:MOST_NODES]}
    lines = []
    for node in (each for each in graph.nodes if each.number in shown):
        is_parked = node.number in graph.parked
        look = ":::parked" if is_parked else ":::chosen" * (node.number == choice)
        shape = SHAPES.get(node.kind, '["{}"]').format(_label(node, ranking))
        lines.append(f"n{node.number}{shape}{look}")
        arrow = "==>" if node.number in path else "-.->" if is_parked else "-->"
        lines += [f"n{each} {arrow} n{node.number}" for each in node.parents if each in shown]
    if left_out := len(graph.nodes) - len(shown):
        lines.append(f'more["and {left_out} more"]:::parked')
    lines += [
        f"classDef chosen stroke:{ACCENT},stroke-width:3px",
        f"classDef parked color:{MUTED},stroke-dasharray:4",
    ]
    return "\n  ".join(["flowchart LR", *lines])


def _label(node: Node, ranking: Ranking) -> str:
    name = textwrap.wrap(UNDRAWABLE.sub(" ", node.name), 90, max_lines=1, placeholder="…")
    standing = ranking.of.get(node.number)
    notes = ["catalogue"] if node.origin == Origin.CATALOGUE else []
    if standing and standing.is_scored:
        notes.insert(0, standing.shown_total + " estimate" * standing.is_estimate)
    said = f" ({', '.join(notes)})" if notes else ""
    return SYNTAX.sub(lambda found: f"#{ord(found[0])};", "".join(name or "…") + said)
