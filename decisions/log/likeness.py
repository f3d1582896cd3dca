"""How much of two records' texts is the same."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from decisions.log import words
from formats.adrs import pictures
from formats.adrs.entries import Entry

# A word counts as shared when it is part of a run of this many that both texts have.
RUN = 3
WORD = re.compile(f"[{words.UNSPACED}]|[^\\W_{words.UNSPACED}]+")
# Records of one template have the same headings and hints, and an export has other addresses.
NOT_SAID = re.compile(r"^#.*|<!--[^<>]{0,2000}>|\]\([^()\s]{0,500}\)", re.MULTILINE)


@dataclass(frozen=True)
class Likeness:
    # The shares of each text's words that the other has too.
    least: float
    most: float
    # Of the shorter text.
    words: int


def template_lines(entries: Iterable[Entry]) -> frozenset[str]:
    """Lines that several records of a folder have say nothing about which record a file is."""
    titles = defaultdict(set)
    for entry in entries:
        for line in () if entry.is_exported else entry.body.splitlines():
            titles[line.strip()].add(entry.title)
    return frozenset(line for line, found in titles.items() if len(found) > 1)


def between(one: str, other: str, ignored: frozenset[str]) -> Likeness:
    ours, theirs = _words(one, ignored), _words(other, ignored)
    if not (ours and theirs):
        ours, theirs = _words(one, frozenset()), _words(other, frozenset())
    shares = (1.0, 1.0) if ours == theirs else (_share(ours, theirs), _share(theirs, ours))
    return Likeness(min(shares), max(shares), min(len(ours), len(theirs)))


def _words(body: str, ignored: frozenset[str]) -> list[str]:
    lines = (each for each in body.splitlines() if each.strip() not in ignored)
    return WORD.findall(words.folded(NOT_SAID.sub(" ", pictures.without_inline("\n".join(lines)))))


def _share(text: list[str], other: list[str]) -> float:
    runs = {tuple(other[at : at + RUN]) for at in range(len(other) - RUN + 1)}
    starts = (at for at in range(len(text) - RUN + 1) if tuple(text[at : at + RUN]) in runs)
    return len({at + step for at in starts for step in range(RUN)}) / max(len(text), 1)
