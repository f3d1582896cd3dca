"""Reads a decision's graph from the database, in the same few queries at any size."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.db.models import F, QuerySet

from decisions import models
from decisions.graph import state


def load(decision: models.Decision) -> state.Graph:
    # Nodes come first. Without the lock, later queries may see more rows but never fewer.
    rows = list(decision.nodes.annotate(author_name=F("author__name")))
    links, scores, checks = _links(decision), _scores(decision), _checks(decision)
    nodes = tuple(
        state.Node(
            number=row.number,
            name=row.name or decision.question,
            kind=state.NodeKind(row.kind),
            links=tuple(links[row.pk]),
            depth=row.depth,
            description=row.description,
            version=row.version,
            origin=state.Origin(row.origin),
            author=row.author_name or row.model,
            parked_reason=row.parked_reason,
            is_pinned=row.is_pinned,
            is_kept=row.is_kept,
            is_shortlisted=row.is_shortlisted,
            scores=tuple(scores[row.pk]),
            checks=tuple(checks[row.pk]),
        )
        for row in rows
    )
    criteria = tuple(
        state.Criterion(row.pk, row.name, row.weight, row.description, row.minimum)
        for row in decision.criteria.filter(is_retired=False)
    )
    must_haves = tuple(
        state.MustHave(row.pk, row.statement)
        for row in decision.must_haves.filter(is_retired=False)
    )
    return state.Graph(_brief(decision), criteria, must_haves, nodes)


def _brief(decision: models.Decision) -> state.Brief:
    return state.Brief(
        question=decision.question,
        title=decision.title,
        context=decision.context,
        requirements=tuple(filter(None, map(str.strip, decision.requirements.splitlines()))),
        decision_type=decision.decision_type,
        acceptable_from=decision.acceptable_from.quantize(Decimal("0.01")),
        version=decision.version,
        is_example=decision.is_example,
    )


def _links(decision: models.Decision) -> dict[int, list[state.Link]]:
    links = defaultdict(list)
    edges = models.Edge.objects.filter(parent__decision=decision).order_by("id")
    for child_id, parent, kind in edges.values_list("child_id", "parent__number", "kind"):
        links[child_id].append(state.Link(parent, state.EdgeKind(kind)))
    return links


def _scores(decision: models.Decision) -> dict[int, list[state.Score]]:
    scores = defaultdict(list)
    rows = models.Score.objects.filter(node__decision=decision)
    for node_id, criterion_id, value, common in _latest(rows, "criterion_id", "value"):
        if value is not None:
            scores[node_id].append(state.Score(criterion_id, value, **common))
    return scores


def _checks(decision: models.Decision) -> dict[int, list[state.Check]]:
    checks = defaultdict(list)
    rows = models.Check.objects.filter(node__decision=decision)
    for node_id, must_have_id, result, common in _latest(rows, "must_have_id", "result"):
        if result:
            checks[node_id].append(state.Check(must_have_id, state.Result(result), **common))
    return checks


def _latest(
    assessments: QuerySet[Any], subject: str, answer: str
) -> Iterator[tuple[int, int, Any, dict[str, Any]]]:
    """Each person's last word on each cell, and the last estimate, oldest first."""
    columns = ["node_id", subject, "assessor_id", answer, "origin", "reason", "model"]
    columns += ["assessor__name", "node_version", "node__version"]
    latest: dict[tuple[int, ...], tuple[Any, ...]] = {}
    for row in assessments.order_by("id").values_list(*columns):
        latest.pop(row[:3], None)
        latest[row[:3]] = row[3:]
    for (node_id, subject_id, assessor_id), rest in latest.items():
        value, origin, reason, model, name, version, current_version = rest
        common = {
            "origin": state.Origin(origin),
            "reason": reason,
            "assessor": name or model,
            "assessor_id": assessor_id,
            "is_stale": version != current_version,
        }
        yield node_id, subject_id, value, common
