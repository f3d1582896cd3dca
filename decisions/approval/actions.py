"""Taking a decision through a checkpoint: submitting it, withdrawing it, and letting it go on."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts.models import CONTRIBUTORS, Membership, User
from accounts.refusals import Refused
from decisions import changes
from decisions.approval import convening, notices
from decisions.approval.docket import Docket, has_moved_on
from decisions.approval.reasons import Factor, Reasons
from decisions.approval.snapshot import Snapshot
from decisions.gates import checkpoints
from decisions.gates.checkpoints import Met
from decisions.grounding import writing as grounding
from decisions.log import entering
from decisions.matrix.ranking import Ranking, Standing, figure
from decisions.meeting import ending, minutes
from decisions.meeting.minutes import Conclusion
from decisions.models import Checkpoint, Decision, Phase, Proposal
from decisions.review import closing, rules
from decisions.search import progress
from decisions.state import DecisionState
from decisions.topics import Topic
from heuristics.definition import Outcome

Status = Proposal.Status


class HeldUp(Refused):
    """A checkpoint needs people before the decision can go on."""


def may_decide(decision: Decision, me: Membership) -> bool:
    """The decider chooses. With none, or one who has left, any member may."""
    members = Membership.objects.filter(team_id=decision.team_id, role__in=CONTRIBUTORS)
    is_named = members.filter(user_id=decision.decider_id or 0).exists()
    return me.contributes and (me.user_id == decision.decider_id or not is_named)


def reach(*, change: changes.Change, phase: Phase, **_: object) -> None:
    """Goes on to the phase, if every gate on the way approves by itself."""
    decision = change.decision
    for checkpoint in checkpoints.ahead(decision, phase):
        if met := checkpoints.gates(decision, checkpoint):
            proposal = _freeze(
                change, checkpoint, met, checkpoints.state(DecisionState(decision), None)
            )
            if not Docket(proposal).is_met:
                is_passed = proposal.snapshot.outcome == Outcome.APPROVE
                why = ["It needs an approval."] if is_passed else proposal.snapshot.reasons[:1]
                raise HeldUp(
                    f"The checkpoint “{checkpoint.label}” comes first, on the Gates tab. "
                    + " ".join(why)
                )
            complete(change, proposal)
        change.move_to(Phase(checkpoint))


def submit(*, actor: User, decision_id: int, checkpoint: str, site_url: str = "") -> Proposal:
    """Asks to go through the next checkpoint before the last."""
    with changes.edit(decision_id, actor) as change:
        due = checkpoints.next_checkpoint(change.decision)
        if due != checkpoint or due == Checkpoint.APPROVE:
            raise Refused("That checkpoint no longer stands in the way.")
        require_no_search(change.decision)
        state = checkpoints.state(DecisionState(change.decision), None)
        proposal = _freeze(change, due, checkpoints.gates(change.decision, due), state, site_url)
        if Docket(proposal).is_met:
            complete(change, proposal)
        else:
            _hold(change, proposal, "asked to go on")
    return proposal


def propose(
    *,
    actor: User,
    decision_id: int,
    option: int,
    rationale: str,
    factors: Sequence[Factor] = (),
    trade_offs: str = "",
    site_url: str = "",
) -> Proposal:
    """It is also the outcome of a meeting that is under way."""
    reasons = Reasons(rationale, tuple(each for each in Factor if each in factors), trade_offs)
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        require_decider(decision, actor)
        require_no_search(decision)
        closing.close_unless_blind(change)
        loaded = DecisionState(decision)
        _require_fit_to_propose(loaded, option, reasons)
        ending.end(change, Conclusion(minutes.Outcome.DECIDE, actor.name, reasons, option))
        change.reach(Phase.REVIEW)
        state = replace(checkpoints.state(loaded, option, reasons), decider=actor.name)
        met = checkpoints.gates(decision, Checkpoint.APPROVE)
        proposal = _freeze(change, Checkpoint.APPROVE, met, state, site_url)
        _hold(change, proposal, f"proposed “{loaded.graph.nodes[option].name}”")
    return proposal


def record_unsigned(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        require_decider(change.decision, actor)
        proposal = latest(change.decision, digest, Status.OPEN)
        if not Docket(proposal).is_met:
            raise Refused("This proposal needs a signature.")
        complete(change, proposal)


def withdraw(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        proposal = latest(change.decision, digest, Status.OPEN, Status.VETOED)
        settle(change, proposal, Status.WITHDRAWN)
        change.note(f"withdrew proposal {proposal.number}", Topic.PAGE)
        notices.tell_team(proposal, f"{actor} withdrew proposal {proposal.number}")


def latest(decision: Decision, digest: str, *expected: Proposal.Status) -> Proposal:
    proposal = get_object_or_404(decision.proposals.all()[:1])
    if proposal.digest != digest:
        raise Refused("A newer proposal has replaced the one you read. Read that one first.")
    if proposal.status not in expected:
        raise Refused(f"Nothing was done. This proposal is now: {proposal.get_status_display()}.")
    if proposal.status == Status.VETOED and has_moved_on(proposal):
        raise Refused("Nothing was done. The decision has moved on since this veto.")
    return proposal


def settle(change: changes.Change, proposal: Proposal, status: Proposal.Status) -> None:
    """Gives the proposal its status, and the decision the phase that goes with it."""
    proposal.status = status
    proposal.save(update_fields=["status"])
    checkpoint = Checkpoint(proposal.checkpoint)
    phases = {Status.PASSED: Phase(checkpoint), Status.ACCEPTED: Phase.RECORDED}
    if proposal.is_final:
        phases[Status.OPEN] = Phase.APPROVE
    change.decision.is_held = status == Status.OPEN
    change.move_to(phases.get(status, checkpoint.phase_before))
    change.topics.add(Topic.PAGE)
    if status in (Status.WITHDRAWN, Status.SENT_BACK, Status.PASSED):
        # Its topic may have changed while it was held.
        grounding.check_again(change)


def complete(change: changes.Change, proposal: Proposal) -> None:
    if not proposal.is_final:
        settle(change, proposal, Status.PASSED)
        change.note(f"took it through the checkpoint “{proposal.get_checkpoint_display()}”")
        return
    settle(change, proposal, Status.ACCEPTED)
    entering.accepted(change, proposal)
    change.note("recorded the decision")
    notices.tell_team(proposal, f"Proposal {proposal.number} is accepted and recorded")


def _freeze(
    change: changes.Change,
    checkpoint: Checkpoint,
    met: Sequence[Met],
    state: Snapshot,
    site_url: str = "",
) -> Proposal:
    decision = change.decision
    number = decision.proposals.count() + 1
    judged = convening.with_earlier_vetoes(checkpoints.judged(state, met), met, decision.pk)
    content = replace(judged, number=number).to_json()
    proposal = decision.proposals.create(
        number=number,
        checkpoint=checkpoint,
        content=content,
        digest=hashlib.sha256(content.encode()).hexdigest(),
        status=Status.OPEN,
        submitted_by=change.actor,
        site_url=site_url,
    )
    decision.pins.add(*(each.version for each in met))
    convening.convene(proposal, met, was_opposed=convening.was_opposed(decision.pk, checkpoint))
    return proposal


def _hold(change: changes.Change, proposal: Proposal, did: str) -> None:
    outcome = proposal.snapshot.outcome
    settle(change, proposal, Status.VETOED if outcome == Outcome.VETO else Status.OPEN)
    said = f"{did}, and the verdict was {outcome}"
    change.note(said)
    notices.tell_team(proposal, f"{change.actor} {said}")
    notices.ask_those_awaited(Docket(proposal))


def require_no_search(decision: Decision) -> None:
    if progress.open_run(decision):
        raise Refused("The search has not ended. Wait for it, or stop it on the Tree tab.")


def require_decider(decision: Decision, actor: User) -> None:
    if not may_decide(decision, teams.contributor(actor, decision.team_id)):
        raise Refused(f"{decision.decider} is the decider. The Brief tab can name someone else.")


def obstacle(loaded: DecisionState, option: int) -> str:
    """What the decision's rule still needs for this option."""
    shown = [each for each in loaded.tallies if not each.is_hidden]
    return rules.obstacle(
        rules.Rule(loaded.decision.rule), loaded.graph.nodes[option], shown, loaded.concerns
    )


def outscorer(ranking: Ranking, standing: Standing) -> Standing | None:
    return next((each for each in ranking.front if standing.low < each.low), None)


def _require_fit_to_propose(loaded: DecisionState, option: int, reasons: Reasons) -> None:
    ranking, rationale = loaded.ranking, reasons.rationale
    standing = ranking.of.get(option)
    if standing is None or standing.is_parked:
        raise Refused("Choose an option that is not parked.")
    if standing.is_only_disputed:
        raise Refused(
            f"People disagree on whether it meets “{standing.disputed[0].statement}”. "
            "Rule on that first, in the option's panel."
        )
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
    higher = outscorer(ranking, standing)
    if higher and not (rationale and reasons.factors and reasons.trade_offs):
        raise Refused(
            f"“{higher.node.name}” scores higher. Write down why it loses, tick what weighs "
            "beyond the scores, and name the trade-offs that you accept."
        )
    if missing := obstacle(loaded, option):
        raise Refused(missing)
