"""The only ways to load a decision for a person. What is missing and forbidden look the same."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts.models import Membership, User
from decisions.models import Decision


def decision(user: User, decision_id: int) -> tuple[Decision, Membership]:
    found = get_object_or_404(Decision.objects.select_related("decider"), pk=decision_id)
    return found, teams.membership(user, found.team_id)


def contributor(user: User, team_id: int) -> Membership:
    me = teams.membership(user, team_id)
    if not me.contributes:
        raise Http404
    return me


def signer(user: User, team_id: int) -> Membership:
    """Being an admin gives no right to sign."""
    me = teams.membership(user, team_id)
    if not me.signs:
        raise Http404
    return me
