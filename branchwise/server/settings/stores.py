"""PostgreSQL and Valkey."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from environ import Env

from branchwise.server.settings.environment import folders, given

database: dict[str, Any]
if given("DATABASE_URL"):
    database = Env.db_url_config(given("DATABASE_URL"))
else:
    database = {
        "HOST": str(folders.postgres_sockets),
        "PORT": 5432,
        "NAME": "postgres",
        "USER": "branchwise",
    }
database["OPTIONS"] = {
    "connect_timeout": 5,
    **database.get("OPTIONS", {}),
    # Without a pool, a burst of votes runs the server out of connections. Its pauses between
    # attempts to reconnect double, so it gives up early, and starts afresh on the next request.
    # A request waits long for its turn, since a page that is refused only asks again.
    "pool": {"min_size": 1, "max_size": 8, "max_idle": 60, "reconnect_timeout": 2, "timeout": 120},
}
# Such a cursor outlives its transaction, and PgBouncer then gives its connection to another.
database["DISABLE_SERVER_SIDE_CURSORS"] = True
DATABASES = {"default": {**database, "ENGINE": "branchwise.server.postgres"}}
# Where the embedded server keeps its files. An outside one has a disk of its own.
DATABASE_FOLDER: Path | None = None if given("DATABASE_URL") else folders.data
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = given("REDIS_URL") or f"unix://{folders.valkey_socket}"
CACHES = {
    "default": {
        "BACKEND": "branchwise.server.cache.SharedCache",
        "LOCATION": REDIS_URL,
        # Values are pickled, and an outside Redis keeps them through an upgrade. Raise this when a
        # cached class moves or changes.
        "VERSION": 4,
    }
}
# Publishing ignores the number of the database, which is all that may tell two instances apart.
address = urlsplit(REDIS_URL)
in_path = address.path.strip("/") if address.scheme != "unix" else ""
number = parse_qs(address.query).get("db", [in_path or "0"])[0]
CHANNEL_LAYERS = {
    "default": {
        # The other Redis layer drops idle sockets.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": f"branchwise{number}"},
    }
}
