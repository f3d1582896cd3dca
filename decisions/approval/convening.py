"""Works out who is asked about a proposal, from its gates as they are then."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Membership, Role
from decisions import reminding
from decisions.approval.snapshot import Snapshot
from decisions.gates import people
from decisions.gates.checkpoints import Met
from decisions.gates.people import Named
from decisions.models import Gate, Proposal, Seat, Signer, SignOff
from decisions.models.approval import LINK_DAYS
from heuristics.definition import Outcome

Duty = Seat.Duty


def convene(proposal: Proposal, met: Sequence[Met], *, was_opposed: bool) -> None:
    team = Membership.objects.filter(team_id=proposal.decision.team_id, user__is_active=True)
    stakeholders = [people.of(each.user) for each in team.filter(role=Role.STAKEHOLDER)]
    for place, (each, judged) in enumerate(zip(met, proposal.snapshot.gates, strict=True)):
        gate, verdict, seats = each.gate, judged.verdict, seats_of(each.gate)
        routes = [verdict.route, *(r for r in each.version.definition.routes if r.is_fallback)]
        reviewers = (seated(seats, Duty.REVIEWER, route.name) for route in routes if route)
        approvers = next(filter(None, reviewers), None) or seated(seats, Duty.APPROVER)
        holders = seated(seats, Duty.VETO_HOLDER) or approvers
        is_passed = verdict.outcome == Outcome.APPROVE
        proposal.hearings.create(
            place=place,
            gate=gate,
            version=each.version,
            outcome=verdict.outcome,
            needs_signature=not is_passed or gate.is_always_signed or was_opposed,
            # A route can have fewer reviewers than the gate's quorum.
            quorum=min(gate.quorum, len(approvers) or gate.quorum),
            author_may_sign=gate.author_may_sign,
            stakeholders_approve=not approvers,
            stakeholders_veto=not holders,
            deadline_hours=gate.deadline_hours,
            due_at=reminding.after(gate.deadline_hours),
        )
        for person in [] if approvers else stakeholders:
            ask(proposal, person)
        for person in approvers:
            ask(proposal, person, approves=[place])
        for person in holders:
            ask(proposal, person, vetoes=[place])
    _lengthen_links(proposal)


def was_opposed(decision_id: int, checkpoint: str) -> bool:
    """Proposing again must not get round someone's objection."""
    objections = SignOff.objects.filter(answer__in=[SignOff.Answer.VETO, SignOff.Answer.CHANGES])
    return objections.filter(
        proposal__decision=decision_id, proposal__checkpoint=checkpoint
    ).exists()


def with_earlier_vetoes(snapshot: Snapshot, met: Sequence[Met], decision_id: int) -> Snapshot:
    vetoes = SignOff.objects.filter(proposal__decision=decision_id, answer=SignOff.Answer.VETO)
    vetoers = [
        (hearing.gate_id, veto.signer.name)
        for veto in vetoes.select_related("signer").prefetch_related("proposal__hearings")
        for hearing in veto.proposal.hearings.all()
        if hearing.place in veto.places
    ]
    gates = (
        replace(judged, vetoed_by=tuple({name: None for at, name in vetoers if at == each.gate.pk}))
        for each, judged in zip(met, snapshot.gates, strict=True)
    )
    return replace(snapshot, gates=tuple(gates))


def ask(
    proposal: Proposal,
    person: Named,
    *,
    approves: Iterable[int] = (),
    vetoes: Iterable[int] = (),
    note: str = "",
) -> Signer:
    new = vars(person) | {"link_expires_at": lambda: link_expiry(proposal)}
    same = {"user_id": person.user_id} if person.user_id else {"user": None, "email": person.email}
    signer, _ = proposal.signers.get_or_create(defaults=new, **same)
    if not person.user_id and is_author(proposal, person):
        # Named as an outsider, they may have joined since. An address only ever takes rights away.
        allowed = proposal.hearings.filter(author_may_sign=True, place__in=approves)
        approves = allowed.values_list("place", flat=True)
    signer.approves = sorted({*signer.approves, *approves})
    signer.vetoes = sorted({*signer.vetoes, *vetoes})
    signer.note, signer.handed_to = note or signer.note, ""
    signer.save()
    return signer


def is_author(proposal: Proposal, person: Named) -> bool:
    return bool(proposal.submitted_by and proposal.submitted_by.email == person.email)


def seats_of(gate: Gate) -> list[Seat]:
    return list(gate.seats.select_related("user"))


def seated(seats: Iterable[Seat], duty: Duty, route: str = "") -> list[Named]:
    own = (each for each in seats if (each.duty, each.route) == (duty, route))
    return [people.in_seat(each) for each in own]


def restart_deadlines(proposal: Proposal) -> None:
    for hearing in proposal.hearings.all():
        hearing.due_at, hearing.is_escalated = reminding.after(hearing.deadline_hours), False
        hearing.save()
    _lengthen_links(proposal)


def link_expiry(proposal: Proposal) -> datetime:
    """Counted from the last deadline, so that a reminder's link still works."""
    deadlines = filter(None, proposal.hearings.values_list("due_at", flat=True))
    return max([timezone.now(), *deadlines]) + timedelta(days=LINK_DAYS)


def _lengthen_links(proposal: Proposal) -> None:
    live = proposal.signers.filter(link_expires_at__gt=timezone.now())
    live.update(link_expires_at=link_expiry(proposal))
