"""Turns the votes of a closed round of scoring into scores in the matrix."""

from collections.abc import Iterator
from decimal import Decimal
from statistics import median
from typing import Any

from branchwise.formats.serialization import from_plain
from decisions.domain.ballots import Tally, VoteAnswer
from decisions.domain.formatting import figure
from decisions.domain.graph import ANONYMOUS, Origin
from decisions.domain.ranking import Ranking
from decisions.models import Ballot, Score
from decisions.options import loader


def store(ballot: Ballot, tally: Tally) -> None:
    scores = _medians(ballot, tally) if ballot.is_anonymous else _own_scores(ballot)
    Score.objects.bulk_create(scores)


def _own_scores(ballot: Ballot) -> Iterator[Score]:
    votes = ballot.votes.filter(answer__isnull=False).order_by("id")
    named = [(each.voter_id, from_plain(VoteAnswer, each.answer).scores) for each in votes]
    # Someone who gives the score that they gave before keeps their reason for it. Their agent's
    # scores carry their id too, but those words are not theirs.
    own = Score.objects.filter(node__decision=ballot.decision, origin=Origin.PERSON)
    earlier = own.exclude(reason="").order_by("id")
    reasons: dict[tuple[object, ...], str] = {
        e[:4]: e[4] for e in earlier.values_list("assessor", "node", "criterion", "value", "reason")
    }
    for number, criterion_id, cell in _cells(ballot):
        for voter_id, scores in named:
            if (value := scores.get(number, {}).get(criterion_id)) is not None:
                reason = reasons.get((voter_id, cell["node_id"], criterion_id, value), "")
                yield Score(value=value, assessor_id=voter_id, reason=reason, **cell)


def _medians(ballot: Ballot, tally: Tally) -> Iterator[Score]:
    """Nobody knows whose scores a median replaces, so it must speak for most of the cell's."""
    scorers = {
        (number, cell.criterion.id): len(cell.values)
        for number, ranked_option in Ranking(loader.load_graph(ballot.decision)).by_number.items()
        for cell in ranked_option.cells
        if cell.origin == Origin.PERSON
    }
    for number, criterion_id, cell in _cells(ballot):
        values = tally.scores(number, criterion_id)
        if 2 * len(values) > scorers.get((number, criterion_id), 0):
            said = {"signed": ANONYMOUS, "voters": len(values), "reason": _spread(values)}
            yield Score(value=median(values), **said, **cell)


def _cells(ballot: Ballot) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """Each option's number and criterion's id, with the fields that their scores share."""
    nodes = dict(ballot.decision.nodes.values_list("number", "pk"))
    for option in ballot.options:
        for column in ballot.criteria:
            fields = {
                "node_id": nodes[option.number],
                "node_version": option.version,
                "criterion_id": column.id,
                "wording_version": column.wording_version,
                "origin": Origin.PERSON,
            }
            yield option.number, column.id, fields


def _spread(values: list[Decimal]) -> str:
    return f"The median of {len(values)}, from {figure(values[0])} to {figure(values[-1])}."
