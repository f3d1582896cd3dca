"""Opens a record's successor: a new decision with its criteria, its options and what changed."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db.models import QuerySet

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.formats.adrs.entries import RecordOption, RecordStatus
from branchwise.llm.messages import truncated
from decisions.changes import Change
from decisions.domain import limits
from decisions.domain.graph import ROOT, Graph, Node, Origin
from decisions.domain.limits import LONGEST_NAME
from decisions.domain.snapshot import SectionKind
from decisions.log import triggers
from decisions.log.changes import amend
from decisions.models import Decision, Phase, Record
from decisions.options import agents, briefs, catalogue
from decisions.options.graph import add_nodes
from decisions.search.planners import search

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
        # Many logs state no status, and mean that all of it is in use.
        if record.status not in (RecordStatus.ACCEPTED, RecordStatus.DEPRECATED, ""):
            instead = f" Revisit “{record.successor}” instead." if record.successor else ""
            raise Refused(f"This record is {record.status}, so it cannot be revisited.{instead}")
        graph = record.proposal.snapshot.graph if record.proposal else None
        options, revisit = _options(record), f"Revisit: {record.title}"[: limits.QUESTION]
        decision = briefs.create(
            actor=actor,
            team_id=record.team_id,
            question=graph.brief.question if graph else revisit,
            decision_type=record.decision_type,
            complexity=record.decision.complexity if record.decision else "",
            context="\n\n".join(_context(record, graph))[: limits.CONTEXT].strip(),
            requirements="\n".join(graph.brief.requirements) if graph else "",
            current=next((each.name for each in options if each.is_chosen), ""),
            must_haves=[each.statement for each in graph.must_haves] if graph else (),
        )
        decision.revisits, decision.is_example = record, record.number is None
        decision.topic = record.decision.topic if record.decision else None
        _credit_as_before(decision, record.decision if graph else None)
        decision.save()
        # Or its code would be left with no record once this one is superseded.
        decision.adr_sections.create(
            option=0, part=SectionKind.GOVERNS, text="\n".join(record.governs)
        )
        if graph:
            decision.criteria.all().delete()
            for each in graph.criteria:
                fields = asdict(each)
                del fields["id"], fields["wording_version"]
                decision.criteria.create(**fields)
        add_nodes([decision.nodes.get(number=ROOT)], [_fields(e, record, actor) for e in options])
        catalogue.check_again(Change(decision, actor))
        amendment.note("opened a successor")
    return decision


def _credit_as_before(decision: Decision, earlier: Decision | None) -> None:
    """Whoever opens a successor has written none of its brief."""
    decision.authorship = earlier.authorship if earlier else {}
    context = {"option": ROOT, "part": SectionKind.CONTEXT}
    decision.adr_sections.filter(**context).delete()
    if earlier and (then := earlier.adr_sections.filter(**context).exclude(agent="").first()):
        decision.adr_sections.create(**context, agent=then.agent)


def _context(record: Record, graph: Graph | None) -> Iterator[str]:
    when = f" of {record.recorded_on}" if record.recorded_on else ""
    chose = f", which chose {record.choice}" if record.choice_beside_title else ""
    yield f"This revisits the record “{record}”{when}{chose}."
    fired = record.triggers.exclude(fired_on=None)
    if changed := [f"- {triggers.news(each)}" for each in fired]:
        yield "\n".join(["What has changed:", *changed])
    if graph and graph.brief.context:
        yield f"The context then:\n{graph.brief.context}"


def _options(record: Record) -> list[RecordOption]:
    """Without their scores, which were given in a world that has since changed."""
    if record.proposal:
        snapshot = record.proposal.snapshot
        every = [_carried(e.node, is_chosen=e is snapshot.chosen) for e in snapshot.shortlist]
    else:
        said = f"Record {record.number} said of it:"
        every = [
            RecordOption(
                each.name[:150], each.is_chosen, each.text and f"{said} {each.text}"[:2000]
            )
            for each in record.considered
        ]
    distinct: dict[str, RecordOption] = {}
    for each in sorted(every, key=lambda each: not each.is_chosen):
        distinct.setdefault(each.name.casefold(), each)
    return list(distinct.values())[:MOST_OPTIONS]


def _carried(node: Node, *, is_chosen: bool) -> RecordOption:
    """“Keep what we have” meant what was in use then, so it now goes by that."""
    is_unnamed = node.name == search.NAME and node.description
    name = truncated(node.description, LONGEST_NAME) if is_unnamed else node.name
    return RecordOption(name, is_chosen, "" if name == node.description else node.description)


def _fields(option: RecordOption, record: Record, actor: User) -> dict[str, object]:
    """What an agent brings along, or wrote down unconfirmed, is in no person's name."""
    return {
        "name": option.name,
        "description": option.text,
        "approach": search.APPROACH if option.is_chosen else "",
        "origin": Origin.AGENT if record.is_by_agent else agents.origin_of(actor),
        "author": (record.is_by_agent and record.owner) or actor,
        "is_kept": True,
    }
