"""Reads a decision's graph from the database, in the same few queries at any size."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db.models import F, QuerySet

from decisions import models
from decisions.graph import particulars, state
from decisions.matrix import assessments
from decisions.matrix.scales import Scale


def load(decision: models.Decision, *, until: datetime | None = None) -> state.Graph:
    """With `until`, only what existed then, in today's wording and under today's weights."""
    then = {"created_at__lte": until} if until else {}
    # Nodes come first. Without the lock, later queries may see more rows but never fewer.
    rows = {n.pk: n for n in decision.nodes.filter(**then).annotate(author_name=F("author__name"))}
    criteria = criteria_of(decision)
    must_haves = tuple(
        state.MustHave(row.pk, row.statement, row.source)
        for row in decision.must_haves.filter(is_retired=False)
    )
    about = {"node__decision": decision, **then}
    links = _links(decision)
    scores = assessments.scores(models.Score.objects.filter(**about), rows, criteria)
    checks = assessments.checks(models.Check.objects.filter(**about), rows)
    evidence = _evidence(models.Evidence.objects.filter(**about))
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
            author=row.author_name or row.signed,
            parked_reason="" if _is_later(row.parked_at, until) else row.parked_reason,
            is_pinned=row.is_pinned,
            is_kept=row.is_kept,
            is_shortlisted=row.is_shortlisted,
            scores=tuple(scores[row.pk]),
            checks=tuple(checks[row.pk]),
            evidence=tuple(evidence[row.pk]),
            approach=row.approach,
            family=row.family,
            profile=_profile(row.profile) if row.profile else None,
            outlook=particulars.Outlook(**row.outlook) if row.outlook else None,
            search=row.search,
            trial=row.trial,
        )
        for row in rows.values()
    )
    annotations = tuple(_annotations(models.Annotation.objects.filter(**about), rows))
    return state.Graph(_brief(decision), criteria, must_haves, nodes, annotations)


def criteria_of(decision: models.Decision) -> tuple[state.Criterion, ...]:
    return tuple(map(_criterion, decision.criteria.filter(is_retired=False)))


def _is_later(moment: datetime | None, until: datetime | None) -> bool:
    return bool(moment and until and moment > until)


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
        current=decision.current,
        normalisation=state.Normalisation(decision.normalisation),
    )


def _criterion(row: models.Criterion) -> state.Criterion:
    return state.Criterion(
        id=row.pk,
        name=row.name,
        weight=row.weight,
        description=row.description,
        minimum=row.minimum,
        scale=Scale(row.scale),
        prompt=row.prompt,
        source=row.source,
        wording_version=row.wording_version,
    )


def _profile(stored: dict[str, Any]) -> particulars.Profile:
    lists = {name: tuple(stored[name]) for name in ("characteristics", "strengths", "weaknesses")}
    risks = tuple(particulars.Risk(**each) for each in stored["risks"])
    return particulars.Profile(**{**stored, **lists, "risks": risks})


def _evidence(found: QuerySet[models.Evidence]) -> dict[int, list[particulars.Evidence]]:
    by_node = defaultdict(list)
    for row in found.order_by("id").annotate(name=F("added_by__name")):
        same = {
            name: getattr(row, name) for name in ("text", "source", "url", "place", "is_verified")
        }
        by_node[row.node_id].append(
            particulars.Evidence(
                row.pk,
                row.criterion_id,
                by=row.name or row.signed,
                is_imported=row.added_by_id is None,
                **same,
            )
        )
    return by_node


def _links(decision: models.Decision) -> dict[int, list[state.Link]]:
    links = defaultdict(list)
    edges = models.Edge.objects.filter(parent__decision=decision).order_by("id")
    for child_id, parent, kind in edges.values_list("child_id", "parent__number", "kind"):
        links[child_id].append(state.Link(parent, state.EdgeKind(kind)))
    return links


def _annotations(
    found: QuerySet[models.Annotation], rows: dict[int, Any]
) -> Iterator[particulars.Annotation]:
    # By kind first: the order within a kind is planned, but between kinds it is one of arrival.
    for each in found.order_by("kind", "id"):
        if each.node_id not in rows or (each.other_id and each.other_id not in rows):
            continue
        node, other = rows[each.node_id], rows.get(each.other_id or 0)
        versions = node.version + (other.version if other else 0)
        yield particulars.Annotation(
            kind=particulars.Mark(each.kind),
            node=node.number,
            other=other.number if other else None,
            label=each.label,
            value=each.value,
            text=each.text,
            author=each.signed,
            search=each.search,
            trial=each.trial,
            is_stale=each.is_outdated or each.versions != versions,
            at=each.created_at,
        )
