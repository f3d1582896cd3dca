"""A person's answer to a proposal, signed in or by link."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.http import Http404

from accounts import access as teams
from accounts.models import User
from accounts.refusals import Refused
from decisions import access, changes
from decisions.approval import actions, convening, notices
from decisions.approval.docket import Docket, Position
from decisions.gates.people import Named
from decisions.models import Proposal, Signer, SignOff
from decisions.topics import Topic

Answer = SignOff.Answer
Status = Proposal.Status

MISSING_COMMENT = {
    Answer.CHANGES: "Say what should change. It goes on the record.",
    Answer.VETO: "Say what would lift your veto. It goes on the record.",
    Answer.WAIVE: "Say why you waive it. It goes on the record.",
}


@dataclass(frozen=True)
class Demand:
    text: str
    owner: str
    due_on: date


@dataclass(frozen=True)
class Reply:
    digest: str
    answer: Answer
    comment: str = ""
    conditions: Sequence[Demand] = ()
    successor: Named | None = None


def sign(*, actor: User, decision_id: int, reply: Reply) -> None:
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        docket = _docket(change, reply)
        _answer(change, docket, docket.signer(actor), reply, is_by_link=False)


def sign_by_link(*, token: str, reply: Reply) -> None:
    with changes.change(access.link(token).proposal.decision_id, actor=None) as change:
        # Again under the lock, since it may just have been revoked.
        signer = access.link(token)
        docket = _docket(change, reply)
        if signer.proposal != docket.proposal:
            raise Http404
        change.guest = f"{signer} (by link)"
        _answer(change, docket, signer, reply, is_by_link=True)


def _docket(change: changes.Change, reply: Reply) -> Docket:
    outlives_veto = reply.answer in (Answer.WAIVE, Answer.HAND_OVER)
    expected = [Status.OPEN, Status.VETOED] if outlives_veto else [Status.OPEN]
    return Docket(actions.latest(change.decision, reply.digest, *expected))


def _answer(
    change: changes.Change, docket: Docket, signer: Signer, reply: Reply, *, is_by_link: bool
) -> None:
    proposal, answer = docket.proposal, reply.answer
    positions = _answerable(docket, signer, answer)
    if answer in MISSING_COMMENT and not reply.comment:
        raise Refused(MISSING_COMMENT[answer])
    signer.save()
    comment = _hand_over(docket, signer, reply) if answer == Answer.HAND_OVER else reply.comment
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
        sign_off.conditions.create(**vars(demand))
    did = f"{answer.label} proposal {proposal.number}"
    terms = "".join(f" Condition: {each}." for each in sign_off.conditions.all())
    change.note(f"{did} ({sign_off.how}). {comment}".strip() + terms, Topic.PAGE)
    notices.tell_team(proposal, f"{signer} {did}", comment=comment, with_author=True)
    _follow(change, Docket(proposal), sign_off)


def _answerable(docket: Docket, signer: Signer, answer: Answer) -> list[Position]:
    rights = docket.rights(signer)
    if not rights.seats:
        if signer.handed_to:
            raise Refused(f"You handed this over to {signer.handed_to}.")
        if signer.user_id == docket.proposal.submitted_by_id:
            raise Refused("You made this proposal, so someone else has to answer it.")
        raise Http404
    has_veto = any(each.is_vetoed or each.has_old_veto for each in docket.positions)
    if answer == Answer.WAIVE and not has_veto:
        raise Refused("No veto stands, so there is nothing to waive.")
    if answer == Answer.WAIVE and docket.is_unwaivable:
        raise Refused("This veto comes from a rule that cannot be waived.")
    if docket.proposal.status == Status.VETOED and not docket.can_be_waived:
        raise Refused("The decision has changed since this veto, so it needs a new proposal.")
    has_approved = docket.has_approved(signer)
    own = {Answer.APPROVE: rights.approve, Answer.VETO: rights.veto, Answer.WAIVE: rights.waive}
    positions = own.get(answer, rights.seats)
    if has_approved and (
        answer == Answer.HAND_OVER or (answer == Answer.APPROVE and not positions)
    ):
        raise Refused("You have already approved it.")
    if not positions:
        raise Refused("The gate gives that answer to other people.")
    return positions


def _hand_over(docket: Docket, signer: Signer, reply: Reply) -> str:
    proposal, person = docket.proposal, reply.successor
    if person is None or person.identity == signer.identity:
        raise Refused("Name someone else to hand it to.")
    approves, vetoes = docket.seats(signer)
    is_author = convening.is_author(proposal, person)
    if is_author and not all(each.hearing.author_may_sign for each in (*approves, *vetoes)):
        raise Refused(f"{person.name} made this proposal, and may not sign it.")
    if any(each.email == person.email and docket.has_left(each) for each in docket.signers):
        raise Refused(f"{person.name} has left the team. Name someone else.")
    stranded = set(_places(docket.stranded))
    signer.approves, signer.vetoes, signer.handed_to = [], [], person.name
    signer.save()
    note = f"{signer} handed this to you. {reply.comment}".strip()
    successor = convening.ask(
        proposal, person, approves=_places(approves), vetoes=_places(vetoes), note=note
    )
    after = Docket(proposal)
    if after.is_open and set(_places(after.stranded)) - stranded:
        raise Refused(
            f"{successor} already has a say here, so too few people would be left to answer. "
            "Name someone else."
        )
    notices.ask(successor)
    return f"To {person.name} ({person.email}). {reply.comment}".strip()


def _follow(change: changes.Change, docket: Docket, sign_off: SignOff) -> None:
    proposal = docket.proposal
    match sign_off.answer:
        case Answer.APPROVE | Answer.WAIVE if docket.is_met:
            actions.complete(change, proposal)
        case Answer.CHANGES:
            actions.settle(change, proposal, Status.SENT_BACK)
        case Answer.VETO:
            actions.settle(change, proposal, Status.VETOED)
        case Answer.WAIVE if not (docket.is_open or any(p.is_vetoed for p in docket.positions)):
            actions.settle(change, proposal, Status.OPEN)
            convening.restart_deadlines(proposal)
            notices.ask_those_awaited(Docket(proposal))


def _places(positions: Sequence[Position]) -> list[int]:
    return [each.hearing.place for each in positions]
