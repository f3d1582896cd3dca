"""Finds records. No query counts or ranks them all, so a long log is as quick as a short one."""

import re
from dataclasses import dataclass, field, replace
from datetime import date

from django.contrib.postgres.search import SearchQuery
from django.db.models import F, QuerySet, Value
from django.utils.functional import cached_property

from branchwise.formats.adrs import pictures
from branchwise.formats.adrs.entries import RecordOption
from decisions.domain import search_terms
from decisions.domain.search_terms import LANGUAGE
from decisions.models import Record, Term

PAGE_SIZE = 25
MOST_GUESSES = 5
LONGEST_EXCERPT = 220
BY_NUMBER = F("number").desc(nulls_last=True)
BY_DATE = F("recorded_on").desc(nulls_last=True)
MARKUP = re.compile(r"\]\([^)]*\)|[\\*`#|\[]|^\s*[->]+")

COUNTED_UP_TO = 50


@dataclass(frozen=True)
class Filters:
    q: str = ""
    status: str = ""
    tag: str = ""
    type: str = ""
    person: str = ""
    since: date | None = None
    until: date | None = None

    @property
    def are_narrowing(self) -> bool:
        return any(value for name, value in vars(self).items() if name != "q")


@dataclass(frozen=True)
class RecordHit:
    record: Record
    # Options that it did not choose, and that the search names.
    rejected: list[RecordOption] = field(default_factory=list)
    excerpt: str = ""


@dataclass(frozen=True)
class SearchResults:
    hits: list[RecordHit]
    number: int
    has_next: bool


class RecordSearch:
    def __init__(self, team_id: int, filters: Filters) -> None:
        self.team_id, self.filters = team_id, filters

    def page(
        self, number: int = 1, *, by_date: bool = False, size: int = PAGE_SIZE
    ) -> SearchResults:
        start, end = (number - 1) * size, number * size + 1
        order = [BY_DATE, BY_NUMBER] if by_date else [BY_NUMBER]
        if self.filters.q and not by_date:
            ids = self._best_first(end)[start:]
        else:
            ids = list(self.matches.order_by(*order).values_list("id", flat=True)[start:end])
        records = Record.objects.select_related("successor").defer(
            "successor__body", "successor__headline", "successor__words"
        )
        rows = records.in_bulk(ids[:size])
        hits = [self._hit(rows[each]) for each in ids[:size]]
        return SearchResults(hits, number, len(ids) > size)

    @property
    def matches(self) -> QuerySet[Record]:
        return self._filtered.filter(words=self._query) if self.filters.q else self._filtered

    @property
    def headline_matches(self) -> QuerySet[Record]:
        return self._filtered.filter(headline=self._query)

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """For each word asked for that the log does not hold, those that it may be a slip for."""
        asked = search_terms.asked(self.filters.q)
        wanted = {each: search_terms.slips_in_asking(each) for each in asked}
        if not wanted:
            return {}
        every = sorted(set().union(*wanted.values()))
        near = Term.objects.filter(team_id=self.team_id, slips__overlap=every)
        known = dict(near.order_by("text").values_list("text", "slips"))
        guesses = {
            word: []
            if word in known
            else [t for t, own in known.items() if slips.intersection(own)]
            for word, slips in wanted.items()
        }
        return {
            word: sorted(found, key=lambda each: each[0] != word[0])[:MOST_GUESSES]
            for word, found in guesses.items()
        }

    @property
    def guesses(self) -> list[str]:
        return [each for found in self.spellings.values() for each in found]

    @property
    def _filtered(self) -> QuerySet[Record]:
        given = self.filters
        conditions = {
            "status": given.status,
            "tags__contains": given.tag and [given.tag],
            "decision_type": given.type,
            "deciders__contains": given.person and [given.person],
            "recorded_on__gte": given.since,
            "recorded_on__lte": given.until,
        }
        wanted = {name: value for name, value in conditions.items() if value}
        return Record.objects.filter(team_id=self.team_id, **wanted)

    @property
    def _query(self) -> SearchQuery:
        # A word holds only letters and digits, so it cannot be an operator.
        either = (
            " | ".join([f"{word}:*" if _may_go_on(word) else word, *guesses])
            for word, guesses in self.spellings.items()
        )
        every = " & ".join(f"({each})" for each in either)
        return SearchQuery(every, search_type="raw", config=LANGUAGE)

    def _best_first(self, most: int) -> list[int]:
        """Those with the words in their title, options or tags. Then the rest. Latest first."""
        tiers = (self.headline_matches, self.matches.exclude(headline=self._query))
        first, second = (
            each.order_by(BY_NUMBER).values_list("id", Value(place))[:most]
            for place, each in enumerate(tiers)
        )
        return [row[0] for row in sorted(first.union(second, all=True)[:most], key=lambda r: r[1])]

    def _hit(self, record: Record) -> RecordHit:
        if not self.spellings:
            return RecordHit(record)
        lost = (each for each in record.considered if not each.is_chosen)
        if rejected := [each for each in lost if self._is_in(each.name)]:
            return RecordHit(record, rejected[:3])
        body = pictures.without_inline(record.body)
        lines = (each for each in body.split("\n\n") if not each.startswith("#"))
        said = next((each for each in lines if self._is_in(each)), "")
        return RecordHit(record, excerpt=self._around(" ".join(MARKUP.sub("", said).split())))

    def _is_in(self, text: str) -> bool:
        return bool(self._pattern.search(search_terms.folded(text)))

    def _around(self, text: str) -> str:
        found = self._pattern.search(search_terms.folded(text))
        start = text.rfind(" ", 0, max(found.start() - 80, 0) if found else 0) + 1
        end = start + LONGEST_EXCERPT
        return "…" * bool(start) + text[start:end] + "…" * (end < len(text))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        every = "|".join([*self.spellings, *self.guesses])
        return re.compile(f"(?<![a-z])(?:{every})")


def _may_go_on(word: str) -> bool:
    """“postgres” should find PostgreSQL, but “go” not “good”, and “15” not “150”."""
    return not word.isdigit() and (len(word) >= search_terms.FORGIVEN_FROM or not word.isascii())


def relax_query(search: RecordSearch) -> RecordSearch:
    """The search itself if it finds anything. Otherwise the most telling words that do."""
    if len(search.spellings) < 2 or search.matches.exists():
        return search
    alone = {word: _asking(search, [word]) for word in search.spellings}
    held = (word for word, each in alone.items() if each.matches.exists())
    kept: list[str] = []
    for word in sorted(held, key=lambda each: _vagueness(alone[each])):
        if _asking(search, [*kept, word]).matches.exists():
            kept.append(word)
    return _asking(search, [each for each in search.spellings if each in kept]) if kept else search


def _vagueness(search: RecordSearch) -> tuple[bool, bool, int]:
    """A word tells most when it is spelt as asked, stands in a title or option, and is rare."""
    count = search.matches[:COUNTED_UP_TO].count()
    return bool(search.guesses), not search.headline_matches.exists(), count


def _asking(search: RecordSearch, words: list[str]) -> RecordSearch:
    return RecordSearch(search.team_id, replace(search.filters, q=" ".join(words)))
