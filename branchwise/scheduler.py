"""The Celery app for `beat`. It only sends task names, so it need not load Django's apps."""

from celery import Celery

app = Celery("branchwise", fixups=[])
app.config_from_object("branchwise.settings", namespace="CELERY")
