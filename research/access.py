"""The only way to load a study for a person. What is missing and forbidden look the same."""

from django.shortcuts import get_object_or_404

from branchwise.accounts import access as teams
from branchwise.accounts.models import Membership, User
from research.models import Study


def study(user: User, team_id: int, study_id: int) -> tuple[Study, Membership]:
    me = teams.membership(user, team_id)
    return get_object_or_404(Study, team=team_id, pk=study_id), me
