"""An open page hears of a change, whatever happens to the message."""

import asyncio

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async
from django.conf import settings
from django.db.models import F

from branchwise.accounts.models import Membership, User
from branchwise.server.asgi import application
from decisions.models import Decision
from decisions.web.live import audience, consumer, presence, publisher
from decisions.web.presenters.decision import DecisionPresenter
from tests.support.cast import browser_of


@pytest.fixture
def decision(committed_cast):
    return committed_cast.decision()


def heard_after(change, decision, user, until):
    """Makes the change under an open socket. Gives the first message that `until` accepts."""
    cookie = f"{settings.SESSION_COOKIE_NAME}={browser_of(user).session.session_key}"
    headers = {"host": "localhost", "origin": "http://localhost", "cookie": cookie}
    scope = {
        "type": "websocket",
        "path": f"{decision.get_absolute_url()}live/",
        "query_string": b"tab=review",
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }

    async def hear(socket, condition):
        while not condition(message := await socket.receive_output(30)):
            pass
        return message

    async def listen():
        socket = ApplicationCommunicator(application, scope)
        await socket.send_input({"type": "websocket.connect"})
        await hear(socket, lambda message: "data-to" in message.get("text", ""))
        await database_sync_to_async(change)()
        message = await hear(socket, until)
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        await asyncio.sleep(0)
        return message

    return async_to_sync(listen)()


def test_a_change_that_was_never_published_still_reaches_the_page(
    committed_cast, decision, monkeypatch
):
    monkeypatch.setattr(audience, "OVERDUE_SECONDS", 0.02)
    message = heard_after(
        lambda: Decision.objects.update(revision=41),
        decision,
        committed_cast.member,
        until=lambda message: "data-to" in message["text"],
    )
    assert 'data-from="41" data-to="41"' in message["text"]


def test_a_silent_socket_is_closed_though_word_of_the_removal_was_lost(
    committed_cast, decision, monkeypatch
):
    monkeypatch.setattr(consumer, "CHECK_EVERY_SECONDS", 0.02)
    message = heard_after(
        Membership.objects.filter(user=committed_cast.member).delete,
        decision,
        committed_cast.member,
        until=lambda message: message["type"] == "websocket.close",
    )
    assert message["code"] == 4403


def test_a_writer_leaves_later_changes_to_another_thread(decision, monkeypatch):
    sent, left = [], []

    def send_while_another_writes(decision_id):
        sent.append(decision_id)
        if len(sent) < 3:
            Decision.objects.update(revision=F("revision") + 1)
            publisher.publish(decision_id)

    monkeypatch.setattr(publisher, "_send_latest", send_while_another_writes)
    monkeypatch.setattr(publisher, "publish_soon", left.append)
    publisher.publish(decision.pk)
    assert sent == left == [decision.pk]


def test_rooms_that_are_forgotten_show_nothing_of_the_data_that_a_restore_replaced(cast):
    decision = cast.decision({"Kafka": 8})
    cast.score(decision, 1, 2, by=cast.member)
    decision.refresh_from_db()

    def seen():
        frame, _ = presence.mark(decision.pk, cast.member.pk, "socket", "review", is_here=True)
        return DecisionPresenter(decision).disputes[0].ranked_option.node.name, "Max" in frame

    assert seen() == ("Kafka", True)
    decision.nodes.filter(number=1).update(name="SQS")
    User.objects.filter(pk=cast.member.pk).update(name="Nia")
    presence.forget_all()
    assert seen() == ("SQS", False)
