"""Taking a decision through a checkpoint: submitting it, withdrawing it, and letting it go on."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.shortcuts import get_object_or_404

from branchwise.accounts import digests
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.access import require_decider
from decisions.approval import checkpoints, notifications, outcomes, signers
from decisions.approval.checkpoints import EvaluatedGate
from decisions.approval.quick import notifications as quick_notifications
from decisions.approval.quick.state import QuickState
from decisions.approval.state import ApprovalState, has_moved_on
from decisions.changes import Area
from decisions.domain import decision_rules
from decisions.domain.formatting import figure
from decisions.domain.meetings import Factor, MeetingConclusion, MeetingOutcome, Reasons
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.snapshot import Snapshot
from decisions.models import Checkpoint, Decision, Phase, Proposal
from decisions.options import catalogue
from decisions.review import meetings, rounds
from decisions.search.progress import require_no_search
from decisions.state import DecisionState
from heuristics.definition import Outcome

Status = Proposal.Status


class HeldUp(Refused):
    """A checkpoint needs people before the decision can go on."""


def reach(*, change: changes.Change, phase: Phase, **_: object) -> None:
    """Goes on to the phase, if every gate on the way approves by itself."""
    decision = change.decision
    for checkpoint in checkpoints.ahead(decision, phase):
        if met := checkpoints.gates(decision, checkpoint):
            proposal = freeze(
                change, checkpoint, met, checkpoints.snapshot_of(DecisionState(decision), None)
            )
            if not ApprovalState(proposal).is_met:
                is_passed = proposal.snapshot.outcome == Outcome.APPROVE
                why = ["It needs an approval."] if is_passed else proposal.snapshot.reasons[:1]
                raise HeldUp(
                    f"The checkpoint “{checkpoint.label}” comes first, on the Decide tab. "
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
        state = checkpoints.snapshot_of(DecisionState(change.decision), None)
        proposal = freeze(change, due, checkpoints.gates(change.decision, due), state, site_url)
        if ApprovalState(proposal).is_met:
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
        rounds.close_unless_blind(change)
        loaded = DecisionState(decision)
        _require_fit_to_propose(loaded, option, reasons)
        meetings.end(change, MeetingConclusion(MeetingOutcome.DECIDE, actor.name, reasons, option))
        change.reach(Phase.REVIEW)
        state = replace(checkpoints.snapshot_of(loaded, option, reasons), decider=actor.name)
        met = checkpoints.gates(decision, Checkpoint.APPROVE)
        proposal = freeze(change, Checkpoint.APPROVE, met, state, site_url)
        _hold(change, proposal, f"proposed “{loaded.graph.nodes[option].name}”")
    return proposal


def record_unsigned(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        require_decider(change.decision, actor)
        if change.decision.is_quick:
            raise Refused("A quick proposal is accepted on its day, unless someone objects.")
        proposal = latest(change.decision, digest, Status.OPEN)
        if not ApprovalState(proposal).is_met:
            raise Refused("This proposal needs a signature.")
        complete(change, proposal)


def withdraw(*, actor: User, decision_id: int, digest: str) -> None:
    with changes.change(decision_id, actor) as change:
        if change.decision.is_quick:
            raise Refused("Only its proposer can withdraw a quick proposal, on its page.")
        proposal = latest(change.decision, digest, Status.OPEN, Status.VETOED)
        approval_state = ApprovalState(proposal)
        asked = notifications.asked(approval_state)
        answered = [each for each in approval_state.signers if approval_state.has_approved(each)]
        settle(change, proposal, Status.WITHDRAWN)
        change.note(f"withdrew proposal {proposal.number}", Area.PAGE)
        news = f"{actor} withdrew proposal {proposal.number}"
        notifications.tell_team(proposal, news)
        told = [each for each in dict.fromkeys([*asked, *answered]) if each.user_id != actor.pk]
        notifications.release(proposal, told, news)
        if actor != proposal.submitted_by:
            notifications.tell_author(approval_state, news)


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
    # Whoever is awaited now is asked afterwards. People may object to a quick proposal through
    # its edits and vetoes.
    if not change.decision.is_quick:
        digests.drop_requests(change.decision)
    proposal.status = status
    proposal.save(update_fields=["status"])
    checkpoint = Checkpoint(proposal.checkpoint)
    phases = {Status.PASSED: Phase(checkpoint), Status.ACCEPTED: Phase.RECORDED}
    if proposal.is_final:
        phases[Status.OPEN] = Phase.APPROVE
    change.decision.is_held = status == Status.OPEN
    change.move_to(phases.get(status, checkpoint.phase_before))
    change.topics.add(Area.PAGE)
    if status in (Status.WITHDRAWN, Status.SENT_BACK, Status.PASSED):
        # Its topic may have changed while it was held.
        catalogue.check_again(change)


def complete(change: changes.Change, proposal: Proposal) -> None:
    if not proposal.is_final:
        settle(change, proposal, Status.PASSED)
        change.note(f"took it through the checkpoint “{proposal.get_checkpoint_display()}”")
        return
    quick = QuickState(change.decision) if change.decision.is_quick else None
    if quick and not quick.has_consent:
        # Its gates are met, and it goes on waiting for its day.
        settle(change, proposal, Status.OPEN)
        return
    if quick:
        quick.keep_outcome()
    settle(change, proposal, Status.ACCEPTED)
    outcomes.accepted(change, proposal)
    change.note("recorded the decision")
    if quick:
        quick_notifications.tell_accepted(quick)
    else:
        notifications.tell_team(proposal, f"Proposal {proposal.number} is accepted and recorded")


def freeze(
    change: changes.Change,
    checkpoint: Checkpoint,
    met: Sequence[EvaluatedGate],
    state: Snapshot,
    site_url: str = "",
) -> Proposal:
    decision = change.decision
    number = decision.proposals.count() + 1
    judged = signers.with_earlier_vetoes(checkpoints.judged(state, met), met, decision.pk)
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
    signers.assign_signers(proposal, met, was_opposed=signers.was_opposed(decision.pk, checkpoint))
    return proposal


def _hold(change: changes.Change, proposal: Proposal, did: str) -> None:
    outcome = proposal.snapshot.outcome
    settle(change, proposal, Status.VETOED if outcome == Outcome.VETO else Status.OPEN)
    said = f"{did}, and the verdict was {outcome}"
    change.note(said)
    notifications.tell_team(proposal, f"{change.actor} {said}")
    notifications.ask_those_awaited(ApprovalState(proposal))


def obstacle(loaded: DecisionState, option: int) -> str:
    """What the decision's rule still needs for this option."""
    shown = [each for each in loaded.tallies if not each.is_hidden]
    return decision_rules.obstacle(
        decision_rules.DecisionRule(loaded.decision.rule),
        loaded.graph.nodes[option],
        shown,
        loaded.concerns,
    )


def outscorer(ranking: Ranking, ranked_option: RankedOption) -> RankedOption | None:
    return next((each for each in ranking.front if ranked_option.low < each.low), None)


def _require_fit_to_propose(loaded: DecisionState, option: int, reasons: Reasons) -> None:
    ranking, rationale = loaded.ranking, reasons.rationale
    ranked_option = ranking.by_number.get(option)
    if ranked_option is None or ranked_option.is_parked:
        raise Refused("Choose an option that is not parked.")
    if ranked_option.is_only_disputed:
        raise Refused(
            f"People disagree on whether it meets “{ranked_option.disputed[0].statement}”. "
            "Rule on that first, in the option's panel."
        )
    if ranked_option.failures:
        raise Refused(
            f"It fails the must-have “{ranked_option.failures[0].statement}”, so it cannot win."
        )
    acceptable = ranking.graph.brief.acceptable_from
    if not rationale and not ranked_option.uses_totals:
        raise Refused("This decision does without totals, so write down why you choose it.")
    if not rationale and ranked_option.low < Fraction(acceptable):
        raise Refused(
            f"Its total is {ranked_option.shown_total}, and {figure(acceptable)} is acceptable. "
            "Write down why you choose it all the same."
        )
    higher = outscorer(ranking, ranked_option)
    if higher and not (rationale and reasons.factors and reasons.trade_offs):
        raise Refused(
            f"“{higher.node.name}” scores higher. Write down why it loses, tick what weighs "
            "beyond the scores, and name the trade-offs that you accept."
        )
    if missing := obstacle(loaded, option):
        raise Refused(missing)
