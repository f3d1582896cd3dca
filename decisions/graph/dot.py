"""Writes a ranked graph in Graphviz's DOT language."""

from collections.abc import Iterator

from decisions.graph.particulars import Mark
from decisions.graph.state import ROOT, EdgeKind, Graph, Node, NodeKind, Origin
from decisions.matrix import votes
from decisions.matrix.ranking import Ranking, Standing, figure
from decisions.search.planning.graph import COMBINE_ABOVE
from formats import labels
from formats.labels import (
    ACCENT,
    ACCENT_SOFT,
    DANGER,
    INK,
    LINE,
    MODEL,
    MUTED,
    PAPER,
    SUNKEN,
    WARNING,
    WARNING_SOFT,
)

PREAMBLE = f"""digraph decision {{
  graph [rankdir=LR, nodesep=0.22, ranksep=0.75, pad=0.2, ordering=out];
  node [shape=box, style="rounded,filled", fontname="Inter", fontsize=12, margin="0.2,0.13",
        color="{LINE}", fillcolor="{PAPER}", fontcolor="{INK}"];
  edge [color="{LINE}", arrowsize=0.7, tailport=e, headport=w];"""

# templates/decisions/parts/legend.html explains these.
SHAPES = {
    NodeKind.COMBINED: "octagon",
    NodeKind.REFINED: "tab",
    NodeKind.AGGREGATE: "doubleoctagon",
    NodeKind.CRITIQUE: "note",
}
ARROWHEADS = {
    EdgeKind.EXPLORES: "normal",
    EdgeKind.REFINES: "empty",
    EdgeKind.COMBINES: "diamond",
    EdgeKind.AGGREGATES: "odiamond",
    EdgeKind.CRITIQUES: "tee",
    EdgeKind.INCORPORATES: "odot",
}


def source(
    ranking: Ranking,
    *,
    choice: int | None = None,
    link_base: str = "",
    folded: frozenset[int] = frozenset(),
) -> str:
    """The path to `choice` stands out, or else the path to the leader."""
    graph = ranking.graph
    best = choice or (ranking.leader.node.number if ranking.leader else ROOT)
    best_path = {node.number for node in graph.lineage(best)}
    hidden = {
        node.number
        for number in folded
        if number < len(graph.nodes)
        for node in graph.walk(number)
        if node.number != number
    }
    lines = [PREAMBLE]
    for node in graph.walk():
        if node.number in hidden:
            continue
        notes = [("Chosen" if choice else "Leading")] if node.number == best != ROOT else []
        if node.number in folded and graph.children(node.number):
            notes.append(f"{len(list(graph.walk(node.number))) - 1} folded")
        if node.number == ROOT:
            attributes = _question(node, notes)
        elif node.is_option:
            notes = [*_notes(ranking.of[node.number], graph), *notes]
            attributes = _option(ranking.of[node.number], notes, node.number in best_path)
        else:
            attributes = _critique(node, is_parked=node.number in graph.parked)
        if node.kind in SHAPES:
            # Rounding would blur the shapes into one another.
            style = '"filled,dashed"' if node.number in graph.parked else "filled"
            attributes |= {"shape": SHAPES[node.kind], "style": style, "margin": '"0.14,0.07"'}
        if link_base:
            attributes["href"] = f'"{link_base}{node.number}/"'
        lines.append(f'  n{node.number} [id="node-{node.number}", {labels.listed(attributes)}];')
        lines += _edges(node, hidden, best_path, node.number in graph.parked)
    return "\n".join([*lines, *_annotations(graph, hidden), "}\n"])


def _question(node: Node, notes: list[str]) -> dict[str, str]:
    return {
        "label": labels.label(node.name, notes, PAPER),
        "class": '"question"',
        "style": "filled",
        "fillcolor": f'"{INK}"',
        "color": f'"{INK}"',
        "fontcolor": f'"{PAPER}"',
    }


def _option(standing: Standing, notes: list[str], is_on_best_path: bool) -> dict[str, str]:
    label = labels.label(standing.node.name, notes)
    if standing.is_parked:
        look = {
            "class": '"parked"',
            "style": '"rounded,filled,dashed"',
            "fillcolor": f'"{SUNKEN}"',
            "fontcolor": f'"{MUTED}"',
        }
    elif not standing.is_eligible:
        look = {"class": '"failing"', "style": '"filled,diagonals"', "color": f'"{DANGER}"'}
    elif is_on_best_path:
        look = {
            "class": '"best"',
            "penwidth": "2.2",
            "color": f'"{ACCENT}"',
            "fillcolor": f'"{ACCENT_SOFT}"',
        }
    else:
        look = {}
    return {"label": label, "width": "2.4", **look}


def _critique(node: Node, *, is_parked: bool) -> dict[str, str]:
    label = labels.label(node.name, ["Critique", *["Parked"] * is_parked])
    if is_parked:
        return {"label": label, "class": '"parked"', "fillcolor": f'"{SUNKEN}"'}
    colours = {"color": f'"{WARNING}"', "fillcolor": f'"{WARNING_SOFT}"'}
    return {"label": label, "class": '"critique"', **colours}


def _notes(standing: Standing, graph: Graph) -> Iterator[str]:
    share = votes.share(graph, standing.node.number)
    if standing.is_scored:
        mark = " (old estimate)" if standing.is_outdated else " (estimate)" * standing.is_estimate
        yield standing.shown_total + mark
    elif not standing.is_parked and share is None and not graph.is_veiled:
        yield "Not scored yet"
    if share is not None:
        yield f"Votes {round(share * 100)}%"
    checks = graph.marks(Mark.VERIFICATION, standing.node.number)
    if checks and checks[-1].label == "pass" and not checks[-1].is_stale:
        yield "Verified"
    if standing.is_parked:
        yield "Parked"
    elif not standing.is_eligible:
        yield "Must-have disputed" if standing.is_only_disputed else "Fails a must-have"
    if standing.node.origin == Origin.CATALOGUE:
        yield "Catalogue"
    if standing.node.is_pinned:
        yield "Pinned"


def _edges(node: Node, hidden: set[int], best_path: set[int], is_parked: bool) -> Iterator[str]:
    for link in node.links:
        if link.parent in hidden:
            continue
        look = {"id": f'"edge-{link.parent}-{node.number}"', "arrowhead": ARROWHEADS[link.kind]}
        if {link.parent, node.number} <= best_path:
            look |= {"class": '"best"', "color": f'"{ACCENT}"', "penwidth": "2.2"}
        elif is_parked:
            look |= {"style": "dashed"}
        yield f"  n{link.parent} -> n{node.number} [{labels.listed(look)}];"


def _annotations(graph: Graph, hidden: set[int]) -> Iterator[str]:
    """Strong synergies and backtracks. They have no say in where a node stands."""
    lines = {}
    for each in (*graph.marks(Mark.SYNERGY), *graph.marks(Mark.BACKTRACK)):
        if each.other is None or hidden & {each.node, each.other}:
            continue
        look = {
            "constraint": "false",
            "weight": "0",
            "tailport": "_",
            "headport": "_",
            "class": each.kind,
            "fontname": "Inter",
            "fontsize": "10",
            "id": f'"{each.kind}-{each.node}-{each.other}"',
        }
        if each.kind == Mark.SYNERGY:
            look |= {"dir": "none", "style": "dotted", "penwidth": "1.8", "color": f'"{MODEL}"'}
            look |= {"xlabel": f'"{figure(each.value or 0)}"', "fontcolor": f'"{MODEL}"'}
        else:
            look |= {"arrowhead": "vee", "style": "dashed", "color": f'"{WARNING}"'}
        is_shown = each.kind == Mark.BACKTRACK or (each.value or 0) > COMBINE_ABOVE
        line = f"  n{each.node} -> n{each.other} [{labels.listed(look)}];"
        lines[each.kind, each.node, each.other] = line if is_shown and not each.is_stale else ""
    return filter(None, lines.values())
