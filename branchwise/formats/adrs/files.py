"""Gathers the files of a folder, an archive or an upload. An archive is never unpacked to disk."""

import io
import lzma
import os
import posixpath
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from branchwise.formats import zips
from branchwise.formats.adrs.names import ENDINGS, may_be_sidecar
from branchwise.formats.documents import BadDocument, decode

MOST_FILES = 100_000
LARGEST_FILE = 2_000_000
LARGEST_TOTAL = 200_000_000

TOOLS = {".git", ".hg", ".svn", ".tox", ".venv", "__MACOSX", "__pycache__", "node_modules", "venv"}
POINTERS = (".adr-dir", ".log4brains.yml")
# These may well be records, so it is a fault that they are not read.
UNREAD = {".doc", ".docx", ".htm", ".html", ".odt", ".org", ".pdf", ".rtf", ".zip"}
NOT_READ = "it is not Markdown, reStructuredText or AsciiDoc"
TOO_MANY = f"it holds over {MOST_FILES:,} files; give the ADR folder alone"
ZIP_ENTRY = b"PK\x01\x02"
UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class File:
    path: str
    content: bytes = b""
    # Why it was not read, if it was not.
    cause: str = ""
    is_fault: bool = False


Opener = Callable[[], IO[bytes]]


def from_path(path: Path) -> list[File]:
    try:
        if path.is_dir():
            return _gathered(_folder(path))
        if path.exists() and not path.is_file():
            raise BadDocument("", "it is neither a file nor a folder")
        with path.open("rb") as stream:
            return _gathered(_given(path.name, stream))
    except OSError as error:
        raise BadDocument("", f"it cannot be read ({error.strerror})") from None


def from_uploads(uploads: Iterable[tuple[str, bytes]]) -> list[File]:
    given = list(uploads)

    def files() -> Iterator[File]:
        for name, content in given:
            try:
                # Opening a zip lists all that is in it, which takes ten times its size.
                if content.count(ZIP_ENTRY) > MOST_FILES:
                    raise BadDocument("", TOO_MANY)
                yield from _given(name, io.BytesIO(content))
            except BadDocument as error:
                if len(given) == 1:
                    raise BadDocument(name, str(error)) from None
                yield File(tidy(name), cause=str(error), is_fault=True)

    return _gathered(files())


def from_members(members: Iterable[tuple[str, Opener | None]]) -> list[File]:
    """By name, what opens each. A link has nothing."""
    return _gathered(_file(name, opener) for name, opener in members)


def folders_named(pointer: str, content: bytes) -> list[str]:
    """By one of `POINTERS`, starting from where it lies."""
    text = decode(content)
    named = re.findall(r"(?m)^[ -]*adrFolder:(.+)", text) if pointer != ".adr-dir" else [text]
    return [posixpath.normpath(each.strip(" \r\n\"'")) for each in named if content]


def _given(name: str, stream: IO[bytes]) -> Iterator[File]:
    ending = PurePosixPath(name).suffix.lower()
    is_zip = stream.read(4) == zips.START and ending not in (".docx", ".odt")
    stream.seek(0)
    if is_zip or ending == ".zip":
        yield from _archive(stream)
    else:
        yield _file(name, lambda: stream)


def _folder(root: Path) -> Iterator[File]:
    pending = [root]
    while pending:
        folder = pending.pop()
        try:
            with os.scandir(folder) as listing:
                members = list(listing)
        except OSError as error:
            if folder == root:
                raise
            yield _unreadable(tidy(folder.relative_to(root).as_posix()), error)
            continue
        inside = folder.relative_to(root).as_posix()
        for member in members:
            name = f"{inside}/{member.name}"
            if member.is_dir(follow_symlinks=False) and member.name not in TOOLS:
                pending.append(folder / member.name)
            else:
                is_plain = member.is_file(follow_symlinks=False)
                yield _file(name, partial(_open, folder / member.name) if is_plain else None)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _archive(stream: IO[bytes]) -> Iterator[File]:
    try:
        archive = zipfile.ZipFile(stream)
    except (*DAMAGE, OSError):
        raise BadDocument("", "it is a damaged zip archive; make it again") from None
    with archive:
        for member in archive.infolist():
            name = member_name(member)
            if name.endswith(("/", "\\")):
                continue
            is_link = stat.S_ISLNK(member.external_attr >> 16)
            yield _file(name, None if is_link else partial(open_member, archive, member))


def member_name(member: zipfile.ZipInfo) -> str:
    # Many archivers write UTF-8 without saying so.
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise BadDocument("", "it is locked with a password")
    if not zips.is_bounded(member):
        raise BadDocument("", "it is compressed in an unusual way; zip it again with Deflate")
    return archive.open(member)


def tidy(name: str) -> str:
    printable = UNPRINTABLE.sub("\ufffd", name).replace("\\", "/")
    return unicodedata.normalize("NFC", printable).removeprefix("./")


def _file(name: str, opener: Opener | None) -> File:
    """`opener` is missing for a link or a device."""
    name = tidy(name)
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/", name):
        return File(name, cause="its name leads outside the folder", is_fault=True)
    for depth, part in enumerate(path.parts, start=1):
        if part in TOOLS or part.startswith("._"):
            return File("/".join(path.parts[:depth]), cause="it belongs to a tool")
    if opener is None:
        cause = "it is a link or a device, which is not followed"
        return File(name, cause=cause, is_fault=path.suffix.lower() in ENDINGS)
    if "assets" in path.parent.parts:
        return File(name, cause="it is an attachment")
    if (
        path.suffix.lower() not in ENDINGS
        and path.name not in POINTERS
        and not may_be_sidecar(name)
    ):
        return File(name, cause=NOT_READ, is_fault=path.suffix.lower() in UNREAD)
    try:
        with opener() as stream:
            content = stream.read(LARGEST_FILE + 1)
    except BadDocument as error:
        return File(name, cause=str(error), is_fault=True)
    except (*DAMAGE, OSError) as error:
        return _unreadable(name, error)
    if len(content) > LARGEST_FILE:
        # The content stays until it is counted, or an archive of such files would have no bound.
        return File(name, content, f"it is over {LARGEST_FILE // 1_000_000} MB", is_fault=True)
    return File(name, content)


def _unreadable(name: str, error: Exception) -> File:
    cause = getattr(error, "strerror", None) or "it is damaged"
    return File(name, cause=f"it cannot be read ({cause})", is_fault=True)


def _gathered(files: Iterable[File]) -> list[File]:
    by_path: dict[str, File] = {}
    total = 0
    for count, file in enumerate(files, start=1):
        total += len(file.content)
        if count > MOST_FILES:
            raise BadDocument("", TOO_MANY)
        if total > LARGEST_TOTAL:
            size = LARGEST_TOTAL // 1_000_000
            raise BadDocument("", f"it holds over {size} MB of text; give the ADR folder alone")
        file = replace(file, content=b"") if file.cause else file
        # Uploads from several folders may all be called index.md.
        if by_path.get(file.path, file) != file:
            file = replace(file, path=f"upload {count}/{file.path}")
        by_path[file.path] = file
    if not by_path:
        raise BadDocument("", "it holds no files")
    return _pointed([by_path[path] for path in sorted(by_path)])


def _pointed(files: list[File]) -> list[File]:
    """A repository that says where its records are is taken at its word."""
    homes: dict[str, set[str]] = {}
    for file in files:
        root, name = posixpath.split(file.path)
        if name in POINTERS:
            paths = (posixpath.join(root, each) for each in folders_named(name, file.content))
            homes.setdefault(root, set()).update(f"{posixpath.normpath(each)}/" for each in paths)
    top = min(homes, key=len, default="")
    inside = tuple(home for each in homes.values() for home in each)
    # A folder that is named but gone proves the pointer stale.
    is_sound = any(file.path.startswith(tuple(homes.get(top, ()))) for file in files)

    def judged(file: File) -> File:
        if posixpath.basename(file.path) in POINTERS:
            return File(file.path, cause="it belongs to a tool")
        is_governed = is_sound and file.path.startswith(f"{top}/" if top else "")
        if (
            is_governed
            and not file.path.startswith(inside)
            and (file.content or file.cause == NOT_READ)
        ):
            return File(file.path, cause="it is outside the ADR folder that the repository names")
        return file

    return [judged(file) for file in files]
