"""Who is at the other end of a socket."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.auth import get_user
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseFailure

from accounts.models import User

# htmx reconnects after most other codes.
NO_LONGER_ALLOWED = 4403
SHORTEST_PING_SECONDS = 2
CHECK_EVERY_SECONDS = 45


class Guarded(AsyncWebsocketConsumer):
    """A socket that is checked again and again, since Valkey can lose a `recheck`."""

    _pinged_at = 0.0

    async def __call__(self, *arguments: Any) -> None:
        checking = asyncio.create_task(self._keep_checking())
        try:
            await super().__call__(*arguments)
        finally:
            checking.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A page sends only pings."""
        if time.monotonic() - self._pinged_at > SHORTEST_PING_SECONDS:
            self._pinged_at = time.monotonic()
            await self.answer_ping()

    async def answer_ping(self) -> None:
        raise NotImplementedError

    async def close_if_not_allowed(self) -> None:
        raise NotImplementedError

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_SECONDS)
            with suppress(DatabaseFailure):
                await self.close_if_not_allowed()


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
