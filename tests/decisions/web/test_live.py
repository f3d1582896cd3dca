"""An open page hears of a change, whatever happens to the message."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone

from branchwise.accounts import actions
from branchwise.accounts.models import Membership, Role, User
from branchwise.common import broadcast
from branchwise.common.valkey import valkey
from branchwise.runs.models import Run
from branchwise.server.asgi import application
from decisions.changes import Area
from decisions.models import Decision
from decisions.review import meetings
from decisions.web.live import admission, audience, consumer, presence, publisher, pushes, room_keys
from decisions.web.live.admission import SocketTarget, Visitor
from decisions.web.live.listener import MOST_WAITING, Listener
from decisions.web.presenters.decision import DecisionPresenter
from tests.support.cast import browser_of


@pytest.fixture
def decision(committed_cast):
    return committed_cast.decision()


def session_of(user):
    return browser_of(user).session.session_key


@asynccontextmanager
async def opened(decision, session, query="tab=review"):
    cookie = f"{settings.SESSION_COOKIE_NAME}={session}"
    headers = {"host": "localhost", "origin": "http://localhost", "cookie": cookie}
    scope = {
        "type": "websocket",
        "path": f"{decision.get_absolute_url()}live/",
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    socket = ApplicationCommunicator(application, scope)
    await socket.send_input({"type": "websocket.connect"})
    yield socket
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)


async def hear(socket, text):
    """What comes up to the first frame that holds the text, or up to the socket's end."""
    heard = []
    while not heard or not (text in heard[-1].get("text", "") or "code" in heard[-1]):
        heard.append(await socket.receive_output(30))
    return heard


def heard_after(change, decision, user, until):
    """Makes the change under an open socket."""
    session = session_of(user)

    async def listen():
        async with opened(decision, session) as socket:
            await hear(socket, "presence")
            await database_sync_to_async(change)()
            return await hear(socket, until)

    return async_to_sync(listen)()


def send_change(decision, revision, text):
    frame = pushes.update(revision - 1, revision, html=text)
    Decision.objects.update(revision=revision)
    pushes.send(decision.pk, pushes.push(frame, revision=revision))


def roll_of(decision, process, *people, watch=""):
    roll = presence.Roll(decision.pk, process)
    for person in people:
        roll.add(person, "tree", watch)
    return roll


def test_a_change_that_was_never_published_still_reaches_the_page(
    committed_cast, decision, monkeypatch
):
    monkeypatch.setattr(audience, "OVERDUE_SECONDS", 0.02)
    *_, message = heard_after(
        lambda: Decision.objects.update(revision=41),
        decision,
        committed_cast.member,
        until="data-to",
    )
    assert 'data-from="41" data-to="41"' in message["text"]


def test_a_change_whose_writer_died_before_publishing_is_published_for_them(
    committed_cast, decision, monkeypatch
):
    monkeypatch.setattr(audience, "OVERDUE_SECONDS", 0.02)
    monkeypatch.setattr(audience, "PATIENCE", 10**6)
    monkeypatch.setattr(
        publisher, "publish_soon", lambda pk: broadcast.send(room_keys.group(pk), late)
    )
    late = pushes.push(pushes.update(0, 1, html="At last"), revision=1)
    valkey().set(room_keys.room_key(decision.pk, "sent"), 0)

    def write():
        Decision.objects.update(revision=1)

    (message,) = heard_after(write, decision, committed_cast.member, until="data-to")
    assert "At last" in message["text"]


def test_a_silent_socket_is_closed_though_word_of_the_removal_was_lost(
    committed_cast, decision, monkeypatch
):
    monkeypatch.setattr(consumer, "CHECK_EVERY_SECONDS", 0.02)
    *_, message = heard_after(
        Membership.objects.filter(user=committed_cast.member).delete,
        decision,
        committed_cast.member,
        until="never said",
    )
    assert message["code"] == 4403


def test_nothing_reaches_a_removed_person_while_their_socket_is_being_checked(
    committed_cast, decision
):
    member = committed_cast.member

    def remove_and_write():
        Membership.objects.filter(user=member).delete()
        broadcast.send(actions.RECHECKS, {"type": "recheck", "user": member.pk})
        send_change(decision, 41, "A secret")

    heard = heard_after(remove_and_write, decision, member, until="A secret")
    assert [each.get("code") for each in heard] == [4403]


def test_a_page_is_told_to_fetch_itself_when_its_person_s_role_changes(committed_cast, decision):
    member = committed_cast.member

    def demote():
        Membership.objects.filter(user=member).update(role=Role.VIEWER)
        broadcast.send(actions.RECHECKS, {"type": "recheck", "user": member.pk})

    *_, message = heard_after(demote, decision, member, until="data-stale")
    assert message["text"] == pushes.stale()


def test_only_a_voter_s_own_pages_hear_that_they_have_voted(committed_cast, decision):
    def vote():
        publisher.tell_own_pages(decision.pk, committed_cast.admin.pk, 1, "theirs")
        publisher.tell_own_pages(decision.pk, committed_cast.member.pk, 2, "mine")

    heard = heard_after(vote, decision, committed_cast.member, until="data-stale")
    assert heard[-1]["text"] == pushes.stale("mine")


def test_a_ping_is_answered_while_the_database_thread_is_busy(committed_cast, decision):
    session, is_answered = session_of(committed_cast.member), threading.Event()

    async def ping():
        async with opened(decision, session) as socket:
            await hear(socket, "presence")
            busy = asyncio.ensure_future(database_sync_to_async(is_answered.wait)(60))
            await asyncio.sleep(0)
            await socket.send_input({"type": "websocket.receive", "text": "ping"})
            try:
                return await hear(socket, "data-to")
            finally:
                is_answered.set()
                await busy

    assert [each["text"] for each in async_to_sync(ping)()] == [pushes.update(0, 0)]


def test_a_page_that_connects_just_behind_is_sent_what_it_missed(committed_cast, decision):
    session = session_of(committed_cast.member)
    for revision, text in enumerate(["Seen", "First", "Second"], start=7):
        send_change(decision, revision, text)

    async def connect():
        async with opened(decision, session, "tab=tree&since=7") as socket:
            return await hear(socket, "presence")

    _accepted, *frames, _presence = async_to_sync(connect)()
    assert [each["text"] for each in frames] == [
        pushes.update(7, 8, html="First"),
        pushes.update(8, 9, html="Second"),
        pushes.update(9, 9),
    ]


@pytest.mark.parametrize(("since", "stale"), [(7, [pushes.stale("mine")]), (8, [])])
def test_a_page_that_connects_just_after_its_person_voted_elsewhere_fetches_itself(
    committed_cast, decision, since, stale
):
    session = session_of(committed_cast.member)
    for revision, voter in enumerate([committed_cast.member, committed_cast.admin], start=8):
        send_change(decision, revision, "A count")
        form_key = "mine" if voter == committed_cast.member else "theirs"
        publisher.tell_own_pages(decision.pk, voter.pk, revision, form_key)

    async def connect():
        async with opened(decision, session, f"tab=tree&since={since}") as socket:
            return await hear(socket, "presence")

    _accepted, *frames = async_to_sync(connect)()
    assert [each["text"] for each in frames if "data-stale" in each["text"]] == stale


def test_a_crowd_is_checked_in_three_queries_and_each_on_their_own_merits(
    cast, django_assert_num_queries
):
    subject = SocketTarget(Decision, cast.decision().pk)
    people = [cast.admin, cast.member, cast.viewer, cast.outsider, cast.member]
    visitors = [Visitor(subject, session_of(each)) for each in people]
    Session.objects.filter(pk=visitors[-1].session_key).update(expire_date=timezone.now())
    User.objects.filter(pk=cast.viewer.pk).update(password="changed")
    lost = Visitor(SocketTarget(Decision, 10**30), visitors[0].session_key)

    with django_assert_num_queries(3):
        admitted = admission.admit({*visitors, lost})

    assert {visitor: each.user for visitor, each in admitted.items()} == {
        visitors[0]: cast.admin,
        visitors[1]: cast.member,
    }


def test_a_socket_that_fell_behind_gets_the_latest_frames_in_order():
    written = []

    async def send(frame):
        written.append(frame)

    async def offer():
        has_room = iter([True, False, True])
        listener = Listener(send, lambda text: next(has_room) and not written.append(text), print)
        for number in range(100):
            listener.offer(str(number))
        await asyncio.sleep(0)
        listener.offer("Caught up")

    async_to_sync(offer)()
    assert written == ["0", *map(str, range(100 - MOST_WAITING, 100)), "Caught up"]


def test_a_room_holds_the_people_of_every_process_that_is_alive(cast, monkeypatch):
    decision = cast.decision()
    presence.note([roll_of(decision, "one", cast.admin, cast.member, watch="panel")])
    (frame,) = presence.note([roll_of(decision, "other", cast.member, cast.viewer)])
    assert frame.count("<li") == 3
    assert presence.readers(decision.pk) == {(cast.admin.pk, "panel"), (cast.member.pk, "panel")}

    later = time.time() + presence.FORGOTTEN_AFTER_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    (frame,) = presence.note([roll_of(decision, "other", cast.member)])
    assert (frame.count("<li"), presence.readers(decision.pk)) == (1, set())


def test_a_room_hears_of_the_first_to_join_at_once_and_of_the_rest_together(
    committed_cast, decision, monkeypatch
):
    cast, at_once, later = committed_cast, [], []
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    monkeypatch.setattr(publisher, "publish", at_once.append)
    monkeypatch.setattr(publisher, "publish_shortly", later.append)
    for each in (cast.member, cast.viewer, cast.stakeholder):
        meetings.join(actor=each, decision_id=decision.pk)
    assert (len(at_once), len(later)) == (1, 2)


def test_joining_makes_no_page_refetch_whose_socket_is_still_opening(cast):
    decision = cast.decision()
    message = publisher._message(DecisionPresenter(decision), 0, [Area.ATTENDANCE])
    assert 'data-topics="attendance"' in pushes.frame_for(message, "decide", "")


def test_a_writer_leaves_later_changes_to_another_thread(decision, monkeypatch):
    sent, left = [], []

    def send_while_another_writes(decision_id, *_):
        sent.append(decision_id)
        if len(sent) < 3:
            Decision.objects.update(revision=F("revision") + 1)
            publisher.publish(decision_id)

    monkeypatch.setattr(publisher, "_latest", send_while_another_writes)
    monkeypatch.setattr(publisher, "publish_soon", left.append)
    publisher.publish(decision.pk)
    assert sent == left == [decision.pk]


def test_rooms_that_are_forgotten_show_nothing_of_the_data_that_a_restore_replaced(cast):
    decision = cast.decision({"Kafka": 8})
    cast.score(decision, 1, 2, by=cast.member)
    decision.refresh_from_db()

    def seen():
        name = DecisionPresenter(decision).disputes[0].ranked_option.node.name
        return name, len(presence.readers(decision.pk)), len(pushes.recent(decision.pk))

    presence.note([roll_of(decision, "web", cast.member, watch="panel")])
    pushes.send(decision.pk, pushes.push("Kafka"))
    assert seen() == ("Kafka", 1, 1)
    decision.nodes.filter(number=1).update(name="SQS")
    room_keys.forget_all()
    assert seen() == ("SQS", 0, 0)


def test_the_end_of_a_search_is_announced_without_waiting_for_more(cast, monkeypatch):
    decision, soon, at_once = cast.decision(), [], []
    monkeypatch.setattr(publisher, "announce_soon", soon.append)
    monkeypatch.setattr(publisher, "announce", at_once.append)
    run = Run.objects.create(team=cast.team, kind="search", subject_id=decision.pk)
    for status in (Run.Status.RUNNING, Run.Status.FINISHED):
        assert not at_once
        Run.objects.filter(pk=run.pk).update(status=status)
        publisher.publish_change(decision_id=decision.pk, areas=set(), comes_in_bursts=True)
    assert soon == at_once == [decision.pk]
