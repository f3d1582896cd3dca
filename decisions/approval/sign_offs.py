"""A person's answer to a proposal, signed in or by link."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404

from branchwise.accounts import access as teams
from branchwise.accounts import digests
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import access, changes
from decisions.approval import conditions, notifications, proposals, signers
from decisions.approval.conditions import NewCondition
from decisions.approval.people import Named
from decisions.approval.state import ApprovalState, GatePosition, Rights
from decisions.changes import Area
from decisions.models import Proposal, Signer, SignOff

Answer = SignOff.Answer
Status = Proposal.Status

MISSING_COMMENT = {
    Answer.CHANGES: "Say what should change. It goes on the record.",
    Answer.VETO: "Say what would lift your veto. It goes on the record.",
    Answer.WAIVE: "Say why you waive it. It goes on the record.",
}


@dataclass(frozen=True)
class SignerReply:
    digest: str
    answer: Answer
    comment: str = ""
    conditions: Sequence[NewCondition] = ()
    successor: Named | None = None


def sign(*, actor: User, decision_id: int, reply: SignerReply) -> None:
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        approval_state = _approval_state(change, reply)
        _answer(change, approval_state, approval_state.signer(actor), reply, is_by_link=False)


def sign_by_link(*, token: str, reply: SignerReply) -> None:
    with changes.change(access.link(token).proposal.decision_id, actor=None) as change:
        approval_state = _approval_state(change, reply)
        signer = link_holder(change, token, approval_state)
        _answer(change, approval_state, signer, reply, is_by_link=True)


def link_holder(change: changes.Change, token: str, approval_state: ApprovalState) -> Signer:
    """Read again under the lock, since the link may just have been revoked."""
    signer = access.link(token)
    if signer.proposal != approval_state.proposal:
        raise Http404
    change.guest = f"{signer} (by link)"
    return signer


def _approval_state(change: changes.Change, reply: SignerReply) -> ApprovalState:
    outlives_veto = reply.answer in (Answer.WAIVE, Answer.HAND_OVER)
    expected = [Status.OPEN, Status.VETOED] if outlives_veto else [Status.OPEN]
    return ApprovalState(proposals.latest(change.decision, reply.digest, *expected))


def _answer(
    change: changes.Change,
    approval_state: ApprovalState,
    signer: Signer,
    reply: SignerReply,
    *,
    is_by_link: bool,
) -> None:
    proposal, answer = approval_state.proposal, reply.answer
    positions = _answerable(approval_state, signer, answer)
    if answer in MISSING_COMMENT and not reply.comment:
        raise Refused(MISSING_COMMENT[answer])
    others = [each for each in notifications.asked(approval_state) if each != signer]
    signer.save()
    is_handed_over = answer == Answer.HAND_OVER
    comment = _hand_over(approval_state, signer, reply) if is_handed_over else reply.comment
    messenger = signer.link_given_to if is_by_link else None
    sign_off = proposal.sign_offs.create(
        digest=reply.digest,
        signer=signer,
        answer=answer,
        places=_places(positions),
        comment=comment,
        is_by_link=is_by_link,
        link_passed_on_by=messenger.name if messenger else "",
    )
    for demand in reply.conditions if answer == Answer.APPROVE else ():
        conditions.add(sign_off, demand)
    did = f"{answer.label} proposal {proposal.number}"
    terms = "".join(f" Condition: {each}." for each in sign_off.conditions.all())
    change.note(f"{did} ({sign_off.how}). {comment}".strip() + terms, Area.PAGE)
    notifications.tell_team(proposal, f"{signer} {did}", comment=comment)
    after = ApprovalState(proposal)
    if signer.user and not after.rights(signer).is_awaited:
        digests.drop_answered(change.decision, signer.user)
    _follow(change, after, sign_off)
    notifications.tell_author(after, f"{signer} {did}", (comment + terms).strip())
    if answer in (Answer.CHANGES, Answer.VETO):
        notifications.release(proposal, others, f"{signer} {did}")


def require_say(approval_state: ApprovalState, signer: Signer) -> Rights:
    rights = approval_state.rights(signer)
    if rights.has_say:
        return rights
    if signer.handed_to:
        raise Refused(f"You handed this over to {signer.handed_to}.")
    if signer.user_id == approval_state.proposal.submitted_by_id:
        raise Refused("You made this proposal, so someone else has to answer it.")
    raise Http404


def _answerable(
    approval_state: ApprovalState, signer: Signer, answer: Answer
) -> list[GatePosition]:
    rights = require_say(approval_state, signer)
    has_veto = any(each.is_vetoed or each.has_old_veto for each in approval_state.positions)
    if answer == Answer.WAIVE and not has_veto:
        raise Refused("No veto stands, so there is nothing to waive.")
    if answer == Answer.WAIVE and approval_state.is_unwaivable:
        raise Refused("This veto comes from a rule that cannot be waived.")
    if approval_state.proposal.status == Status.VETOED and not approval_state.can_be_waived:
        raise Refused("The decision has changed since this veto, so it needs a new proposal.")
    own = {Answer.APPROVE: rights.approve, Answer.VETO: rights.veto, Answer.WAIVE: rights.waive}
    positions = own.get(answer, rights.gate_members)
    is_spent = answer == Answer.HAND_OVER or (answer == Answer.APPROVE and not positions)
    if is_spent and approval_state.has_approved(signer):
        raise Refused("You have already approved it.")
    needs_gate = answer in (Answer.VETO, Answer.WAIVE) or not rights.is_named
    if needs_gate and not positions:
        raise Refused("The gate gives that answer to other people.")
    return positions


def _hand_over(approval_state: ApprovalState, signer: Signer, reply: SignerReply) -> str:
    proposal, person = approval_state.proposal, reply.successor
    if person is None or person.identity == signer.identity:
        raise Refused("Name someone else to hand it to.")
    approves, vetoes = approval_state.positions_of(signer)
    was_required = signer.is_required
    allows_author = all(each.gate_review.author_may_sign for each in (*approves, *vetoes))
    if signers.is_author(proposal, person) and (was_required or not allows_author):
        raise Refused(f"{person.name} made this proposal, and may not sign it.")
    if any(e.email == person.email and approval_state.has_left(e) for e in approval_state.signers):
        raise Refused(f"{person.name} has left the team. Name someone else.")
    stranded = set(_places(approval_state.stranded))
    signer.approves, signer.vetoes, signer.handed_to = [], [], person.name
    signer.is_required = False
    signer.save()
    note = f"{signer} handed this to you. {reply.comment}".strip()
    successor = signers.ask(
        proposal, person, approves=_places(approves), vetoes=_places(vetoes), note=note
    )
    if was_required:
        if successor.is_required or approval_state.has_approved(successor):
            raise Refused(f"{successor} is an approver already. Name someone else.")
        signers.require(successor, signer.due_at)
    after = ApprovalState(proposal)
    if after.is_open and set(_places(after.stranded)) - stranded:
        raise Refused(
            f"{successor} already has a say here, so too few people would be left to answer. "
            "Name someone else."
        )
    notifications.ask(successor)
    return f"To {person.name} ({person.email}). {reply.comment}".strip()


def _follow(change: changes.Change, approval_state: ApprovalState, sign_off: SignOff) -> None:
    proposal = approval_state.proposal
    match sign_off.answer:
        case Answer.APPROVE | Answer.WAIVE if approval_state.is_met:
            proposals.complete(change, proposal)
        case Answer.CHANGES:
            proposals.settle(change, proposal, Status.SENT_BACK)
        case Answer.VETO:
            proposals.settle(change, proposal, Status.VETOED)
        case Answer.WAIVE if not (
            approval_state.is_open or any(p.is_vetoed for p in approval_state.positions)
        ):
            proposals.settle(change, proposal, Status.OPEN)
            signers.restart_deadlines(proposal)
            notifications.ask_those_awaited(ApprovalState(proposal))


def _places(positions: Sequence[GatePosition]) -> list[int]:
    return [each.gate_review.place for each in positions]
