"""Django's settings. docs/commands.md lists what the environment can change."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

from branchwise.folders import Folders

env = environ.Env()
folders = Folders.from_environment()

# A wheel carries templates/ and static/ inside this package. A checkout's own come first.
package = Path(__file__).resolve().parent
assets = package.parent if (package.parent / "manage.py").exists() else package

SECRET_KEY = folders.secret_key()
DEBUG = env.bool("BRANCHWISE_DEBUG", default=False)

PUBLIC_URL: str = env.str("BRANCHWISE_URL", default="").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("BRANCHWISE_HOSTS", default=[])]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
# Cookies ignore ports, and other apps on localhost use the usual name.
SESSION_COOKIE_NAME = "branchwise_session"

INSTALLED_APPS = [
    "branchwise",
    "research",
    "decisions",
    "heuristics",
    "catalogue",
    "runs",
    "llm",
    "accounts",
    "allauth",
    "allauth.account",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.SignInRequired",
    "accounts.middleware.ShowRefusals",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]

ROOT_URLCONF = "branchwise.urls"
USE_I18N = False
TIME_ZONE = env.str("BRANCHWISE_TIME_ZONE", default="UTC")

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "accounts.components",
                "decisions.figures",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.navigation.context",
            ],
        },
    }
]
# The editor sends a dozen fields for each of up to 100 facts and 100 rules.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
# A folder of ADRs comes file by file.
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
FORM_RENDERER = "accounts.rendering.FormRenderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [assets / "static"]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_USE_MANIFEST = False
SHIPPED_FONTS: Path = assets / "static" / "vendor" / "fonts"
FONT_FOLDER: Path = folders.data / "fonts"

# PostgreSQL and Valkey

database: dict[str, Any]
if env.str("DATABASE_URL", default=""):
    database = env.db("DATABASE_URL")
else:
    database = {
        "ENGINE": "django.db.backends.postgresql",
        "HOST": str(folders.postgres_sockets),
        "PORT": 5432,
        "NAME": "postgres",
        "USER": "branchwise",
    }
# Without a pool, a burst of votes runs the server out of connections.
database.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 8, "max_idle": 60}
DATABASES = {"default": {**database, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL: str = env.str("REDIS_URL", default="") or f"unix://{folders.valkey_socket}"
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
}
CHANNEL_LAYERS = {
    "default": {
        # The other Redis layer drops idle sockets.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
}

# The language model

LLM_URL: str = env.str("BRANCHWISE_LLM_URL", default="")
LLM_MODEL: str = env.str("BRANCHWISE_LLM_MODEL", default="")
LLM_KEY: str = env.str("BRANCHWISE_LLM_KEY", default="")
LLM_JUDGES = [
    name.strip() for name in env.list("BRANCHWISE_LLM_JUDGES", default=[]) if name.strip()
]
LLM_CONCURRENCY: int = int(env.str("BRANCHWISE_LLM_CONCURRENCY", default="") or 0)
LLM_DEFAULT_CONCURRENCY = 8
LLM_TIMEOUT: float = env.float("BRANCHWISE_LLM_TIMEOUT", default=180)
OLLAMA_URL: str = env.str("BRANCHWISE_OLLAMA_URL", default="")
BUILTIN_MODEL: str = env.str("BRANCHWISE_BUILTIN_MODEL", default="")
MODEL_FOLDER: Path = folders.models
MODEL_HUB: str = env.str("HF_ENDPOINT", default="https://huggingface.co").rstrip("/")

# Mail

smtp_url: str = env.str("BRANCHWISE_SMTP_URL", default="")
SENDS_MAIL = bool(smtp_url)
if SENDS_MAIL:
    vars().update(env.email_url_config(smtp_url))
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.str("BRANCHWISE_MAIL_FROM", default="") or "branchwise@localhost"

# Celery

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

# Signing in

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "accounts.adapter.InvitationOnly"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # At warning level this would log the paths of refused requests, which can hold tokens.
    "loggers": {"django.request": {"level": "ERROR"}},
}
