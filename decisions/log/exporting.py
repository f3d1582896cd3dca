"""A team's log as a folder of ADR files."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Prefetch, QuerySet

from accounts.models import Team
from decisions.log import addenda
from decisions.models import Record
from decisions.records import adr, exports
from formats.adrs import writing
from formats.adrs.entries import Link, Page, Status
from formats.markdown import joined


def folder(team: Team) -> dict[str, bytes]:
    records = with_relations(team.records.exclude(number=None)).select_related("proposal")
    pages = [_with_tree(each) for each in records.order_by("number").iterator(500)]
    return writing.folder(pages, name=team.name, tz=settings.TIME_ZONE)


def with_relations(records: QuerySet[Record]) -> QuerySet[Record]:
    named = Record.objects.only("number", "title", "successor", "decision").order_by("number")
    relations = (Prefetch(name, named) for name in ("successor", "predecessors", "related"))
    return records.prefetch_related("addenda", *relations)


def page(record: Record, *, tree: bytes = b"") -> Page:
    picture = adr.pictured(f"assets/{record.number:04}/tree.svg") if tree else ""
    return Page(
        record.number,
        record.title,
        Status(record.status) if record.status else None,
        record.recorded_on,
        joined([record.body, picture, addenda.written(record)]),
        deciders=tuple(record.deciders),
        tags=tuple(record.tags),
        aliases=tuple(record.aliases),
        successor=record.successor.link if record.successor else None,
        supersedes=_links(record.predecessors.all()),
        related=_links(record.related.all()),
        assets={"tree.svg": tree} if tree else {},
    )


def _with_tree(record: Record) -> Page:
    proposal = record.proposal
    return page(record, tree=exports.tree(proposal.snapshot, "svg") if proposal else b"")


def _links(records: Iterable[Record]) -> tuple[Link, ...]:
    return tuple(each.link for each in records if each.number is not None)
