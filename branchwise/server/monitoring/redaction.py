"""Takes secrets and people's text out of what is logged."""

import os
import re
import traceback
from collections.abc import Iterator
from urllib.parse import unquote

from django.conf import settings

HIDDEN = "[hidden]"

# Beside a password, an address can hold a secret in its path or its query, as a webhook's does.
ADDRESS = re.compile(r"\b([a-z][a-z0-9+]{1,20}://)(?:\S*@)?([\w.:\[\]-]*)([^\s'\"]*)", re.I)
PASSWORD_IN_ADDRESS = re.compile(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)")
SECRET_SETTING = re.compile(r"BRANCHWISE_\w*(KEY|PASSWORD|SECRET|TOKEN)")
# Every token that Branchwise makes is at least this long. A name in the code is in lower case.
TOKEN = re.compile(r"(?<![\w-])(?=[\w-]*[A-Z0-9])[\w-]{32,}", re.ASCII)

# These speak of the code, the machine or a connection. Any other can quote a vote or a prompt.
HARMLESS = {
    "builtins.AttributeError",
    "builtins.ImportError",
    "builtins.NameError",
    "builtins.RecursionError",
    "django.core.exceptions.ImproperlyConfigured",
    "kombu.exceptions.OperationalError",
    "psycopg.OperationalError",
    "psycopg.errors.UndefinedColumn",
    "psycopg.errors.UndefinedTable",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
}


def text(message: str) -> str:
    for secret in sorted(_known_secrets(), key=len, reverse=True):
        message = message.replace(secret, HIDDEN)
    message = ADDRESS.sub(lambda found: found[1] + found[2] + ("/…" if found[3] else ""), message)
    return TOKEN.sub(HIDDEN, message)


def summary(error: BaseException) -> str:
    """Its type, and its own words only where those are known to be harmless."""
    name = _name(type(error)).removeprefix("builtins.")
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return f"{name}: {os.strerror(error.errno)}"
    if constraint := getattr(getattr(error, "diag", None), "constraint_name", None):
        return f"{name}: {constraint}"
    if HARMLESS.intersection(map(_name, type(error).__mro__)):
        # PostgreSQL quotes statements and rows from the second line on.
        return f"{name}: " + text(str(error).partition("\n")[0])
    return name


def trace(error: BaseException) -> str:
    """As Python prints it, causes first, but with each error's summary for its message."""
    return "\n\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(each.__traceback__))
        + summary(each)
        for each in reversed(chain(error))
    )


def chain(error: BaseException) -> list[BaseException]:
    """The error, and then all that led to it."""
    found = [error]
    for each in found:
        cause = each.__cause__ or (None if each.__suppress_context__ else each.__context__)
        members = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        found.extend(other for other in (cause, *members) if other and other not in found)
    return found


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _known_secrets() -> Iterator[str]:
    yield settings.SECRET_KEY
    for name, value in os.environ.items():
        if value and SECRET_SETTING.fullmatch(name):
            yield value
        elif name.endswith("_URL") and (found := PASSWORD_IN_ADDRESS.search(value)):
            password = found[1] or found[2]
            yield from (password, unquote(password))
