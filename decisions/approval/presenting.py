"""One proposal, as the page shows it to one person."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from accounts.profiles import names
from decisions.approval import comparing
from decisions.approval.docket import Docket, Rights
from decisions.approval.forms import ReplyForm
from decisions.approval.snapshot import Revisited
from decisions.gates import checkpoints
from decisions.graph.state import Annotation, Result
from decisions.models import Proposal, Signer, SignOff
from decisions.quality.checklist import Checklist, Item
from decisions.records import options
from formats.differences import Difference


@dataclass
class Sheet:
    docket: Docket
    signer: Signer
    answer_url: str

    @property
    def proposal(self) -> Proposal:
        return self.docket.proposal

    @cached_property
    def rights(self) -> Rights:
        return self.docket.rights(self.signer)

    @property
    def can_answer(self) -> bool:
        return bool(self.rights.waive or (self.rights.seats and self.docket.is_open))

    @property
    def has_approved(self) -> bool:
        return self.docket.has_approved(self.signer)

    @cached_property
    def earlier(self) -> Proposal | None:
        """The last one that this person answered, or else the last of all."""
        every = self.proposal.decision.proposals
        before = every.filter(checkpoint=self.proposal.checkpoint, number__lt=self.proposal.number)
        if self.signer.user_id:
            answered = before.filter(sign_offs__signer__user=self.signer.user_id)
        else:
            answered = before.filter(sign_offs__signer__email=self.signer.email)
        return answered.first() or before.first()

    @cached_property
    def changes(self) -> list[Difference]:
        earlier = self.earlier
        if earlier is None:
            return []
        return comparing.between(earlier.snapshot, self.proposal.snapshot, names.changes())

    @property
    def objections(self) -> list[SignOff]:
        answers = (SignOff.Answer.VETO, SignOff.Answer.CHANGES)
        return list(self.earlier.sign_offs.filter(answer__in=answers)) if self.earlier else []

    @property
    def revisits(self) -> Revisited | None:
        """What accepting it would do to that record, which may have been superseded meanwhile."""
        if self.proposal.status == Proposal.Status.ACCEPTED:
            return None
        told = self.proposal.snapshot.revisits
        return (
            told if told and told.superseded_by else checkpoints.revisited(self.proposal.decision)
        )

    @property
    def waived(self) -> list[Item]:
        return Checklist(self.proposal.snapshot).waived

    @property
    def failed_check(self) -> Annotation | None:
        snapshot = self.proposal.snapshot
        check = snapshot.chosen and options.verification(snapshot.chosen.node, snapshot.graph)
        return check if check and check.label == Result.FAIL else None

    @property
    def checks(self) -> list[str]:
        return list(dict.fromkeys(each for p in self.rights.seats for each in p.gate.checks))

    @cached_property
    def forms(self) -> dict[str, ReplyForm]:
        # With one id for every proposal, an update would move a field and empty it.
        return {
            answer.value: ReplyForm(
                self.proposal.decision.team_id,
                initial={"digest": self.proposal.digest, "answer": answer},
                auto_id=f"{answer}_{self.proposal.number}_%s",
            )
            for answer in SignOff.Answer
        }

    @property
    def asked(self) -> list[tuple[Signer, Rights]]:
        """Everyone who can still answer."""
        every = ((each, self.docket.rights(each)) for each in self.docket.signers)
        return [(each, r) for each, r in every if r.approve or r.veto or r.waive]
