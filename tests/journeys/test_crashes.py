"""Whatever breaks in the middle of a search, it ends in the graph of an undisturbed one."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from celery import Celery
from redis import Redis

from branchwise.server.folders import Folders
from tests.support.instances import Running, eventually
from tests.support.model_server import ModelServer

BRIEF = {"question": "Which broker?", "constraints": ["Replays a week"]}
# By then it is in the middle of scoring the second level.
CALLS_BEFORE_THE_FAULT = 12


class Scene:
    def __init__(self, running, server):
        self.running, self.server = running, server
        self.socket = Folders(running.data, running.data).valkey_socket

    def decide(self):
        flags = ["--preset", "standard", "--no-cache", "--out", "out"]
        result = self.running.command("decide", "brief.json", *flags)
        assert result.returncode == 0, result.stderr
        written = json.loads((self.running.folder / "out/tot.json").read_text())
        graph = written["x-branchwise"]["graph"]
        for annotation in graph["annotations"]:
            annotation.pop("at", None)
        return graph

    def kill_the_worker(self):
        self.running.child("worker").kill()

    def deliver_every_step_again(self):
        with Celery(broker=f"redis+socket://{self.socket}", set_as_current=False) as celery:
            for step_id in range(200):
                celery.send_task("branchwise.runs.tasks.perform", [step_id])

    def flush_valkey(self):
        Redis(unix_socket_path=str(self.socket)).flushall()

    def lose_the_messages_in_flight(self):
        with self._unread_queue() as broker:
            broker.delete("celery")

    def give_the_messages_their_former_names(self):
        """As an upgrade finds them, where Redis outlives it."""
        with self._unread_queue() as broker:
            queued = broker.lpop("celery", 1000)
            broker.rpush("celery", *(each.replace(b'"branchwise.', b'"') for each in queued))

    @contextmanager
    def _unread_queue(self):
        """Replies land, and the next steps go into a queue that no worker reads for now."""
        broker = Redis(unix_socket_path=str(self.socket))
        with Celery(broker=f"redis+socket://{self.socket}", set_as_current=False) as celery:
            assert celery.control.cancel_consumer("celery", reply=True, limit=1, timeout=20)
            self.server.release()
            eventually(lambda: b"runs.tasks.perform" in b"".join(broker.lrange("celery", 0, -1)))
            yield broker
            celery.control.add_consumer("celery")


@pytest.fixture(scope="module")
def scene():
    with ModelServer() as server, Running() as running:
        running.environment = server.environment
        (running.folder / "brief.json").write_text(json.dumps(BRIEF))
        running.start()
        made = Scene(running, server)
        made.undisturbed, made.calls = made.decide(), len(server.requests)
        yield made


@pytest.mark.parametrize(
    "fault",
    [
        Scene.deliver_every_step_again,
        Scene.lose_the_messages_in_flight,
        Scene.give_the_messages_their_former_names,
        Scene.flush_valkey,
        Scene.kill_the_worker,
    ],
)
def test_a_search_outlives_a_fault(scene, fault):
    server = scene.server
    server.requests.clear()
    server.hold_after(CALLS_BEFORE_THE_FAULT)
    with ThreadPoolExecutor() as pool:
        search = pool.submit(scene.decide)
        eventually(lambda: len(server.requests) > CALLS_BEFORE_THE_FAULT)
        fault(scene)
        server.release()
    assert search.result() == scene.undisturbed
    assert len(server.requests) == scene.calls or fault is Scene.kill_the_worker
