from celery import shared_task

from decisions.approval import deadlines


@shared_task
def chase() -> None:
    deadlines.chase()
