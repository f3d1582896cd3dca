"""Writes the database and the secret key to a backup."""

from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from psycopg.sql import SQL, Identifier

from accounts import keys
from branchwise.backup import archive, tables
from branchwise.backup.archive import Manifest, Table


def save(path: Path, *, replace: bool = False) -> Manifest:
    """Every table as it was at one moment. It keeps nobody waiting but a migration."""
    names = tables.names()
    with transaction.atomic(durable=True):
        tables.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        tables.set_up_transaction()
        # Before the first query fixes the moment: a table rewritten after it would look empty.
        tables.lock(names, "ACCESS SHARE")
        return write(path, tables.names(), replace=replace)


def write(path: Path, names: Sequence[str], *, replace: bool = False) -> Manifest:
    """For a transaction in which these tables stand still."""
    with archive.writing(path, replace=replace) as writer:
        manifest = Manifest(
            format=archive.FORMAT,
            release=version("branchwise"),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=tables.migrations(),
            tables=[_add(writer, name) for name in names],
        )
        writer.finish(manifest, settings.SECRET_KEY)
    return manifest


def _add(writer: archive.Writer, name: str) -> Table:
    columns = tables.columns(name)
    # A copy that is left open would block the rollback after a full disk.
    with closing(tables.read(name, columns)) as rows:
        count = writer.add_rows(name, rows)
    return Table(name, columns, count, tables.sequences(name))


def has_wrong_key() -> bool:
    """With an outside database, a command in another folder has a secret key of its own."""
    query = SQL("SELECT {0} FROM {1} WHERE {0} != ''")
    stored = [
        encrypted
        for table in tables.names()
        for column in tables.columns(table)
        if column.startswith("encrypted_")
        for (encrypted,) in tables.run(query.format(Identifier(column), Identifier(table)))
    ]
    return bool(stored) and not any(map(keys.decrypt, stored))
