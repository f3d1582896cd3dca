"""Records, as tests make them."""

from decimal import Decimal

from django.utils.encoding import force_bytes

from branchwise.formats.adrs import loader
from decisions.approval import proposals
from decisions.domain.triggers import Category, TriggerTerms
from decisions.log import importer
from decisions.log.search import Filters, RecordSearch
from decisions.models import Record
from tests.support.approvals import propose, voted

LATENCY = TriggerTerms(
    Category.PERFORMANCE, "p95 latency", threshold=Decimal(500), unit="ms", window_days=7
)


def nygard(number, title, status="Accepted", day="2020-03-04", text="We need one.", more=""):
    return (
        f"# {number}. {title}\n\nDate: {day}\n\n## Status\n\n{status}\n\n## Context\n\n{text}\n\n"
        f"## Decision\n\nWe do it.\n\n## Consequences\n\nIt is done.\n{more}"
    )


def madr(title, tags="events", deciders="Ada, Lin"):
    return (
        f"# {title}\n\n- Status: accepted\n- Date: 2021-05-06\n- Deciders: {deciders}\n"
        f"- Tags: {tags}\n\n## Context and Problem Statement\n\nOrders must reach billing.\n\n"
        "## Considered Options\n\n- RabbitMQ\n- Kafka\n\n"
        '## Decision Outcome\n\nChosen option: "RabbitMQ", because we know it.\n\n'
        "## Pros and Cons of the Options\n\n### RabbitMQ\n\n- Good, because we run it\n\n"
        "### Kafka\n\n- Bad, because nobody can run it at night\n"
    )


def read(files):
    encoded = ((name, force_bytes(t)) for name, t in files.items())
    return loader.from_uploads(encoded)


def imported(cast, files, team=None):
    """All of the team's records, afterwards."""
    team = team or cast.team
    actor = cast.admin if team == cast.team else None
    importer.store(actor=actor, team_id=team.pk, reading=read(files))
    return list(team.records.order_by("number"))


def accepted(cast, decision=None, **brief):
    decision = decision or voted(cast, **brief)
    digest = propose(cast, decision).digest
    proposals.record_unsigned(actor=cast.admin, decision_id=decision.pk, digest=digest)
    return Record.objects.get(decision=decision)


def found(cast, q="", **filters):
    return [
        hit.record.number for hit in RecordSearch(cast.team.pk, Filters(q, **filters)).page().hits
    ]
