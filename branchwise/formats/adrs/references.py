"""Reads mentions of other records, and finds the records that they mean."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from branchwise.formats.adrs import names, vocabulary
from branchwise.formats.adrs.entries import RecordStatus, Reference
from branchwise.formats.adrs.inline import LINK, plain

MENTION = re.compile(
    r"(?P<file>(?<![\w./-])[\w./-]+\.(?:md|rst|adoc)\b|(?<![\w-])\d{3,8}(?:-\d\d-\d\d)?-[a-z][\w.-]*\w)"
    r"|(?<![a-z])(?:ADR|RF[CD]|PEP|KEP|(?-i:[A-Z]{1,2}[EI]P))s?"
    r"[-_ #]{0,2}(?:[a-z]+-)?(?P<id>\d{1,6})(?!\d|-\d\d-)"
    r"|^[\W_]*(?P<first>\d{1,6})(?![\d/-]|\.\d)"
    r"|(?<![\w./:-])(?P<padded>0\d{2,5})(?![\w/-])",
    re.IGNORECASE,
)
NUMBERS = re.compile(r"\d{1,6}(?:, ?\d{1,6})+")
# Stands for a mention. No text that was read holds it.
BLANK = "\0"
SENTENCE_END = re.compile(r"[.;]\s|[。；]")
LONGEST = 5000


def mentioned(markdown: str) -> list[Reference]:
    markdown = markdown[:LONGEST]
    links = [_linked(plain(text), target.strip("<>")) for text, target in LINK.findall(markdown)]
    if links:
        return links
    if NUMBERS.fullmatch(markdown.strip()):
        return [Reference(int(each)) for each in markdown.split(",")]
    return [
        Reference(names.parse_file_name(each["file"]).number, each["file"])
        if each["file"]
        else Reference(int(each["id"] or each["first"] or each["padded"]))
        for each in MENTION.finditer(plain(markdown))
    ]


def objects(markdown: str) -> tuple[list[Reference], list[Reference]]:
    """Of the words after “supersedes”: the records that the verb is about, and the others."""
    markdown = markdown[:LONGEST]
    blanked = vocabulary.fold(_blanked(markdown))
    first = blanked.find(BLANK)
    turns = (SENTENCE_END, vocabulary.pattern("statuses", "relatives", "other_relations"))
    ends = [turn.start() for each in turns if first >= 0 and (turn := each.search(blanked, first))]
    end = min(ends, default=len(markdown))
    return mentioned(markdown[:end]), mentioned(markdown[end:])


def around(markdown: str) -> list[str]:
    """The words before, between and after the mentions."""
    return re.split(f"{BLANK}+", _blanked(markdown[-LONGEST:]))


def _blanked(markdown: str) -> str:
    for pattern in (LINK, MENTION):
        markdown = pattern.sub(lambda found: BLANK * len(found[0]), markdown)
    return markdown


def is_bare(markdown: str) -> bool:
    """It holds mentions and nothing else."""
    rest, links = LINK.subn("", markdown)
    return not vocabulary.key(rest if links else MENTION.sub("", plain(markdown)))


def _linked(text: str, target: str) -> Reference:
    path = _path(target)
    # The number that ends the address of an issue or a pull request is no record's.
    is_record = "://" not in target or posixpath.splitext(path)[1] in names.ENDINGS
    number = names.parse_file_name(path).number if is_record else None
    name = names.parse_title(text, number)
    if number is None and (name.has_id or is_record):
        number = name.number
    return Reference(number, target, name.words)


def _path(target: str) -> str:
    return unquote(re.split("[#?]", target)[0]).replace("\\", "/").rstrip("/")


def series(path: str) -> str:
    """The folder within which a record's number is its own."""
    folder = posixpath.dirname(path)
    return posixpath.dirname(folder) if names.is_index(path) else folder


def _stem(path: str) -> str:
    name = posixpath.basename(posixpath.dirname(path) if names.is_index(path) else path)
    stem, ending = posixpath.splitext(name)
    return (stem if ending.lower() in (*names.ENDINGS, ".html") else name).lower()


def _slug(path: str) -> str:
    """The words of its name, which stay when a record is renumbered."""
    name = names.parse_file_name(path.removesuffix(".html"))
    return vocabulary.key(name.words) if name.number is not None else ""


def _unshelved(folder: str) -> str:
    parent, name = posixpath.split(folder)
    word = vocabulary.key(name)
    is_status = vocabulary.meanings("statuses").get(word) in tuple(RecordStatus)
    return parent if is_status or word in vocabulary.lists("files")["shelves"] else folder


class Directory:
    """The records of one reading."""

    def __init__(self, records: Iterable[Reference]) -> None:
        self._by_path: dict[str, Reference] = {}
        self._by_clue: dict[tuple[str | None, str | int], list[Reference]] = defaultdict(list)
        self._numbers: dict[str, set[int]] = defaultdict(set)
        for record in records:
            if record.number is not None:
                self._numbers[series(record.file)].add(record.number)
            self._by_path[record.file] = record
            clues = {record.number, f"/{_stem(record.file)}", vocabulary.key(record.title)}
            for clue in clues | {f"-{_slug(record.file)}"}:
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
        for found in self._candidates(reference, path, exact, origin):
            if len(found) == 1 and found[0].file != origin:
                return found[0]
        return reference

    def _candidates(
        self, reference: Reference, path: str, exact: str, origin: str
    ) -> Iterator[list[Reference]]:
        """By each clue, the surest first."""
        here = series(origin)
        if path:
            yield self._by_clue.get((here, f"/{_stem(path)}"), [])
            yield self._by_clue.get((None, f"/{_stem(path)}"), [])
        # A link into another folder or site counts by that place's numbers.
        is_beside = "/" not in path.removeprefix("./")
        folder = here if is_beside else series(exact)
        # A dead link's words outlast its number, which another record may have by now.
        if slug := _slug(path):
            yield self._by_clue.get((folder, f"-{slug}"), [])
        if title := vocabulary.key(reference.title):
            yield self._by_clue.get((folder, title), [])
        if reference.number is not None:
            yield (beside := self._by_clue.get((folder, reference.number), []))
            if is_beside and not beside:
                anywhere = self._by_clue.get((None, reference.number), [])
                yield [each for each in anywhere if self._count_together(here, series(each.file))]

    def _count_together(self, one: str, other: str) -> bool:
        """Folders by status or by topic share their numbers. Two services each start at 1."""
        if _unshelved(one) == _unshelved(other):
            return True
        ours, theirs = self._numbers[one], self._numbers[other]
        is_nested = one == posixpath.dirname(other) or other == posixpath.dirname(one)
        return (is_nested or len(theirs) > 1) and ours.isdisjoint(theirs)
