"""Reads the part of a file that the schema defines."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from typing import Any

import yaml

from decisions.brief import limits
from decisions.exchange import lineage
from decisions.exchange.shape import Document, Part, Thought
from decisions.graph import state
from decisions.graph.particulars import Annotation, Mark, Outlook, Profile
from decisions.graph.state import ROOT, EdgeKind, NodeKind, Origin
from decisions.matrix.scales import Scale
from decisions.search.settings import RANGES, Settings
from formats.documents import BadDocument

EXTENSION = "x-branchwise"
# The schema leaves the keys of the root's context open. These two are the brief's own fields.
BACKGROUND, CURRENT = "background", "in_use_today"
CENTS = Decimal("0.01")
# For each scale: what its numbers are multiplied by, and the highest of them.
NUMBERS = {Scale.TEN: (1, 10), Scale.FIVE: (2, 5), Scale.THREE: (1, 10), Scale.BINARY: (10, 1)}


@dataclass(frozen=True)
class Tree:
    graph: state.Graph
    settings: Settings
    # The file's id for each node, by number.
    ids: tuple[str, ...]


def read(document: Document) -> Tree:
    parents = lineage.parents(document)
    numbers = {node_id: number for number, node_id in enumerate(parents)}
    thoughts = {each.node_id: each for each in document.thought_tree.nodes}
    brief, criteria, scores = _brief(document), _criteria(document), _scores(document)
    nodes = [state.Node(ROOT, brief.question, NodeKind.QUESTION)]
    for node_id, above in list(parents.items())[1:]:
        above_nodes = [nodes[numbers[each]] for each in above]
        nodes.append(_node(len(nodes), thoughts[node_id], above_nodes, scores[node_id]))
    annotations = (*_backtracks(document, numbers, nodes), *_remarks(document, numbers))
    graph = state.Graph(brief, criteria, (), tuple(nodes), annotations)
    return Tree(graph, _settings(document), tuple(parents))


def _brief(document: Document) -> state.Brief:
    task, root = document.task, document.root_state
    question, title = (" ".join(each.split()) for each in (root.input, task.description))
    others = dict(root.context)
    current = " ".join(_take(others, CURRENT, limits.CURRENT).split())
    question = question or title
    context = [_take(others, BACKGROUND, limits.CONTEXT), _as_text(others)]
    if title == question or len(title) > limits.TITLE:
        context, title = [title * (title != question), *context], ""
    if len(question) > limits.QUESTION:
        context, question = [question, *context], title or question[: limits.QUESTION - 1] + "…"
    if decided := task.context.existing_decisions:
        context.append("\n".join(["Already decided:", *decided]))
    lines = (" ".join(each.split()) for each in [*task.context.requirements, *task.context.nfrs])
    return state.Brief(
        question=question,
        title=title,
        context="\n\n".join(filter(None, context)),
        current=current,
        requirements=tuple(filter(None, lines)),
        decision_type=task.decision_type,
        normalisation=document.evaluation_criteria.normalization,
    )


def _take(context: dict[str, Any], key: str, longest: int) -> str:
    """A value that is no text, or is too long, stays among the other keys."""
    given = context.get(key)
    return context.pop(key).strip() if isinstance(given, str) and len(given) <= longest else ""


def _criteria(document: Document) -> tuple[state.Criterion, ...]:
    return tuple(
        state.Criterion(
            id=position,
            name=each.name,
            weight=(each.weight * 100).quantize(Decimal("0.0001")),
            description=each.description,
            scale=each.scale,
            prompt=each.evaluation_prompt,
        )
        for position, each in enumerate(document.evaluation_criteria.dimensions)
    )


def _scores(document: Document) -> dict[str, tuple[state.Score, ...]]:
    dimensions, nodes = document.evaluation_criteria.dimensions, document.thought_tree.nodes
    positions = {each.name: position for position, each in enumerate(dimensions)}
    given_scores = [node.evaluation.dimension_scores for node in nodes]
    columns = {name: [str(each.get(name)) for each in given_scores] for name in positions}
    # Numbers for low, medium and high are taken as 1, 2 and 3 if that is all that there are.
    ordinal = {
        name
        for name, column in columns.items()
        if set(column) <= {"1", "2", "3", "None"} and {"1", "2"} & set(column)
    }
    scores = {}
    for row, node in enumerate(nodes):
        found = []
        for name, given in node.evaluation.dimension_scores.items():
            place = f"{lineage.NODES}[{row}].evaluation.dimension_scores.{name}"
            if name not in positions:
                raise BadDocument(place, "no dimension has this name")
            if given is not None:
                value = _value(given, dimensions[positions[name]].scale, name in ordinal, place)
                found.append(state.Score(positions[name], value, origin=Origin.IMPORT))
        scores[node.node_id] = tuple(sorted(found, key=lambda score: score.criterion_id))
    return scores


def _value(given: Any, scale: Scale, is_ordinal: bool, place: str) -> Decimal:
    word = str(given).strip().lower()
    word = {"true": "yes", "false": "no"}.get(word, word)
    if word in scale.steps:
        return scale.steps[word]
    factor, highest = NUMBERS[scale]
    try:
        if 0 <= Decimal(word) <= highest:
            factor = 3 if scale == Scale.THREE and is_ordinal else factor
            return (Decimal(word) * factor).quantize(CENTS)
    except InvalidOperation:
        pass
    raise BadDocument(place, f"“{str(given)[:40]}” is not a score on the scale {scale}")


def _node(
    number: int, thought: Thought, parents: list[state.Node], scores: tuple[state.Score, ...]
) -> state.Node:
    content, evaluation = thought.content, thought.evaluation
    kind, edge = NodeKind.OPTION, EdgeKind.REFINES if parents[0].number else EdgeKind.EXPLORES
    if len(parents) > 1:
        kind, edge = NodeKind.COMBINED, EdgeKind.COMBINES
    profile = Profile(
        characteristics=tuple(content.key_characteristics),
        implementation_notes=content.implementation_notes,
        strengths=tuple(evaluation.strengths),
        weaknesses=tuple(evaluation.weaknesses),
    )
    rate = evaluation.projected_success_rate
    outlook = Outlook(evaluation.lookahead_projection, None if rate is None else round(rate * 100))
    usual = {"pruned": "It was pruned.", "dead_end": "It is a dead end."}
    parked = usual.get("pruned" if thought.pruned else evaluation.status, "")
    return state.Node(
        number=number,
        name=" ".join(content.alternative.split()),
        kind=kind,
        links=tuple(state.Link(parent.number, edge) for parent in parents),
        depth=max(parent.depth for parent in parents) + 1,
        description=content.description,
        origin=Origin.IMPORT,
        parked_reason=parked and (thought.prune_reason or evaluation.prune_reason or parked),
        scores=scores,
        profile=None if profile == Profile() else replace(profile, author="the imported file"),
        outlook=None if outlook == Outlook() else outlook,
    )


def _backtracks(
    document: Document, numbers: dict[str, int], nodes: list[state.Node]
) -> Iterator[Annotation]:
    edges = [each for each in document.thought_tree.edges if each.branch_type == "backtrack"]
    returns = [(numbers[each.from_node], numbers[each.to_node]) for each in edges]
    for retreat in document.synthesis.backtrack_history:
        left = numbers[retreat.from_node]
        edge = next((each for each in returns if each[0] == left), None)
        if edge:
            returns.remove(edge)
        target = edge[1] if edge else nodes[left].parent
        yield Annotation(Mark.BACKTRACK, left, target, text=retreat.reason)
    yield from (Annotation(Mark.BACKTRACK, left, target) for left, target in returns)


def _remarks(document: Document, numbers: dict[str, int]) -> Iterator[Annotation]:
    """The file's prose, and whatever else has no field here, stay with the node they concern."""
    synthesis, nodes = document.synthesis, document.thought_tree.nodes
    named = {each.content.alternative: numbers[each.node_id] for each in nodes}
    selected = numbers.get(synthesis.selected_node, ROOT)
    remarks = [
        (selected, "Selected in the file", synthesis.rationale or synthesis.selected_alternative),
        *((selected, "Trade-off in the file", each) for each in synthesis.trade_offs),
    ]
    for each in synthesis.rejected_alternatives:
        text = f"{each.alternative}: {each.rejection_reason}"
        remarks.append((named.get(each.alternative, ROOT), "Rejected in the file", text))
    for node in nodes:
        remarks.append(
            (numbers[node.node_id], "Notes in the file", node.evaluation.evaluation_notes)
        )
        remarks.append((numbers[node.node_id], "Also in the file", _as_text(_unread(node))))
    remarks.append((ROOT, "Also in the file", _as_text(_unread(document))))
    return (
        Annotation(Mark.REMARK, n, label=label, text=text) for n, label, text in remarks if text
    )


def _unread(part: Part) -> dict[str, Any]:
    unread = {key: value for key, value in (part.model_extra or {}).items() if key != EXTENSION}
    for name in type(part).model_fields:
        value = getattr(part, name)
        inside = value if isinstance(value, list) else [value]
        found = [_unread(each) for each in inside if isinstance(each, Part)]
        if any(found) and name != "nodes":
            unread[name] = found if isinstance(value, list) else found[0]
    return unread


def _as_text(values: dict[str, Any]) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False).strip() if values else ""


def _settings(document: Document) -> Settings:
    strategy, ending = document.search_strategy, document.termination_conditions
    usual, given = Settings().at_complexity(document.task.complexity), strategy.parameters
    return Settings(
        options_per_step=given.k or usual.options_per_step,
        kept_per_level=given.b or usual.kept_per_level,
        park_under=float(given.pruning_threshold * 100),
        algorithm=strategy.algorithm,
        scoring=document.evaluation_criteria.scoring_method,
        depth=given.max_depth,
        backtracks=given.backtrack_enabled,
        most_expansions=min(ending.max_iterations, RANGES["most_expansions"][1]),
        stop_at=float(ending.score_threshold * 100),
    )
