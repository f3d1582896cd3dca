"""Who is at the other end of a socket."""

from typing import Any

from channels.auth import get_user
from django.conf import settings

from accounts.models import User

# htmx reconnects after most other codes.
NO_LONGER_ALLOWED = 4403
SHORTEST_PING_SECONDS = 2


async def user(scope: dict[str, Any]) -> User | None:
    """Whoever is still signed in there, on one of our own pages."""
    # The scope's own session is a copy, which outlives signing out.
    session = scope["session"]
    found = await get_user({"session": session.__class__(session.session_key)})
    return found if isinstance(found, User) and _is_from_our_page(scope) else None


def _is_from_our_page(scope: dict[str, Any]) -> bool:
    # Channels' validator compares with ALLOWED_HOSTS, which a meeting room's server leaves open.
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin = headers.get(b"origin", "")
    return bool(origin) and (
        origin == settings.PUBLIC_URL or origin.partition("://")[2] == headers.get(b"host")
    )
