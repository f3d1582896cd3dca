"""Where a proposal stands at each of its gates, and what each person may do about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.functional import cached_property

from branchwise.accounts import profiles
from branchwise.accounts.models import Membership, Role, User
from decisions.approval import checkpoints, people
from decisions.domain import snapshot_diff
from decisions.domain.snapshot import GateVerdict
from decisions.models import Checkpoint, GateReview, Proposal, Signer, SignerQuestion, SignOff
from decisions.search import progress
from decisions.state import DecisionState
from heuristics.definition import Outcome

Answer, Status = SignOff.Answer, Proposal.Status


@dataclass(frozen=True)
class GatePosition:
    gate_review: GateReview
    gate: GateVerdict
    approved_by: list[Signer]
    is_vetoed: bool
    was_waived: bool
    # Someone vetoed an earlier proposal, and no veto holder has agreed to this one.
    has_old_veto: bool

    @property
    def missing(self) -> int:
        """How many more approvals it needs."""
        is_needed = self.gate_review.needs_signature or self.was_waived
        return max(0, self.gate_review.quorum - len(self.approved_by)) if is_needed else 0

    @property
    def is_met(self) -> bool:
        return not (self.is_vetoed or self.missing or self.has_old_veto)

    @property
    def is_overdue(self) -> bool:
        due_at = self.gate_review.due_at
        return bool((self.missing or self.has_old_veto) and due_at and due_at < timezone.now())


@dataclass(frozen=True)
class Rights:
    """The gates at which someone can do each thing now."""

    approve: list[GatePosition]
    veto: list[GatePosition]
    waive: list[GatePosition]
    # All at which they have any say.
    gate_members: list[GatePosition]
    # The decision names them as an approver, which needs no gate.
    is_named: bool = False
    owes_approval: bool = False

    @property
    def has_say(self) -> bool:
        return self.is_named or bool(self.gate_members)

    @property
    def may_approve(self) -> bool:
        return self.owes_approval or bool(self.approve)

    @property
    def is_awaited(self) -> bool:
        lifts = any(each.has_old_veto for each in self.veto)
        is_short = any(each.missing for each in self.approve)
        return self.owes_approval or bool(self.waive) or lifts or is_short


class ApprovalState:
    def __init__(self, proposal: Proposal, roles: Mapping[int, str] | None = None) -> None:
        self.proposal, self._roles = proposal, roles or _roles(proposal)
        self.sign_offs, self.signers = list(proposal.sign_offs.all()), list(proposal.signers.all())
        prefetch_related_objects(self.sign_offs, "signer", "conditions")
        prefetch_related_objects(self.signers, "link_given_to")
        self.positions = [self._position(each) for each in proposal.gate_reviews.all()]

    @classmethod
    def for_each(cls, proposals: Sequence[Proposal]) -> list["ApprovalState"]:
        """For reading a team's proposals, in as many queries for a hundred as for one."""
        prefetch_related_objects(proposals, "sign_offs__signer", "sign_offs__conditions")
        prefetch_related_objects(proposals, "signers__link_given_to", "gate_reviews")
        prefetch_related_objects(proposals, "questions__signer")
        roles = _roles(proposals[0]) if proposals else None
        return [cls(each, roles) for each in proposals]

    @property
    def is_met(self) -> bool:
        return all(each.is_met for each in self.positions) and not self.missing_approvers

    @property
    def missing_approvers(self) -> list[Signer]:
        """The decision's own approvers who have yet to approve."""
        return [each for each in self.signers if each.is_required and not self.has_approved(each)]

    @property
    def awaited(self) -> list[Signer]:
        return [each for each in self.signers if self.rights(each).is_awaited]

    @property
    def status_label(self) -> str:
        if not self.is_open:
            return self.proposal.get_status_display()
        if not self.is_met:
            return "Waiting for a signature"
        return "Signed" if self.is_signed else "Needs no signature"

    @property
    def is_signed(self) -> bool:
        return any(each.answer == Answer.APPROVE for each in self.sign_offs)

    @property
    def due_at(self) -> datetime | None:
        """The first deadline that is still to be met."""
        deadlines = [each.gate_review.due_at for each in self.positions if not each.is_met]
        deadlines += [each.due_at for each in self.missing_approvers]
        return min(filter(None, deadlines), default=None) if self.is_open else None

    def deadline_of(self, signer: Signer) -> datetime | None:
        rights = self.rights(signer)
        theirs = [each for each in (*rights.approve, *rights.veto) if not each.is_met]
        deadlines = [each.gate_review.due_at for each in theirs]
        deadlines += [signer.due_at] * rights.owes_approval
        return min(filter(None, deadlines), default=None)

    @property
    def is_overdue(self) -> bool:
        return bool(self.due_at and self.due_at < timezone.now())

    @property
    def open_questions(self) -> list[SignerQuestion]:
        return [each for each in self.proposal.questions.all() if not each.answer]

    @property
    def is_open(self) -> bool:
        return self.proposal.status == Status.OPEN

    @property
    def is_unwaivable(self) -> bool:
        verdicts = (each.gate.verdict for each in self.positions)
        return any(each.outcome == Outcome.VETO and not each.is_waivable for each in verdicts)

    @cached_property
    def can_be_waived(self) -> bool:
        is_vetoed = self.proposal.status == Status.VETOED
        return is_vetoed and not self.is_unwaivable and self._is_current()

    @cached_property
    def successor(self) -> Proposal | None:
        """The latest proposal, if that is another."""
        return self.proposal.decision.proposals.filter(number__gt=self.proposal.number).first()

    @property
    def stranded(self) -> list[GatePosition]:
        """The gates that too few people are left to answer."""
        rights = [self.rights(each) for each in self.signers]
        return [
            p
            for p in self.positions
            if sum(p in r.approve for r in rights) < p.missing
            or (p.has_old_veto and not any(p in r.veto for r in rights))
        ]

    @property
    def is_stranded(self) -> bool:
        """Those who are left cannot finish it."""
        return self.is_open and (
            bool(self.stranded) or any(map(self.has_left, self.missing_approvers))
        )

    def signer(self, user: User) -> Signer:
        """Unsaved for someone who was not asked, such as a stakeholder who joined later."""
        known = (each for each in self.signers if each.user_id == user.pk)
        return next(known, None) or Signer(proposal=self.proposal, **vars(people.named_user(user)))

    def positions_of(self, signer: Signer) -> tuple[list[GatePosition], list[GatePosition]]:
        """Where they approve, and where they hold a veto."""
        if signer.handed_to or self.has_left(signer):
            return [], []
        is_author = signer.user_id and signer.user_id == self.proposal.submitted_by_id
        allowed = [
            each for each in self.positions if each.gate_review.author_may_sign or not is_author
        ]
        return (
            [each for each in allowed if self._approves(signer, each.gate_review)],
            [each for each in allowed if self._holds_veto(signer, each.gate_review)],
        )

    def rights(self, signer: Signer) -> Rights:
        approves, vetoes = self.positions_of(signer)
        approve = [each for each in approves if self.is_open and signer not in each.approved_by]
        if self.is_open:
            # Where they can approve, that lifts it too.
            waive = [each for each in vetoes if each.has_old_veto and each not in approve]
        else:
            waive = [each for each in vetoes if each.is_vetoed and self.can_be_waived]
        is_named = signer.is_required and not self.has_left(signer)
        return Rights(
            approve=approve,
            veto=vetoes if self.is_open else [],
            waive=waive,
            gate_members=[each for each in self.positions if each in approves or each in vetoes],
            is_named=is_named,
            owes_approval=is_named and self.is_open and not self.has_approved(signer),
        )

    def has_left(self, signer: Signer) -> bool:
        return bool(signer.user_id and signer.user_id not in self._roles)

    def has_approved(self, signer: Signer) -> bool:
        return any(e.signer == signer and e.answer == Answer.APPROVE for e in self.sign_offs)

    def role_of(self, user_id: int | None) -> str:
        """It is empty for someone who is not in the team."""
        return self._roles.get(user_id or 0, "")

    def _approves(self, signer: Signer, gate_review: GateReview) -> bool:
        by_role = gate_review.stakeholders_approve and self._is_stakeholder(signer)
        return by_role or gate_review.place in signer.approves

    def _holds_veto(self, signer: Signer, gate_review: GateReview) -> bool:
        by_role = gate_review.stakeholders_veto and self._is_stakeholder(signer)
        return by_role or gate_review.place in signer.vetoes

    def _is_stakeholder(self, signer: Signer) -> bool:
        return self.role_of(signer.user_id) == Role.STAKEHOLDER

    def _position(self, gate_review: GateReview) -> GatePosition:
        said = [each for each in self.sign_offs if gate_review.place in each.places]
        turns = [each.answer for each in said if each.answer in (Answer.VETO, Answer.WAIVE)]
        approved_by = [each.signer for each in said if each.answer == Answer.APPROVE]
        gate = self.proposal.snapshot.gates[gate_review.place]
        is_lifted = Answer.WAIVE in turns or any(
            self._holds_veto(s, gate_review) for s in approved_by
        )
        return GatePosition(
            gate_review,
            gate,
            approved_by,
            is_vetoed=turns[-1] == Answer.VETO if turns else gate_review.outcome == Outcome.VETO,
            was_waived=Answer.WAIVE in turns,
            has_old_veto=bool(gate.vetoed_by) and not is_lifted,
        )

    def _is_current(self) -> bool:
        """Nothing that it holds has been edited, and nothing has taken its place."""
        proposal, frozen = self.proposal, self.proposal.snapshot
        decision = proposal.decision
        if has_moved_on(proposal) or self.successor:
            return False
        loaded = DecisionState(decision)
        is_busy = progress.open_run(decision) or loaded.ballot or loaded.meeting or decision.ending
        now = checkpoints.snapshot_of(loaded, frozen.choice)
        return not is_busy and snapshot_diff.is_unedited(
            proposal.content, frozen, now, profiles.name_changes()
        )


def has_moved_on(proposal: Proposal) -> bool:
    """A vetoed decision can go on with no new proposal, once its gate is switched off."""
    return bool(proposal.decision.phase != Checkpoint(proposal.checkpoint).phase_before)


def _roles(proposal: Proposal) -> dict[int, str]:
    team = Membership.objects.filter(team_id=proposal.decision.team_id)
    return dict(team.filter(user__is_active=True).values_list("user_id", "role"))
