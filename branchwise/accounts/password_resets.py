"""The one-time link that sets a new password.

Nothing of it is stored. It is signed over the password and the last sign-in, so either ends it.
"""

import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.urls import reverse

from branchwise.accounts import access, actions, notifications
from branchwise.accounts.models import User
from branchwise.common.errors import Refused

HOURS = settings.PASSWORD_RESET_TIMEOUT // 3600
# Whose password, which admin made the link or 0, and the signature.
TOKEN = re.compile(r"([0-9]{1,18})-([0-9]{1,18})-(.+)")


@dataclass(frozen=True)
class Reset:
    person: User
    # None if it went by mail.
    made_by: User | None = None

    @property
    def path(self) -> str:
        maker = self.made_by.pk if self.made_by else 0
        signature = self.signer.make_token(self.person)
        return reverse("reset", args=[f"{self.person.pk}-{maker}-{signature}"])

    @property
    def signer(self) -> PasswordResetTokenGenerator:
        people = filter(None, [self.person, self.made_by])
        signer = PasswordResetTokenGenerator()
        signer.key_salt = f"reset {[(each.pk, each.deactivations) for each in people]}"
        return signer


def mail_link(*, email: str, site_url: str) -> None:
    """Says nothing of whether the address has an account."""
    person = User.objects.filter(email=email.lower(), is_active=True).first()
    if person is None or not notifications.mails_links():
        return
    # A mailbox must not open a way round the provider, which may since have shut them out.
    if person.has_usable_password():
        _mail(person, "reset", link=site_url + Reset(person).path, hours=HOURS)
    else:
        _mail(person, "no_password", link=site_url + reverse("account_login"))


def obstacle(actor: User, person: User) -> str:
    """Why this admin may not have a link. Whoever holds one can become that person."""
    if actor == person:
        return "This is your own account. Change your password from the account menu."
    if not person.is_active:
        return f"{person} is deactivated."
    if access.runs_server(actor) and not person.memberships.exists():
        return ""
    if access.runs_server(person):
        why = f"{person} runs this server"
    elif not access.leads_every_team_of(actor, person):
        why = f"You are not an admin of all the teams that {person} is in"
    else:
        return ""
    by_mail = "They can ask for a mail on the sign-in page. " if notifications.mails_links() else ""
    return f"{why}. {by_mail}The server’s operator can set a password."


@transaction.atomic
def make_link(*, actor: User, user_id: int) -> str:
    person = access.account(actor, user_id)
    if reason := obstacle(actor, person):
        raise Refused(reason)
    actions.audit_account(person, f"made a password link for {person}", actor=actor)
    _mail(person, "reset_made", admin=actor)
    return Reset(person, actor).path


def open_link(token: str) -> Reset | None:
    if not (parts := TOKEN.fullmatch(token)):
        return None
    person_id, maker_id = int(parts[1]), int(parts[2])
    people = User.objects.filter(is_active=True).in_bulk([person_id, maker_id])
    if person_id not in people or (maker_id and maker_id not in people):
        return None
    reset = Reset(people[person_id], people.get(maker_id))
    if not reset.signer.check_token(reset.person, parts[3]):
        return None
    # Since the link was made, they may have joined another team, or its maker been demoted.
    return None if reset.made_by and obstacle(reset.made_by, reset.person) else reset


@transaction.atomic
def use(*, token: str, password: str) -> User:
    if found := open_link(token):
        # Then read again, so that two people cannot both use it.
        User.objects.select_for_update(no_key=True).get(pk=found.person.pk)
    if (reset := open_link(token)) is None:
        raise Refused("This link no longer works. Ask for a new one.")
    person = reset.person
    person.set_password(password)
    person.save()
    close_other_ways_in(person)
    source = f"from {reset.made_by}" if reset.made_by else "in a mail"
    actions.audit_account(person, f"set a new password, by a link {source}", actor=person)
    return person


def close_other_ways_in(person: User) -> None:
    """After a new password, whoever had the account until now must keep none."""
    person.tokens.all().delete()
    person.identities.all().delete()
    actions.recheck_after_commit(person.pk)


def _mail(person: User, template: str, **context: Any) -> None:
    subject = "Your Branchwise password"
    notifications.mail_about_account(person, template, subject=subject, **context)
