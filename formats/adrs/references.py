"""Reads mentions of other records, and finds the records that they mean."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import unquote

from formats.adrs import naming, vocabulary
from formats.adrs.entries import Reference
from formats.adrs.inline import LINK, plain

MENTION = re.compile(
    r"(?P<file>(?<![\w./-])[\w./-]+\.(?:md|rst|adoc)\b|(?<![\w-])\d{3,8}(?:-\d\d-\d\d)?-[a-z][\w.-]*\w)"
    r"|(?<![a-z])ADRs?[-_ #]{0,2}(?:[a-z]+-)?(?P<id>\d{1,6})(?!\d|-\d\d-)"
    r"|^[\W_]*(?P<first>\d{1,6})(?![\d/-]|\.\d)"
    r"|(?<![\w./:-])(?P<padded>0\d{2,5})(?![\w/-])",
    re.IGNORECASE,
)
LONGEST = 5000


def mentioned(markdown: str) -> list[Reference]:
    markdown = markdown[:LONGEST]
    links = [_linked(plain(text), target.strip("<>")) for text, target in LINK.findall(markdown)]
    if links:
        return links
    return [
        Reference(naming.of_file(each["file"]).number, each["file"])
        if each["file"]
        else Reference(int(each["id"] or each["first"] or each["padded"]))
        for each in MENTION.finditer(plain(markdown))
    ]


def is_bare(markdown: str) -> bool:
    """It holds mentions and nothing else."""
    rest, links = LINK.subn("", markdown)
    return not vocabulary.key(rest if links else MENTION.sub("", plain(markdown)))


def _linked(text: str, target: str) -> Reference:
    path = _path(target)
    # The number that ends the address of an issue or a pull request is no record's.
    is_record = "://" not in target or posixpath.splitext(path)[1] in naming.ENDINGS
    number = naming.of_file(path).number if is_record else None
    name = naming.of_title(text, number)
    if number is None and (name.has_id or is_record):
        number = name.number
    return Reference(number, target, name.words)


def _path(target: str) -> str:
    return unquote(re.split("[#?]", target)[0]).replace("\\", "/").rstrip("/")


def series(path: str) -> str:
    """The folder within which a record's number is its own."""
    folder = posixpath.dirname(path)
    return posixpath.dirname(folder) if naming.is_index(path) else folder


def _stem(path: str) -> str:
    name = posixpath.basename(posixpath.dirname(path) if naming.is_index(path) else path)
    stem, ending = posixpath.splitext(name)
    return (stem if ending.lower() in (*naming.ENDINGS, ".html") else name).lower()


class Directory:
    """The records of one reading."""

    def __init__(self, records: Iterable[Reference]) -> None:
        self._by_path: dict[str, Reference] = {}
        self._by_clue: dict[tuple[str | None, str | int], list[Reference]] = defaultdict(list)
        for record in records:
            self._by_path[record.file] = record
            clues = {record.number, f"/{_stem(record.file)}", vocabulary.key(record.title)}
            for clue in clues:
                if clue is not None:
                    self._by_clue[series(record.file), clue].append(record)
                    self._by_clue[None, clue].append(record)

    def has(self, reference: Reference) -> bool:
        return self._by_path.get(reference.file) == reference

    def numbered(self, number: int, *, beside: str) -> list[Reference]:
        return self._by_clue.get((series(beside), number), [])

    def resolve(self, reference: Reference, *, origin: str) -> Reference:
        """As it was written, unless it can only mean one other record."""
        path = _path(reference.file)
        exact = posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
        if exact in self._by_path:
            return self._by_path[exact]
        here = series(origin)
        searches: list[tuple[str | None, str | int]] = []
        if path:
            searches += [(here, f"/{_stem(path)}"), (None, f"/{_stem(path)}")]
        # A link into another folder or site counts by that place's numbers.
        if "/" not in path.removeprefix("./"):
            if reference.number is not None:
                searches.append((here, reference.number))
            elif title := vocabulary.key(reference.title):
                searches.append((here, title))
        for search in searches:
            found = self._by_clue.get(search, [])
            if len(found) == 1 and found[0].file != origin:
                return found[0]
        return reference
