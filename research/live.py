"""A study's socket. It carries only the revision, and a page that is behind fetches itself."""

from typing import Any

from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.http import Http404

from branchwise.accounts import actions
from decisions.web.live import consumer
from research import access
from research.models import Study


def announce(study: Study) -> None:
    event = {"type": "changed", "revision": study.revision}
    async_to_sync(get_channel_layer().group_send)(f"study.{study.pk}", event)


class StudyConsumer(consumer.GuardedConsumer):
    async def connect(self) -> None:
        if (study := await self._study()) is None:
            await self.close()
            return
        self.groups = [f"study.{study.pk}", actions.socket_group(self.scope["user"].pk)]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        # Read again now that the groups are joined, so that no change can fall in between.
        await self.recheck({})

    async def answer_ping(self) -> None:
        await self.recheck({})

    async def changed(self, event: dict[str, Any]) -> None:
        await self.send(str(event["revision"]))

    async def recheck(self, event: dict[str, Any]) -> None:
        if study := await self._study():
            await self.send(str(study.revision))
        else:
            await self.close(consumer.NO_LONGER_ALLOWED)

    async def close_if_not_allowed(self) -> None:
        if self.groups and await self._study() is None:
            await self.close(consumer.NO_LONGER_ALLOWED)

    async def _study(self) -> Study | None:
        if (user := await consumer.socket_user(self.scope)) is None:
            return None
        try:
            route = self.scope["url_route"]["kwargs"]
            found, _ = await database_sync_to_async(access.study)(user, **route)
        except Http404:
            return None
        return found
