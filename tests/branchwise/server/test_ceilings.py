"""Logs, and Valkey's memory, stop growing while an instance runs."""

import pytest
from django.core.cache import cache

from branchwise.common import outages
from branchwise.common.valkey import valkey
from branchwise.server import queues
from branchwise.server.embedded import log_files, servers
from branchwise.server.embedded.supervisor import ServiceProcess, Supervisor
from branchwise.server.folders import Folders
from tests.support.cast import browser_of
from tests.support.instances import eventually


def test_a_log_is_set_aside_while_its_process_runs_and_loses_no_line(tmp_path, monkeypatch):
    monkeypatch.setattr(log_files, "LARGEST", 3000)
    folders = Folders(tmp_path, tmp_path)
    folders.logs.mkdir()
    log, old = folders.logs / "talker.log", folders.logs / "talker.old"
    with Supervisor(folders) as supervisor:
        supervisor.start(ServiceProcess("talker", ["sh", "-c", "seq 1000 2499; exec sleep 60"]))
        eventually(lambda: old.exists() and old.read_text().endswith("2199\n"))
    assert (old.read_text() + log.read_text()).split() == list(map(str, range(1600, 2500)))


@pytest.fixture
def ceiling(cast):
    """Sets Valkey's ceiling until the test ends."""
    assert valkey().config_get("maxmemory") == {"maxmemory": str(servers.VALKEY_MEMORY)}
    yield lambda size: valkey().config_set("maxmemory", size)
    valkey().config_set("maxmemory", servers.VALKEY_MEMORY)


def test_at_its_ceiling_valkey_forgets_what_is_cached_and_keeps_the_queue(ceiling):
    valkey().lpush("celery", "a message")
    ceiling(valkey().info("memory")["used_memory"] + 5_000_000)
    for number in range(200):
        cache.set(f"drawing:{number}", b"x" * 100_000)
    assert valkey().dbsize() < 100 and valkey().lrange("celery", 0, -1) == ["a message"]


def test_with_nothing_left_to_forget_people_still_read_and_write(cast, ceiling):
    decision, browser = cast.decision({"Kafka": 7}), browser_of(cast.member)
    ceiling(1)
    url = decision.get_absolute_url()
    assert browser.post(f"{url}options/1/comments/", {"text": "Too costly"}).status_code == 204
    assert "Too costly" in browser.get(f"{url}comments/").text
    assert "Kafka" in browser.get(f"{url}tree/").text
    with pytest.raises(Exception, match="maxmemory") as refusal:
        valkey().pipeline().set("key", 1).execute()
    assert outages.cause_of(refusal.value) == outages.BROKER


def test_a_queue_that_no_worker_reads_keeps_only_its_newest_messages(cast, monkeypatch):
    monkeypatch.setattr(queues, "MOST_MESSAGES", 2)
    valkey().lpush("celery", "first", "second", "third")
    queues.trim("celery")
    assert valkey().lrange("celery", 0, -1) == ["third", "second"]
