"""Celery and its schedule."""

from branchwise.settings.model import LLM_CONCURRENCY, LLM_DEFAULT_CONCURRENCY
from branchwise.settings.stores import REDIS_URL

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://")
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_POOL = "threads"
# The runner sends no more steps than may be in flight, so the sweep always finds a spare thread.
CELERY_WORKER_CONCURRENCY = (LLM_CONCURRENCY or LLM_DEFAULT_CONCURRENCY) + 4
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "runs.tasks.sweep", "schedule": 3, "options": {"expires": 3}},
    "deliver": {"task": "accounts.tasks.deliver", "schedule": 10, "options": {"expires": 10}},
    "deadlines": {"task": "decisions.tasks.chase", "schedule": 10, "options": {"expires": 10}},
    "errands": {"task": "research.tasks.sweep", "schedule": 10, "options": {"expires": 10}},
    "resume downloads": {"task": "llm.tasks.resume", "schedule": 10, "options": {"expires": 10}},
}
