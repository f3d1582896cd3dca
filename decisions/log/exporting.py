"""A team's log as a folder of ADR files."""

from collections.abc import Callable, Iterable

from django.conf import settings
from django.db.models import Prefetch, QuerySet

from accounts.models import Team
from decisions.log import addenda, linking
from decisions.models import Record
from decisions.records import adr, exports
from formats.adrs import writing
from formats.adrs.entries import Link, Page, Status
from formats.markdown import joined


def folder(team: Team, *, exists: Callable[[str], bool] = linking.leads_out) -> dict[str, bytes]:
    """`exists` says whether a link from a record leads to a file that is not part of the export."""
    records = with_relations(team.records.exclude(number=None)).select_related("proposal")
    records = records.prefetch_related("picture_files").order_by("number")
    linker = linking.Linker(team.pk)
    pages = [_in_folder(each, linker.exported(each, exists)) for each in records.iterator(500)]
    return writing.folder(pages, name=team.name, tz=settings.TIME_ZONE)


def with_relations(records: QuerySet[Record]) -> QuerySet[Record]:
    named = Record.objects.only("number", "title", "successor", "decision").order_by("number")
    relations = (Prefetch(name, named) for name in ("successor", "predecessors", "related"))
    return records.prefetch_related("addenda", *relations)


def page(record: Record) -> Page:
    return _page(record, record.body, {})


def _page(record: Record, body: str, assets: dict[str, bytes]) -> Page:
    return Page(
        record.number,
        record.title,
        Status(record.status) if record.status else None,
        record.recorded_on,
        joined([body, addenda.written(record)]),
        deciders=tuple(record.deciders),
        tags=tuple(record.tags),
        aliases=tuple(record.aliases),
        successor=record.successor.link if record.successor else None,
        supersedes=_links(record.predecessors.all()),
        related=_links(record.related.all()),
        assets=assets,
    )


def _in_folder(record: Record, body: str) -> Page:
    stored = {each.digest: bytes(each.content) for each in record.picture_files.all()}
    names = linking.picture_names(record.pictures, has_tree=bool(record.proposal))
    assets = {name: stored[record.pictures[path]] for path, name in names.items()}
    if record.proposal:
        assets[linking.TREE] = exports.tree(record.proposal.snapshot, "svg")
        body = joined([body, adr.pictured(f"assets/{record.number:04}/{linking.TREE}")])
    return _page(record, body, assets)


def _links(records: Iterable[Record]) -> tuple[Link, ...]:
    return tuple(each.link for each in records if each.number is not None)
