"""One writer at a time in a team's log, so that numbers and successors cannot clash."""

from django.db.models import Max

from accounts import locks
from decisions.models import Record


def hold(team_id: int) -> None:
    """Take a decision's lock before this one, never after."""
    locks.hold_until_commit(f"records of team {team_id}")


def next_number(team_id: int) -> int:
    hold(team_id)
    return (Record.objects.filter(team_id=team_id).aggregate(last=Max("number"))["last"] or 0) + 1
