"""Opens a record's successor: a new decision with its criteria, its options and what changed."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db.models import QuerySet

from accounts.models import User
from accounts.refusals import Refused
from decisions.brief import actions as briefs
from decisions.brief import limits
from decisions.graph import growing
from decisions.graph.state import ROOT, Graph, Origin
from decisions.log.changes import amend
from decisions.models import Decision, Phase, Record
from decisions.triggers import firing
from formats.adrs.entries import Status

MOST_OPTIONS = 20


def under_way() -> QuerySet[Decision]:
    unrecorded = Decision.objects.exclude(phase=Phase.RECORDED)
    return unrecorded.exclude(ending=Decision.Ending.REJECTED).filter(revisits__isnull=False)


def open_successor(*, actor: User, record_id: int) -> Decision:
    """A second click finds the first one's decision."""
    with amend(record_id, actor) as amendment:
        record = amendment.record
        if opened := under_way().filter(revisits=record).first():
            return opened
        if record.status not in (Status.ACCEPTED, Status.DEPRECATED):
            raise Refused("Only an accepted or deprecated record can be revisited.")
        graph = record.proposal.snapshot.graph if record.proposal else None
        decision = briefs.create(
            actor=actor,
            team_id=record.team_id,
            question=graph.brief.question
            if graph
            else f"Revisit: {record.title}"[: limits.QUESTION],
            decision_type=record.decision_type,
            complexity=record.decision.complexity if record.decision else "",
            context="\n\n".join(_context(record, graph))[: limits.CONTEXT].strip(),
            requirements="\n".join(graph.brief.requirements) if graph else "",
            current=record.choice,
            must_haves=[each.statement for each in graph.must_haves] if graph else (),
        )
        decision.revisits, decision.is_example = record, record.number is None
        decision.save()
        if graph:
            decision.criteria.all().delete()
            for each in graph.criteria:
                fields = asdict(each)
                del fields["id"], fields["wording_version"]
                decision.criteria.create(**fields)
        growing.add_several([decision.nodes.get(number=ROOT)], list(_options(record, actor)))
        amendment.note("opened a successor")
    return decision


def _context(record: Record, graph: Graph | None) -> Iterator[str]:
    when = f" of {record.recorded_on}" if record.recorded_on else ""
    chose = f", which chose {record.choice}" if record.choice else ""
    yield f"This revisits the record “{record}”{when}{chose}."
    fired = record.triggers.exclude(fired_on=None)
    if changed := [f"- {firing.news(each)}" for each in fired]:
        yield "\n".join(["What has changed:", *changed])
    if graph and graph.brief.context:
        yield f"The context then:\n{graph.brief.context}"


def _options(record: Record, actor: User) -> Iterator[dict[str, object]]:
    """Without their scores, which were given in a world that has since changed."""
    if record.proposal:
        nodes = [each.node for each in record.proposal.snapshot.shortlist]
        told = [(each.name, each.description) for each in nodes]
    else:
        said = f"Record {record.number} said of it:"
        told = [(e.name[:150], e.text and f"{said} {e.text}"[:2000]) for e in record.considered]
    for name, description in told[:MOST_OPTIONS]:
        yield {
            "name": name,
            "description": description,
            "origin": Origin.PERSON,
            "author": actor,
            "is_kept": True,
        }
