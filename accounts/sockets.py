"""Tells a person's open sockets to check that they may still listen."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction


def group(user_id: int) -> str:
    return f"user.{user_id}"


def recheck_after_commit(user_id: int) -> None:
    def send() -> None:
        async_to_sync(get_channel_layer().group_send)(group(user_id), {"type": "recheck"})

    transaction.on_commit(send, robust=True)
