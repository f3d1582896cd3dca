import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from branchwise.server.embedded.supervisor import ServiceProcess, Supervisor
from branchwise.server.folders import Folders
from tests.support.instances import Running, Visitor, eventually, fetch, is_alive
from tests.support.model_server import ModelServer


def open_to_others(*paths):
    return [each for each in paths if each.stat().st_mode & 0o077]


def test_a_first_start_in_a_private_folder_with_a_long_odd_name_serves_and_stays_private(running):
    running.folder.chmod(0o700)
    running.data = running.folder / ("mes données, " * 9)

    link = running.start(from_nothing=True)

    assert link.startswith(f"{running.url}/setup/")
    assert fetch(link).status_code == 200
    assert running.is_healthy()
    assert not (running.data / "backups").exists(), "An empty database needs no backup."
    assert running.folder.stat().st_mode & 0o777 == 0o700
    assert not open_to_others(running.data / "postgres")


def test_an_instance_is_closed_to_others(host):
    addresses = set()
    for child in host.descendants():
        # Those that serve one connection or one request come and go.
        with suppress(psutil.NoSuchProcess):
            sockets = child.net_connections()
            addresses |= {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    stores = [host.child(name) for name in ("postgres", "valkey")]
    private = ["secret-key", "postgres", "sockets/postgres", "sockets/valkey", "logs"]

    assert addresses == {"127.0.0.1"}
    assert not any(store.net_connections("tcp") for store in stores)
    assert not open_to_others(*(host.data / name for name in private))
    assert fetch(host.url, headers={"Host": "another.example"}).status_code == 400
    assert "DEBUG" not in fetch(f"{host.url}/nothing").text


def test_each_child_that_dies_is_restarted_until_ctrl_c_ends_them_all(running):
    running.environment["BRANCHWISE_WEB_PROCESSES"] = "2"
    running.start()
    first, _ = running.webs()
    first.suspend()
    assert running.is_healthy(), "The second web process does not answer."
    for name in ("watchdog", "postgres", "valkey", "ollama", "worker", "scheduler", "web"):
        running.kill_and_wait(name)
        assert is_alive(running.child(name)), name
    children = running.descendants()

    running.stop()

    assert running.process.returncode == 0
    assert not any(map(is_alive, children))


def test_kill_9_ends_the_children_too_and_keeps_the_data(running):
    ada = Visitor(running).sign_up(running.start(), "Ada")
    ada.post("/teams/1/new/", question="Still here?")
    children = running.descendants()

    running.process.kill()

    eventually(lambda: not any(map(is_alive, children)))
    assert running.start() == f"{running.url}/"
    assert "Still here?" in ada.http.get("/").text


def test_a_late_watchdog_spares_the_children_of_the_next_start(running):
    folders = Folders(running.data, running.folder)
    folders.logs.mkdir(parents=True)
    with Supervisor(folders) as successor:
        successor.start(ServiceProcess("sleeper", ["sleep", "20"]))
        late = [sys.executable, "-m", Supervisor.__module__, running.data / "children.json"]
        sleeper = running.child("sleeper")
        subprocess.run(late, check=True)
        assert is_alive(sleeper)


def test_a_second_up_on_the_same_data_says_where_the_first_is(host):
    second = host.command("up", "--port", host.port)
    assert second.returncode == 1
    assert f"already running on {host.data}: {host.url}" in second.stderr
    assert host.is_healthy()


def test_a_taken_port_is_named(running):
    with socket.create_server(("127.0.0.1", running.port)):
        result = running.command("up", "--port", running.port)
    assert result.stderr == f"Port {running.port} is already in use. Choose another with --port.\n"


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux dates a process from the boot.")
def test_orphans_are_ended_even_if_the_clock_has_been_set_since(running, monkeypatch):
    folders = Folders(running.data, running.folder)
    folders.logs.mkdir(parents=True)
    killed = Supervisor(folders)
    killed.start(ServiceProcess("sleeper", ["sleep", "20"]))
    orphan = running.child("sleeper")
    later = psutil.boot_time() + 3600
    monkeypatch.setattr("psutil._pslinux.boot_time", lambda: later)

    with Supervisor(folders):
        assert not is_alive(orphan)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "sqlite:///branchwise.db"),
        ("BRANCHWISE_URL", "decisions.example"),
        ("BRANCHWISE_LLM_CONCURRENCY", "many"),
        ("BRANCHWISE_WEB_PROCESSES", "0"),
        ("BRANCHWISE_LLM_URL", "http://127.0.0.1/without-a-model"),
        ("BRANCHWISE_TIME_ZONE", "Mars"),
    ],
)
def test_a_setting_that_cannot_work_is_named_before_anything_starts(running, name, value):
    running.environment = {name: value}
    result = running.command("up", "--port", running.port)
    (message,) = result.stderr.splitlines()
    assert (result.returncode, message.split()[0]) == (2, name)
    assert not running.data.exists()


def test_a_broker_that_does_not_answer_is_named(running):
    running.environment = {"REDIS_URL": f"unix://{running.folder}/nothing.sock"}
    assert "Check REDIS_URL" in running.command("up", "--port", running.port).stderr


@pytest.fixture(scope="module")
def scene():
    """An instance that listens everywhere, with a model and a relative data folder."""
    with ModelServer() as server, Running() as running:
        running.environment = server.environment | {"BRANCHWISE_DATA": running.data.name}
        running.start("--host", "0.0.0.0")
        yield running, server


def test_listening_everywhere_accepts_whatever_name_the_room_uses(scene):
    running, _ = scene
    page = fetch(running.url, headers={"Host": "meeting-room.local"})
    assert "Nobody has an account yet" in page.text


def test_a_relative_data_folder_is_the_same_one_for_every_process(scene):
    running, _ = scene
    assert fetch(running.url).status_code == 200
    assert running.child("web").environ()["BRANCHWISE_DATA"] == str(running.data.resolve())


def test_a_command_does_not_join_an_instance_that_would_ask_another_model(scene, monkeypatch):
    running, server = scene
    (running.folder / "brief.yaml").write_text("question: Which queue?")
    monkeypatch.setitem(running.environment, "BRANCHWISE_LLM_MODEL", "another")

    result = running.command("decide", "brief.yaml", "--out", "out")

    assert "its BRANCHWISE_LLM_MODEL differs" in result.stderr
    assert not server.requests
    assert running.command("clearsessions").returncode == 0
