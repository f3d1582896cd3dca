"""The team's accepted records that bear on a question."""

from dataclasses import dataclass

from django.contrib.postgres.search import SearchQuery, SearchRank
from django.db.models import F

from decisions import relevance
from decisions.log import words
from decisions.log.index import LANGUAGE
from decisions.models import Decision, Record
from formats.adrs.entries import Status

MOST = 5
# Older records than these are found by their words alone.
MOST_READ = 200


@dataclass(frozen=True)
class Precedent:
    record: Record
    # It shares words or meaning with the question. The rest are only the nearest others.
    is_similar: bool

    def __str__(self) -> str:
        return _gist(self.record)


def of(decision: Decision) -> list[Precedent]:
    question = f"{decision.question} {decision.title}"
    # The record that it revisits is in question, and the model should not take it as given.
    found = about(decision.team_id, question, besides=decision.pk)
    return [each for each in found if each.record.pk != decision.revisits_id]


def about(team_id: int, question: str, *, besides: int | None) -> list[Precedent]:
    subject = (each for each in words.of(question) if each not in words.QUESTION_WORDS)
    query = SearchQuery(" | ".join(subject), search_type="raw", config=LANGUAGE)
    accepted = Record.objects.filter(team_id=team_id, status=Status.ACCEPTED, number__isnull=False)
    others = accepted.exclude(decision=besides or 0).order_by("-number")
    ranked = others.filter(headline=query).annotate(rank=SearchRank(F("headline"), query))
    by_words = list(ranked.order_by("-rank", "-number")[:MOST])
    latest = others.exclude(pk__in=[each.pk for each in by_words]).defer("body")[:MOST_READ]
    found = relevance.ordered(question, by_words, list(latest), _gist)
    return [Precedent(*each) for each in found[:MOST]]


def _gist(record: Record) -> str:
    return ": ".join(filter(None, [record.title, record.choice]))[:300]
