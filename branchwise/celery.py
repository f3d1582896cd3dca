import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "branchwise.settings")
# Django's checks import every view, which costs a worker start-up time and memory.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("branchwise")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Tasks are sent from many threads, and Celery's current app is otherwise per thread.
app.set_default()
