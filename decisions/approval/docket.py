"""Where a proposal stands at each of its gates, and what each person may do about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.models import Membership, Role, User
from accounts.profiles import names
from decisions.approval import comparing
from decisions.approval.snapshot import Gate
from decisions.gates import checkpoints, people
from decisions.models import Checkpoint, Hearing, Proposal, Signer, SignOff
from decisions.search import progress
from decisions.state import DecisionState
from heuristics.definition import Outcome

Answer, Status = SignOff.Answer, Proposal.Status


@dataclass(frozen=True)
class Position:
    hearing: Hearing
    gate: Gate
    approved_by: list[Signer]
    is_vetoed: bool
    was_waived: bool
    # Someone vetoed an earlier proposal, and no veto holder has agreed to this one.
    has_old_veto: bool

    @property
    def missing(self) -> int:
        """How many more approvals it needs."""
        is_needed = self.hearing.needs_signature or self.was_waived
        return max(0, self.hearing.quorum - len(self.approved_by)) if is_needed else 0

    @property
    def is_met(self) -> bool:
        return not (self.is_vetoed or self.missing or self.has_old_veto)

    @property
    def is_overdue(self) -> bool:
        due_at = self.hearing.due_at
        return bool((self.missing or self.has_old_veto) and due_at and due_at < timezone.now())


@dataclass(frozen=True)
class Rights:
    """The gates at which someone can do each thing now."""

    approve: list[Position]
    veto: list[Position]
    waive: list[Position]
    # All at which they have any say.
    seats: list[Position]

    @property
    def is_awaited(self) -> bool:
        lifts = any(each.has_old_veto for each in self.veto)
        return bool(self.waive) or lifts or any(each.missing for each in self.approve)


class Docket:
    def __init__(self, proposal: Proposal, roles: Mapping[int, str] | None = None) -> None:
        self.proposal, self._roles = proposal, roles or _roles(proposal)
        self.sign_offs, self.signers = list(proposal.sign_offs.all()), list(proposal.signers.all())
        prefetch_related_objects(self.sign_offs, "signer", "conditions")
        prefetch_related_objects(self.signers, "link_given_to")
        self.positions = [self._position(each) for each in proposal.hearings.all()]

    @classmethod
    def of_each(cls, proposals: Sequence[Proposal]) -> list["Docket"]:
        """For reading a team's proposals, in as many queries for a hundred as for one."""
        parts = ("sign_offs__signer", "sign_offs__conditions", "signers__link_given_to", "hearings")
        prefetch_related_objects(proposals, *parts)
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
    def stranded(self) -> list[Position]:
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
        return next(known, None) or Signer(proposal=self.proposal, **vars(people.of(user)))

    def seats(self, signer: Signer) -> tuple[list[Position], list[Position]]:
        """Where they approve, and where they hold a veto."""
        if signer.handed_to or self.has_left(signer):
            return [], []
        is_author = signer.user_id and signer.user_id == self.proposal.submitted_by_id
        allowed = [each for each in self.positions if each.hearing.author_may_sign or not is_author]
        return (
            [each for each in allowed if self._approves(signer, each.hearing)],
            [each for each in allowed if self._holds_veto(signer, each.hearing)],
        )

    def rights(self, signer: Signer) -> Rights:
        approves, vetoes = self.seats(signer)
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
            seats=[each for each in self.positions if each in approves or each in vetoes],
        )

    def has_left(self, signer: Signer) -> bool:
        return bool(signer.user_id and signer.user_id not in self._roles)

    def has_approved(self, signer: Signer) -> bool:
        return any(signer in each.approved_by for each in self.positions)

    def _approves(self, signer: Signer, hearing: Hearing) -> bool:
        by_role = hearing.stakeholders_approve and self._is_stakeholder(signer)
        return by_role or hearing.place in signer.approves

    def _holds_veto(self, signer: Signer, hearing: Hearing) -> bool:
        by_role = hearing.stakeholders_veto and self._is_stakeholder(signer)
        return by_role or hearing.place in signer.vetoes

    def _is_stakeholder(self, signer: Signer) -> bool:
        return self._roles.get(signer.user_id or 0) == Role.STAKEHOLDER

    def _position(self, hearing: Hearing) -> Position:
        said = [each for each in self.sign_offs if hearing.place in each.places]
        turns = [each.answer for each in said if each.answer in (Answer.VETO, Answer.WAIVE)]
        approved_by = [each.signer for each in said if each.answer == Answer.APPROVE]
        gate = self.proposal.snapshot.gates[hearing.place]
        is_lifted = Answer.WAIVE in turns or any(self._holds_veto(s, hearing) for s in approved_by)
        return Position(
            hearing,
            gate,
            approved_by,
            is_vetoed=turns[-1] == Answer.VETO if turns else hearing.outcome == Outcome.VETO,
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
        now = checkpoints.state(loaded, frozen.choice)
        return not is_busy and comparing.is_unedited(proposal.content, frozen, now, names.changes())


def has_moved_on(proposal: Proposal) -> bool:
    """A vetoed decision can go on with no new proposal, once its gate is switched off."""
    return bool(proposal.decision.phase != Checkpoint(proposal.checkpoint).phase_before)


def _roles(proposal: Proposal) -> dict[int, str]:
    team = Membership.objects.filter(team_id=proposal.decision.team_id)
    return dict(team.filter(user__is_active=True).values_list("user_id", "role"))
