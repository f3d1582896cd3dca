"""Writes the database and the secret key to a backup, on request or before a risky step."""

import hashlib
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from psycopg.sql import SQL, Identifier

from branchwise.common import encryption
from branchwise.server.backup import archive, tables
from branchwise.server.backup.archive import Manifest, Table
from branchwise.server.folders import Folders

KEPT_BEFORE_MIGRATIONS = 5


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
    return bool(stored) and not any(map(encryption.decrypt, stored))


def automatic_path(folders: Folders, title: str, ending: str = ".zip") -> Path:
    """A name that no file has."""
    folders.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = f"{title}-{timezone.now():%Y%m%d-%H%M%S}"
    paths = (folders.backups / f"{stem}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(path for path in paths if not path.exists())


def save_before_migration(folders: Folders) -> Path:
    for draft in folders.backups.glob(f".*{archive.DRAFT_SUFFIX}"):
        draft.unlink()
    schema = hashlib.sha256(" ".join(tables.migrations()).encode()).hexdigest()[:8]
    path = automatic_path(folders, "before-migration", f"-{schema}.zip")
    save(path)
    _prune(folders, newest=path)
    return path


def _prune(folders: Folders, *, newest: Path) -> None:
    """One for each schema, or a migration that fails on every start would push the rest out."""
    kept: dict[str, Path] = {}
    earlier = set(folders.backups.glob("before-migration-*.zip")) - {newest}
    for path in [newest, *sorted(earlier, reverse=True)]:
        schema = path.stem.rpartition("-")[2]
        if schema in kept or len(kept) == KEPT_BEFORE_MIGRATIONS:
            path.unlink()
        else:
            kept[schema] = path
