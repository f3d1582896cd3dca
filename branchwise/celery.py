import os

from celery import Celery
from celery.worker.control import control_command

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "branchwise.settings")
# Django's checks import every view, which costs a worker start-up time and memory.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("branchwise")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Tasks are sent from many threads, and Celery's current app is otherwise per thread.
app.set_default()


@control_command()
def warm_up(state: object) -> dict[str, str]:
    from llm import calls

    calls.warm_up()
    return {"ok": "warm"}
