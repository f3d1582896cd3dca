"""The socket of someone who signs by link, and waits for the answer to a question.

They are not in the team, so they get the proposal's questions and none of the room's frames.
"""

import asyncio
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseFailure
from django.http import Http404
from django.template.loader import render_to_string
from django.urls import reverse

from branchwise.common import ratelimits
from decisions import access
from decisions.models import Proposal
from decisions.web.live import room_keys
from decisions.web.live.consumer import CHECK_EVERY_SECONDS, NO_LONGER_ALLOWED
from decisions.web.templatetags import questions_state, signer_questions


class LinkConsumer(AsyncWebsocketConsumer):
    _following: asyncio.Task[None] | None = None

    async def __call__(self, *arguments: Any) -> None:
        self._has_changed = asyncio.Event()
        try:
            await super().__call__(*arguments)
        finally:
            if self._following:
                self._following.cancel()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own waits for the one database thread before every message."""
        if message["type"].startswith("websocket."):
            await getattr(self, get_handler_name(message))(message)
        elif message["type"] != "presence":
            self._has_changed.set()

    async def connect(self) -> None:
        self._token = self.scope["url_route"]["kwargs"]["token"]
        self._shown = dict(parse_qsl(self.scope["query_string"].decode("latin-1"))).get("shown")
        if (proposal := await self._admit()) is None:
            await self.close()
            return
        self.groups = [room_keys.group(proposal.decision_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        self._following = asyncio.create_task(self._follow())

    @database_sync_to_async
    def _admit(self) -> Proposal | None:
        """A wrong link counts as it does on a page."""
        request = ASGIRequest({**self.scope, "method": "GET"}, BytesIO())
        address = ratelimits.client_address(request)
        try:
            ratelimits.LINKS.require_left(address)
            return access.link(self._token).proposal
        except Http404:
            ratelimits.LINKS.note(address, self._token)
        except ratelimits.TooMany:
            pass
        return None

    async def _follow(self) -> None:
        """It also looks now and then, since Valkey can lose a message."""
        while True:
            self._has_changed.clear()
            try:
                if news := await self._news():
                    await self.send(news)
            except Http404:
                await self.close(NO_LONGER_ALLOWED)
                return
            except DatabaseFailure:
                pass
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_changed.wait(), CHECK_EVERY_SECONDS)

    @database_sync_to_async
    def _news(self) -> str:
        proposal = access.link(self._token).proposal
        if (state := questions_state(signer_questions(proposal))) == self._shown:
            return ""
        self._shown = state
        url = reverse("questions_by_link", args=[self._token])
        context = {"proposal": proposal, "is_guest": True, "questions_url": url}
        return render_to_string("decisions/approval/signer_questions.html", context)
