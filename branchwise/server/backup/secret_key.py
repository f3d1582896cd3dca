"""Makes a restored secret key take effect if, and only if, the restored database does.

A file and a transaction cannot commit together. So the key waits in a file whose name the
transaction records, and whoever comes next settles it, even after a power cut.
"""

import os
import secrets
from pathlib import Path

from django.conf import settings
from django.db import transaction
from psycopg.sql import SQL, Literal

from branchwise.common import locks
from branchwise.server.backup import archive, save, tables
from branchwise.server.backup.archive import Unusable
from branchwise.server.folders import Folders

SETTING = "BRANCHWISE_SECRET_KEY"
WAITING = "secret-key.restored-"
RESTORING = "restore"


def require_usable(key: str) -> None:
    advice = f"Set {SETTING} to exactly what `unzip -p FILE {archive.SECRET_KEY}` prints"
    if not os.environ.get(SETTING):
        if key != key.strip():
            raise Unusable(f"its secret key has white space that a key file would lose. {advice}.")
    elif key != settings.SECRET_KEY:
        raise Unusable(
            f"its secret key is not the one in {SETTING}, so its stored keys could not be read. "
            f"{advice}, for every Branchwise process, or unset it. Then restore again. "
            "Any data that is here now needs the present key, so back that up first."
        )


def stage(folders: Folders, key: str) -> None:
    """For the end of the restore's transaction."""
    if key == settings.SECRET_KEY:
        return
    if os.environ.get("DATABASE_URL") and (folders.data / "postgres").exists():
        # The embedded database stays in the folder, and is of little use without its key.
        _write(save.automatic_path(folders, "secret-key", ending=""), settings.SECRET_KEY)
    path = folders.data / f"{WAITING}{secrets.token_hex(8)}"
    _write(path, key)
    tables.run(SQL("COMMENT ON TABLE django_migrations IS {}").format(Literal(path.name)))


def settle(folders: Folders) -> None:
    if not any(folders.data.glob(f"{WAITING}*")):
        return
    with transaction.atomic():
        # The server may still be committing for a restore that has been killed.
        locks.hold_until_commit(RESTORING)
        ((committed,),) = tables.run(
            "SELECT obj_description(to_regclass('django_migrations'), 'pg_class')"
        )
        for path in folders.data.glob(f"{WAITING}*"):
            if path.name == committed:
                path.replace(folders.data / "secret-key")
                settings.SECRET_KEY = os.environ.get(SETTING) or folders.secret_key()
            else:
                path.unlink()
    archive.sync_folder(folders.data)


def _write(path: Path, key: str) -> None:
    path.touch(mode=0o600)
    with path.open("wb") as file:
        file.write(os.fsencode(key))
        file.flush()
        os.fsync(file.fileno())
    archive.sync_folder(path.parent)
