"""The records that are in force, and those of them that bear on a question."""

from contextlib import suppress
from typing import cast

from django.core.cache import cache
from django.db.models import Count, Max, QuerySet
from django.urls import reverse
from redis import RedisError

from branchwise.formats.adrs.entries import RecordOption, RecordStatus
from decisions.domain.system.clashes import Precedents
from decisions.domain.system.drafts import RecordInForce, StatementSource
from decisions.domain.system.gists import Gist
from decisions.log.search import Filters, RecordSearch
from decisions.models import Decision, Record

# The earliest records often choose the language and the database, so both ends of a log are read.
MOST_FROM_EACH_END = 250
MOST_RELATED = 5
KEPT_SECONDS = 60
# Many logs state no status, and hold only what was accepted.
IN_FORCE = (RecordStatus.ACCEPTED, "")
# It goes with the title, and so to every page and prompt that cites the record.
UNCONFIRMED = " (from an agent, unconfirmed)"


def in_force(team_id: int) -> list[RecordInForce]:
    """From the earliest to the latest."""
    rows = _rows(team_id)
    ends = (rows.order_by(by).values("id")[:MOST_FROM_EACH_END] for by in ("number", "-number"))
    return _loaded(rows.filter(id__in=next(ends).union(next(ends))).order_by("number"))


def related(team_id: int, question: str) -> list[RecordInForce]:
    """The nearest first."""
    return _nearest(RecordSearch(team_id, Filters(question)))


def _nearest(search: RecordSearch) -> list[RecordInForce]:
    ids = [each.pk for each in search.best(3 * MOST_RELATED)]
    found = _loaded(_rows(search.team_id).filter(id__in=ids))
    return sorted(found, key=lambda each: ids.index(each.id))[:MOST_RELATED]


def related_to(decision: Decision) -> list[RecordInForce]:
    return settled_for(decision, _nearest(_search_for(decision)))


def similar_to(decision: Decision) -> list[RecordInForce]:
    """For a page that calls them similar, where none is better than one on another subject."""
    search = _search_for(decision)
    return [each for each in settled_for(decision, _nearest(search)) if search.is_close(each.id)]


def _search_for(decision: Decision) -> RecordSearch:
    return RecordSearch(decision.team_id, Filters(f"{decision.question} {decision.title}".strip()))


def precedents(decision: Decision) -> Precedents:
    """Each change to a tree asks for these, so they are kept for a while."""
    log = _rows(decision.team_id).aggregate(count=Count("id"), last=Max("id"))
    if not log["count"]:
        return Precedents([], [])

    def load() -> Precedents:
        return Precedents(settled_for(decision, in_force(decision.team_id)), related_to(decision))

    key = f"precedents:{decision.pk}:{decision.version}:{log['count']}:{log['last']}"
    with suppress(RedisError):
        return cast(Precedents, cache.get_or_set(key, load, KEPT_SECONDS))
    return load()


def settled_for(decision: Decision, records: list[RecordInForce]) -> list[RecordInForce]:
    """Without its own record, or the one that it revisits, which is in question."""
    own = Record.objects.filter(decision=decision).values_list("id", flat=True)
    left_out = {*own, decision.revisits_id}
    return [each for each in records if each.id not in left_out]


def _rows(team_id: int) -> QuerySet[Record]:
    return Record.objects.filter(
        team_id=team_id, status__in=IN_FORCE, successor=None, number__isnull=False
    )


def _loaded(rows: QuerySet[Record]) -> list[RecordInForce]:
    columns = ("id", "number", "title", "options", "gist__fields", "decision_id", "is_by_agent")
    loaded = []
    for pk, number, title, options, gist, decision_id, is_by_agent in rows.values_list(*columns):
        title += UNCONFIRMED * is_by_agent
        considered = [RecordOption(**each) for each in options]
        url = (
            reverse("document", args=[decision_id]) if decision_id else reverse("logged", args=[pk])
        )
        loaded.append(
            RecordInForce(
                pk,
                number or 0,
                title,
                choice=" and ".join(each.name for each in considered if each.is_chosen),
                passed_over=tuple(each.name for each in considered if not each.is_chosen),
                gist=Gist(**gist or {}),
                source=StatementSource(f"{number}. {title}", url),
            )
        )
    return loaded
