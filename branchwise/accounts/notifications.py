"""A team's webhooks, and the queue of mail and chat messages."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import Model, Q
from django.dispatch import Signal
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import timezone

from branchwise.accounts import access, actions, audit, chat, digests
from branchwise.accounts.messages import Message
from branchwise.accounts.models import Delivery, MailFrequency, User, Webhook
from branchwise.common import encryption
from branchwise.common.errors import Refused

MOST_WEBHOOKS = 10

# Sent with `about`, as a delivery stores it, when `faults` may have a new answer.
faults_changed = Signal()


@dataclass(frozen=True)
class Fault:
    """Why a mail has not arrived."""

    cause: str
    # Otherwise it will be tried again.
    is_final: bool


# Queues messages in the caller's transaction, so that none tells of a change that was undone.


def mails_links() -> bool:
    """Whether a mail may hold a secret link. It must not lead to any host that a request names."""
    knows_address = bool(settings.PUBLIC_URL) or "*" not in settings.ALLOWED_HOSTS
    return settings.SENDS_MAIL and knows_address


def tell(
    team_id: int,
    recipient: User | str,
    message: Message,
    *,
    about: Model | None = None,
    is_urgent: bool = False,
) -> None:
    """Mails a person as they have chosen, or an outside address at once.

    `about` is the decision, or whatever else should show that the mail was refused. What is
    urgent waits for no digest.
    """
    if not settings.SENDS_MAIL or not recipient:
        return
    person = recipient if isinstance(recipient, User) else _member_at(team_id, recipient)
    if person and (not person.is_active or person.mail_frequency == MailFrequency.NEVER):
        return
    email = person.email if person else str(recipient).lower()
    held_until = digests.held_until(person, message) if person and not is_urgent else None
    _queue_mail(team_id, email, person, message, about=about, held_until=held_until)


def post(team_id: int, message: Message) -> None:
    """To each of the team's chat channels, so it must hold no personal link."""
    for webhook in Webhook.objects.filter(team_id=team_id):
        _queue(team_id=team_id, webhook=webhook, subject=message.subject, message=message.to_json())


def mail(team_id: int, email: str, *, subject: str, body: str) -> None:
    """Plain text that goes at once, whatever its reader has chosen. Other mail uses `tell`."""
    if settings.SENDS_MAIL and email and not _is_deactivated(team_id, email):
        _queue(team_id=team_id, email=email, subject=subject, body=body)


def mail_about_account(
    person: User, template: str, *, subject: str, to: str = "", **context: object
) -> None:
    # That team's admins see whether the mail could be sent.
    team = actions.teams_answering_for(person)[0]
    body = render_to_string(f"mail/{template}.txt", {"person": person, **context})
    mail(team.pk, to or person.email, subject=subject, body=body)


def faults(about: Model) -> dict[str, Fault]:
    """By address, in lower case: each one that the latest mail about this did not reach."""
    tried = Delivery.objects.filter(Q(due_at=None) | ~Q(error=""), about=audit.key(about))
    latest = tried.order_by("email", "-id").distinct("email")
    return {
        email: Fault(error, is_final=due_at is None)
        for email, error, due_at in latest.values_list("email", "error", "due_at")
        if error
    }


def late(about: Model, deadline: datetime) -> set[str]:
    """The addresses whose mail about this should have gone by the deadline, and had not."""
    urgent = Delivery.objects.filter(
        about=audit.key(about), is_for_digest=False, created_at__lt=deadline
    )
    missed = urgent.filter(Q(due_at__isnull=False) | Q(sent_at__gt=deadline))
    return set(missed.values_list("email", flat=True))


def _member_at(team_id: int, email: str) -> User | None:
    return User.objects.filter(email=email.lower(), memberships__team=team_id).first()


def _is_deactivated(team_id: int, email: str) -> bool:
    return User.objects.filter(email=email, is_active=False, memberships__team=team_id).exists()


def _queue_mail(
    team_id: int,
    email: str,
    person: User | None,
    message: Message,
    *,
    about: Model | None = None,
    held_until: datetime | None = None,
) -> None:
    _queue(
        team_id=team_id,
        email=email,
        user=person,
        about=audit.key(about) if about else "",
        subject=message.subject,
        body=message.as_text(person.time_zone if person else ""),
        message=message.to_json(),
        is_for_digest=held_until is not None,
        due_at=held_until or timezone.now(),
    )


def _queue(*, subject: str, **fields: object) -> None:
    Delivery.objects.create(subject=" ".join(subject.split())[:200], **fields)
    # If this is lost, the scheduler's next round sends them.
    transaction.on_commit(
        lambda: current_app.send_task("branchwise.accounts.tasks.deliver"), robust=True
    )


@transaction.atomic
def add_webhook(*, actor: User, team_id: int, url: str, service: str = "") -> None:
    team, host = access.admin(actor, team_id).team, urlsplit(url).hostname or ""
    if team.webhooks.count() >= MOST_WEBHOOKS:
        raise Refused(f"A team can have {MOST_WEBHOOKS} webhooks at most.")
    if any(encryption.decrypt(each.encrypted_url) == url for each in team.webhooks.all()):
        raise Refused("This webhook is already there. To change its service, remove it first.")
    is_trusted = access.runs_server(actor)
    team.webhooks.create(
        host=host,
        service=service or chat.service_at(url),
        encrypted_url=encryption.encrypt(url),
        may_be_private=is_trusted,
    )
    audit.append(team, f"added a webhook at {host}", team_id=team_id, actor=actor)


@transaction.atomic
def remove_webhook(*, actor: User, team_id: int, webhook_id: int) -> None:
    team = access.admin(actor, team_id).team
    webhook = get_object_or_404(team.webhooks, pk=webhook_id)
    webhook.delete()
    audit.append(team, f"removed the webhook at {webhook.host}", team_id=team_id, actor=actor)


@transaction.atomic
def send_test(*, actor: User, team_id: int, site_url: str = "") -> None:
    """To every chat channel, and at once to whoever asks, whatever mail they have chosen."""
    team = access.admin(actor, team_id).team
    message = Message(
        subject=f"This is a test from Branchwise, for {team}.",
        lead=f"This is a test, sent by {actor} for {team}. There is nothing to answer.",
        question="Do messages from Branchwise arrive here?",
        proposal="They do, with the question, the proposal, the deadline and a button.",
        deadline=timezone.now() + timedelta(days=1),
        link=site_url + team.get_absolute_url(),
    )
    post(team_id, message)
    if settings.SENDS_MAIL:
        _queue_mail(team_id, actor.email, actor, message)
