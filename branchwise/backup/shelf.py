"""The backups that Branchwise makes unasked, in the data folder."""

import hashlib
from itertools import count
from pathlib import Path

from django.utils import timezone

from branchwise.backup import archive, saving, tables
from branchwise.folders import Folders

KEPT_BEFORE_MIGRATIONS = 5


def place(folders: Folders, title: str, ending: str = ".zip") -> Path:
    """A name that no file has."""
    folders.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = f"{title}-{timezone.now():%Y%m%d-%H%M%S}"
    paths = (folders.backups / f"{stem}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(path for path in paths if not path.exists())


def save_before_migration(folders: Folders) -> Path:
    for draft in folders.backups.glob(f".*{archive.DRAFT_SUFFIX}"):
        draft.unlink()
    schema = hashlib.sha256(" ".join(tables.migrations()).encode()).hexdigest()[:8]
    path = place(folders, "before-migration", f"-{schema}.zip")
    saving.save(path)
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
