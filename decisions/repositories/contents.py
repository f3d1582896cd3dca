"""What a repository holds at one commit, read as records."""

import io
from dataclasses import replace
from functools import partial
from typing import IO

from branchwise.common.git.clone import Clone
from branchwise.common.git.errors import WrongPlace
from branchwise.formats.adrs import detection, files, pictures, reader
from branchwise.formats.adrs.conventions import Conventions
from branchwise.formats.adrs.entries import FolderContents
from branchwise.formats.documents import BadDocument

MOST_UNREAD = 50
ANOTHER_FOLDER = "Give the folder that holds the records."


def find_folder(clone: Clone, commit: str) -> str | None:
    return detection.find_folder(_paths(clone, commit), partial(clone.read, commit))


def other_folders(clone: Clone, commit: str, folder: str) -> list[str]:
    return detection.other_folders(folder, _paths(clone, commit), partial(clone.read, commit))


def read(
    clone: Clone, commit: str, folder: str, beside: str = ""
) -> tuple[FolderContents, Conventions]:
    """Paths start at the root. A folder that is not there yet holds nothing."""
    listed = clone.files(commit, folder)
    if not listed:
        if folder and clone.entry(commit, folder):
            raise WrongPlace(f"{folder} is a file, a link or a submodule.", ANOTHER_FOLDER)
        return FolderContents((), ()), Conventions()
    members = (
        (path, partial(_open, clone, commit, path) if entry.is_file else None)
        for path, entry in listed.items()
    )
    try:
        gathered = files.from_members(members)
    except BadDocument as error:
        raise WrongPlace(f"The folder cannot be read: {error}.", ANOTHER_FOLDER) from None
    # Git tells apart spellings that a disk would not.
    exact = {files.tidy(path): path for path in listed}
    found = reader.read(replace(each, path=exact.get(each.path, each.path)) for each in gathered)
    found = pictures.attached(found, lambda path, most: _open(clone, commit, path).read(most))
    return found, detection.conventions(folder, found, partial(clone.read, commit), beside)


def unread(found: FolderContents) -> list[list[str]]:
    """As `Repository.unread`."""
    return [[each.file, each.cause] for each in found.skipped if each.is_fault][:MOST_UNREAD]


def _paths(clone: Clone, commit: str) -> list[str]:
    return [path for path, entry in clone.files(commit).items() if entry.is_file]


def _open(clone: Clone, commit: str, path: str) -> IO[bytes]:
    content = clone.read(commit, path)
    if content is None:
        entry = clone.entry(commit, path)
        is_large = entry and entry.is_file
        raise BadDocument("", "it is too large" if is_large else "it is no file of the repository")
    return io.BytesIO(content)
