"""Decides, for each file that was read, whether the log has it and which number it gets."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import PurePosixPath

from formats.adrs.entries import Entry, Status

# Anything larger is a date or a ticket, and later numbers would have to go on from it.
LARGEST_NUMBER = 99_999
# Texts are compared by runs of this many signs, which works in any script.
RUN = 12


class Fate(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    KNOWN = "known"


@dataclass(frozen=True)
class Logged:
    """What matching needs of a record."""

    number: int
    title: str
    date: date | None
    is_imported: bool
    paths: frozenset[str] = frozenset()
    digests: frozenset[str] = frozenset()
    status: str = ""
    # Few are ever compared, so it is loaded when it is asked for.
    body: Callable[[], str] = str


@dataclass
class Placed:
    entry: Entry
    fate: Fate = Fate.NEW
    number: int | None = None

    @property
    def is_renumbered(self) -> bool:
        return self.fate == Fate.NEW and self.number != self.entry.number

    @property
    def aliases(self) -> list[str]:
        old_name = [name_of(self.entry.file)] * self.is_renumbered
        return list(dict.fromkeys([*self.entry.aliases, *old_name]))


def digest(entry: Entry) -> str:
    """The same on a checkout that has other line ends."""
    return hashlib.sha256(" ".join(entry.source.split()).encode()).hexdigest()


def name_of(file: str) -> str:
    """A record that has a folder of its own goes by that."""
    path = PurePosixPath(file)
    return (path.stem.lower() in ("index", "readme") and path.parent.name) or path.stem


def place(entries: Iterable[Entry], log: Sequence[Logged]) -> list[Placed]:
    placed = [Placed(each) for each in entries]
    by_digest = {each: record.number for record in log for each in record.digests}
    firsts: dict[str, Placed] = {}
    twins = [(each, firsts.setdefault(digest(each.entry), each)) for each in placed]
    for key, each in firsts.items():
        if key in by_digest:
            each.fate, each.number = Fate.KNOWN, by_digest[key]
    _match_edited(list(firsts.values()), log)
    _number([each for each in firsts.values() if each.fate == Fate.NEW], log)
    for each, first in twins:
        if each is not first:
            each.fate, each.number = Fate.KNOWN, first.number
    return placed


def _match_edited(placed: Sequence[Placed], log: Sequence[Logged]) -> None:
    """A file is a record's if its name or its number is, and its title too or all else."""
    # An export lies beside the file that it came from, and both are the same record's.
    claimed = {each.number for each in placed if not each.entry.is_exported}
    every = {each.number: each for each in log}
    by_name = defaultdict(list)
    for record in log:
        for path in record.paths:
            by_name[name_of(path)].append(record.number)
    for each in (each for each in placed if each.fate == Fate.NEW):
        entry = each.entry
        named = by_name[name_of(entry.file)]
        for record in (every[number] for number in (*named, entry.number) if number in every):
            if record.number in claimed and not entry.is_exported:
                continue
            is_retitled = record.number in named and entry.date and entry.date == record.date
            if is_retitled or _is_version(entry, record):
                each.number = record.number
                if not entry.is_exported:
                    claimed.add(record.number)
                each.fate = Fate.CHANGED if record.is_imported else Fate.KNOWN
                break


def _is_version(entry: Entry, record: Logged) -> bool:
    """Two folders may each have a “2. Use PostgreSQL”, with another date and other reasons."""
    if record.title.casefold() != entry.title.casefold():
        return False
    is_open = record.status in (Status.DRAFT, Status.PROPOSED)
    if is_open or (entry.date and entry.date == record.date):
        return True
    ours, theirs = _runs(record.body()), _runs(entry.body)
    return 3 * len(ours & theirs) >= min(len(ours), len(theirs))


def _runs(body: str) -> set[str]:
    # Records of one template have the same headings.
    lines = (line for line in body.splitlines() if not line.startswith("#"))
    text = " ".join(" ".join(lines).split())
    return {text[start : start + RUN] for start in range(len(text) - RUN)}


def _number(new: Sequence[Placed], log: Sequence[Logged]) -> None:
    taken = {each.number for each in log}
    oldest_first = sorted(new, key=lambda each: (each.entry.date or date.max, each.entry.file))
    for each in oldest_first:
        own = each.entry.number
        if own is not None and own <= LARGEST_NUMBER and own not in taken:
            each.number = own
            taken.add(own)
    unnumbered = (each for each in oldest_first if each.number is None)
    for number, each in enumerate(unnumbered, start=max(taken, default=0) + 1):
        each.number = number
