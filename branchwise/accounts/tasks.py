import threading
from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from branchwise.accounts.models import Delivery
from branchwise.common import encryption, notifications

# The seconds after each failed attempt.
WAITS = (10, 60, 300, 1800, 7200)
# If the worker dies in the middle, it is sent again after this.
LEASE = timedelta(minutes=2)

# One thread sends at a time, so that a slow server cannot take up all of the worker's.
_sending = threading.Lock()


@shared_task
def deliver() -> None:
    if not _sending.acquire(blocking=False):
        return
    try:
        while delivery := _claim():
            _send(delivery)
    finally:
        _sending.release()


def _send(delivery: Delivery) -> None:
    try:
        if webhook := delivery.webhook:
            notifications.post(
                encryption.decrypt(webhook.encrypted_url),
                delivery.subject,
                delivery.body,
                host=webhook.host,
                may_be_private=webhook.may_be_private,
            )
        else:
            notifications.mail(delivery.email, delivery.subject, delivery.body)
    except notifications.NotSent as failure:
        _note(delivery, failure)
    else:
        Delivery.objects.filter(pk=delivery.pk).update(due_at=None, error="", body="")


@transaction.atomic
def _claim() -> Delivery | None:
    due = Delivery.objects.filter(due_at__lte=timezone.now()).order_by("id")
    if delivery := due.select_for_update(skip_locked=True).first():
        delivery.attempts += 1
        delivery.due_at = timezone.now() + LEASE
        delivery.save()
    return delivery


def _note(delivery: Delivery, failure: notifications.NotSent) -> None:
    row = Delivery.objects.filter(pk=delivery.pk)
    if failure.can_retry and delivery.attempts <= len(WAITS):
        wait = timedelta(seconds=max(WAITS[delivery.attempts - 1], failure.retry_after))
        row.update(due_at=timezone.now() + wait, error=str(failure))
    else:
        row.update(due_at=None, error=str(failure), body="")
