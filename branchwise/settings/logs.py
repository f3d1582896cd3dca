"""What is logged, and who may read the metrics."""

from branchwise.settings.reading import given

LOG_LEVEL = given("BRANCHWISE_LOG_LEVEL").upper() or "WARNING"
METRICS_TOKEN = given("BRANCHWISE_METRICS_TOKEN")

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
