"""Switching an account off and on. What its owner wrote, scored and signed stays."""

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from accounts import access, actions, audit, locks, sockets
from accounts.models import Role, Team, User
from accounts.refusals import Refused

# Sent with `person`, inside the transaction, so that other apps end what they gave them.
deactivated = Signal()


def obstacle(actor: User, person: User) -> str:
    """Why this admin may not switch the account off or on, if there is a reason."""
    if actor == person:
        return "This is your own account. Another admin can deactivate it."
    if not (access.runs_server(actor) or access.leads_every_team_of(actor, person)):
        return f"{person} is also in another team. Ask an admin of the server’s first team."
    return ""


@transaction.atomic
def deactivate(*, actor: User, user_id: int) -> None:
    person, teams = _lock(actor, user_id)
    if not person.is_active:
        return
    person.is_active, person.deactivations = False, person.deactivations + 1
    person.save()
    # Nothing waits on a viewer, so the team's other people can decide and vote without them.
    person.memberships.update(paused_role=F("role"), role=Role.VIEWER)
    person.tokens.all().delete()
    for team in teams:
        audit.append(team, f"deactivated {person}", team_id=team.pk, actor=actor)
        _keep_an_admin(team, actor)
        team.invitations.filter(created_by=person).close()
        actions.revoke_shared_links(team, actor)
    deactivated.send(User, person=person)
    sockets.recheck_after_commit(person.pk)


@transaction.atomic
def reactivate(*, actor: User, user_id: int) -> None:
    person, teams = _lock(actor, user_id)
    if person.is_active:
        return
    person.is_active = True
    person.save()
    person.memberships.exclude(paused_role="").update(role=F("paused_role"), paused_role="")
    for team in teams:
        audit.append(team, f"reactivated {person}", team_id=team.pk, actor=actor)


def _keep_an_admin(team: Team, actor: User) -> None:
    """An admin of the server cannot open the team to choose one."""
    if team.memberships.filter(role=Role.ADMIN).exists():
        return
    if heir := team.memberships.filter(role=Role.MEMBER).order_by("id").first():
        heir.role = Role.ADMIN
        heir.save()
        summary = f"made {heir.user} an admin, since the team had none left"
        audit.append(team, summary, team_id=team.pk, actor=actor)
        sockets.recheck_after_commit(heir.user_id)


def _lock(actor: User, user_id: int) -> tuple[User, list[Team]]:
    # Before the check, so that two admins cannot deactivate or demote each other at once.
    locks.hold_until_commit("deactivating")
    theirs = Team.objects.filter(memberships__user=user_id).order_by("id")
    teams = list(theirs.select_for_update(of=["self"], no_key=True))
    User.objects.select_for_update(no_key=True).filter(pk=user_id).first()
    person = access.account(actor, user_id)
    if reason := obstacle(actor, person):
        raise Refused(reason)
    return person, teams
