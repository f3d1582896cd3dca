"""Reads a file in the schema, whoever wrote it, and says where its totals differ from ours."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from branchwise.catalogue.files import TYPES
from branchwise.formats.documents import BadDocument
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, Graph
from decisions.domain.limits import MOST_NODES
from decisions.domain.option_details import Annotation, Mark
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import SearchSettings
from decisions.exchange.trees import edits, schema, standard, validation, writer
from decisions.exchange.trees.extension import Extension
from decisions.exchange.trees.standard import EXTENSION, Tree

REPORT = "Import report"
# Files give totals to two decimals of 1, so half a point is rounding.
TOLERANCE = Fraction(1, 2)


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
    tree = edits.merged(ours, base, replace(theirs, ids=(ids[ROOT], *theirs.ids[1:])))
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
