"""Carries over what was edited in the schema's part of a file since Branchwise wrote it."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from branchwise.formats.documents import BadDocument
from decisions.domain.graph import Criterion, Graph, Node, ParentLink, Score
from decisions.domain.option_details import Outlook, Profile
from decisions.exchange.trees.standard import Tree

Value = TypeVar("Value", bound=Any)


def merged(ours: Tree, base: Tree, theirs: Tree) -> Tree:
    brief = _merged(ours.graph.brief, base.graph.brief, theirs.graph.brief)
    statements = {each.statement for each in ours.graph.must_haves}
    if brief.requirements != ours.graph.brief.requirements:
        kept = tuple(line for line in brief.requirements if line not in statements)
        brief = replace(brief, requirements=kept)
    criteria = _criteria(ours.graph, base.graph, theirs.graph)
    ids = [*ours.ids, *(each for each in theirs.ids if each not in ours.ids)]
    nodes = _nodes(ours, base, theirs, ids, {each.name: each.id for each in criteria})
    graph = replace(ours.graph, brief=brief, criteria=criteria, nodes=tuple(nodes))
    deleted = set(base.graph.brief.requirements) - set(theirs.graph.brief.requirements)
    graph = _without_must_haves(graph, deleted)
    return Tree(graph, _merged(ours.settings, base.settings, theirs.settings), tuple(ids))


def _merged(ours: Value, base: Value, theirs: Value, *names: str) -> Value:
    names = names or tuple(each.name for each in fields(ours))
    edited = {n: getattr(theirs, n) for n in names if getattr(theirs, n) != getattr(base, n)}
    return replace(ours, **edited)


def _without_must_haves(graph: Graph, deleted: set[str]) -> Graph:
    """The schema's part lists them among the requirements."""
    kept = tuple(m for m in graph.must_haves if " ".join(m.statement.split()) not in deleted)
    ids = {each.id for each in kept}
    nodes = (
        replace(node, checks=tuple(each for each in node.checks if each.must_have_id in ids))
        for node in graph.nodes
    )
    return replace(graph, must_haves=kept, nodes=tuple(nodes))


def _criteria(ours: Graph, base: Graph, theirs: Graph) -> tuple[Criterion, ...]:
    own, before = ({each.name: each for each in graph.criteria} for graph in (ours, base))
    weights = [[each.weight for each in graph.criteria] for graph in (base, theirs)]
    criteria = []
    for now in theirs.criteria:
        if now.name in own:
            kept = _merged(own[now.name], before[now.name], now, "description", "scale", "prompt")
            criteria.append(kept if weights[0] == weights[1] else replace(kept, weight=now.weight))
        elif now.name not in before or now.weight:
            criteria.append(replace(now, id=max(c.id for c in own.values()) + 1 + now.id))
    return tuple(criteria)


def _nodes(
    ours: Tree, base: Tree, theirs: Tree, ids: list[str], criteria: dict[str, int]
) -> list[Node]:
    before, now = (_by_id(tree, ids, criteria) for tree in (base, theirs))
    nodes = [ours.graph.nodes[0]]
    for number, node_id in enumerate(ids[1:], start=1):
        if node_id not in ours.ids:
            nodes.append(now[node_id])
            continue
        node = ours.graph.nodes[number]
        scores = tuple(each for each in node.scores if each.criterion_id in criteria.values())
        node = replace(node, scores=scores)
        if node_id in before and node_id in now:
            node = _node(node, before[node_id], now[node_id], node_id)
        elif node_id in before:
            node = replace(node, parked_reason="It was taken out of the file.", is_pinned=False)
        nodes.append(node)
    return nodes


def _by_id(tree: Tree, ids: list[str], criteria: dict[str, int]) -> dict[str, Node]:
    """Its nodes, under the numbers and criteria of the merged graph."""
    numbers = {node_id: number for number, node_id in enumerate(ids)}
    names = {each.id: each.name for each in tree.graph.criteria}
    return {
        node_id: replace(
            node,
            number=numbers[node_id],
            links=tuple(
                ParentLink(numbers[tree.ids[link.parent]], link.kind) for link in node.links
            ),
            scores=tuple(
                replace(score, criterion_id=criteria[names[score.criterion_id]])
                for score in node.scores
                if names[score.criterion_id] in criteria
            ),
        )
        for node_id, node in zip(tree.ids, tree.graph.nodes, strict=True)
    }


def _node(ours: Node, base: Node, theirs: Node, node_id: str) -> Node:
    if not set(theirs.parents) <= set(base.parents):
        cause = f"“{node_id}” has been moved. To import that, delete the x-branchwise key"
        raise BadDocument("thought_tree", cause)
    node = _merged(ours, base, theirs, "name", "description", "parked_reason")
    if theirs.profile != base.profile:
        own, before, now = (each.profile or Profile() for each in (ours, base, theirs))
        edited = _merged(own, before, now)
        node = replace(node, profile=replace(edited, author="the imported file", is_estimate=False))
    if theirs.outlook != base.outlook:
        node = replace(node, outlook=replace(theirs.outlook or Outlook(), version=node.version))
    return replace(node, scores=_scores(ours, base, theirs))


def _scores(ours: Node, base: Node, theirs: Node) -> tuple[Score, ...]:
    edited = {each.criterion_id for each in set(base.scores) ^ set(theirs.scores)}
    return (
        *(each for each in theirs.scores if each.criterion_id in edited),
        *(each for each in ours.scores if each.criterion_id not in edited),
    )
