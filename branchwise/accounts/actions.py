"""Every write to people, teams and invitations."""

from django.db import IntegrityError, transaction
from django.db.models import F
from django.dispatch import Signal
from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import access, audit
from branchwise.accounts.models import (
    Invitation,
    Membership,
    Role,
    Team,
    User,
    new_token,
    token_digest,
)
from branchwise.common import broadcast, locks
from branchwise.common.errors import Refused

NO_LONGER_OPEN = "This invitation is no longer open. Ask an admin for a new link."
# The group on which every web process hears whose sockets to check.
RECHECKS = "rechecks"

# Sent with `person`, inside the transaction, when they join or leave a team or get another role.
role_changed = Signal()


def create_user(*, name: str, email: str, password: str | None) -> User:
    user = User(name=name, email=email.lower())
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Refused("This address already has an account. Sign in to accept.") from None
    return user


def first_team() -> Team:
    return Team.objects.get_or_create(runs_server=True, defaults={"name": "My team"})[0]


def teams_answering_for(person: User) -> list[Team]:
    """Their own, or else the one that runs the server."""
    return list(Team.objects.filter(memberships__user=person).order_by("id")) or [first_team()]


def audit_account(person: User, summary: str, *, actor: User, replaced: str = "") -> None:
    for team in teams_answering_for(person):
        audit.append(team, summary, team_id=team.pk, actor=actor, replaced=replaced)


@transaction.atomic
def create_team(*, actor: User, name: str) -> Team:
    access.server_admin(actor)
    team = Team.objects.create(name=name)
    Membership.objects.create(team=team, user=actor, role=Role.ADMIN)
    audit.append(team, "created the team", team_id=team.pk, actor=actor)
    return team


@transaction.atomic
def rename_team(*, actor: User, team_id: int, name: str) -> None:
    team = _lock_as_admin(actor, team_id)
    former, team.name = team.name, name
    if name != former:
        team.save(update_fields=["name"])
        summary = f"renamed the team “{name}”"
        audit.append(team, summary, team_id=team_id, actor=actor, replaced=former)


@transaction.atomic
def invite(*, actor: User, team_id: int, role: Role, is_reusable: bool) -> Invitation:
    team = _lock_as_admin(actor, team_id)
    audit.append(team, f"made an invitation link ({role})", team_id=team_id, actor=actor)
    token = new_token()
    invitation = team.invitations.create(
        role=role, is_reusable=is_reusable, created_by=actor, digest=token_digest(token)
    )
    invitation.token = token
    return invitation


@transaction.atomic
def revoke(*, actor: User, team_id: int, invitation_id: int) -> None:
    team = _lock_as_admin(actor, team_id)
    invitation = get_object_or_404(team.invitations, pk=invitation_id)
    invitation.expires_at = timezone.now()
    invitation.save()
    audit.append(team, "revoked an invitation link", team_id=team_id, actor=actor)


@transaction.atomic
def join(*, user: User, token: str) -> Team:
    # Locked first, so that two people cannot both use a single-use link.
    Invitation.objects.select_for_update().filter(digest=token_digest(token)).first()
    invitation = access.open_invitation(token)
    if invitation is None:
        raise Refused(NO_LONGER_OPEN)
    team = invitation.team
    _, is_new = team.memberships.get_or_create(user=user, defaults={"role": invitation.role})
    if is_new:
        audit.append(team, f"joined ({invitation.role})", team_id=team.pk, actor=user)
        role_changed.send(User, person=user)
        if not invitation.is_reusable:
            invitation.expires_at = timezone.now()
            invitation.save()
    return team


@transaction.atomic
def sign_up(*, token: str, name: str, email: str, password: str) -> User:
    user = create_user(name=name, email=email, password=password)
    join(user=user, token=token)
    return user


@transaction.atomic
def change_role(*, actor: User, team_id: int, user_id: int, role: Role) -> None:
    team = _lock_as_admin(actor, team_id)
    membership = get_object_or_404(team.memberships, user_id=user_id)
    if not membership.user.is_active:
        raise Refused(f"{membership.user} is deactivated. Reactivate the account first.")
    if membership.role == role:
        return
    membership.role = role
    membership.save()
    _after_membership_change(membership, f"changed {membership.user}'s role to {role}", actor)


@transaction.atomic
def remove(*, actor: User, team_id: int, user_id: int) -> None:
    team = _lock_as_admin(actor, team_id)
    membership = get_object_or_404(team.memberships, user_id=user_id)
    membership.delete()
    _after_membership_change(membership, f"removed {membership.user}", actor)
    revoke_shared_links(team, actor)


def revoke_shared_links(team: Team, actor: User) -> None:
    """Someone who is shut out may still hold the link that they came by."""
    if team.invitations.filter(is_reusable=True).close():
        audit.append(team, "revoked the links for several people", team_id=team.pk, actor=actor)


def _after_membership_change(membership: Membership, summary: str, actor: User) -> None:
    team = membership.team
    admins = team.memberships.filter(role=Role.ADMIN)
    if not admins.exists():
        raise Refused("A team needs an admin. Make someone else an admin first.")
    # A former admin's own links would otherwise let them back in.
    team.invitations.exclude(created_by__in=admins.values("user")).close()
    audit.append(team, summary, team_id=team.pk, actor=actor)
    role_changed.send(User, person=membership.user)
    recheck_after_commit(membership.user_id)


def _lock_as_admin(actor: User, team_id: int) -> Team:
    # Locked before the check, so that two admins cannot demote each other at once.
    team = get_object_or_404(Team.objects.select_for_update(no_key=True), pk=team_id)
    access.admin(actor, team_id)
    return team


# Switching an account off and on. What its owner wrote, scored and signed stays.


# Sent with `person`, inside the transaction, so that other apps end what they gave them.
deactivated = Signal()


def deactivation_obstacle(actor: User, person: User) -> str:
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
        revoke_shared_links(team, actor)
    deactivated.send(User, person=person)
    role_changed.send(User, person=person)
    recheck_after_commit(person.pk)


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
    role_changed.send(User, person=person)


def _keep_an_admin(team: Team, actor: User) -> None:
    """An admin of the server cannot open the team to choose one."""
    if team.memberships.filter(role=Role.ADMIN).exists():
        return
    if heir := team.memberships.filter(role=Role.MEMBER).order_by("id").first():
        heir.role = Role.ADMIN
        heir.save()
        summary = f"made {heir.user} an admin, since the team had none left"
        audit.append(team, summary, team_id=team.pk, actor=actor)
        recheck_after_commit(heir.user_id)


def _lock(actor: User, user_id: int) -> tuple[User, list[Team]]:
    # Before the check, so that two admins cannot deactivate or demote each other at once.
    locks.hold_until_commit("deactivating")
    theirs = Team.objects.filter(memberships__user=user_id).order_by("id")
    teams = list(theirs.select_for_update(of=["self"], no_key=True))
    User.objects.select_for_update(no_key=True).filter(pk=user_id).first()
    person = access.account(actor, user_id)
    if reason := deactivation_obstacle(actor, person):
        raise Refused(reason)
    return person, teams


def recheck_after_commit(user_id: int) -> None:
    """Tells their open sockets to check that they may still listen."""
    message = {"type": "recheck", "user": user_id}
    transaction.on_commit(lambda: broadcast.send(RECHECKS, message), robust=True)
