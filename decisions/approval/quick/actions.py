"""What people do with a quick proposal, and the clock that accepts it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts import digests
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import access, changes
from decisions.approval import approvers as own_approvers
from decisions.approval import checkpoints, proposals, questions
from decisions.approval import notifications as approval_notifications
from decisions.approval.people import Named
from decisions.approval.quick import clock, notifications
from decisions.approval.quick.state import (
    OPTION,
    QuickState,
    may_object,
    undecided,
    zone_of,
)
from decisions.approval.state import ApprovalState
from decisions.changes import Area, Change
from decisions.domain.meetings import Reasons
from decisions.domain.snapshot import SectionKind
from decisions.models import Checkpoint, Comment, Decision, Phase, Proposal, QuickProposal
from decisions.options import briefs, catalogue, comments
from decisions.state import DecisionState
from heuristics.definition import Outcome

Status = Proposal.Status

MOST_ASKED = 100


def usually_asked(team_id: int, proposer: User) -> list[User]:
    """The other members and admins or, with none, the stakeholders."""
    others = access.askable(team_id).exclude(pk=proposer.pk)
    members = others.filter(pk__in=access.contributors(team_id))
    return list(members[:MOST_ASKED] or others[:MOST_ASKED])


@transaction.atomic
def start(
    *,
    actor: User,
    team_id: int,
    title: str,
    reason: str,
    accept_on: date,
    asked: Collection[User] | None = None,
    approvers: Sequence[Named] = (),
    site_url: str = "",
) -> Decision:
    teams.contributor(actor, team_id)
    accepts_at = clock.chosen(accept_on, zone_of(actor))
    created = briefs.create(
        actor=actor, team_id=team_id, question=title, title=title, context=reason, options=[title]
    )
    with changes.change(created.pk, actor) as change:
        decision = change.decision
        decision.is_quick, decision.uses_totals = True, False
        decision.adr_sections.create(option=OPTION, part=SectionKind.TITLE, text=title)
        QuickProposal.objects.create(
            decision=decision, accepts_at=accepts_at, site_url=site_url, is_by_agent=actor.is_agent
        )
        _choose_people(decision, usually_asked(team_id, actor) if asked is None else asked)
        change.note(f"proposed “{title}”, to be accepted on {accept_on} unless someone objects")
        own_approvers.set_in(change, actor, approvers)
        _put_to_the_gates(change)
        state = QuickState(decision)
        notifications.ask(state, state.asked, f"{actor} asks whether you object")
        if actor.is_agent:
            notifications.ask(state, [state.proposer], "Your agent proposed this in your name")
        notifications.post(state, f"{actor} made a quick proposal")
    return decision


def edit(
    *,
    actor: User,
    decision_id: int,
    title: str,
    reason: str,
    accept_on: date,
    asked: Collection[User],
    approvers: Sequence[Named],
) -> None:
    """It also proposes again what was sent back, vetoed or withdrawn."""
    with changes.change(decision_id, actor) as change:
        decision, before = change.decision, _as_proposer(change, actor)
        quick, zone = before.quick, zone_of(actor)
        is_reworded = (title, reason) != (decision.title, decision.context)
        gates = ApprovalState(before.proposal)
        named = {each.identity for each in decision.approvers.all()}
        has_new_approvers = named != {each.identity for each in approvers}
        is_proposed_anew = (
            is_reworded or has_new_approvers or not gates.is_open or gates.is_stranded
        )
        is_moved = accept_on != timezone.localdate(quick.accepts_at, zone)
        if not (is_proposed_anew or is_moved or set(asked) != set(before.asked)):
            return
        change.note("edited the quick proposal", Area.PAGE, replaced=_as_text(before))
        earlier = set(before.asked)
        decision.decider, decision.ending = actor, ""
        _choose_people(decision, asked)
        own_approvers.set_in(change, actor, approvers)
        if is_moved:
            quick.accepts_at = clock.chosen(accept_on, zone)
        quick.is_by_agent = False
        _leave_time(before)
        if is_reworded:
            _reword(decision, title, reason)
        if is_proposed_anew:
            _put_to_the_gates(change)
        state = QuickState(decision)
        if is_proposed_anew or is_moved:
            did = "proposed it again" if is_proposed_anew else "moved its day"
            news = f"{actor} {'changed the proposal' if is_reworded else did}"
            notifications.ask(state, {*earlier.intersection(asked), *state.objectors}, news)
            notifications.post(state, news)
        notifications.ask(state, set(asked) - earlier)


def answer_gates(*, actor: User, decision_id: int, answers: Mapping[str, str]) -> None:
    """The gates then judge it again. Its wording stays, and so does its clock."""
    with changes.change(decision_id, actor) as change:
        _running(change)
        if answers:
            questions.answer_in(change, option=OPTION, answers=answers)
            _put_to_the_gates(change)


def agree(*, actor: User, decision_id: int, version: int) -> None:
    """It shortens nothing: the others were promised their time.

    A proposer agrees only to what their agent proposed, and thereby confirms it.
    """
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        state = _as_reader(change, actor, may_be_their_agents=True)
        if version != change.decision.version:
            raise Refused("It was edited meanwhile. Read it as it is now, and then answer.")
        if actor in state.objectors:
            raise Refused("Withdraw your objection first.")
        if actor not in state.agreed:
            state.quick.agreed.add(actor)
            digests.drop_answered(change.decision, actor, notifications.OBJECT_BY)
            is_own = actor == state.proposer
            change.note("confirmed it" if is_own else "had no objection", Area.QUICK)


def object_to(*, actor: User, decision_id: int, text: str) -> None:
    """It counts until the proposal is accepted, even once its day has passed."""
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        decision, state = change.decision, _as_reader(change, actor)
        if actor in state.objectors:
            raise Refused("You have already objected, and your objection stands.")
        objection = decision.comments.create(
            part="options",
            option=decision.nodes.get(number=OPTION),
            author=actor,
            text=text,
            concern=Comment.Concern.OPEN,
        )
        state.quick.agreed.remove(actor)
        digests.drop_answered(change.decision, actor, notifications.OBJECT_BY)
        change.note("objected, which stopped the clock", Area.QUICK)
        comments.touch(change, objection)
        notifications.tell_everyone(state, f"{actor} objected", by=actor, said=text)


def withdraw_objection(*, actor: User, decision_id: int) -> None:
    with changes.change(decision_id, actor, permission=teams.membership) as change:
        state = _as_reader(change, actor)
        own = [each for each in state.objections if each.author == actor]
        if not own:
            raise Refused("You have no objection to withdraw.")
        for objection in own:
            objection.concern, objection.closed_by = Comment.Concern.RESOLVED, actor
            objection.save()
            comments.touch(change, objection)
        change.note("withdrew their objection", Area.QUICK)
        state = QuickState(change.decision)
        if not state.objections:
            # Others may have kept quiet because somebody had already objected.
            _leave_time(state)
            news = f"{actor} withdrew their objection, so the clock runs again"
            notifications.ask(state, {*state.asked, state.proposer} - {actor}, news)
            notifications.post(state, news)


def withdraw(*, actor: User, decision_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        _as_proposer(change, actor)
        state = _running(change)
        change.decision.ending = Decision.Ending.WITHDRAWN
        change.note("withdrew the quick proposal", Area.PAGE)
        _stop(change, state, f"{actor} withdrew the quick proposal")


def grow(*, actor: User, decision_id: int) -> None:
    """It keeps its address, option, reason, objections, comments, answers and history."""
    with changes.change(decision_id, actor) as change:
        decision = change.decision
        if not decision.is_quick:
            return
        state = require_undecided(decision)
        change.note("grew the quick proposal into a full decision", Area.PAGE)
        _stop(change, state, f"{actor} grew the quick proposal into a full decision")
        decision.is_quick, decision.uses_totals, decision.ending = False, True, ""
        # The question has the same words. As a title, they would name whichever option is chosen.
        decision.title = ""
        # The earlier checkpoints are ahead of it again.
        change.move_to(Phase.FRAME)
        catalogue.check_again(change)


def chase() -> None:
    """Accepts those whose day has passed, however long ago."""
    for decision_id in _due().order_by("id").values_list("pk", flat=True):
        with changes.change(decision_id, actor=None) as change:
            # Again under the lock, which an objection takes too.
            if _due().filter(pk=decision_id).exists():
                _conclude(change, QuickState(change.decision))


def _due() -> QuerySet[Decision]:
    return undecided().filter(is_stopped=False, is_held=True, quick__accepts_at__lte=timezone.now())


def _conclude(change: Change, state: QuickState) -> None:
    if state.has_reached_nobody:
        _leave_time(state)
        change.note("put it off, since nobody who was asked could be reached", Area.QUICK)
        notifications.ask(state, state.asked)
        notifications.tell_proposer(state, "Nobody could be reached, so it is put off")
        return
    if state.awaits_confirmation:
        return
    if state.has_new_gates:
        change.note("put it to the gates again, since one was switched on meanwhile")
        _put_to_the_gates(change)
        state = QuickState(change.decision)
    if ApprovalState(state.proposal).is_met:
        proposals.complete(change, state.proposal)
    elif not state.quick.is_overdue:
        state.quick.is_overdue = True
        state.quick.save()
        change.note("found no objection, and left it waiting for approval", Area.QUICK)
        notifications.tell_proposer(state, "Nobody objected, but it waits for approval")


def _put_to_the_gates(change: Change) -> None:
    """Freezes it as a proposal, in place of any that stands."""
    decision = change.decision
    last = decision.proposals.first()
    were_asked = approval_notifications.asked(ApprovalState(last)) if last else []
    decision.proposals.filter(status=Status.OPEN).update(status=Status.WITHDRAWN)
    proposer = decision.decider
    snapshot = checkpoints.snapshot_of(DecisionState(decision), OPTION, Reasons(decision.context))
    proposal = proposals.freeze(
        # Whoever answers a gate's question, the proposer stays the one who may not sign.
        replace(change, actor=proposer),
        Checkpoint.APPROVE,
        checkpoints.gates(decision, Checkpoint.APPROVE),
        replace(snapshot, decider=str(proposer)),
        decision.quick.site_url,
    )
    is_vetoed = proposal.snapshot.outcome == Outcome.VETO
    proposals.settle(change, proposal, Status.VETOED if is_vetoed else Status.OPEN)
    if proposal.snapshot.gates:
        change.note(f"put it to the gates, and the verdict was {proposal.snapshot.outcome}")
    now = ApprovalState(proposal)
    approval_notifications.ask_those_awaited(now)
    still_asked = {each.identity for each in approval_notifications.asked(now)}
    spared = [each for each in were_asked if each.identity not in still_asked]
    approval_notifications.release(proposal, spared, "Your approval is no longer needed")


def _stop(change: Change, state: QuickState, news: str) -> None:
    digests.drop_requests(change.decision)
    notifications.tell_everyone(state, news, by=change.actor)
    if state.proposal.status in (Status.OPEN, Status.VETOED):
        signers = approval_notifications.asked(ApprovalState(state.proposal))
        proposals.settle(change, state.proposal, Status.WITHDRAWN)
        untold = (each for each in signers if each.user not in (change.actor, *state.asked))
        approval_notifications.release(state.proposal, untold, news)


def _reword(decision: Decision, title: str, reason: str) -> None:
    decision.question, decision.title, decision.context = title, title, reason
    decision.version += 1
    decision.nodes.filter(number=OPTION).update(name=title)
    decision.adr_sections.filter(option=OPTION, part=SectionKind.TITLE).update(text=title)
    decision.quick.agreed.clear()


def _choose_people(decision: Decision, asked: Collection[User]) -> None:
    others = access.askable(decision.team_id).exclude(pk=decision.decider_id or 0)
    if len(asked) > MOST_ASKED:
        raise Refused(f"Ask {MOST_ASKED} people at most.")
    if others.filter(pk__in=[each.pk for each in asked]).count() != len(asked):
        raise Refused("Ask only the other members, admins and stakeholders of this team.")
    if not asked and others.exists():
        raise Refused("Ask at least one person.")
    decision.quick.asked.set(asked)


def _leave_time(state: QuickState) -> None:
    quick = state.quick
    quick.accepts_at = clock.with_time_to_answer(quick.accepts_at, zone_of(state.proposer))
    quick.is_overdue = False
    quick.save()


def _as_text(state: QuickState) -> str:
    day = timezone.localdate(state.quick.accepts_at, zone_of(state.proposer))
    asked = ", ".join(each.name for each in state.asked) or "nobody"
    return f"{state.decision.title}\n\n{state.decision.context}\n\nOn {day}, asking {asked}."


def require_undecided(decision: Decision) -> QuickState:
    if not decision.is_quick:
        raise Refused("This is a full decision. Take it further on its Document.")
    if decision.phase == Phase.RECORDED:
        raise Refused("This proposal is already accepted. You can revisit it from its record.")
    return QuickState(decision)


def _running(change: Change) -> QuickState:
    if change.decision.ending:
        raise Refused(f"This proposal was {change.decision.ending}.")
    return require_undecided(change.decision)


def _as_proposer(change: Change, actor: User) -> QuickState:
    state = require_undecided(change.decision)
    if not access.may_decide(change.decision, teams.contributor(actor, change.team_id)):
        raise Refused(f"Only {state.proposer} can do that. You can object, or grow it.")
    return state


def _as_reader(change: Change, actor: User, *, may_be_their_agents: bool = False) -> QuickState:
    if not may_object(teams.membership(actor, change.team_id)):
        raise Http404
    state = _running(change)
    if actor == state.proposer and not (may_be_their_agents and state.needs_confirmation):
        raise Refused("This is your own proposal. You can edit it, or withdraw it.")
    return state
