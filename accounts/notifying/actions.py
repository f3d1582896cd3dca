"""An admin's writes to the team's webhooks."""

from urllib.parse import urlsplit

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access, audit, keys
from accounts.models import User
from accounts.notifying import outbox
from accounts.refusals import Refused

MOST_WEBHOOKS = 10


@transaction.atomic
def add_webhook(*, actor: User, team_id: int, url: str) -> None:
    team, host = access.admin(actor, team_id).team, urlsplit(url).hostname or ""
    if team.webhooks.count() >= MOST_WEBHOOKS:
        raise Refused(f"A team can have {MOST_WEBHOOKS} webhooks at most.")
    is_trusted = access.runs_server(actor)
    team.webhooks.create(host=host, encrypted_url=keys.encrypt(url), may_be_private=is_trusted)
    audit.append(team, f"added a webhook at {host}", team_id=team_id, actor=actor)


@transaction.atomic
def remove_webhook(*, actor: User, team_id: int, webhook_id: int) -> None:
    team = access.admin(actor, team_id).team
    webhook = get_object_or_404(team.webhooks, pk=webhook_id)
    webhook.delete()
    audit.append(team, f"removed the webhook at {webhook.host}", team_id=team_id, actor=actor)


@transaction.atomic
def send_test(*, actor: User, team_id: int) -> None:
    text = f"This is a test from Branchwise, for {access.admin(actor, team_id).team}."
    outbox.post(team_id, text, link="")
    outbox.mail(team_id, actor.email, subject=text, body=text)
