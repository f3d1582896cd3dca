from celery import shared_task

from branchwise.llm import calls
from branchwise.llm.builtin import installer
from branchwise.llm.models import Installation


@shared_task
def resume() -> None:
    """Carries an unfinished installation on, unless a thread is already at it."""
    installation = Installation.objects.first()
    if installation and installation.is_under_way:
        installer.run()


@shared_task
def warm_up() -> None:
    calls.warm_up()
