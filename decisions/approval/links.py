"""What the team does with a signer's personal link."""

from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import notifications
from branchwise.accounts.models import CONTRIBUTORS, Membership, User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.approval import notifications as approval_notifications
from decisions.approval import signers
from decisions.changes import Area
from decisions.models import Proposal, Signer


def may_take(member: User, proposal: Proposal) -> bool:
    """Whoever holds a link can sign, so an outsider's is shown only where no mail can carry it.

    The proposal's author gets it only if no other member can.
    """
    if notifications.mails_links():
        return False
    team = Membership.objects.filter(team_id=proposal.decision.team_id, user__is_active=True)
    others = team.filter(role__in=CONTRIBUTORS).exclude(user=member)
    return member.pk != proposal.submitted_by_id or not others.exists()


def take(*, actor: User, decision_id: int, signer_id: int, site_url: str = "") -> str:
    """Gives a new link, which cannot be had again. The record names who saw it."""
    with changes.change(decision_id, actor) as change:
        signer = _signer(decision_id, signer_id)
        if signer.user_id:
            raise Refused(f"{signer} has an account, and can answer once signed in.")
        if notifications.mails_links():
            raise Refused(f"Only {signer} may see this link. Mail them a new one.")
        if not may_take(actor, signer.proposal):
            raise Refused("You made this proposal. Have another member pass it on.")
        _end_earlier_links(signer, given_to=actor)
        change.note(f"took a new link for {signer}, to pass on", Area.PAGE)
        return signer.issue_link(site_url)


def send(*, actor: User, decision_id: int, signer_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        signer = _signer(decision_id, signer_id)
        if not notifications.mails_links():
            raise Refused("This server cannot mail a link, so the one that was made still holds.")
        _end_earlier_links(signer, given_to=None)
        approval_notifications.ask(signer)
        change.note(f"mailed {signer} a new link", Area.PAGE)


def revoke(*, actor: User, decision_id: int, signer_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        signer = _signer(decision_id, signer_id)
        signer.link_expires_at = timezone.now()
        signer.save()
        change.note(f"revoked the link of {signer}", Area.PAGE)


def end_those_of(*, person: User, **_: object) -> None:
    """Their own, and any that they took to pass on."""
    # They may have been asked as an outsider, before they joined.
    by_address = Q(email=person.email, proposal__decision__team__memberships__user=person)
    held = Signer.objects.filter(Q(user=person) | Q(link_given_to=person) | by_address)
    held.filter(link_expires_at__gt=timezone.now()).update(link_expires_at=timezone.now())


def end_those_mailed_to(*, person: User, **_: object) -> None:
    """Their former address may be someone else's. They can answer once signed in."""
    Signer.objects.filter(user=person).update(link_digests=[])


def _end_earlier_links(signer: Signer, *, given_to: User | None) -> None:
    signer.link_digests, signer.link_expires_at = [], signers.link_expiry(signer.proposal)
    signer.link_given_to = given_to
    signer.save()


def _signer(decision_id: int, signer_id: int) -> Signer:
    return get_object_or_404(Signer, pk=signer_id, proposal__decision=decision_id)
