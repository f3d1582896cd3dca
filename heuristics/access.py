"""The only ways to load a heuristic or a draft for a person."""

from django.shortcuts import get_object_or_404

from branchwise.accounts import access as teams
from branchwise.accounts.models import Membership, User
from heuristics.models import Draft, Heuristic


def heuristic(user: User, team_id: int, heuristic_id: int) -> tuple[Heuristic, Membership]:
    me = teams.membership(user, team_id)
    return get_object_or_404(me.team.heuristics, pk=heuristic_id), me


def draft(user: User, team_id: int, draft_id: int) -> tuple[Draft, Membership]:
    me = teams.admin(user, team_id)
    return get_object_or_404(me.team.drafts, pk=draft_id, author=user), me
