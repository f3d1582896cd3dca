"""Writes an export into a folder, over nothing that Branchwise has not written or read."""

import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from django.db import transaction

from branchwise.accounts.models import Team
from branchwise.formats.adrs import files, reader, writer
from decisions.log import changes, exporter, importer, known_files, links, versions
from decisions.log.matcher import OPTIONS, ImportAction, Placed
from decisions.models import Picture

OUR_FOLDER = re.compile(rf"""(?<![^\s"'])(\./)?{writer.FOLDER}/?(?![^\s"'])""".encode())


@dataclass
class ExportResult:
    records: int = 0
    # Each differs from what Branchwise last wrote or read, and is as it was.
    spared: list[str] = field(default_factory=list)
    # Unedited exports of records that now have another name.
    removed: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


def export(team: Team, root: Path) -> ExportResult:
    """Raises `OSError`."""
    records = root / writer.FOLDER
    records.mkdir(parents=True, exist_ok=True)
    files = exporter.folder(team, exists=lambda path: _exists(root, path))
    with transaction.atomic():
        changes.lock_log(team.pk)
        return _Export(team, root, files).write()


def _exists(root: Path, path: str) -> bool:
    # Outside a checkout, nothing shows what will lie around the export.
    if links.leads_out(path) and not (root / ".git").exists():
        return True
    start = root if path.startswith("/") else root / writer.FOLDER
    try:
        return (start / path.lstrip("/")).exists()
    except OSError:
        return False


def _is_record(name: str) -> bool:
    return posixpath.dirname(name) == writer.FOLDER


def _holds_nothing_new(placed: Placed) -> bool:
    """A file that was misread is all that can correct its record, so it is imported first."""
    if placed.is_reread:
        return all(each.subject == OPTIONS for each in placed.differences)
    return placed.fate in (ImportAction.KNOWN, ImportAction.OLDER) and not placed.is_unread


def _digest(name: str, content: bytes) -> str:
    if _is_record(name):
        return versions.text_digest(content.decode())
    return versions.bytes_digest(content)


class _Export:
    def __init__(self, team: Team, root: Path, files: dict[str, bytes]) -> None:
        self.team, self.root, self.files = team, root, files
        self.folder = known_files.Folder(team.pk, known_files.address_of(root))
        self.ids = dict(team.records.values_list("number", "id"))

    def write(self) -> ExportResult:
        found = (self.root / writer.FOLDER).glob("[0-9]*.*")
        present = {each.relative_to(self.root).as_posix() for each in found}
        others = sorted(present - set(self.files))
        differing = [name for name in self.files if self._differs(name)]
        read, renamed = self._records_read(filter(_is_record, [*differing, *others]))
        written = ExportResult(removed=[name for name in others if name in renamed])
        written.others = [name for name in others if name not in renamed]
        left = {name for name in differing if name not in read and not self._is_ours(name)}
        written.spared = sorted(name for name in left if not self._names_the_folder(name))
        ours = {name: content for name, content in self.files.items() if name not in left}
        for name, content in ours.items():
            if name in differing or not (self.root / name).exists():
                _replace(self.root / name, content)
        for name in written.removed:
            (self.root / name).unlink()
        self.folder.forget(written.removed)
        self.folder.remember({n: (self._record_id(n), _digest(n, c)) for n, c in ours.items()})
        written.records = sum(map(_is_record, ours))
        return written

    def _differs(self, name: str) -> bool:
        path = self.root / name
        if not path.is_file():
            return os.path.lexists(path)
        # Git may have given it other line ends.
        return path.read_bytes().splitlines() != self.files[name].splitlines()

    def _records_read(self, names: Iterable[str]) -> tuple[set[str], set[str]]:
        """The files that hold nothing new, and those of them that only an export wrote."""
        paths = {name: self.root / name for name in names if name.endswith(".md")}
        found = reader.read(
            files.File(name, path.read_bytes())
            for name, path in paths.items()
            if path.is_file() and not path.is_symlink()
        )
        placed = importer.plan(self.team.pk, found, address=self.folder.address)
        read = [each for each in placed if each.record and _holds_nothing_new(each)]
        exported = (e for e in read if e.entry.is_exported and e.entry.number == e.number)
        return {each.entry.file for each in read}, {each.entry.file for each in exported}

    def _is_ours(self, name: str) -> bool:
        path = self.root / name
        if _is_record(name) or path.is_symlink() or not path.is_file():
            return False
        digest = versions.bytes_digest(path.read_bytes())
        if name in self.folder.files:
            return self.folder.holds(name, digest)
        return Picture.objects.filter(record__team=self.team, digest=digest).exists()

    def _names_the_folder(self, name: str) -> bool:
        """A team's own settings for adr-tools or log4brains, which serve as well as ours."""
        path = self.root / name
        is_settings = name in files.POINTERS and path.is_file()
        return is_settings and bool(OUR_FOLDER.search(path.read_bytes()))

    def _record_id(self, name: str) -> int | None:
        if not _is_record(name):
            return None
        return self.ids.get(int(posixpath.basename(name).partition("-")[0]))


def _replace(path: Path, content: bytes) -> None:
    """Half a file would pass for an edit next time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(".branchwise.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
