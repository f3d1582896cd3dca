"""Finds records. Only a few are read closely, so a long log is nearly as quick as a short one."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date

from django.contrib.postgres.search import SearchQuery
from django.db.models import F, Q, QuerySet, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Concat, Left
from django.utils.formats import date_format
from django.utils.functional import cached_property
from django.utils.text import Truncator
from Stemmer import Stemmer

from branchwise.formats.adrs import arguments, pictures
from branchwise.formats.adrs.entries import RecordOption, RecordStatus
from decisions.domain import passages, relevance, search_terms
from decisions.domain.relevance import AskedWord, Candidate
from decisions.domain.search_terms import LANGUAGE
from decisions.log import record_embeddings
from decisions.log.record_embeddings import Likeness
from decisions.models import Record, Term

PAGE_SIZE = 25
MOST_GUESSES = 5
LONGEST_EXCERPT, LONGEST_FACT = 220, 90
BY_NUMBER = F("number").desc(nulls_last=True)
BY_DATE = F("recorded_on").desc(nulls_last=True)
# Records: those listed for each word, and those then read for their words and for their meaning.
MOST_HOLDERS, MOST_READ = 100, 25
LONGEST_READ = 20_000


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

    @property
    def facts(self) -> list[str]:
        """Those that the record has, for the line below its title."""
        record = self.record
        said = [
            date_format(record.recorded_on, "j M Y") if record.recorded_on else "",
            f"chose {record.choice}" if record.choice_beside_title else "",
            ", ".join(record.deciders),
            f"superseded by {record.successor}" if record.successor else "",
        ]
        return [Truncator(each).chars(LONGEST_FACT) for each in said if each]


@dataclass(frozen=True)
class SearchResults:
    hits: list[RecordHit]
    number: int
    has_next: bool


class RecordSearch:
    def __init__(self, team_id: int, filters: Filters, *, ranks_keywords: bool = True) -> None:
        """Unranked, keywords find only the records that hold them all, as a script expects."""
        self.team_id, self.filters = team_id, filters
        self.is_a_question = search_terms.is_a_question(filters.q)
        self._is_ranked = ranks_keywords or self.is_a_question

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

    def best(self, most: int) -> list[Record]:
        rows = Record.objects.in_bulk(self._ranked[:most])
        return [rows[each] for each in self._ranked[:most]]

    def is_close(self, record_id: int) -> bool:
        likeness = self._likenesses.get(record_id)
        return relevance.is_close(self._words, record_id, likeness.value if likeness else None)

    @property
    def matches(self) -> QuerySet[Record]:
        if not self.filters.q:
            return self._filtered
        return self._filtered.filter(
            Q(words=self._asking(*self.spellings)) | Q(id__in=self._ranked)
        )

    @property
    def has_only_near_hits(self) -> bool:
        """Someone who types a product's name would take any hit to mention it."""
        return not self.is_a_question and bool(self._ranked) and not self._holding_every_word

    def words_in(self, text: str) -> int:
        """How many of the question's words it holds."""
        folded = search_terms.folded(text)
        return sum(bool(each.search(folded)) for each in self._patterns.values())

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """For each word asked for that the log does not hold, those that it may be a slip for."""
        asked = search_terms.asked(self.filters.q)
        wanted = {each: search_terms.slips_in_asking(each) for each in asked}
        if not wanted:
            return {}
        every = sorted(set().union(*wanted.values()))
        # Shown a long list, the planner would pass over the index and read every term.
        unseen = RawSQL("SELECT %s::text[]", [every])
        near = Term.objects.filter(team_id=self.team_id, slips__overlap=unseen)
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
        return Record.objects.filter(team_id=self.team_id, number__isnull=False, **wanted)

    @property
    def _with_every_word(self) -> QuerySet[Record]:
        return self._filtered.filter(words=self._asking(*self.spellings))

    def _asking(self, *words: str) -> SearchQuery:
        # A word holds only letters and digits, so it cannot be an operator.
        either = (
            " | ".join([f"{word}:*" if _may_go_on(word) else word, *self.spellings[word]])
            for word in words
        )
        every = " & ".join(f"({each})" for each in either)
        return SearchQuery(every, search_type="raw", config=LANGUAGE)

    @cached_property
    def _words(self) -> list[AskedWord]:
        """One query finds the latest records that hold each word."""
        if not self.spellings:
            return []
        lists = [
            self._filtered.filter(**{column: self._asking(word)})
            .order_by(BY_NUMBER)
            .values_list("id", Value(word), Value(column))[:MOST_HOLDERS]
            for word in self.spellings
            for column in ("words", "headline")
        ]
        holders = defaultdict(set)
        for record_id, word, column in lists[0].union(*lists[1:], all=True):
            holders[word, column].add(record_id)
        size = self._filtered[: 5 * MOST_HOLDERS].count()
        return [
            AskedWord(
                self._patterns[word],
                # One that fills its list is taken to be in every other record.
                share=len(held) / size if 0 < len(held) < MOST_HOLDERS else 0.5 * bool(held),
                in_text=frozenset(held),
                in_headline=frozenset(holders[word, "headline"]),
            )
            for word in self.spellings
            for held in [holders[word, "words"]]
        ]

    @cached_property
    def _candidates(self) -> dict[int, str]:
        """The text of the few records that are read closely, latest first."""
        many = MOST_HOLDERS if self.filters.are_narrowing else MOST_READ
        near = record_embeddings.nearest(self.team_id, self.filters.q, many)
        ids = {*near, *relevance.by_presence(self._words, MOST_READ)}
        text = Concat("title", Value(" "), Left("body", LONGEST_READ), output_field=TextField())
        return dict(self._filtered.filter(id__in=ids).order_by(BY_NUMBER).values_list("id", text))

    @cached_property
    def _likenesses(self) -> dict[int, Likeness]:
        return record_embeddings.likenesses(self.filters.q, self._candidates.keys())

    @cached_property
    def _holding_every_word(self) -> set[int]:
        read = self._with_every_word.filter(id__in=self._candidates)
        return set(read.values_list("id", flat=True))

    @cached_property
    def _rejections(self) -> dict[int, float]:
        """Empty unless the question is why something was not chosen."""
        named = search_terms.passed_over(self.filters.q)
        words = [
            word for text, word in zip(self.spellings, self._words, strict=True) if text in named
        ]
        read = Record.objects.filter(id__in=self._candidates if words else ())
        return {
            each.pk: relevance.rejection(words, *_chosen_and_lost(each))
            for each in read.only("title", "status", "options")
        }

    @cached_property
    def _ranked(self) -> list[int]:
        if not (self.spellings and self._is_ranked):
            return []
        whole, lost = self._holding_every_word, self._rejections
        alike = {each: likeness.value for each, likeness in self._likenesses.items()}
        candidates = [
            Candidate(
                each, search_terms.folded(text), each in whole, alike.get(each), lost.get(each, 0)
            )
            for each, text in self._candidates.items()
        ]
        return relevance.best_first(self._words, candidates)

    def _best_first(self, most: int) -> list[int]:
        """After the ranked, those with every word in their headline, then in their text."""
        every, rest = self._asking(*self.spellings), self._filtered.exclude(id__in=self._ranked)
        in_headline = _within([each.in_headline for each in self._words]) & Q(headline=every)
        in_text = _within([each.in_text for each in self._words]) & Q(words=every)
        tiers = (rest.filter(in_headline), rest.filter(in_text).exclude(headline=every))
        first, second = (
            each.order_by(BY_NUMBER).values_list("id", Value(place))[:most]
            for place, each in enumerate(tiers)
        )
        # With this limit, the second is never read where the first fills the page.
        rows = sorted(first.union(second, all=True)[:most], key=lambda row: row[1])
        return [*self._ranked, *(row[0] for row in rows)][:most]

    def _hit(self, record: Record) -> RecordHit:
        if not self.spellings:
            return RecordHit(record)
        chosen = search_terms.folded(record.choice)
        others = [each for each in self._patterns.values() if not each.search(chosen)]
        lost = [each for each in record.considered if not each.is_chosen]
        rejected = [each for each in lost if self._names(each.name, others)]
        if record.choice:
            rejected = [_with_reasons_against(each) for each in rejected]
        return RecordHit(record, rejected[:3], "" if rejected else self._excerpt(record))

    def _names(self, option: str, patterns: list[re.Pattern[str]]) -> bool:
        """A question shares a word with many an option that it is not about."""
        name = search_terms.folded(option)
        shared, length = sum(bool(each.search(name)) for each in patterns), len(name.split())
        is_against = search_terms.AGAINST.intersection(search_terms.split(self.filters.q))
        if is_against or not self.is_a_question:
            length = min(length, len(self.spellings))
        return shared > 0 and 2 * shared >= length

    def _excerpt(self, record: Record) -> str:
        """The paragraph with the most of the words, or else the passage that is nearest."""
        body = pictures.without_inline(record.body)[:LONGEST_READ]
        held = (each for each in body.split("\n\n") if not each.startswith("#"))
        # Of equals, a sentence reads better than a table.
        said = max(held, key=lambda e: (self.words_in(e), not e.startswith("|")), default="")
        if self.words_in(said) * 2 <= len(self.spellings) and record.pk in self._likenesses:
            texts, place = (
                record_embeddings.texts_of(record),
                self._likenesses[record.pk].best_passage,
            )
            return self._around(texts[min(place, len(texts) - 1)])
        plain = map(passages.plain, passages.ITEM.split(said))
        items = " · ".join(each for each in plain if each.strip("-:| "))
        return self._around(items) if self.words_in(said) else ""

    def _around(self, text: str) -> str:
        folded = search_terms.folded(text)
        found = (
            match.start() for each in self._patterns.values() if (match := each.search(folded))
        )
        start = text.rfind(" ", 0, max(min(found, default=0) - 80, 0)) + 1
        end = start + LONGEST_EXCERPT
        return "…" * bool(start or text[:1].islower()) + text[start:end] + "…" * (end < len(text))

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        return {word: _pattern(word, guesses) for word, guesses in self.spellings.items()}


def _within(holders: list[frozenset[int]]) -> Q:
    """A list that is not full has all that can match. The planner would walk the log for them."""
    fewest = min(holders, key=len, default=None)
    return Q(id__in=fewest) if fewest is not None and len(fewest) < MOST_HOLDERS else Q()


def _chosen_and_lost(record: Record) -> tuple[str, list[str]]:
    """Folded. A rejected record chose nothing, and one that names no choice turned nothing down."""
    if record.status == RecordStatus.REJECTED:
        return "", [search_terms.folded(record.choice or record.title)]
    lost = (each.name for each in record.considered if record.choice and not each.is_chosen)
    return search_terms.folded(record.choice), [search_terms.folded(each) for each in lost]


def _with_reasons_against(option: RecordOption) -> RecordOption:
    """A record that does not set them apart is given whole."""
    against = "\n".join(arguments.against(option.text))
    return replace(option, text=against or option.text)


def _pattern(word: str, guesses: list[str]) -> re.Pattern[str]:
    # The stem of “query” and of “queries” is “queri”.
    stem = Stemmer(LANGUAGE).stemWord(word).removesuffix("i")
    form = stem if _may_go_on(stem) else word if _may_go_on(word) else rf"{word}s?\b"
    return re.compile(f"(?<![a-z])(?:{'|'.join([form, *guesses])})")


def _may_go_on(word: str) -> bool:
    """“postgres” should find PostgreSQL, but “go” not “good”, and “15” not “150”."""
    return not word.isdigit() and (len(word) >= search_terms.FORGIVEN_FROM or not word.isascii())
