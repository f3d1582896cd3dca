"""What is logged, and who may read the metrics."""

from branchwise.settings.reading import env

LOG_LEVEL: str = env.str("BRANCHWISE_LOG_LEVEL", default="").upper() or "WARNING"
METRICS_TOKEN: str = env.str("BRANCHWISE_METRICS_TOKEN", default="")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "branchwise.monitoring.logs.Formatter"}},
    "filters": {"ours_or_trouble": {"()": "branchwise.monitoring.logs.OursOrTrouble"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "safe",
            "filters": ["ours_or_trouble"],
        }
    },
    "root": {"handlers": ["stderr"], "level": LOG_LEVEL},
    "loggers": {
        # These two come with handlers of their own, which would hide nothing.
        "django": {"handlers": [], "level": "WARNING"},
        "uvicorn": {"handlers": [], "level": "WARNING", "propagate": True},
        "uvicorn.access": {"handlers": [], "propagate": False},
        # Every refusal would be a warning.
        "django.request": {"level": "ERROR"},
    },
}
