"""A team's webhooks, and the queue of mail and chat messages."""

from urllib.parse import urlsplit

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string

from branchwise.accounts import access, actions, audit
from branchwise.accounts.models import Delivery, User, Webhook
from branchwise.common import encryption
from branchwise.common.errors import Refused

MOST_WEBHOOKS = 10


# Queues messages in the caller's transaction, so that none tells of a change that was undone.


def mails_links() -> bool:
    """Whether a mail may hold a secret link. It must not lead to any host that a request names."""
    knows_address = bool(settings.PUBLIC_URL) or "*" not in settings.ALLOWED_HOSTS
    return settings.SENDS_MAIL and knows_address


def mail(team_id: int, email: str, *, subject: str, body: str) -> None:
    if settings.SENDS_MAIL and email and not _is_deactivated(team_id, email):
        line = " ".join(subject.split())[:200]
        Delivery.objects.create(team_id=team_id, email=email, subject=line, body=body)
        _wake_worker()


def mail_about_account(
    person: User, template: str, *, subject: str, to: str = "", **context: object
) -> None:
    # That team's admins see whether the mail could be sent.
    team = actions.teams_answering_for(person)[0]
    body = render_to_string(f"mail/{template}.txt", {"person": person, **context})
    mail(team.pk, to or person.email, subject=subject, body=body)


def post(team_id: int, text: str, *, link: str) -> None:
    for webhook in Webhook.objects.filter(team_id=team_id):
        Delivery.objects.create(team_id=team_id, webhook=webhook, subject=text, body=link)
        _wake_worker()


def _is_deactivated(team_id: int, email: str) -> bool:
    return User.objects.filter(email=email, is_active=False, memberships__team=team_id).exists()


def _wake_worker() -> None:
    # If this is lost, the scheduler's next round sends them.
    transaction.on_commit(
        lambda: current_app.send_task("branchwise.accounts.tasks.deliver"), robust=True
    )


@transaction.atomic
def add_webhook(*, actor: User, team_id: int, url: str) -> None:
    team, host = access.admin(actor, team_id).team, urlsplit(url).hostname or ""
    if team.webhooks.count() >= MOST_WEBHOOKS:
        raise Refused(f"A team can have {MOST_WEBHOOKS} webhooks at most.")
    is_trusted = access.runs_server(actor)
    team.webhooks.create(
        host=host, encrypted_url=encryption.encrypt(url), may_be_private=is_trusted
    )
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
    post(team_id, text, link="")
    mail(team_id, actor.email, subject=text, body=text)
