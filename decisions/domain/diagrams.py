"""Writes a ranked graph in Graphviz's DOT language, and in Mermaid."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from branchwise.formats import dot
from branchwise.formats.dot import (
    ACCENT,
    ACCENT_SOFT,
    DANGER,
    FAINT,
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
from decisions.domain import card_labels, cards, folding
from decisions.domain.cards import Card, CardDiscussion, Fold, VoteSummary
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, EdgeKind, Graph, Node, NodeKind, Origin
from decisions.domain.option_details import Mark
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import COMBINE_ABOVE
from decisions.domain.system.clashes import Clash

PREAMBLE = f"""digraph decision {{
  graph [rankdir=LR, nodesep={card_labels.GAP / 72:.3f}, ranksep=0.5, ordering=out];
  node [shape=box, style="rounded,filled", fontname="Inter", fontsize={card_labels.TEXT},
        margin="0.12,0.08", height=0.2, color="{LINE}", fillcolor="{PAPER}", fontcolor="{INK}"];
  edge [color="{LINE}", penwidth=1.3, arrowhead=none, arrowsize=0.7, headport=w];"""

# templates/decisions/parts/legend.html explains these.
ARROWHEADS = {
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


def to_dot(
    ranking: Ranking,
    *,
    choice: int | None = None,
    link_base: str = "",
    unfolded: frozenset[int] = frozenset(),
    votes: Mapping[int, VoteSummary] | None = None,
    discussions: Mapping[int, CardDiscussion] | None = None,
    clashes: Mapping[int, Sequence[Clash]] | None = None,
    is_whole: bool = False,
) -> str:
    """The path to `choice` stands out, or else to the winner of the vote, or else to the leader.

    Weak branches are folded, except under the nodes in `unfolded`, or if it `is_whole`.
    """
    graph = ranking.graph
    every = cards.cards_of(
        ranking, choice=choice, votes=votes, discussions=discussions, clashes=clashes
    )
    view = folding.unfold_all(graph) if is_whole else folding.fold(ranking, every, unfolded)
    shown = [card for card in every if card.node.number in view.shown]
    best = [card.node.number for card in every if card.is_best]
    best_path = {node.number for number in best for node in graph.lineage(number)}
    labels = card_labels.labels(
        graph,
        shown,
        view.folds,
        has_height_limit=bool(link_base),
        is_unfolded=is_whole or bool(unfolded),
    )

    question = card_labels.question(graph.nodes[ROOT].name, has_estimates=_has_estimates(shown))
    nodes = [_node(ROOT, {"label": question, **_colours(INK, INK)}, link_base)]
    edges: list[str] = []
    for card in shown:
        number = card.node.number
        look = _look(card, is_on_best_path=number in best_path)
        nodes.append(_node(number, {"label": labels[number], **look}, link_base))
        edges += _edges(card.node, view.shown, best_path, is_parked=card.is_parked)
    nodes += [_fold(each, link_base) for each in view.folds]
    edges += [_fold_edge(each, graph, view.shown) for each in view.folds]
    edges += _annotations(graph, view.shown)

    is_plain_tree = len(edges) == len(nodes) - 1
    body = _compact(nodes, edges) if is_plain_tree else [*nodes, *edges]
    # On a page, the viewport has a margin of its own.
    return "\n".join([PREAMBLE, f"  pad={0.04 if link_base else 0.25};", *body, "}\n"])


def _compact(nodes: list[str], edges: list[str]) -> list[str]:
    """Graphviz trades height for straight edges, except in a cluster, which it keeps small.

    There it draws the first edge lowest. Edges across a cluster's branches can crash it.
    """
    return ["  subgraph cluster { margin=0; peripheries=0;", *nodes, *reversed(edges), "  }"]


def _has_estimates(shown: Sequence[Card]) -> bool:
    return any(card.is_estimate or any(e.is_estimate for e in card.points) for card in shown)


def _node(number: int, attributes: dict[str, str], link_base: str) -> str:
    link = {"href": f'"{link_base}{number}/"'} if link_base else {}
    return f'  n{number} [id="node-{number}", {dot.listed(attributes | link)}];'


def _colours(line: str, fill: str) -> dict[str, str]:
    return {"color": f'"{line}"', "fillcolor": f'"{fill}"'}


def _look(card: Card, *, is_on_best_path: bool) -> dict[str, str]:
    if card.is_parked:
        return {"style": '"rounded,filled,dashed"', **_colours(LINE, SUNKEN)}
    if card.node.kind == NodeKind.CRITIQUE:
        return _colours(WARNING, WARNING_SOFT)
    if card.is_failing:
        return _colours(DANGER, PAPER)
    if card.is_best:
        return {"class": "best", "penwidth": "2.2", **_colours(ACCENT, ACCENT_SOFT)}
    return {"penwidth": "1.6", **_colours(ACCENT, PAPER)} if is_on_best_path else {}


def _edges(
    node: Node, shown: frozenset[int], best_path: set[int], *, is_parked: bool
) -> Iterator[str]:
    for link in node.links:
        if link.parent not in shown:
            continue
        look = {"id": f'"edge-{link.parent}-{node.number}"'}
        look |= _tail(link.parent)
        if link.kind in ARROWHEADS:
            look["arrowhead"] = ARROWHEADS[link.kind]
        if {link.parent, node.number} <= best_path:
            look |= {"color": f'"{ACCENT}"', "penwidth": "2.4"}
        elif is_parked:
            look |= {"style": "dashed"}
        yield f"  n{link.parent} -> n{node.number} [{dot.listed(look)}];"


def _tail(parent: int) -> dict[str, str]:
    """Branches fan out from all round the question, and from the side of a card."""
    return {"weight": "4"} if parent == ROOT else {"tailport": "e", "bend": "true"}


def _fold(fold: Fold, link_base: str) -> str:
    look = {"label": card_labels.fold(fold), "margin": '"0.12,0.03"', **_colours(FAINT, SUNKEN)}
    if link_base:
        look["href"] = f'"{link_base}?unfold={fold.parent}"'
    return f'  f{fold.parent} [id="fold-{fold.parent}", class=fold, {dot.listed(look)}];'


def _fold_edge(fold: Fold, graph: Graph, shown: frozenset[int]) -> str:
    """Right under the cards of its branch, a count needs no line."""
    is_alone = shown.isdisjoint(each.number for each in graph.children(fold.parent))
    edge = {"id": f'"edge-fold-{fold.parent}"', "style": "dashed" if is_alone else "invis"}
    return f"  n{fold.parent} -> f{fold.parent} [{dot.listed(edge | _tail(fold.parent))}];"


def _annotations(graph: Graph, shown: frozenset[int]) -> Iterator[str]:
    """Strong synergies and backtracks. They have no say in where a node stands."""
    lines = {}
    for each in (*graph.marks(Mark.SYNERGY), *graph.marks(Mark.BACKTRACK)):
        if each.other is None or not {each.node, each.other} <= shown:
            continue
        look = {
            "constraint": "false",
            "weight": "0",
            "headport": "_",
            "class": each.kind,
            "fontname": "Inter",
            "fontsize": str(card_labels.TEXT),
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


def to_mermaid(ranking: Ranking, *, choice: int | None = None) -> str:
    """For repository hosts, which draw Mermaid in Markdown."""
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
    ranked_option = ranking.by_number.get(node.number)
    notes = ["catalogue"] if node.origin == Origin.CATALOGUE else []
    notes += ["from an agent"] * bool(node.agent)
    if ranked_option and ranked_option.is_scored:
        notes.insert(0, ranked_option.shown_total + " estimate" * ranked_option.is_estimate)
    said = f" ({', '.join(notes)})" if notes else ""
    return SYNTAX.sub(lambda found: f"#{ord(found[0])};", "".join(name or "…") + said)
