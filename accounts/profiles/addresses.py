"""A person's e-mail address. Whoever reads its mail can reset the password and sign proposals.

So a borrowed browser cannot change it, and where mail works a new one must prove to be theirs.
"""

from django.conf import settings
from django.core import signing
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.urls import reverse

from accounts import actions
from accounts.models import User
from accounts.notifying import outbox
from accounts.passwords import resets
from accounts.refusals import Refused

SUBJECT = "Your Branchwise address"

# Sent with `person`, inside the transaction, so that other apps end what they mailed before.
address_changed = Signal()


def mail_link(*, person: User, email: str, site_url: str) -> None:
    """Says nothing of whether the address has an account."""
    token = signing.dumps(email, salt=_salt(person))
    link = site_url + reverse("profile", query={"token": token})
    outbox.mail_about_account(
        person, "confirm_address", subject=SUBJECT, to=email, link=link, hours=resets.HOURS
    )


def in_link(person: User, token: str) -> str | None:
    """The link works only for the person who asked, so a mistyped address gives nothing away."""
    try:
        return signing.loads(token, salt=_salt(person), max_age=settings.PASSWORD_RESET_TIMEOUT)
    except signing.BadSignature:
        return None


@transaction.atomic
def confirm(*, actor: User, token: str) -> None:
    if (email := in_link(_locked(actor), token)) is None:
        raise Refused("This link no longer works. Ask for a new one.")
    change(actor=actor, email=email)


@transaction.atomic
def change(*, actor: User, email: str) -> None:
    """The caller has checked that it is really them. Password links sent so far stop working."""
    person = _locked(actor)
    former, person.email = person.email, email.lower()
    if person.email == former:
        return
    try:
        with transaction.atomic():
            person.save(update_fields=["email"])
    except IntegrityError:
        raise Refused("Another account has this address.") from None
    address_changed.send(User, person=person)
    actions.audit_account(person, "changed their address", actor=person, replaced=former)
    outbox.mail_about_account(person, "address_changed", subject=SUBJECT, to=former)


def _locked(person: User) -> User:
    return User.objects.select_for_update(no_key=True).get(pk=person.pk)


def _salt(person: User) -> str:
    """A new address, a new password and a deactivation each end the link."""
    return f"address {person.pk} {person.email} {person.get_session_auth_hash()}"
