"""Reads a file in the schema, whoever wrote it, and says where its totals differ from ours."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any, TypeVar

from branchwise.catalogue.files import TYPES
from branchwise.formats.documents import BadDocument
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, Criterion, Graph, Node, ParentLink, Score
from decisions.domain.limits import MOST_NODES
from decisions.domain.option_details import Annotation, Mark, Outlook, Profile
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import SearchSettings
from decisions.exchange.trees import schema, standard, validation, writer
from decisions.exchange.trees.extension import Extension
from decisions.exchange.trees.standard import EXTENSION, Tree

REPORT = "Import report"
# Files give totals to two decimals of 1, so half a point is rounding.
TOLERANCE = Fraction(1, 2)

Value = TypeVar("Value", bound=Any)


@dataclass(frozen=True)
class Imported:
    graph: Graph
    settings: SearchSettings
    # Each is also a remark on the question, so that it stays with the decision.
    report: list[str]
    # Empty where the file gives none.
    complexity: str
    context_by: str


def read(given: Any) -> Imported:
    validation.require_plain(given)
    document = schema.fitted(schema.TreeFile, given)
    _require_few(len(document.thought_tree.nodes))
    tree = standard.read(document)
    validation.require_sound(tree, "")
    report: list[str] = []
    context_by = ""
    if EXTENSION in given:
        extension = _extension(given[EXTENSION])
        tree, context_by = _with_extension(tree, extension), extension.context_by
        cells = {each.id for each in tree.graph.criteria} if extension.places_evidence else set()
        graph, report = _with_evidence_placed(tree.graph, cells)
        tree = replace(tree, graph=graph)
    _require_few(len(tree.graph.nodes))
    if tree.graph.brief.decision_type not in TYPES:
        cause = f"it is not one of {', '.join(TYPES)}"
        raise BadDocument("task.decision_type", cause)
    report += _differences(document, tree)
    remarks = (Annotation(Mark.REMARK, ROOT, label=REPORT, text=line) for line in report)
    graph = replace(tree.graph, annotations=(*tree.graph.annotations, *remarks))
    complexity = document.task.complexity if "complexity" in document.task.model_fields_set else ""
    return Imported(graph, tree.settings, report, complexity, context_by)


def _require_few(nodes: int) -> None:
    if nodes > MOST_NODES:
        raise BadDocument("thought_tree.nodes", f"there are more than {MOST_NODES:,}")


def _extension(given: Any) -> Extension:
    if isinstance(given, dict) and str(given.get("format", 1)) != "1":
        cause = "a newer Branchwise wrote this. Upgrade to read it"
        raise BadDocument(f"{EXTENSION}.format", cause)
    return schema.fitted(Extension, given, place=EXTENSION)


def _with_extension(theirs: Tree, extension: Extension) -> Tree:
    ids = tuple(map(writer.node_id, range(len(extension.graph.nodes))))
    ours = Tree(extension.graph, extension.settings, ids)
    validation.require_sound(ours, EXTENSION)
    as_written = json.loads(json.dumps(writer.standard(ours.graph, ours.settings)))
    base = standard.read(schema.fitted(schema.TreeFile, as_written, place=EXTENSION))
    tree = merged(ours, base, replace(theirs, ids=(ids[ROOT], *theirs.ids[1:])))
    validation.require_sound(tree, "")
    return tree


def _with_evidence_placed(graph: Graph, criteria: set[int]) -> tuple[Graph, list[str]]:
    """Evidence on none of these criteria stays with its option as a remark, and is reported."""
    nodes, remarks, report = [], [], []
    for node in graph.nodes:
        cells = criteria if node.is_option else set()
        placed = tuple(each for each in node.evidence if each.criterion_id in cells)
        nodes.append(replace(node, evidence=placed))
        if loose := [each for each in node.evidence if each.criterion_id not in cells]:
            texts = (replace(each, is_imported=True).cited for each in loose)
            remarks += [
                Annotation(Mark.REMARK, node.number, label="Evidence in the file", text=text)
                for text in texts
            ]
            report.append(
                f"The file does not say which criterion some evidence on “{node.name}” bears on. "
                "It is kept in that option's panel."
            )
    return replace(graph, nodes=tuple(nodes), annotations=(*graph.annotations, *remarks)), report


def _differences(document: schema.TreeFile, tree: Tree) -> Iterator[str]:
    whole = sum(each.weight for each in document.evaluation_criteria.dimensions)
    if round(whole, 3) != 1:
        yield f"The weights add up to {figure(whole)}, not 1. Each counts by its share of that."
    ranking, ending = Ranking(tree.graph), document.synthesis
    ranked_options = {tree.ids[number]: each for number, each in ranking.by_number.items()}
    stated = [(each.node_id, each.evaluation.overall_score) for each in document.thought_tree.nodes]
    for node_id, share in dict.fromkeys([*stated, (ending.selected_node, ending.overall_score)]):
        ranked_option = ranked_options.get(node_id)
        if share is None or ranked_option is None:
            continue
        said = f"The file gives “{ranked_option.node.name}” a total of {figure(share * 100)}"
        if ranked_option.total is None:
            yield f"{said}, but not all the scores behind it, so its total here is unknown."
        elif abs(ranked_option.total - Fraction(share) * 100) > TOLERANCE:
            yield f"{said}, but its scores and weights come to {ranked_option.shown_total}."
    selected, winner = ranked_options.get(ending.selected_node), ranking.winner
    if selected and winner and selected is not winner:
        yield f"The file selects “{selected.node.name}”, but “{winner.node.name}” totals more."


# Carries over what was edited in the schema's part of a file since Branchwise wrote it.
#
# `ours` is the extension's graph, `base` is how its schema part read when written, and `theirs` is
# how that reads now. Wherever `theirs` differs from `base`, it wins.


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
