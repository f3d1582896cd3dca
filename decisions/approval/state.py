"""Where a proposal stands at each of its gates, and what each person may do about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, prefetch_related_objects
from django.utils import timezone
from django.utils.functional import cached_property

from branchwise.accounts import profiles
from branchwise.accounts.models import Membership, Role, User
from decisions.approval import checkpoints, people
from decisions.domain import snapshot_diff
from decisions.domain.snapshot import GateVerdict
from decisions.models import Checkpoint, Decision, GateReview, Proposal, Signer, SignOff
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

    @property
    def is_awaited(self) -> bool:
        lifts = any(each.has_old_veto for each in self.veto)
        return bool(self.waive) or lifts or any(each.missing for each in self.approve)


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
        roles = _roles(proposals[0]) if proposals else None
        return [cls(each, roles) for each in proposals]

    @property
    def is_met(self) -> bool:
        return all(each.is_met for each in self.positions)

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
        return Rights(
            approve=approve,
            veto=vetoes if self.is_open else [],
            waive=waive,
            gate_members=[each for each in self.positions if each in approves or each in vetoes],
        )

    def has_left(self, signer: Signer) -> bool:
        return bool(signer.user_id and signer.user_id not in self._roles)

    def has_approved(self, signer: Signer) -> bool:
        return any(signer in each.approved_by for each in self.positions)

    def _approves(self, signer: Signer, gate_review: GateReview) -> bool:
        by_role = gate_review.stakeholders_approve and self._is_stakeholder(signer)
        return by_role or gate_review.place in signer.approves

    def _holds_veto(self, signer: Signer, gate_review: GateReview) -> bool:
        by_role = gate_review.stakeholders_veto and self._is_stakeholder(signer)
        return by_role or gate_review.place in signer.vetoes

    def _is_stakeholder(self, signer: Signer) -> bool:
        return self._roles.get(signer.user_id or 0) == Role.STAKEHOLDER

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
        if has_moved_on(proposal) or decision.proposals.filter(number__gt=proposal.number).exists():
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


def waiting_on(me: Membership) -> Iterator[tuple[Decision, str]]:
    """The decisions that wait on this person, each with the words for its button."""
    newer = Proposal.objects.filter(decision=OuterRef("decision"), number__gt=OuterRef("number"))
    current = Proposal.objects.filter(
        ~Exists(newer), decision__team=me.team, status__in=[Status.OPEN, Status.VETOED]
    )
    if not (me.signs or me.is_admin):
        current = current.filter(Q(signers__user=me.user) | Q(submitted_by=me.user))
    proposals = list(current.distinct().select_related("decision").order_by("id"))
    for approval_state in ApprovalState.for_each(proposals):
        if label := _label(approval_state, me):
            yield approval_state.proposal.decision, label


def _label(approval_state: ApprovalState, me: Membership) -> str:
    rights = approval_state.rights(approval_state.signer(me.user))
    if not approval_state.is_open:
        # A person's own veto is an answer, and asks for none.
        is_answered = any(each.answer == each.Answer.VETO for each in approval_state.sign_offs)
        return "See the veto" if rights.waive and not is_answered else ""
    if rights.is_awaited or (rights.approve and approval_state.is_met):
        return "Answer the proposal"
    if approval_state.is_met and approval_state.proposal.submitted_by_id == me.user_id:
        return "Record it"
    is_overdue = any(each.is_overdue for each in approval_state.positions)
    return "See what is overdue" if is_overdue and me.is_admin else ""
