"""A quick proposal's page, and its lines on the home page."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from branchwise.accounts import audit
from branchwise.accounts.models import Membership, User
from branchwise.formats.markdown import contained
from decisions import access
from decisions.approval import people, questions, waits
from decisions.approval.quick.state import OPTION, QuickState, may_object, undecided, zone_of
from decisions.approval.state import ApprovalState
from decisions.models import Comment, Decision, Proposal
from decisions.web.forms.approval import GateAnswersForm
from decisions.web.forms.quick import EditQuickProposalForm, ObjectionForm
from decisions.web.presenters import adr

EVENTS_SHOWN = 50


class QuickStage(StrEnum):
    RUNNING = "running"
    UNCONFIRMED = "unconfirmed"
    AT_GATE = "at_gate"
    STOPPED = "stopped"
    VETOED = "vetoed"
    SENT_BACK = "sent_back"
    WITHDRAWN = "withdrawn"
    ACCEPTED = "accepted"


@dataclass(frozen=True)
class AskedPerson:
    user: User
    # Empty while they have said nothing.
    said: str = ""
    tone: str = ""


class QuickPresenter(QuickState):
    """It knows no viewer."""

    @cached_property
    def stage(self) -> QuickStage:
        if self.decision.ending:
            return QuickStage.WITHDRAWN
        if self.proposal.status != Proposal.Status.OPEN:
            return QuickStage(self.proposal.status)
        if self.objections:
            return QuickStage.STOPPED
        if self.awaits_confirmation:
            return QuickStage.UNCONFIRMED
        return QuickStage.RUNNING if ApprovalState(self.proposal).is_met else QuickStage.AT_GATE

    @property
    def is_undecided(self) -> bool:
        return self.stage not in (QuickStage.WITHDRAWN, QuickStage.ACCEPTED)

    @property
    def shows_approval(self) -> bool:
        has_any = self.proposal.snapshot.gates or self.proposal.signers.exists()
        return bool(has_any) and self.stage != QuickStage.WITHDRAWN

    @cached_property
    def departed_objectors(self) -> list[User]:
        """Nobody else can withdraw their objections."""
        present = access.askable(self.decision.team_id)
        return [each for each in self.objectors if not present.contains(each)]

    @property
    def reason(self) -> SafeString:
        beside = self.decision.get_absolute_url()
        return adr.html_with_pictures(contained(self.decision.context), beside=beside)

    @property
    def people(self) -> list[AskedPerson]:
        everyone = dict.fromkeys([*self.objectors, *self.asked, *self.agreed])
        return [self._person(each) for each in everyone]

    def _person(self, user: User) -> AskedPerson:
        if user in self.objectors:
            return AskedPerson(user, "Objects", "warning")
        if user in self.agreed:
            return AskedPerson(user, "No objection", "good")
        if user in self.former_objectors:
            return AskedPerson(user, "Withdrew an objection")
        return AskedPerson(user, "Can no longer answer" if user in self.departed else "")


def edit_form(state: QuickState, editor: User, data: Any = None) -> EditQuickProposalForm:
    stored = {
        "title": state.decision.title,
        "reason": state.decision.context,
        "accept_on": timezone.localdate(state.quick.accepts_at, zone_of(editor)),
        "asked": [each for each in state.askable if each != editor],
    }
    named = map(people.from_member, state.decision.approvers.select_related("user"))
    return EditQuickProposalForm(editor, state.decision.team_id, data, named, initial=stored)


def page_context(decision: Decision, me: Membership) -> dict[str, Any]:
    shown = QuickPresenter(decision)
    is_proposer = access.may_decide(decision, me) and shown.stage != QuickStage.ACCEPTED
    context = {
        "quick": shown,
        "may_answer": shown.is_undecided and may_object(me) and me.user != shown.proposer,
        "may_confirm": shown.is_undecided and may_object(me) and shown.awaits_confirmation,
        "objection_form": ObjectionForm(auto_id="objection_%s"),
        "edit_form": edit_form(shown, me.user) if is_proposer else None,
        "events": audit.history(decision)[:EVENTS_SHOWN],
    }
    gates = shown.proposal.snapshot.gates
    if gates and shown.is_undecided and me.contributes:
        asked, given = questions.asked(decision, OPTION), questions.given(decision, OPTION)
        context["answers"] = GateAnswersForm(asked, OPTION, given)
        context["needed"] = {each.key for gate in gates for each in gate.verdict.questions}
    return context


def waiting_on(me: Membership) -> Iterator[tuple[Decision, str]]:
    """Besides what a gate asks of them."""
    ours = undecided().filter(team_id=me.team_id).order_by("id")
    mine = Q(decider=me.user)
    if me.is_admin:
        mine |= ~Q(decider__in=access.contributors(me.team_id))
    for decision in ours.filter(mine, is_stopped=True):
        yield decision, "See the objection"
    unconfirmed = {"quick__is_by_agent": True, "quick__asked": None, "quick__agreed": None}
    for decision in ours.filter(decider=me.user, **unconfirmed) if may_object(me) else ():
        yield decision, "Confirm your agent’s proposal"
    objected = Comment.objects.filter(
        decision=OuterRef("pk"), author=me.user, concern=Comment.Concern.OPEN
    )
    # The time to object runs on under a veto, which can be waived.
    running = waits.pending().exclude(status=Proposal.Status.SENT_BACK).values("decision")
    asked = ours.filter(~Exists(objected), quick__asked=me.user, pk__in=running)
    for decision in asked.exclude(quick__agreed=me.user) if may_object(me) else ():
        yield decision, "Any objection?"
