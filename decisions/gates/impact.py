"""What a draft of a heuristic would say of the team's past and open decisions."""

from dataclasses import dataclass

from decisions.approval.snapshot import Snapshot
from decisions.gates import checkpoints, facts
from decisions.models import Ballot, Checkpoint, Decision, Gate, Phase
from decisions.state import DecisionState
from heuristics.definition import Definition
from heuristics.models import Heuristic
from heuristics.verdicts import Verdict, evaluate

MOST_DECISIONS = 200


@dataclass(frozen=True)
class Shift:
    decision: Decision
    # Under the latest version. None for a new heuristic.
    before: Verdict | None
    after: Verdict


@dataclass(frozen=True)
class Impact:
    tried: int
    shifts: list[Shift]


def of(team_id: int, draft: Definition, heuristic: Heuristic | None) -> Impact:
    gates = list(Gate.objects.filter(heuristic=heuristic, is_on=True)) if heuristic else []
    current = heuristic.latest.definition if heuristic else None
    usual = draft.phase if draft.phase in Checkpoint.values else Checkpoint.APPROVE
    tried, shifts = 0, []
    # A verdict and its reasons would tell of the totals that a blind vote hides.
    veils = Ballot.objects.filter(closed_at=None, hides_totals=True)
    shown = Decision.objects.filter(team_id=team_id).exclude(pk__in=veils.values("decision"))
    for decision in shown.order_by("-changed_at")[:MOST_DECISIONS]:
        places = [gate.checkpoint for gate in gates if gate.applies_to(decision)]
        if gates and not places:
            continue
        snapshot = _state(decision, Checkpoint(places[0] if places else usual))
        if snapshot is None:
            continue
        tried += 1
        before = evaluate(current, facts.told(current, snapshot)) if current else None
        after = evaluate(draft, facts.told(draft, snapshot))
        if before is None or before.outcome != after.outcome:
            shifts.append(Shift(decision, before, after))
    return Impact(tried, shifts)


def _state(decision: Decision, checkpoint: Checkpoint) -> Snapshot | None:
    """As it stood at the checkpoint if it has been there, and else as it stands now."""
    is_past = decision.is_held or checkpoint not in checkpoints.ahead(decision, Phase.APPROVE)
    if is_past and (proposal := decision.proposals.filter(checkpoint=checkpoint).first()):
        return proposal.snapshot
    loaded = DecisionState(decision)
    if checkpoint != Checkpoint.APPROVE:
        return checkpoints.state(loaded, None)
    contenders = loaded.ranking.contenders
    return checkpoints.state(loaded, contenders[0].node.number) if contenders else None
