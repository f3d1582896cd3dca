"""The commands, on the embedded PostgreSQL and on Debian's."""

import resource
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from zipfile import ZipFile

import psycopg
import pytest
from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from branchwise.common.valkey import valkey
from branchwise.runs import attempts
from branchwise.runs.models import Step
from branchwise.server.backup import save
from branchwise.server.embedded import instance
from branchwise.server.folders import Folders
from tests.support import backups, debian, search_runs, worker
from tests.support.backups import FORMAT_1, contents, manifest, rewritten
from tests.support.cast import browser_of
from tests.support.instances import Running, eventually, fetch


@pytest.fixture(scope="module")
def postgres():
    with Running() as place, debian.Postgres(place.folder) as server:
        yield server


@pytest.fixture
def outside(postgres, request, django_db_setup):
    """An empty instance, whose role owns its database and has no other rights."""
    with Running() as made:
        made.database = request.node.originalname[:60]
        made.url = postgres.database(made.database)
        made.environment = {"DATABASE_URL": made.url, "REDIS_URL": settings.REDIS_URL}
        yield made


def succeeds(running, *arguments):
    result = running.command(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


def fails(running, *arguments):
    result = running.command(*arguments)
    assert result.returncode
    (message,) = result.stderr.splitlines()
    return message


def sql(outside, query):
    with psycopg.connect(outside.url) as session:
        cursor = session.execute(query)
        return cursor.description and cursor.fetchall()


def state(outside):
    with psycopg.connect(outside.url) as session:
        return contents(session.cursor()), (outside.data / "secret-key").read_text()


@contextmanager
def opened(running):
    """The embedded database of an instance that is not running."""
    with instance.held(replace(Folders.from_environment(), data=running.data)) as services:
        services.start_stores()
        with backups.embedded(running) as session:
            yield session


def test_an_instance_moves_to_an_outside_server_and_back_with_nothing_lost(
    committed_cast, server, outside, running, tmp_path
):
    token, link_token = backups.furnish(committed_cast, server)
    cookie = browser_of(committed_cast.member).cookies[settings.SESSION_COOKIE_NAME]
    run = search_runs.start(committed_cast.decision(question="Still searching?"))
    attempts.claim([worker.next_step()])
    Step.objects.filter(run=run).update(lease_until=timezone.now())
    original = contents(connection.cursor())
    save.save(tmp_path / "out.zip")
    valkey().mset({"room:1:sent": 99, "another application's": 1})

    succeeds(outside, "restore", tmp_path / "out.zip")

    restored, key = state(outside)
    assert restored == original
    assert key == settings.SECRET_KEY
    assert valkey().mget("room:1:sent", "another application's") == [None, "1"]
    with pytest.raises(psycopg.Error, match="append-only"):
        sql(outside, "DELETE FROM accounts_event")

    succeeds(outside, "backup", tmp_path / "back.zip")
    outside.environment["BRANCHWISE_SECRET_KEY"] = "another key, which opens nothing " * 2
    assert "opens none" in fails(outside, "backup", tmp_path / "back.zip", "--replace")
    succeeds(running, "restore", tmp_path / "back.zip")

    with opened(running) as session:
        assert contents(session.cursor()) == original
    server.requests.clear()
    running.start()
    me = fetch(f"{running.url}/api/v1/me", headers={"Authorization": f"Bearer {token}"})
    home = fetch(f"{running.url}/teams/{run.team_id}/", cookies={cookie.key: cookie.value})
    assert "Ada" in me.text
    assert "Still searching?" in home.text
    assert "Which store?" in fetch(f"{running.url}/sign/{link_token}/").text
    with backups.embedded(running) as session:
        status = "SELECT status FROM runs_run WHERE id = %s"
        eventually(lambda: session.execute(status, [run.pk]).fetchone() == ("finished",))
    sent = {each["headers"]["authorization"] for each in server.requests}
    assert sent == {f"Bearer {backups.MODEL_KEY}"}
    assert "Backed up" in succeeds(running, "backup", tmp_path / "live.zip")
    assert "Stop it first" in fails(running, "restore", tmp_path / "live.zip", "--replace")
    assert "already running" in fails(running, "migrate")


def test_a_backup_from_the_first_release_replaces_data_only_when_asked_and_wholly(
    postgres, outside, tmp_path
):
    sql(outside, "CREATE TABLE payroll AS SELECT 1")
    assert "Migrations run since" in succeeds(outside, "restore", FORMAT_1)
    applied = sql(outside, "SELECT app, name FROM django_migrations")
    assert set(applied) == set(MigrationLoader(None).graph.nodes)
    assert (backups.AWKWARD,) in sql(outside, "SELECT reading FROM decisions_upload")

    sql(outside, "UPDATE accounts_team SET name = 'Renamed since'")
    (outside.data / "secret-key").write_text("changed since")
    before = state(outside)
    assert "Add --replace" in fails(outside, "restore", FORMAT_1)
    with psycopg.connect(outside.url):
        assert "in use" in fails(outside, "restore", FORMAT_1, "--replace")
    teams = {"tables/accounts_team.tsv": "8\tA\tt\n9\tB\tf\n"}
    broken = rewritten(FORMAT_1, tmp_path / "broken.zip", teams)
    assert "Nothing was restored" in fails(outside, "restore", broken, "--replace")
    assert state(outside) == before

    kill_a_restore_just_before_its_commit(postgres, outside)
    assert state(outside) == before

    safety = succeeds(outside, "restore", FORMAT_1, "--replace").split()[-1]
    after, key = state(outside)
    assert key.encode() == ZipFile(FORMAT_1).read("secret-key")
    assert "Renamed since" not in str(after["accounts_team"])
    assert (after["shape"], after["payroll"]) == (before[0]["shape"], [("(1)",)])
    assert [each.name for each in outside.data.glob("secret-key*")] == ["secret-key"]
    with ZipFile(safety) as parts:
        assert parts.read("secret-key") == b"changed since"
        assert b"Renamed since" in parts.read("tables/accounts_team.tsv")


def kill_a_restore_just_before_its_commit(postgres, outside):
    """Its last statement is a COMMENT, which this trigger holds up until the lock is let go."""
    postgres.execute(
        """
        CREATE FUNCTION pause() RETURNS event_trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1); END';
        CREATE EVENT TRIGGER pause ON ddl_command_end WHEN TAG IN ('COMMENT')
        EXECUTE FUNCTION pause()
        """,
        outside.database,
    )
    place = {"host": str(postgres.cluster), "port": postgres.port, "dbname": outside.database}
    with psycopg.connect(**place, user="postgres") as holder:
        holder.execute("SELECT pg_advisory_lock(1)")
        command = [*outside.program, "restore", FORMAT_1, "--replace"]
        with subprocess.Popen(command, **outside.options()) as restore:
            try:
                eventually(
                    lambda: postgres.execute("SELECT 1 FROM pg_locks WHERE NOT granted"), 120
                )
            finally:
                restore.kill()
    assert restore.returncode == -signal.SIGKILL


def test_the_embedded_instance_migrates_only_once_it_has_backed_itself_up(running):
    shelf = running.data / "backups"

    def prepare(largest_file=resource.RLIM_INFINITY):
        return subprocess.run(
            [*running.program, "prepare"],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file,) * 2),
            **running.options(),
        )

    running.skip_first_start()
    with opened(running) as session:
        session.execute("INSERT INTO accounts_team (name, runs_server) VALUES ('Platform', true)")
        assert prepare().returncode == 0
        assert not shelf.exists()
        session.execute("DROP TABLE django_session")
        session.execute("DELETE FROM django_migrations WHERE app = 'sessions'")

        assert "File too large. Nothing was migrated." in prepare(largest_file=2000).stderr
        assert "django_session" not in contents(session.cursor())
        assert not any(shelf.iterdir())

    said = succeeds(running, "clearsessions")

    (saved,) = shelf.iterdir()
    assert said == f"Backed up to {saved} before migrating.\n"
    assert "sessions.0001_initial" not in manifest(saved)["migrations"]
    assert b"Platform" in ZipFile(saved).read("tables/accounts_team.tsv")
