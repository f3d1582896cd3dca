"""What the team does with a signer's personal link."""

from django.conf import settings
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import CONTRIBUTORS, Membership, User, new_token
from accounts.refusals import Refused
from decisions import changes
from decisions.approval import convening, notices
from decisions.models import Proposal, Signer
from decisions.topics import Topic


def may_take(member: User, proposal: Proposal) -> bool:
    """Its author could sign for anyone, so they get a link only if nothing else can carry it."""
    if member.pk != proposal.submitted_by_id:
        return True
    team = Membership.objects.filter(team_id=proposal.decision.team_id, user__is_active=True)
    others = team.filter(role__in=CONTRIBUTORS).exclude(user=member)
    return not (settings.SENDS_MAIL or others.exists())


def take(*, actor: User, decision_id: int, signer_id: int) -> None:
    """Whoever holds a link can answer, so it is a new one, and the record names who saw it."""
    with changes.change(decision_id, actor) as change:
        if not may_take(actor, _signer(decision_id, signer_id).proposal):
            way = "Mail the link, or have" if settings.SENDS_MAIL else "Have"
            raise Refused(f"You made this proposal. {way} another member pass it on.")
        signer = _renewed(decision_id, signer_id, given_to=actor)
        change.note(f"took a new link for {signer}, to pass on", Topic.PAGE)


def send(*, actor: User, decision_id: int, signer_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        signer = _renewed(decision_id, signer_id, given_to=None)
        notices.ask(signer)
        change.note(f"mailed {signer} a new link", Topic.PAGE)


def revoke(*, actor: User, decision_id: int, signer_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        signer = _signer(decision_id, signer_id)
        signer.link_expires_at = timezone.now()
        signer.save()
        change.note(f"revoked the link of {signer}", Topic.PAGE)


def end_those_of(person: User) -> None:
    """Their own, and any that they took to pass on."""
    # They may have been asked as an outsider, before they joined.
    by_address = Q(email=person.email, proposal__decision__team__memberships__user=person)
    held = Signer.objects.filter(Q(user=person) | Q(link_given_to=person) | by_address)
    held.filter(link_expires_at__gt=timezone.now()).update(link_expires_at=timezone.now())


def _renewed(decision_id: int, signer_id: int, *, given_to: User | None) -> Signer:
    signer = _signer(decision_id, signer_id)
    signer.token, signer.link_expires_at = new_token(), convening.link_expiry(signer.proposal)
    signer.link_given_to = given_to
    signer.save()
    return signer


def _signer(decision_id: int, signer_id: int) -> Signer:
    return get_object_or_404(Signer, pk=signer_id, proposal__decision=decision_id)
