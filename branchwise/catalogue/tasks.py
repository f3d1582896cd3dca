from typing import Any

from celery import shared_task
from celery.signals import worker_ready

from branchwise.catalogue import vectors


@shared_task
def prepare() -> None:
    vectors.prepare()


@worker_ready.connect
def _prepare_at_start(**_: Any) -> None:
    if not vectors.is_ready():
        prepare.delay()
