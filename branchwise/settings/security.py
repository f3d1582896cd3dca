"""The secret key, the hosts that are served, and cookies."""

from urllib.parse import urlsplit

from branchwise.settings.reading import env, folders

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
