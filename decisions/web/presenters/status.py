"""Where a decision stands, in the words of its header and of the home page."""

from dataclasses import dataclass

from django.utils import dateformat

from decisions.models import Decision, Phase, Proposal, Record


@dataclass(frozen=True)
class DecisionStatus:
    label: str
    # The class of its badge.
    tone: str = ""


BY_PHASE = {
    Phase.FRAME: DecisionStatus("Draft"),
    Phase.EXPLORE: DecisionStatus("Weighing options", "info"),
    Phase.REVIEW: DecisionStatus("In review", "info"),
    Phase.APPROVE: DecisionStatus("Waiting for approval", "warning"),
    Phase.RECORDED: DecisionStatus("Accepted", "good"),
}


def describe(
    decision: Decision, *, is_voting: bool, is_ready: bool, returned: Proposal | None
) -> DecisionStatus:
    """`returned` was vetoed or sent back, and the team is not meeting or voting on it again."""
    if decision.phase == Phase.RECORDED:
        return _of_record(decision)
    if decision.resume_on:
        return DecisionStatus(f"Postponed to {dateformat.format(decision.resume_on, 'j M Y')}")
    if decision.ending:
        return DecisionStatus(decision.get_ending_display())
    if returned:
        return DecisionStatus(returned.get_status_display(), "danger")
    if decision.is_quick:
        return DecisionStatus("Quick proposal", "info")
    if decision.is_held:
        return DecisionStatus("Ready to record", "good") if is_ready else BY_PHASE[Phase.APPROVE]
    return DecisionStatus("Voting", "warning") if is_voting else BY_PHASE[Phase(decision.phase)]


def _of_record(decision: Decision) -> DecisionStatus:
    """The log can later mark it as superseded or deprecated."""
    accepted = BY_PHASE[Phase.RECORDED]
    logged = Record.objects.filter(decision=decision).values_list("status", flat=True).first()
    label = (logged or accepted.label).capitalize()
    return accepted if label == accepted.label else DecisionStatus(label)
