"""Counts a decision's ballots. Only here are other people's votes read for showing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Window

from accounts.models import User
from decisions.models import Ballot, Vote
from decisions.review.ballot import Answer, Cast, Kind
from decisions.review.tally import Tally
from formats.values import from_plain

MOST_AWAITED = 8


def tallies(ballots: Sequence[Ballot], *, only: User | None = None) -> list[Tally]:
    # A hidden vote is never loaded, so nothing downstream can show it.
    shown = [each for each in ballots if each.closed_at or not each.is_blind]
    votes = Vote.objects.filter(ballot__in=shown, answer__isnull=False).order_by("id")
    rows = defaultdict(list)
    for row in (votes.filter(voter=only) if only else votes).values_list(
        "ballot", "answer", "voter__name", "comment", named=True
    ):
        rows[row.ballot].append(row)
    return [_tally(each, _casts(each, rows[each.pk])) for each in ballots]


def _casts(ballot: Ballot, rows: list[Any]) -> tuple[Cast, ...]:
    casts = []
    for row in rows:
        voter = "" if ballot.is_anonymous else row.voter__name
        casts.append(Cast(from_plain(Answer, row.answer), voter, row.comment))
    # The rows are in the order of the voters' accounts, which would give names away.
    return tuple(sorted(casts, key=repr) if ballot.is_anonymous else casts)


def _tally(ballot: Ballot, casts: tuple[Cast, ...]) -> Tally:
    is_open = ballot.closed_at is None
    turnout, awaited = len(casts), []
    if is_open:
        yet_to_vote = ballot.votes.filter(answer__isnull=True).annotate(many=Window(Count("*")))
        first = list(yet_to_vote.order_by("id").values_list("voter__name", "many")[:MOST_AWAITED])
        awaited = [name for name, _ in first]
        turnout = ballot.electorate - (first[0][1] if first else 0)
    return Tally(
        round=ballot.number,
        kind=Kind(ballot.kind),
        options=ballot.options,
        criteria=ballot.criteria,
        electorate=ballot.electorate,
        quorum=ballot.quorum,
        turnout=turnout,
        casts=casts,
        is_open=is_open,
        is_blind=ballot.is_blind,
        is_anonymous=ballot.is_anonymous,
        closes_at=ballot.closes_at if is_open else None,
        awaited=() if ballot.is_anonymous else tuple(awaited),
    )
