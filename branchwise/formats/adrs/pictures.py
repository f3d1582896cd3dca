"""The pictures that records show: beside them as files, or inside them as base64."""

import base64
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from branchwise.formats.adrs import links
from branchwise.formats.adrs.entries import AttachedPicture, FolderContents, RecordEntry
from branchwise.formats.documents import BadDocument

LARGEST = 10_000_000
LARGEST_TOTAL = 100_000_000
TYPES = {
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
INLINE = re.compile(r"data:(image/[\w.+-]{1,30})(?:;[\w=-]{1,30}){0,3}?;base64,([\w+/=%-]*)")

# Gives up to so many bytes of the file at a path. It raises `BadDocument` with the cause.
Loader = Callable[[str, int], bytes]


def media_type(path: str) -> str | None:
    return TYPES.get(posixpath.splitext(path)[1].lower())


def without_inline(text: str) -> str:
    return INLINE.sub("", text)


def inline(address: str) -> tuple[str, bytes] | None:
    """The type and content of a `data:` address."""
    found = INLINE.fullmatch(address)
    if not found or found[1] not in TYPES.values():
        return None
    try:
        return found[1], base64.b64decode(found[2])
    except ValueError:
        return None


def attached(reading: FolderContents, load: Loader) -> FolderContents:
    """Only the pictures that a record shows are loaded. They are no longer skipped files."""
    shown = _Shown([each.file for each in reading.skipped if media_type(each.file)], load)
    entries = tuple(map(shown.attach, reading.entries))
    skipped = tuple(each for each in reading.skipped if each.file not in shown.files)
    return FolderContents(entries, skipped)


class _Shown:
    def __init__(self, files: Sequence[str], load: Loader) -> None:
        self.files: set[str] = set()
        self._load, self._size = load, 0
        self._by_name = defaultdict(list)
        for each in files:
            self._by_name[posixpath.basename(each)].append(each)

    def attach(self, entry: RecordEntry) -> RecordEntry:
        pictures, warnings = [], list(entry.warnings)
        for path in dict.fromkeys(each.path for each in links.find(entry.body)):
            try:
                if media_type(path):
                    pictures.append(AttachedPicture(path, self._content(entry.file, path)))
            except BadDocument as cause:
                warnings.append(f"The picture {path} is not imported: {cause}.")
        return replace(entry, pictures=tuple(pictures), warnings=tuple(warnings))

    def _content(self, origin: str, path: str) -> bytes:
        if self._size > LARGEST_TOTAL:
            raise BadDocument("", f"the others already take {LARGEST_TOTAL // 1_000_000} MB")
        file = self._place(origin, path)
        content = self._load(file, LARGEST + 1)
        self._size += len(content)
        if len(content) > LARGEST:
            raise BadDocument("", f"it is over {LARGEST // 1_000_000} MB")
        self.files.add(file)
        return content

    def _place(self, origin: str, path: str) -> str:
        exact, namesakes = links.beside(origin, path), self._by_name[posixpath.basename(path)]
        # A site's root and AsciiDoc's `imagesdir` are not known, and loose uploads have no folders.
        is_rooted = path.startswith("/") or not origin.lower().endswith(".md")
        alike = [
            each
            for each in namesakes
            if (is_rooted and f"/{each}".endswith(f"/{path.lstrip('/')}"))
            or (path.startswith("/") and path.endswith(f"/{each}"))
            or ("/" not in origin + each and not path.startswith("../"))
        ]
        return alike[0] if exact not in namesakes and len(alike) == 1 else exact
