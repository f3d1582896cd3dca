"""Reads the scores and must-have answers that stand, out of all that were ever given."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from decisions.graph import state

COLUMNS = (
    *("node_id", "node_version", "is_outdated", "origin", "reason"),
    *("assessor_id", "assessor__name", "signed", "sample", "judge"),
)


def scores(
    found: QuerySet[Any], rows: dict[int, Any], criteria: tuple[state.Criterion, ...]
) -> dict[int, list[state.Score]]:
    by_node = defaultdict(list)
    wordings = {criterion.id: criterion.wording_version for criterion in criteria}
    columns = (*COLUMNS, "criterion_id", "value", "voters", "wording_version")
    said = [
        (row, row.criterion_id, _is_stale(row, rows) or row.wording_version != wording)
        for row in found.filter(is_void=False).order_by("id").values_list(*columns, named=True)
        if (wording := wordings.get(row.criterion_id))
    ]
    for row, common in _standing(said):
        if row.value is not None:
            score = state.Score(row.criterion_id, row.value, row.voters, **common)
            by_node[row.node_id].append(score)
    return by_node


def checks(found: QuerySet[Any], rows: dict[int, Any]) -> dict[int, list[state.Check]]:
    by_node = defaultdict(list)
    columns = (*COLUMNS, "must_have_id", "result", "is_ruling")
    every = list(found.order_by("id").values_list(*columns, named=True))
    answers = [(row, row.must_have_id, _is_stale(row, rows)) for row in every if not row.is_ruling]
    rulings = [(row, row.must_have_id, False) for row in _rulings(every, rows)]
    for row, common in [*_standing(answers), *_standing(rulings)]:
        if row.result:
            check = state.Check(row.must_have_id, state.Result(row.result), row.is_ruling, **common)
            by_node[row.node_id].append(check)
    for said in by_node.values():
        said[:] = _without_settled_doubts(said)
    return by_node


def _without_settled_doubts(checks: list[state.Check]) -> list[state.Check]:
    """The catalogue's doubt gives way to a model's pass or fail."""
    estimates = (e for e in checks if e.origin == state.Origin.MODEL and not e.is_stale)
    settled = {each.must_have_id for each in estimates if each.result != state.Result.UNKNOWN}
    return [each for each in checks if not (each.is_doubt and each.must_have_id in settled)]


def _rulings(checks: list[Any], nodes: dict[int, Any]) -> list[Any]:
    """A ruling is about one dispute. It lapses once people agree, or the option is reworded."""
    answers: dict[tuple[int, int], dict[tuple[Any, ...], str]] = defaultdict(dict)
    rulings = {}
    for row in checks:
        cell = (row.node_id, row.must_have_id)
        if row.is_ruling:
            rulings[cell] = row
        elif row.origin == state.Origin.PERSON:
            answers[cell][row.assessor_id, row.signed] = row.result
            if not state.disagree(answers[cell].values()):
                rulings.pop(cell, None)
    return [row for row in rulings.values() if not _is_stale(row, nodes)]


def _is_stale(row: Any, nodes: dict[int, Any]) -> bool:
    is_reworded = row.node_id in nodes and row.node_version != nodes[row.node_id].version
    return row.is_outdated or is_reworded


def _standing(said: list[tuple[Any, int, bool]]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Of rows with their subject and staleness: the latest estimates, and each person's last word.

    A fresh estimate of a cell sweeps away all its stale ones.
    """
    estimates: dict[tuple[Any, ...], tuple[Any, bool]] = {}
    people: dict[tuple[Any, ...], tuple[Any, bool]] = {}
    renewed = set()
    for row, subject, is_stale in said:
        cell = (row.node_id, subject)
        if row.origin == state.Origin.PERSON:
            people.pop((*cell, row.assessor_id, row.signed), None)
            people[*cell, row.assessor_id, row.signed] = row, is_stale
        else:
            estimates[*cell, row.judge, row.sample, row.origin] = row, is_stale
            renewed |= set() if is_stale else {cell}
    current = [
        (row, is_stale)
        for key, (row, is_stale) in sorted(estimates.items(), key=lambda item: item[0])
        if not (is_stale and key[:2] in renewed)
    ]
    for row, is_stale in [*current, *people.values()]:
        common = {
            "origin": state.Origin(row.origin),
            "reason": row.reason,
            "assessor": row.assessor__name or row.signed,
            "assessor_id": row.assessor_id,
            "is_stale": is_stale,
            "sample": row.sample,
            "judge": row.judge,
        }
        yield row, common
