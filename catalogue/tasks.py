from typing import Any

from celery import shared_task
from celery.signals import worker_ready

from catalogue import prepared


@shared_task
def prepare() -> None:
    prepared.prepare()


@worker_ready.connect
def _prepare_at_start(**_: Any) -> None:
    if not prepared.is_ready():
        prepare.delay()
