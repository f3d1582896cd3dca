"""What `web`, `worker`, `scheduler` and `migrate` say before they touch anything."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from branchwise.server.embedded.errors import CannotStart
from branchwise.server.separate import database
from tests.support import debian
from tests.support.instances import Running

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture(scope="module")
def stores():
    with (
        Running() as place,
        debian.Postgres(place.folder) as postgres,
        debian.Redis(place.folder) as redis,
    ):
        yield postgres, redis


@pytest.fixture
def postgres(running, stores):
    running.environment = {
        "REDIS_URL": stores[1].url,
        "BRANCHWISE_SECRET_KEY": secrets.token_hex(),
    }
    return stores[0]


def refusal(running, *arguments, status=1):
    result = running.command(*arguments)
    assert result.returncode == status, result.stderr
    (message,) = result.stderr.splitlines()
    return message


@pytest.mark.parametrize("command", ["web", "worker", "scheduler"])
def test_every_missing_setting_is_named_and_nothing_is_made(running, command):
    running.environment = {"REDIS_URL": f"unix://{running.folder}/redis.sock"}
    message = refusal(running, command, status=2)
    assert message.startswith("DATABASE_URL, BRANCHWISE_SECRET_KEY must be set")
    assert not running.data.exists()


def test_a_web_process_for_the_network_needs_to_know_its_address(running, postgres):
    running.environment["DATABASE_URL"] = postgres.database("unnamed")
    assert refusal(running, "web", "--host", "0.0.0.0", status=2).startswith("BRANCHWISE_URL")


def test_nothing_but_migrate_migrates(running, postgres):
    running.environment["DATABASE_URL"] = postgres.database("empty")
    for arguments in (["worker"], ["export_adrs", "out"]):
        assert "Run `branchwise migrate` first" in refusal(running, *arguments)
    assert postgres.execute(TABLES, "empty") == []


def test_two_migrations_take_turns_and_an_older_release_then_refuses(running, postgres):
    running.environment["DATABASE_URL"] = postgres.database("contested")
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(running.command, ["migrate"] * 2))

    assert [(each.returncode, each.stderr) for each in results] == [(0, "")] * 2
    assert sorted("applied: 0." in each.stdout for each in results) == [False, True]
    (link,) = {each.stdout.split()[-1] for each in results}
    assert link.startswith("http://127.0.0.1:8000/setup/")

    newer = "INSERT INTO django_migrations VALUES (DEFAULT, 'runs', '9999_later', now())"
    postgres.execute(newer, "contested")
    assert "lacks (runs.9999_later)" in refusal(running, "web", "--port", running.port)


@pytest.mark.parametrize(
    ("name", "options", "advice"),
    [
        ("bytes", "OWNER branchwise TEMPLATE template0 ENCODING SQL_ASCII LOCALE 'C'", "UTF8"),
        ("borrowed", "OWNER postgres", "Make that user its owner"),
    ],
)
def test_a_database_that_cannot_serve_is_left_empty(running, postgres, name, options, advice):
    running.environment["DATABASE_URL"] = postgres.database(name, options)
    assert advice in refusal(running, "migrate")
    assert postgres.execute(TABLES, name) == []


def test_a_wrong_password_is_named_but_not_repeated(running, postgres):
    url = postgres.database("locked")
    running.environment["DATABASE_URL"] = url.replace(postgres.password, "mistyped")
    message = refusal(running, "migrate")
    assert "Check DATABASE_URL" in message and "password authentication failed" in message
    assert "mistyped" not in message


def test_every_command_works_behind_pgbouncer_in_transaction_mode(running, postgres):
    def succeed(*arguments):
        result = running.command(*arguments)
        assert result.returncode == 0, result.stderr
        return result.stdout

    (running.folder / "0001-queue.md").write_text("# 1. Use a queue\n\n## Status\n\nAccepted\n")
    with debian.PgBouncer(running.folder, postgres) as pgbouncer:
        running.environment["DATABASE_URL"] = pgbouncer.database("pooled")
        succeed("migrate")
        assert postgres.execute("SELECT pid FROM pg_locks WHERE locktype = 'advisory'") == []
        assert "applied: 0." in succeed("migrate")
        succeed("import_adrs", "0001-queue.md")
        succeed("backup", "backup.zip")
        succeed("restore", "--replace", "backup.zip")
        succeed("export_adrs", "out")
    assert "Use a queue" in next(running.folder.glob("out/**/0001-*.md")).read_text()


def test_a_server_that_is_too_old_is_named(db, monkeypatch):
    database.require_current()
    monkeypatch.setattr(database, "OLDEST_POSTGRES", 99)
    with pytest.raises(CannotStart, match=r"names PostgreSQL \d+\. Branchwise needs 99 or later"):
        database.require_current()
