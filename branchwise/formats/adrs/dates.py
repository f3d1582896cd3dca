"""Finds a date as people write it, and says when day and month could be swapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from branchwise.formats.adrs.vocabulary import fold, lists

YEAR = r"(?P<year>(?:19|20)\d\d)"
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o|°)?"
NAME = r"(?P<name>(?:[^\W\d_]|[\u0900-\u0963]){3,14})"
GAP = r"[\s,،./-]{1,3}(?:(?:de|del|of) )?"
LAYOUTS = [
    re.compile(rf"(?<!\d){layout}(?!\d)")
    for layout in (
        r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"{YEAR} ?[-‐–/._年년] ?(?P<month>\d\d?) ?[-‐–/._月월] ?(?P<day>\d\d?)",
        rf"{YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)",
        rf"(?P<day>\d\d?)[-/. ] ?(?P<either>\d\d?)[-/. ] ?{YEAR}",
        rf"{DAY}(?:{GAP})?{NAME}(?:{GAP})?{YEAR}",
        rf"{NAME}{GAP}{DAY}{GAP}{YEAR}",
        rf"{YEAR}{GAP}{NAME}{GAP}{DAY}",
        r"(?<![./-])(?P<day>\d\d?)[-/.](?P<either>\d\d?)[-/.](?P<year>\d\d)",
        rf"{DAY}[ -]{NAME}[ -](?P<year>\d\d)",
    )
]
LONGEST = 500


@dataclass(frozen=True)
class FoundDate:
    written: str
    start: int
    # One, or two where day and month could be swapped: the day comes first in the first.
    readings: tuple[date, ...]
    # Whether it shows how its writer orders a date of numbers, and how.
    is_day_first: bool | None = None

    def without(self, text: str) -> str:
        """The text in which it was found, less the date."""
        return text[: self.start] + text[self.start + len(self.written) :]


def find(text: str) -> FoundDate | None:
    return min(_all(text[:LONGEST]), key=lambda found: found.start, default=None)


def _all(text: str) -> Iterator[FoundDate]:
    folded = fold(text)
    if not re.search(r"\d\d", folded):
        return
    for layout in LAYOUTS:
        for match in layout.finditer(folded):
            if found := _read(match, text[match.start() : match.end()]):
                yield found
                if not found.start:
                    return


def _read(match: re.Match[str], written: str) -> FoundDate | None:
    parts = match.groupdict()
    year, day = int(parts["year"]), int(parts["day"])
    year += 2000 * (len(parts["year"]) == 2)
    if "either" in parts:
        other = int(parts["either"])
        day_first, month_first = _valid(year, other, day), _valid(year, day, other)
        readings = tuple(dict.fromkeys(day_first + month_first))
        order = None if bool(day_first) == bool(month_first) else bool(day_first)
        return FoundDate(written, match.start(), readings, order) if readings else None
    month = _months().get(parts["name"], 0) if "name" in parts else int(parts["month"])
    readings = _valid(year, month, day)
    return FoundDate(written, match.start(), readings) if readings else None


def _valid(year: int, month: int, day: int) -> tuple[date, ...]:
    try:
        return (date(year, month, day),)
    except ValueError:
        return ()


@cache
def _months() -> dict[str, int]:
    months = enumerate(lists("months").values(), start=1)
    return {name: number for number, names in months for name in names}
