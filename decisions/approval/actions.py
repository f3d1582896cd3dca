"""Proposing an option, and answering a proposal."""

import hashlib
from fractions import Fraction

from django.db.models import Max
from django.shortcuts import get_object_or_404

from accounts import locks
from accounts.models import CONTRIBUTORS, Membership, User
from accounts.refusals import Refused
from decisions import access, changes
from decisions.approval import facts
from decisions.approval.snapshot import Gate, Snapshot
from decisions.matrix.ranking import Ranking, figure
from decisions.models import Decision, Phase, Proposal, Record, SignOff
from decisions.review import actions as review
from decisions.review.tally import deciding
from decisions.room import Room
from decisions.search import progress
from decisions.topics import Topic
from heuristics.verdicts import Outcome, evaluate

Status = Proposal.Status
Answer = SignOff.Answer


def may_decide(decision: Decision, me: Membership) -> bool:
    """The decider chooses. With none, or one who has left, any member may."""
    members = Membership.objects.filter(team_id=decision.team_id, role__in=CONTRIBUTORS)
    is_named = members.filter(user_id=decision.decider_id or 0).exists()
    return me.contributes and (me.user_id == decision.decider_id or not is_named)


def gate_for(room: Room, choice: int) -> Gate:
    version = room.decision.gate
    verdict = evaluate(
        version.definition, facts.about(choice, room.ranking, deciding(room.tallies))
    )
    return Gate(version.definition.name, version.number, verdict)


def propose(*, actor: User, decision_id: int, option: int, rationale: str) -> Proposal:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        _require_decider(decision, actor)
        if progress.open_run(decision):
            raise Refused("The search has not ended. Wait for it, or stop it on the Tree tab.")
        review.close_any(change)
        room = Room(decision)
        _require_fit_to_propose(room.ranking, option, rationale)
        gate = gate_for(room, option)
        tally = deciding(room.tallies)
        content = Snapshot(room.graph, option, rationale, actor.name, tally, gate).to_json()
        is_vetoed = gate.verdict.outcome == Outcome.VETO
        proposal = decision.proposals.create(
            number=decision.proposals.count() + 1,
            content=content,
            digest=hashlib.sha256(content.encode()).hexdigest(),
            status=Status.VETOED if is_vetoed else Status.OPEN,
            submitted_by=actor,
        )
        change.move_to(Phase.REVIEW if is_vetoed else Phase.APPROVE)
        name = room.graph.nodes[option].name
        change.note(f"proposed “{name}”, and the gate said {gate.verdict.outcome}", Topic.PAGE)
    return proposal


def sign(*, actor: User, decision_id: int, digest: str, answer: Answer, comment: str) -> None:
    with changes.change(decision_id, actor, permission=access.signer) as change:
        expected = Status.VETOED if answer == Answer.WAIVE else Status.OPEN
        proposal = _latest(change.decision, digest, expected)
        if answer != Answer.APPROVE and not comment:
            raise Refused("Say why in the comment. It goes on the record.")
        if proposal.submitted_by_id == actor.pk:
            raise Refused("You made this proposal, so someone else has to answer it.")
        if answer == Answer.WAIVE and not is_unedited(proposal, Room(change.decision)):
            raise Refused("The decision has changed since this veto, so it needs a new proposal.")
        proposal.sign_offs.create(
            digest=digest, signer=actor, signer_name=actor.name, answer=answer, comment=comment
        )
        change.note(f"{answer.label} proposal {proposal.number}", Topic.PAGE)
        match answer:
            case Answer.APPROVE:
                _record(change, proposal)
            case Answer.WAIVE:
                _settle(change, proposal, Status.OPEN, Phase.APPROVE)
            case Answer.VETO:
                _settle(change, proposal, Status.VETOED, Phase.REVIEW)
            case Answer.CHANGES:
                _settle(change, proposal, Status.SENT_BACK, Phase.REVIEW)


def record_unsigned(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        _require_decider(change.decision, actor)
        proposal = _latest(change.decision, digest, Status.OPEN)
        if needs_signature(proposal):
            raise Refused("This proposal needs a stakeholder's signature.")
        _record(change, proposal)


def withdraw(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        proposal = _latest(change.decision, digest, Status.OPEN)
        _settle(change, proposal, Status.WITHDRAWN, Phase.REVIEW)
        change.note(f"withdrew proposal {proposal.number}", Topic.PAGE)


def use_latest_gate(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        change.decision.gate = change.decision.gate.heuristic.latest()
        change.note(f"moved to version {change.decision.gate.number} of the gate", Topic.PAGE)


def needs_signature(proposal: Proposal) -> bool:
    """The gate's APPROVE is enough, unless a stakeholder has ever objected to this decision."""
    gate = proposal.snapshot.gate
    was_opposed = SignOff.objects.filter(proposal__decision_id=proposal.decision_id).exists()
    return was_opposed or gate is None or gate.verdict.outcome != Outcome.APPROVE


def is_unedited(proposal: Proposal, room: Room) -> bool:
    is_busy = progress.open_run(room.decision) or any(tally.is_open for tally in room.tallies)
    frozen = proposal.snapshot
    return not is_busy and (frozen.graph, frozen.tally) == (room.graph, deciding(room.tallies))


def _require_decider(decision: Decision, actor: User) -> None:
    if not may_decide(decision, access.contributor(actor, decision.team_id)):
        raise Refused(f"{decision.decider} is the decider. The Brief tab can name someone else.")


def _require_fit_to_propose(ranking: Ranking, option: int, rationale: str) -> None:
    standing = ranking.of.get(option)
    if standing is None or standing.is_parked:
        raise Refused("Choose an option that is not parked.")
    if standing.failures:
        raise Refused(
            f"It fails the must-have “{standing.failures[0].statement}”, so it cannot win."
        )
    acceptable = ranking.graph.brief.acceptable_from
    if not rationale and standing.low < Fraction(acceptable):
        raise Refused(
            f"Its total is {standing.shown_total}, and {figure(acceptable)} is acceptable. "
            "Write down why you choose it all the same."
        )
    if not rationale and ranking.front and standing.low < ranking.front[0].low:
        raise Refused(f"“{ranking.front[0].node.name}” scores higher. Write down why it loses.")


def _latest(decision: Decision, digest: str, expected: Proposal.Status) -> Proposal:
    proposal = get_object_or_404(decision.proposals.all()[:1])
    if proposal.digest != digest:
        raise Refused("A newer proposal has replaced the one you read. Read that one first.")
    if proposal.status != expected:
        raise Refused(f"Nothing was done. This proposal is now: {proposal.get_status_display()}.")
    return proposal


def _settle(
    change: changes.Change, proposal: Proposal, status: Proposal.Status, phase: Phase
) -> None:
    proposal.status = status
    proposal.save(update_fields=["status"])
    change.move_to(phase)


def _record(change: changes.Change, proposal: Proposal) -> None:
    team_id = change.decision.team_id
    locks.hold_until_commit(f"records of team {team_id}")
    last = Record.objects.filter(team_id=team_id).aggregate(last=Max("number"))["last"] or 0
    # The example takes no number from the team's real log.
    number = None if change.decision.is_example else last + 1
    Record.objects.create(
        team_id=team_id, number=number, decision=change.decision, proposal=proposal
    )
    _settle(change, proposal, Status.ACCEPTED, Phase.RECORDED)
    change.note("recorded the decision", Topic.PAGE)
