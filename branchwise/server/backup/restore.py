"""Makes the database that of a backup, in one transaction."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.db import Error, connection, transaction
from django.db.migrations.loader import MigrationLoader
from redis import RedisError

from branchwise.common import locks
from branchwise.server import migrate
from branchwise.server.backup import archive, save, secret_key, tables
from branchwise.server.backup.archive import Backup, BackupFailed, InDoubt, Unusable
from branchwise.server.folders import Folders
from branchwise.server.monitoring import heartbeats
from decisions.web.live import room_keys

# A process that has just been stopped may still be on the server's list.
LEAVING_SECONDS = 2

OTHERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid != pg_backend_pid()
        AND backend_type = 'client backend' AND (state != 'idle' OR %s)
"""


@dataclass(frozen=True)
class RestoreResult:
    # Where the data that was replaced has gone.
    safety: Path | None
    migrations_run: int
    # Tables that someone made by hand, under a name like ours. Nothing says how to make them.
    left_out: list[str]


def require_restorable(backup: Backup) -> None:
    """All that can be told with no database."""
    manifest = backup.manifest
    graph = MigrationLoader(None).graph
    nodes = {".".join(key): node for key, node in graph.node_map.items()}
    if unknown := sorted(set(manifest.migrations) - nodes.keys()):
        raise Unusable(
            f"it was made by a later Branchwise ({manifest.release}), with migrations that this "
            f"one lacks, such as {unknown[0]}. Upgrade Branchwise, then restore it."
        )
    needed = {".".join(each.key) for name in manifest.migrations for each in nodes[name].parents}
    if not manifest.migrations or needed - set(manifest.migrations):
        raise Unusable(archive.DAMAGED)
    secret_key.require_usable(backup.secret_key)


def restore(backup: Backup, folders: Folders, *, replace: bool) -> RestoreResult:
    secret_key.settle(folders)
    _require_unicode()
    _require_alone()
    is_committing = False
    try:
        with transaction.atomic(durable=True):
            tables.set_up_transaction()
            locks.hold_until_commit(secret_key.RESTORING)
            safety = _clear(folders, replace=replace)
            migrate.apply(only=backup.manifest.migrations)
            left_out = _load(backup)
            migrations_run = migrate.apply_all()
            _forget_rooms()
            secret_key.stage(folders, backup.secret_key)
            is_committing = True
    except Error:
        if is_committing:
            raise InDoubt from None
        raise
    finally:
        # If it cannot be done now, the next start does it.
        with suppress(Error, OSError):
            secret_key.settle(folders)
    return RestoreResult(safety, migrations_run, left_out)


def _require_unicode() -> None:
    if (encoding := tables.run("SHOW server_encoding")[0][0]) != "UTF8":
        raise BackupFailed(f"The database's encoding is {encoding}, and Branchwise needs UTF8")


def _require_alone() -> None:
    """Processes elsewhere hold no lock on the data folder, and would go on with the old key."""
    # A pooler makes up the id that it tells its clients, and keeps connections that nobody uses.
    is_pooled = tables.run("SELECT pg_backend_pid()") != [(connection.connection.info.backend_pid,)]
    _wait_for_none(
        lambda: tables.run(OTHERS, not is_pooled)[0][0], "other connections", LEAVING_SECONDS
    )
    if is_pooled:
        _wait_for_none(
            lambda: len(heartbeats.alive()), "processes", heartbeats.FORGOTTEN_AFTER_SECONDS
        )


def _wait_for_none(count: Callable[[], int], what: str, seconds: int) -> None:
    deadline = time.monotonic() + seconds
    while others := count():
        if time.monotonic() > deadline:
            raise BackupFailed(
                f"The database is in use ({what}: {others}). Stop every Branchwise process first"
            )
        time.sleep(0.1)


def _clear(folders: Folders, *, replace: bool) -> Path | None:
    names, safety = tables.names(), None
    tables.lock(names, "ACCESS EXCLUSIVE")
    if tables.hold_data(names):
        if not tables.are_ours():
            raise Unusable("DATABASE_URL names another application's database. Use an empty one.")
        if not replace:
            raise Unusable(
                "this instance holds data already. Add --replace to put the backup in its place; "
                f"what is there now is then saved in {folders.backups}."
            )
        safety = save.automatic_path(folders, "before-restore")
        save.write(safety, names)
    tables.drop(names)
    return safety


def _load(backup: Backup) -> list[str]:
    """Returns the names of the tables that it has no place for."""
    names = tables.names()
    saved = {table.name: table for table in backup.manifest.tables}
    tables.switch_triggers(names, on=False)
    tables.empty(names)
    for name in names:
        table = saved.pop(name, None)
        if table is None or sorted(table.columns) != sorted(tables.columns(name)):
            raise Unusable(f"its table {name} is not as its migrations make it")
        if tables.fill(table.name, table.columns, backup.rows(table)) != table.rows:
            raise Unusable(archive.DAMAGED)
        tables.set_sequences(table.name, table.sequences)
    if tables.migrations() != sorted(backup.manifest.migrations):
        raise Unusable(archive.DAMAGED)
    tables.analyse(names)
    connection.check_constraints()
    tables.switch_triggers(names, on=True)
    return sorted(saved)


def _forget_rooms() -> None:
    """Their keys name the decisions, revisions and people of other data."""
    try:
        room_keys.forget_all()
    except RedisError as error:
        raise BackupFailed(f"The broker does not answer: {error}") from None
