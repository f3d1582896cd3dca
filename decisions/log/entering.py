"""Puts a decision into the log when it is accepted or rejected."""

from dataclasses import asdict

from django.utils import timezone

from accounts.models import User
from decisions import changes
from decisions.approval.snapshot import Revisited, Snapshot
from decisions.log import index, locking, succession
from decisions.log.changes import Amendment
from decisions.matrix import synthesis
from decisions.models import Proposal, Record
from decisions.quality import checklist
from decisions.records import adr, exports
from decisions.records.contents import Adr
from decisions.state import DecisionState
from formats.adrs.entries import Option, Status
from formats.markdown import joined, section


def accepted(change: changes.Change, proposal: Proposal) -> None:
    decision = change.decision
    record = _enter(change, exports.of_proposal(proposal), proposal)
    planned = decision.triggers.filter(is_retired=False)
    signed = [each.pk for each in planned if each.terms in proposal.snapshot.triggers]
    planned.filter(pk__in=signed).update(record=record)
    if decision.revisits_id and not decision.is_example:
        _succeed(Record.objects.get(pk=decision.revisits_id), record, proposal, change.actor)


def _succeed(old: Record, new: Record, proposal: Proposal, actor: User | None) -> None:
    """It supersedes the record that its signers were told of, and never another."""
    told = proposal.snapshot.revisits
    if old.successor:
        Amendment(new, actor).append(str(Revisited(str(old), str(old.successor))))
    elif not (told and told.superseded_by):
        succession.supersede(old, new, actor)


def rejected(change: changes.Change) -> None:
    _enter(change, exports.adr(DecisionState(change.decision)), None)


def reopened(change: changes.Change) -> None:
    """It keeps its number. Its totals leave the log, since a blind vote may now hide them."""
    locking.hold(change.decision.team_id)
    for record in Record.objects.filter(decision=change.decision):
        said = f"It was rejected on {record.recorded_on}, and reopened on {timezone.localdate()}."
        record.status, record.body, record.options = Status.DRAFT, section("Context", said), []
        record.is_edited, record.pictures = False, {}
        index.save(record)


def _enter(change: changes.Change, written: Adr, proposal: Proposal | None) -> Record:
    decision, snapshot = change.decision, written.snapshot
    number = locking.next_number(decision.team_id)
    record = Record.objects.filter(decision=decision).first() or Record(
        team_id=decision.team_id,
        number=None if decision.is_example else number,
        origin=Record.Origin.DECIDED,
        decision=decision,
        tags=decision.revisits.tags if decision.revisits else [],
    )
    record.proposal, record.owner = proposal, decision.decider or change.actor
    record.title, record.status = written.title, written.status
    record.recorded_on, record.decision_type = timezone.localdate(), decision.decision_type
    record.deciders = list(written.deciders)
    record.body = joined([adr.first_page(written), adr.rest(written)])
    record.is_edited, record.pictures = False, {}
    record.options = [asdict(each) for each in _options(snapshot)]
    is_scored = any(each.is_scored for each in snapshot.shortlist)
    record.is_reasoned = is_scored and not checklist.unreasoned(snapshot)
    index.save(record)
    return record


def _options(snapshot: Snapshot) -> list[Option]:
    chosen = snapshot.chosen
    return [
        Option(each.node.name, True, each.node.description)
        if each is chosen
        else Option(each.node.name, False, synthesis.why_it_lost(each, chosen) if chosen else "")
        for each in snapshot.ranking.standings
    ]
