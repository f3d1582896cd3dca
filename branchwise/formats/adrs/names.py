"""Takes a record's number and date out of its file name, and its number out of its title."""

import datetime
import re
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from branchwise.formats.adrs import dates, vocabulary

ENDINGS = {
    **dict.fromkeys([".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".txt"], "Markdown"),
    **dict.fromkeys([".rst", ".rest"], "reStructuredText"),
    **dict.fromkeys([".adoc", ".asciidoc", ".ad"], "AsciiDoc"),
}
# ODH-ADR-Operator-, adr_, DR or nothing.
FILE_PREFIX = re.compile(
    r"(?i:(?P<id>(?!\d)(?:[^\W_]+[-_. ]){0,3}?m?adr[-_. ]{0,3}(?:[a-z]+[-_]){0,2}?))(?=\d)"
    r"|(?:[A-Za-z]{1,12}[-_ ]?(?=0\d|\d{3})|[A-Z]{2,5}-|)(?=\d)"
)
# A year, a year and month, or a date with a short year.
DATE_LIKE = re.compile(r"(?:199\d|20[0-4]\d)(?:[01]\d)?|[12]\d(?:0[1-9]|1[0-2])[0-3]\d|\d{7,}")
SEPARATOR = re.compile(
    r"[\])】]?(?:\s*[:：|–—、]+\s*|\s*[-.．)]+(?:\s+|$|(?=[^\x00-\x7f])))|[\]】]\s*|$"
)
DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class ParsedName:
    words: str
    number: int | None = None
    date: datetime.date | None = None
    # It says “ADR” before its number.
    has_id: bool = False


def is_index(path: str) -> bool:
    stem = path.rpartition("/")[2].rsplit(".", 1)[0]
    return vocabulary.key(stem) in vocabulary.lists("files")["indexes"]


def may_be_sidecar(path: str) -> bool:
    """It is YAML, named or placed so that it may hold a record's header."""
    file = PurePosixPath(path)
    if file.suffix.lower() not in (".yaml", ".yml"):
        return False
    is_named_so = vocabulary.key(file.stem) in vocabulary.lists("files")["sidecars"]
    return is_named_so or any(FILE_PREFIX.match(each) for each in (file.stem, file.parent.name))


def parse_file_name(path: str, *, is_in_thousands: bool = False) -> ParsedName:
    """In a folder that counts in thousands, 2005-match-ergonomics.md starts with no year."""
    file = PurePosixPath(path)
    stem = file.stem if file.suffix.lower() in ENDINGS else file.name
    if is_index(path) and file.parent.name:
        stem = file.parent.name
    prefix = FILE_PREFIX.match(stem)
    rest = stem[prefix.end() :] if prefix else stem
    found = dates.find(rest)
    day = found.readings[0] if found and len(found.readings) == 1 else None
    has_id = bool(prefix and prefix["id"])
    # In 0001-02-03-steps.md and 12-10-20-rule.md, the first number is no part of a date.
    if found and not re.search(r"(?:19|20)\d\d", found.written):
        found = day = None
    if found and not found.start:
        return ParsedName(found.without(rest), date=day, has_id=has_id)
    digits = DIGITS.match(rest)
    is_counted = is_in_thousands and re.match(r"\d{4}(?![-_.]?\d)", rest)
    is_date = digits and DATE_LIKE.fullmatch(digits[0]) and not is_counted
    if not digits or is_date or re.match(r"\d[a-zA-Z]", stem):
        return ParsedName(stem, date=day)
    return ParsedName(rest[digits.end() :], int(digits[0]), day, has_id)


def parse_title(title: str, number: int | None) -> ParsedName:
    """`number` is the file's. It tells “12 Use queues” from “12 factor apps”."""
    folded = vocabulary.fold(title)
    for start in _starts().finditer(folded[:100]):
        rest, before = title[start.end() :], folded[: start.start()]
        found = dates.find(rest)
        if found and not found.start and not before:
            words = found.without(rest).lstrip(" :：-–—.])")
            day = found.readings[0] if len(found.readings) == 1 else None
            if start["id"] or SEPARATOR.match(found.without(rest)) or found.written[:4].isdigit():
                return ParsedName(words, date=day, has_id=bool(start["id"]))
        digits = re.match(r"\d{1,9}(?!\d|\.\d)", rest)
        if not digits:
            continue
        rest = rest[digits.end() :]
        separator = SEPARATOR.match(rest)
        is_same = int(digits[0]) == number
        is_padded = digits[0].startswith("0") and len(digits[0]) > 1
        if before:
            is_id = (is_same or before.endswith(("-", "- "))) and bool(separator)
        elif start["code"]:
            is_id = is_same or (is_padded and number is None and rest.startswith(":"))
        else:
            is_spaced = rest[:1] in " ." and is_same
            is_year = bool(DATE_LIKE.fullmatch(digits[0])) and not rest.startswith(". ")
            is_id = bool(start["id"] or is_padded or is_spaced or (separator and not is_year))
        if is_id:
            words = rest[separator.end() :] if separator else rest.lstrip(" -_.")
            return ParsedName(words.strip(), int(digits[0]), has_id=bool(start["id"]))
    return ParsedName(
        re.sub(r"^(?:(?:ADR|RFC)(?: ?[:：]| [-–—])|\[(?:ADR|RFC)\]) *(?=\S)", "", title)
    )


@cache
def _starts() -> re.Pattern[str]:
    ids = vocabulary.pattern("files", "ids").pattern
    return re.compile(
        rf"(?:^\W{{0,3}})?(?P<id>{ids})(?:-[a-z]+(?=-))?[-_:\s#№.\[]{{0,3}}(?:n[or]\.? ?)?(?=\d)"
        r"|^\[?(?P<code>[a-z]{1,12})[- ]?(?=\d)|^[\[#(【]?(?=\d)"
    )
