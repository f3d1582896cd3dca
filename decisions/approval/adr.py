"""A decision's files. Once it is frozen they come from its proposal, and never from live rows."""

from dataclasses import replace

from django.utils import timezone

from branchwise.formats.adrs import writer
from decisions.approval import checkpoints
from decisions.approval.quick.state import QuickState
from decisions.domain.adr.contents import Adr, Signature
from decisions.log import actions
from decisions.models import Condition, Decision, Phase, Proposal, Record, SignOff
from decisions.state import DecisionState
from heuristics.definition import Outcome

Status = Proposal.Status


def for_decision(loaded: DecisionState, *, option: int | None = None) -> Adr:
    """A draft is about `option`, or else about the favourite."""
    decision = loaded.decision
    if decision.phase in (Phase.APPROVE, Phase.RECORDED):
        signed = decision.proposals.get(status__in=[Status.OPEN, Status.ACCEPTED])
        return _as_logged(for_proposal(signed), decision)
    if decision.is_quick:
        latest = for_proposal(QuickState(decision).proposal)
        return replace(latest, status="draft")
    if decision.ending:
        ended = Adr(
            checkpoints.snapshot_of(loaded, None), decision.ending, loaded.minutes[-1].held_on
        )
        return _as_logged(ended, decision)
    draft = checkpoints.snapshot_of(loaded, option or loaded.favourite)
    return _as_logged(Adr(draft, "draft", timezone.localdate()), decision)


def title(decision: Decision) -> str:
    """That of the ADR which is proposed or accepted. Until then, the decision's own."""
    if decision.phase not in (Phase.APPROVE, Phase.RECORDED):
        return str(decision)
    signed = decision.proposals.filter(status__in=[Status.OPEN, Status.ACCEPTED]).first()
    return _as_logged(_as_proposed(signed), decision).title if signed else str(decision)


def _as_proposed(proposal: Proposal) -> Adr:
    status = "accepted" if proposal.status == Status.ACCEPTED else "proposed"
    return Adr(proposal.snapshot, status, timezone.localdate(proposal.submitted_at))


def _as_logged(written: Adr, decision: Decision) -> Adr:
    record = Record.objects.filter(decision=decision).first()
    if record is None:
        return written
    is_accepted = written.status == "accepted"
    # A reopened one is a draft again, and nobody signed what an imported file has changed.
    if written.status in ("accepted", "rejected") and not record.is_edited:
        written = replace(written, recorded_title=record.title, recorded=record.body)
    return replace(
        written,
        number=record.number,
        status=record.status if is_accepted else written.status,
        date=(is_accepted and record.recorded_on) or written.date,
        tags=record.tags,
        recorded_paths=record.governs if written.status in ("accepted", "rejected") else None,
        supersedes=[each.link for each in record.predecessors.order_by("number")],
        successor=record.successor.link if record.successor else None,
        addenda=actions.addenda_section(record),
    )


def for_proposal(proposal: Proposal) -> Adr:
    so_far = proposal.decision.proposals.filter(number__lte=proposal.number)
    passed = [*so_far.filter(status=Status.PASSED).order_by("number"), proposal]
    gates = [(e.get_checkpoint_display(), gate) for e in passed for gate in e.snapshot.gates]
    stopped = so_far.exclude(pk__in=[each.pk for each in passed]).order_by("number")
    met = ((each.number, gate) for each in stopped for gate in each.snapshot.gates)
    sign_offs = SignOff.objects.filter(proposal__in=so_far).select_related("proposal", "signer")
    demands = Condition.objects.filter(sign_off__proposal__in=passed)
    others = [
        (each, chosen.node.name)
        for each in stopped
        if each.is_final
        and (chosen := each.snapshot.chosen)
        and chosen.node.number != proposal.snapshot.choice
    ]
    return replace(
        _as_proposed(proposal),
        digest=proposal.digest,
        consent=QuickState(proposal.decision).consent if proposal.decision.is_quick else "",
        signatures=[_signature(each) for each in sign_offs],
        gates=gates,
        vetoes=[(number, gate) for number, gate in met if gate.verdict.outcome == Outcome.VETO],
        other_choices={each.number: name for each, name in others},
        carried_over={terms: each.number for each, _ in others for terms in each.snapshot.triggers},
        conditions=[*(c for _, gate in gates for c in gate.verdict.conditions), *map(str, demands)],
    )


def file_stem(record: Adr) -> str:
    return writer.stem(record.number, record.title)


def _signature(sign_off: SignOff) -> Signature:
    return Signature(
        signer=sign_off.signer.name,
        did=sign_off.get_answer_display(),
        proposal=sign_off.proposal.number,
        on=timezone.localdate(sign_off.signed_at),
        comment=sign_off.comment,
        how=sign_off.how,
        checkpoint=sign_off.proposal.get_checkpoint_display(),
    )
