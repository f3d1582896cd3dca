from datetime import date

from ninja import Query, Router
from pydantic import Field

from accounts import access as teams
from accounts.refusals import cleaned
from api import inputs
from api.bearer import Call
from api.replies import Page, Paging, Reply
from decisions import access, models
from decisions.log import exporting
from decisions.log.forms import FilterForm
from decisions.log.searching import Filters, Hit, Search
from formats.adrs import writing
from formats.adrs.entries import Status

router = Router(tags=["The log"])


class RecordLink(Reply):
    id: int
    number: int | None
    title: str


class Considered(Reply):
    name: str
    is_chosen: bool
    text: str


class RecordSummary(RecordLink):
    team_id: int
    decision_id: int | None
    origin: models.Record.Origin
    status: Status | None
    recorded_on: date | None
    decision_type: models.DecisionType | None
    choice: str
    deciders: list[str]
    tags: list[str]
    successor: RecordLink | None


class RecordMatch(RecordSummary):
    rejected: list[Considered] = Field(description="Options not chosen, which the search names.")
    excerpt: str


class Record(RecordSummary):
    considered: list[Considered]
    supersedes: list[RecordLink]
    related: list[RecordLink]
    markdown: str = Field(description="The whole record, with its addenda.")


@router.get(
    "/teams/{int:team_id}/records",
    response=Page[RecordMatch],
    summary="List or search the log",
    openapi_extra=inputs.query(FilterForm),
)
def list_records(request: Call, team_id: int, paging: Query[Paging]) -> Page[RecordMatch]:
    """Highest number first. A search forgives typos and accents, and puts its best first."""
    teams.membership(request.user, team_id)
    filters = Filters(**cleaned(FilterForm(team_id, request.GET)))
    found = Search(team_id, filters).page(paging.page, size=paging.size)
    return paging.holding([_match(each) for each in found.hits], found.has_next)


@router.get("/records/{int:record_id}", response=Record, summary="Read a record")
def read_record(request: Call, record_id: int) -> Record:
    record, _ = access.record(request.user, record_id)
    return Record.of(
        record,
        **dict(_summary(record)),
        supersedes=list(record.predecessors.order_by("number")),
        related=list(record.related.order_by("number")),
        markdown=writing.markdown(exporting.page(record)),
    )


def _match(hit: Hit) -> RecordMatch:
    return RecordMatch.of(hit, **dict(_summary(hit.record)))


def _summary(record: models.Record) -> RecordSummary:
    return RecordSummary.of(
        record, status=record.status or None, decision_type=record.decision_type or None
    )
