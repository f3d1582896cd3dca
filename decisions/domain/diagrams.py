"""Writes a ranked graph in Graphviz's DOT language, and in Mermaid."""

import re
import textwrap
from collections.abc import Iterator

from branchwise.formats import dot
from branchwise.formats.dot import (
    ACCENT,
    ACCENT_SOFT,
    DANGER,
    INK,
    LINE,
    MODEL,
    MUTED,
    PAPER,
    SUNKEN,
    UNDRAWABLE,
    WARNING,
    WARNING_SOFT,
)
from decisions.domain import ranking
from decisions.domain.graph import ROOT, EdgeKind, Graph, Node, NodeKind, Origin
from decisions.domain.option_details import Mark
from decisions.domain.ranking import RankedOption, Ranking, figure
from decisions.domain.search_settings import COMBINE_ABOVE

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

# Mermaid refuses a diagram of more than 500 edges or 50,000 characters.
MOST_NODES = 100
SYNTAX = re.compile(r"[^\w .,'()/?-]|_")
MERMAID_SHAPES = {
    NodeKind.QUESTION: '(["{}"])',
    NodeKind.COMBINED: '{{{{"{}"}}}}',
    NodeKind.AGGREGATE: '[["{}"]]',
    NodeKind.CRITIQUE: '>"{}"]',
}


# Writes a ranked graph in Graphviz's DOT language.


def to_dot(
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
        lines.append(f'  n{node.number} [id="node-{node.number}", {dot.listed(attributes)}];')
        lines += _edges(node, hidden, best_path, node.number in graph.parked)
    return "\n".join([*lines, *_annotations(graph, hidden), "}\n"])


def _question(node: Node, notes: list[str]) -> dict[str, str]:
    return {
        "label": dot.label(node.name, notes, PAPER),
        "class": '"question"',
        "style": "filled",
        "fillcolor": f'"{INK}"',
        "color": f'"{INK}"',
        "fontcolor": f'"{PAPER}"',
    }


def _option(ranked_option: RankedOption, notes: list[str], is_on_best_path: bool) -> dict[str, str]:
    label = dot.label(ranked_option.node.name, notes)
    if ranked_option.is_parked:
        look = {
            "class": '"parked"',
            "style": '"rounded,filled,dashed"',
            "fillcolor": f'"{SUNKEN}"',
            "fontcolor": f'"{MUTED}"',
        }
    elif not ranked_option.is_eligible:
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
    label = dot.label(node.name, ["Critique", *["Parked"] * is_parked])
    if is_parked:
        return {"label": label, "class": '"parked"', "fillcolor": f'"{SUNKEN}"'}
    colours = {"color": f'"{WARNING}"', "fillcolor": f'"{WARNING_SOFT}"'}
    return {"label": label, "class": '"critique"', **colours}


def _notes(ranked_option: RankedOption, graph: Graph) -> Iterator[str]:
    share = ranking.vote_share(graph, ranked_option.node.number)
    if ranked_option.is_scored:
        mark = (
            " (old estimate)"
            if ranked_option.is_outdated
            else " (estimate)" * ranked_option.is_estimate
        )
        yield ranked_option.shown_total + mark
    elif not ranked_option.is_parked and share is None and not graph.hides_scores:
        yield "Not scored yet"
    if share is not None:
        yield f"Votes {round(share * 100)}%"
    checks = graph.marks(Mark.VERIFICATION, ranked_option.node.number)
    if checks and checks[-1].label == "pass" and not checks[-1].is_stale:
        yield "Verified"
    if ranked_option.is_parked:
        yield "Parked"
    elif not ranked_option.is_eligible:
        yield "Must-have disputed" if ranked_option.is_only_disputed else "Fails a must-have"
    if ranked_option.node.origin == Origin.CATALOGUE:
        yield "Catalogue"
    if ranked_option.node.is_pinned:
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
        yield f"  n{link.parent} -> n{node.number} [{dot.listed(look)}];"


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
        line = f"  n{each.node} -> n{each.other} [{dot.listed(look)}];"
        lines[each.kind, each.node, each.other] = line if is_shown and not each.is_stale else ""
    return filter(None, lines.values())


# Writes a ranked graph in Mermaid, which repository hosts draw from Markdown.


def to_mermaid(ranking: Ranking, *, choice: int | None = None) -> str:
    graph = ranking.graph
    path = {node.number for node in graph.lineage(choice or ROOT)}
    wanted_first = sorted(graph.nodes, key=lambda node: (node.number not in path, node.depth))
    shown = {node.number for node in wanted_first[:MOST_NODES]}
    lines = []
    for node in (each for each in graph.nodes if each.number in shown):
        is_parked = node.number in graph.parked
        look = ":::parked" if is_parked else ":::chosen" * (node.number == choice)
        shape = MERMAID_SHAPES.get(node.kind, '["{}"]').format(_label(node, ranking))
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
    ranked_option = ranking.of.get(node.number)
    notes = ["catalogue"] if node.origin == Origin.CATALOGUE else []
    if ranked_option and ranked_option.is_scored:
        notes.insert(0, ranked_option.shown_total + " estimate" * ranked_option.is_estimate)
    said = f" ({', '.join(notes)})" if notes else ""
    return SYNTAX.sub(lambda found: f"#{ord(found[0])};", "".join(name or "…") + said)
