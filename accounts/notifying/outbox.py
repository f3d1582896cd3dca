"""Queues messages in the caller's transaction, so that none tells of a change that was undone."""

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.template.loader import render_to_string

from accounts import actions
from accounts.models import Delivery, User, Webhook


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
    transaction.on_commit(lambda: current_app.send_task("accounts.tasks.deliver"), robust=True)
