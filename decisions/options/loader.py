"""Reads a decision's graph from the database, in the same few queries at any size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.db.models import F, QuerySet

from branchwise.common.queries import compiled
from branchwise.formats.credits import credit
from decisions import models
from decisions.domain import graph, option_details
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.scales import Scale
from decisions.options.assessments import current_checks, current_scores

COLUMNS = (
    *("node_id", "node_version", "is_outdated", "origin", "reason"),
    *("assessor_id", "assessor__name", "signed", "sample", "judge"),
)
SCORE_COLUMNS = (*COLUMNS, "criterion_id", "value", "voters", "wording_version")
CHECK_COLUMNS = (*COLUMNS, "must_have_id", "result", "is_ruling")
FOR_EVER = datetime.max.replace(tzinfo=UTC)


def load_graph(decision: models.Decision, *, until: datetime | None = None) -> graph.Graph:
    """With `until`, only what existed then, in today's wording and under today's weights."""
    about = (decision.pk, until or FOR_EVER)
    # Nodes come first. Without the lock, later queries may see more rows but never fewer.
    rows = {each.pk: each for each in _node_rows(*about)}
    criteria = criteria_of(decision)
    must_haves = _must_haves(decision)
    links = _links(decision)
    scores = current_scores(_score_rows(*about), rows, criteria)
    checks = current_checks(_check_rows(*about), rows)
    evidence = _evidence(_evidence_rows(*about))
    reasons = _reasons(_reason_rows(*about))
    facts = _facts(_fact_rows(*about))
    nodes = tuple(
        graph.Node(
            number=row.number,
            name=row.name or decision.question,
            kind=graph.NodeKind(row.kind),
            links=tuple(links[row.pk]),
            depth=row.depth,
            description=row.description,
            version=row.version,
            origin=graph.Origin(row.origin),
            author=credit(row.author_name, row.origin == graph.Origin.AGENT) or row.signed,
            reworded_by=row.reworded_by,
            parked_by=row.parked_by if row.parked_reason else "",
            why_not_by=row.why_not_by,
            parked_reason="" if _is_later(row.parked_at, until) else _why_parked(row, decision),
            is_pinned=row.is_pinned,
            is_kept=row.is_kept,
            is_shortlisted=row.is_shortlisted,
            scores=tuple(scores[row.pk]),
            checks=tuple(checks[row.pk]),
            evidence=tuple(evidence[row.pk]),
            approach=row.approach,
            family=row.family,
            profile=_profile(row.profile) if row.profile else None,
            outlook=option_details.Outlook(**row.outlook) if row.outlook else None,
            search=row.search,
            trial=row.trial,
            reasons=tuple(reasons[row.pk]),
            why_not=row.why_not,
            facts=tuple(facts[row.pk]),
        )
        for row in rows.values()
    )
    annotations = tuple(_annotations(_annotation_rows(*about), rows))
    return graph.Graph(_brief(decision), criteria, must_haves, nodes, annotations)


def load_answers(decision: models.Decision, row: models.Node) -> RankedOption:
    """One option with only its scores and must-have answers, whatever the size of the graph."""
    rows, criteria = {row.pk: row}, criteria_of(decision)
    alone = graph.Node(
        number=1,
        name=row.name,
        links=(graph.ParentLink(graph.ROOT, graph.EdgeKind.EXPLORES),),
        scores=tuple(current_scores(_score_rows_of_node(row.pk), rows, criteria)[row.pk]),
        checks=tuple(current_checks(_check_rows_of_node(row.pk), rows)[row.pk]),
    )
    nodes = (graph.Node(graph.ROOT, decision.question, graph.NodeKind.QUESTION), alone)
    ranking = Ranking(graph.Graph(_brief(decision), criteria, _must_haves(decision), nodes))
    return replace(ranking.by_number[1], node=replace(alone, number=row.number))


def _must_haves(decision: models.Decision) -> tuple[graph.MustHave, ...]:
    in_use = _must_have_rows(decision.pk)
    return tuple(graph.MustHave(row.pk, row.statement, row.source) for row in in_use)


def criteria_of(decision: models.Decision) -> tuple[graph.Criterion, ...]:
    return tuple(map(criterion, _criterion_rows(decision.pk)))


def _is_later(moment: datetime | None, until: datetime | None) -> bool:
    return bool(moment and until and moment > until)


def _why_parked(row: models.Node, decision: models.Decision) -> str:
    """A search gives the total as its reason."""
    if row.parked_reason.startswith(option_details.TOO_WEAK) and not decision.uses_totals:
        return f"{option_details.TOO_WEAK} estimates was too low."
    return row.parked_reason


def _brief(decision: models.Decision) -> graph.Brief:
    return graph.Brief(
        question=decision.question,
        title=decision.title,
        context=decision.context,
        requirements=tuple(filter(None, map(str.strip, decision.requirements.splitlines()))),
        decision_type=decision.decision_type,
        acceptable_from=decision.acceptable_from.quantize(Decimal("0.01")),
        version=decision.version,
        is_example=decision.is_example,
        current=decision.current,
        normalisation=graph.Normalisation(decision.normalisation),
        uses_totals=decision.uses_totals,
    )


def criterion(row: models.Criterion) -> graph.Criterion:
    return graph.Criterion(
        id=row.pk,
        name=row.name,
        weight=row.weight,
        description=row.description,
        minimum=row.minimum,
        scale=Scale(row.scale),
        prompt=row.prompt,
        source=row.source,
        wording_version=row.wording_version,
        direction=graph.Direction(row.direction),
        unit=row.unit,
        best=row.best,
        worst=row.worst,
    )


def _profile(stored: dict[str, Any]) -> option_details.Profile:
    lists = {name: tuple(stored[name]) for name in ("characteristics", "strengths", "weaknesses")}
    risks = tuple(option_details.Risk(**each) for each in stored["risks"])
    return option_details.Profile(**{**stored, **lists, "risks": risks})


def _evidence(found: Iterable[Any]) -> dict[int, list[option_details.Evidence]]:
    by_node = defaultdict(list)
    for row in found:
        same = {
            name: getattr(row, name) for name in ("text", "source", "url", "place", "is_verified")
        }
        by_node[row.node_id].append(
            option_details.Evidence(
                row.pk,
                row.criterion_id,
                by=credit(row.name, row.is_by_agent) or row.signed,
                is_by_agent=row.is_by_agent,
                lookup=option_details.Lookup(row.lookup),
                is_imported=row.added_by_id is None,
                **same,
            )
        )
    return by_node


def _reasons(found: Iterable[Any]) -> dict[int, list[option_details.Reason]]:
    by_node = defaultdict(list)
    for row in found:
        by = _by(row, row.origin == graph.Origin.AGENT)
        by_node[row.node_id].append(
            option_details.Reason(row.pk, row.is_for, row.text, by, row.origin)
        )
    return by_node


def _facts(found: Iterable[Any]) -> dict[int, list[option_details.CellFact]]:
    by_node = defaultdict(list)
    for row in found:
        by = _by(row, row.is_by_agent)
        answer = option_details.FactAnswer(row.answer)
        by_node[row.node_id].append(
            option_details.CellFact(
                row.criterion_id, row.text, answer, row.amount, row.unit, by, row.is_by_agent
            )
        )
    return by_node


def _by(row: Any, is_by_agent: bool) -> str:
    return credit(row.name, is_by_agent) or (row.signed and f"{row.signed} (imported)")


def _links(decision: models.Decision) -> dict[int, list[graph.ParentLink]]:
    links = defaultdict(list)
    for child_id, parent, kind in _edge_rows(decision.pk):
        links[child_id].append(graph.ParentLink(parent, graph.EdgeKind(kind)))
    return links


def _annotations(
    found: Iterable[models.Annotation], rows: dict[int, Any]
) -> Iterator[option_details.Annotation]:
    for each in found:
        if each.node_id not in rows or (each.other_id and each.other_id not in rows):
            continue
        node, other = rows[each.node_id], rows.get(each.other_id or 0)
        versions = node.version + (other.version if other else 0)
        yield option_details.Annotation(
            kind=option_details.Mark(each.kind),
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


# Every page and most changes run these queries.


@compiled
def _node_rows(decision_id: int, until: datetime) -> QuerySet[Any]:
    found = models.Node.objects.filter(decision=decision_id, created_at__lte=until)
    return found.annotate(author_name=F("author__name"))


@compiled
def _criterion_rows(decision_id: int) -> QuerySet[models.Criterion]:
    return models.Criterion.objects.filter(decision=decision_id, is_retired=False)


@compiled
def _must_have_rows(decision_id: int) -> QuerySet[models.MustHave]:
    return models.MustHave.objects.filter(decision=decision_id, is_retired=False)


@compiled
def _edge_rows(decision_id: int) -> Iterable[tuple[int, int, str]]:
    found = models.Edge.objects.filter(parent__decision=decision_id).order_by("id")
    return found.values_list("child_id", "parent__number", "kind")


@compiled
def _score_rows(decision_id: int, until: datetime) -> Iterable[Any]:
    found = _about(models.Score.objects.filter(is_void=False), decision_id, until)
    return found.order_by("id").values_list(*SCORE_COLUMNS, named=True)


@compiled
def _score_rows_of_node(node_id: int) -> Iterable[Any]:
    found = models.Score.objects.filter(node=node_id, is_void=False)
    return found.order_by("id").values_list(*SCORE_COLUMNS, named=True)


@compiled
def _check_rows(decision_id: int, until: datetime) -> Iterable[Any]:
    found = _about(models.Check.objects.all(), decision_id, until)
    return found.order_by("id").values_list(*CHECK_COLUMNS, named=True)


@compiled
def _check_rows_of_node(node_id: int) -> Iterable[Any]:
    found = models.Check.objects.filter(node=node_id)
    return found.order_by("id").values_list(*CHECK_COLUMNS, named=True)


@compiled
def _evidence_rows(decision_id: int, until: datetime) -> QuerySet[Any]:
    found = _about(models.Evidence.objects.all(), decision_id, until)
    return found.order_by("id").annotate(name=F("added_by__name"))


@compiled
def _reason_rows(decision_id: int, until: datetime) -> QuerySet[Any]:
    return _about(models.Reason.objects.all(), decision_id, until).annotate(name=F("author__name"))


@compiled
def _fact_rows(decision_id: int, until: datetime) -> QuerySet[Any]:
    in_use = models.CellFact.objects.filter(criterion__is_retired=False)
    return _about(in_use, decision_id, until).annotate(name=F("author__name"))


@compiled
def _annotation_rows(decision_id: int, until: datetime) -> QuerySet[models.Annotation]:
    # By kind first: the order within a kind is planned, but between kinds it is one of arrival.
    return _about(models.Annotation.objects.all(), decision_id, until).order_by("kind", "id")


def _about(rows: QuerySet[Any], decision_id: int, until: datetime) -> QuerySet[Any]:
    return rows.filter(node__decision=decision_id, created_at__lte=until)
