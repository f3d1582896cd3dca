"""Closing a round, which reveals it for good."""

from collections.abc import Iterator
from decimal import Decimal
from statistics import median
from typing import Any

from django.utils import timezone

from accounts import access as teams
from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.graph import loading
from decisions.graph.state import ANONYMOUS, Origin
from decisions.matrix.ranking import Ranking, figure
from decisions.models import Ballot, Score, Vote
from decisions.review import counting
from decisions.review.ballot import Answer, Kind
from decisions.review.results import Result
from decisions.review.tally import Tally
from decisions.topics import Topic
from formats.values import from_plain


def close_ballot(*, actor: User, decision_id: int, round: int) -> None:
    with changes.edit(decision_id, actor) as change:
        for ballot in change.decision.ballots.filter(number=round, closed_at=None):
            require_closer(change, ballot, actor)
            close(change, ballot)


def closers(ballot: Ballot) -> set[int | None]:
    """Besides the admins."""
    chairs = ballot.decision.meetings.filter(ended_at=None).values_list("chair", flat=True)
    return {ballot.opened_by_id, ballot.decision.decider_id, *chairs}


def require_closer(change: changes.Change, ballot: Ballot, actor: User) -> None:
    me = teams.contributor(actor, change.decision.team_id)
    if not me.is_admin and actor.pk not in closers(ballot):
        raise Refused(f"{ballot.opened_by}, the chair, the decider or an admin closes this vote.")


def close_unless_blind(change: changes.Change) -> None:
    """For a write that can still be refused. Its refusal must not tell of a hidden vote."""
    for ballot in change.decision.ballots.filter(closed_at=None):
        if ballot.is_blind:
            raise Refused("A blind vote is still open. Close it first.")
        close(change, ballot)


def close(change: changes.Change, ballot: Ballot) -> None:
    ballot.closed_at, ballot.remind_at = timezone.now(), None
    ballot.save()
    if ballot.is_anonymous:
        _forget_voters(ballot)
    (tally,) = counting.tallies([ballot])
    if ballot.kind == Kind.SCORE and tally.has_quorum:
        scores = _medians(ballot, tally) if ballot.is_anonymous else _own_scores(ballot)
        Score.objects.bulk_create(scores)
    change.note(f"closed round {ballot.number}. {Result(tally).sentence}", Topic.PAGE)


def _forget_voters(ballot: Ballot) -> None:
    """Written again in an order that follows only from what they say."""
    cast = sorted(ballot.votes.filter(answer__isnull=False).values("answer", "comment"), key=str)
    ballot.votes.all().delete()
    Vote.objects.bulk_create(Vote(ballot=ballot, **each) for each in cast)


def _own_scores(ballot: Ballot) -> Iterator[Score]:
    votes = ballot.votes.filter(answer__isnull=False).order_by("id")
    named = [(each.voter_id, from_plain(Answer, each.answer).scores) for each in votes]
    # Someone who gives the score that they gave before keeps their reason for it.
    earlier = Score.objects.filter(node__decision=ballot.decision).exclude(reason="").order_by("id")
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
        for number, standing in Ranking(loading.load(ballot.decision)).of.items()
        for cell in standing.cells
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
