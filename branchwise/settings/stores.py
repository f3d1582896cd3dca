"""PostgreSQL and Valkey."""

from typing import Any

from branchwise.settings.reading import env, folders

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
