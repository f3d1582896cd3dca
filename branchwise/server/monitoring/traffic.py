"""Stands in front of the web app: it gives each request an id and a line, and counts sockets."""

import logging
import re
import time
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from branchwise.server.monitoring import logs

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

# What proxies make. Anything else is a stranger's text, which has no place in the log.
GIVEN_ID = re.compile(rb"[0-9a-fA-F-]{32,36}")


class Traffic:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app
        self.sockets = 0

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        given = dict(scope.get("headers", ())).get(b"x-request-id", b"")
        request_id = given.decode() if GIVEN_ID.fullmatch(given) else uuid.uuid4().hex
        # Never reset: each request has a task of its own, and uvicorn logs a crash after this ends.
        logs.request.set((request_id, scope.get("method", "GET"), scope.get("path", "")))
        if scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._page(scope, receive, send, request_id)

    async def _page(self, scope: Message, receive: Any, send: Send, request_id: str) -> None:
        began = time.monotonic()

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message.get("headers", ()), (b"x-request-id", request_id.encode())]
                message = {**message, "headers": headers}
                seconds = round(time.monotonic() - began, 3)
                logger.info("Answered", extra={"status": message["status"], "seconds": seconds})
            await send(message)

        await self.app(scope, receive, answer)

    async def _socket(self, scope: Message, receive: Any, send: Send) -> None:
        is_open = False

        async def answer(message: Message) -> None:
            nonlocal is_open
            if message["type"] == "websocket.accept":
                is_open = True
                self.sockets += 1
            await send(message)

        try:
            await self.app(scope, receive, answer)
        finally:
            self.sockets -= is_open
