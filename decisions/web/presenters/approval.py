"""What the Decide tab shows of a proposal."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.functional import cached_property

from branchwise.accounts import profiles
from branchwise.formats.diffs import Difference
from branchwise.formats.markdown import contained
from decisions.approval import checkpoints, waits
from decisions.approval.state import ApprovalState, Rights
from decisions.domain import reasons, snapshot_diff
from decisions.domain.adr import options
from decisions.domain.checklist import Checklist, ChecklistItem
from decisions.domain.facts import CURRENCIES
from decisions.domain.graph import CheckResult
from decisions.domain.option_details import Annotation, CellFact, Reason
from decisions.domain.ranking import RankedOption
from decisions.domain.snapshot import Revisited, SectionKind, Snapshot
from decisions.domain.system.clashes import Clash
from decisions.knowledge import records
from decisions.models import Phase, Proposal, Signer, SignOff
from decisions.web.forms.approval import SignOffForm
from decisions.web.forms.approvers import SignerQuestionForm
from decisions.web.presenters import adr

MOST_REASONS = 3
# In characters. The whole document has the rest of a longer context.
ENOUGH_CONTEXT = 300


@dataclass
class CaseForChoice:
    """What someone with two minutes reads. All of it is in the snapshot that they sign."""

    snapshot: Snapshot
    chosen: RankedOption
    pictures_at: str

    @property
    def has_totals(self) -> bool:
        return self.snapshot.graph.brief.uses_totals

    @cached_property
    def problem(self) -> str:
        context = self.snapshot.passage(SectionKind.CONTEXT) or self.snapshot.graph.brief.context
        return self._html(_opening(context))

    @cached_property
    def written_why(self) -> str:
        return self._html(self.snapshot.passage(SectionKind.DECISION))

    @cached_property
    def consequences(self) -> str:
        return self._html(self.snapshot.passage(SectionKind.CONSEQUENCES))

    @property
    def authors(self) -> dict[str, str]:
        """Of each text that is not a person's."""
        agents = {each.part.value: each.agent for each in self.snapshot.passages}
        return agents | {"description": options.described_by(self.chosen.node)}

    @cached_property
    def reasons_for(self) -> list[Reason]:
        return reasons.reasons_for(self.chosen)[:MOST_REASONS]

    @cached_property
    def costs(self) -> list[Reason]:
        """Its prices, and then what speaks against it."""
        against = reasons.reasons_against(self.chosen)
        rest = [e for e in against if not any(fact in e.text for _, fact in self._prices)]
        prices = [Reason(0, False, f"{name}: {fact}") for name, fact in self._prices]
        return [*prices, *rest[:MOST_REASONS]]

    @cached_property
    def _prices(self) -> list[tuple[str, str]]:
        cells = self.chosen.cells
        return [(e.criterion.name, e.fact.text) for e in cells if e.fact and _is_money(e.fact)]

    def _html(self, written: str) -> str:
        return written and adr.html_with_pictures(contained(written), beside=self.pictures_at)


def _opening(markdown: str) -> str:
    """Whole paragraphs, so that no sentence is cut."""
    end = markdown.find("\n\n", ENOUGH_CONTEXT)
    return markdown if end < 0 else markdown[:end]


def _is_money(fact: CellFact) -> bool:
    words = set(fact.unit.casefold().replace("/", " ").split())
    return any(sign in fact.unit or code in words for sign, code in CURRENCIES.items())


@dataclass
class ProposalPresenter:
    approval_state: ApprovalState
    signer: Signer
    answer_url: str
    # For one who is not signed in, and so cannot use the decision's address.
    pictures_at: str = ""

    @property
    def proposal(self) -> Proposal:
        return self.approval_state.proposal

    @cached_property
    def rights(self) -> Rights:
        return self.approval_state.rights(self.signer)

    @property
    def can_answer(self) -> bool:
        return bool(self.rights.waive or (self.rights.has_say and self.approval_state.is_open))

    @property
    def why_asked(self) -> str:
        return waits.why_asked(self.approval_state, self.signer)

    @property
    def deadline(self) -> datetime | None:
        return self.approval_state.deadline_of(self.signer)

    @property
    def waits_on_author(self) -> bool:
        return (
            not self.approval_state.is_open and waits.pending().filter(pk=self.proposal.pk).exists()
        )

    @property
    def question_form(self) -> SignerQuestionForm:
        initial = {"digest": self.proposal.digest}
        return SignerQuestionForm(initial=initial, auto_id=f"ask_{self.proposal.number}_%s")

    @property
    def has_come_back(self) -> bool:
        """Then what was said of it matters more than what it said, except to one who can waive."""
        statuses = (Proposal.Status.VETOED, Proposal.Status.SENT_BACK, Proposal.Status.WITHDRAWN)
        return self.proposal.status in statuses and not self.can_answer

    @cached_property
    def case(self) -> CaseForChoice | None:
        snapshot = self.proposal.snapshot
        pictures_at = self.pictures_at or self.proposal.decision.get_absolute_url()
        return CaseForChoice(snapshot, snapshot.chosen, pictures_at) if snapshot.chosen else None

    @property
    def has_approved(self) -> bool:
        return self.approval_state.has_approved(self.signer)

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
        return snapshot_diff.between(
            earlier.snapshot, self.proposal.snapshot, profiles.name_changes()
        )

    @property
    def leads_with_changes(self) -> bool:
        """A quick proposal is put anew at each edit, often before anyone has read it."""
        is_answered = bool(self.earlier and self.earlier.sign_offs.exists())
        return is_answered or not self.proposal.decision.is_quick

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

    @cached_property
    def clashes(self) -> list[Clash]:
        """With the log as it is now, since a record can be accepted while this waits."""
        decision, snapshot = self.proposal.decision, self.proposal.snapshot
        if decision.phase == Phase.RECORDED or snapshot.choice is None:
            return []
        return records.precedents(decision).clashes(snapshot.graph).get(snapshot.choice, [])

    @property
    def waived(self) -> list[ChecklistItem]:
        return Checklist(self.proposal.snapshot).waived

    @property
    def failed_check(self) -> Annotation | None:
        snapshot = self.proposal.snapshot
        check = snapshot.chosen and options.verification(snapshot.chosen.node, snapshot.graph)
        return check if check and check.label == CheckResult.FAIL else None

    @property
    def checks(self) -> list[str]:
        return list(dict.fromkeys(each for p in self.rights.gate_members for each in p.gate.checks))

    @cached_property
    def forms(self) -> dict[str, SignOffForm]:
        # With one id for every proposal, an update would move a field and empty it.
        return {
            answer.value: SignOffForm(
                self.proposal.decision.team_id,
                initial={"digest": self.proposal.digest, "answer": answer},
                auto_id=f"{answer}_{self.proposal.number}_%s",
            )
            for answer in SignOff.Answer
        }

    @property
    def asked(self) -> list[tuple[Signer, Rights]]:
        """Everyone who can still answer."""
        every = ((each, self.approval_state.rights(each)) for each in self.approval_state.signers)
        return [(each, r) for each, r in every if r.may_approve or r.veto or r.waive]
