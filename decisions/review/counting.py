"""Counts a decision's ballots."""

from collections import defaultdict

from accounts.models import CONTRIBUTORS, Membership
from decisions.models import Ballot, Decision, Vote
from decisions.review.tally import Cast, Line, Tally


def tallies(decision: Decision) -> list[Tally]:
    """Newest first."""
    ballots = list(decision.ballots.prefetch_related("options").order_by("-number"))
    casts = defaultdict(list)
    votes = Vote.objects.filter(ballot__in=ballots).order_by("id")
    for ballot_id, option_id, *cast in votes.values_list(
        "ballot", "option", "voter__name", "comment"
    ):
        casts[ballot_id, option_id].append(Cast(*cast))
    return [
        Tally(
            round=ballot.number,
            is_open=ballot.closed_at is None,
            lines=tuple(
                Line(option.number, option.name, tuple(casts[ballot.pk, option.pk]))
                for option in ballot.options.all()
            ),
            awaited=() if ballot.closed_at else _awaited(ballot, decision.team_id),
        )
        for ballot in ballots
    ]


def _awaited(ballot: Ballot, team_id: int) -> tuple[str, ...]:
    voters = Membership.objects.filter(team_id=team_id, role__in=CONTRIBUTORS).order_by("id")
    waiting = voters.exclude(user__in=ballot.votes.values("voter"))
    return tuple(waiting.values_list("user__name", flat=True))
