"""How a heuristic has done, and what a draft of it would say of the team's decisions."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from statistics import median

from decisions.approval import checkpoints
from decisions.domain import gate_facts
from decisions.domain.snapshot import Snapshot
from decisions.log import surveys
from decisions.models import Ballot, Checkpoint, Decision, Gate, GateReview, Phase, Record, SignOff
from decisions.state import DecisionState
from heuristics.definition import Definition, Outcome
from heuristics.models import Heuristic
from heuristics.verdicts import Verdict, evaluate

MOST_DECISIONS = 200


@dataclass(frozen=True)
class Performance:
    verdicts: dict[Outcome, int]
    # The median, from a proposal to the first answer at this gate.
    time_to_answer: timedelta | None
    waiver_rate: Fraction | None
    # The share of people who were confident in the decisions that it approved.
    confidence: Fraction | None
    # Recorded decisions that it judged, and of which someone has said how they turned out.
    known_outcomes: int
    false_approvals: list[Decision]
    false_rejections: list[Decision]

    @property
    def accuracy(self) -> Fraction | None:
        wrong = len(self.false_approvals) + len(self.false_rejections)
        return 1 - Fraction(wrong, self.known_outcomes) if self.known_outcomes else None


def measure_performance(heuristic: Heuristic) -> Performance:
    found = GateReview.objects.filter(
        version__heuristic=heuristic, proposal__decision__is_example=False
    )
    gate_reviews = list(
        found.select_related("proposal")
        .defer("proposal__content")
        .prefetch_related("proposal__sign_offs")
        .order_by("id")
    )
    counts = Counter(each.outcome for each in gate_reviews)
    answered = ((h.proposal, said[0]) for h in gate_reviews if (said := _answers(h)))
    seconds = [(first.signed_at - each.submitted_at).total_seconds() for each, first in answered]
    vetoes = [each for each in gate_reviews if each.outcome == Outcome.VETO]
    waived = sum(any(a.answer == SignOff.Answer.WAIVE for a in _answers(h)) for h in vetoes)
    # A decision that was mended after a veto says nothing against that veto, so the last counts.
    last = {each.proposal.decision_id: each.outcome for each in gate_reviews}
    approved = [decision for decision, said in last.items() if said == Outcome.APPROVE]
    records = Record.objects.filter(decision__in=last, has_held_up__isnull=False)
    known = records.select_related("decision")
    ends = [(r.decision, last[r.decision.pk], r.has_held_up) for r in known if r.decision]
    return Performance(
        verdicts={outcome: counts[outcome] for outcome in Outcome},
        time_to_answer=timedelta(seconds=median(seconds)) if seconds else None,
        waiver_rate=Fraction(waived, len(vetoes)) if vetoes else None,
        confidence=surveys.total(Record.objects.filter(decision__in=approved)).share,
        known_outcomes=sum(said != Outcome.REVIEW for _, said, _ in ends),
        false_approvals=[each for each, said, held in ends if said == Outcome.APPROVE and not held],
        false_rejections=[each for each, said, held in ends if said == Outcome.VETO and held],
    )


def _answers(gate_review: GateReview) -> list[SignOff]:
    every = gate_review.proposal.sign_offs.all()
    here = (each for each in every if gate_review.place in each.places)
    return [each for each in here if each.answer != SignOff.Answer.HAND_OVER]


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


def preview_impact(team_id: int, draft: Definition, heuristic: Heuristic | None) -> Impact:
    gates = list(Gate.objects.filter(heuristic=heuristic, is_on=True)) if heuristic else []
    current = heuristic.latest.definition if heuristic else None
    usual = draft.phase if draft.phase in Checkpoint.values else Checkpoint.APPROVE
    tried, shifts = 0, []
    # A verdict and its reasons would tell of the totals that a blind vote hides.
    blind_rounds = Ballot.objects.filter(closed_at=None, hides_totals=True)
    shown = Decision.objects.filter(team_id=team_id).exclude(pk__in=blind_rounds.values("decision"))
    shown = shown.exclude(decider__is_invented=True)
    for decision in shown.order_by("-changed_at")[:MOST_DECISIONS]:
        places = [gate.checkpoint for gate in gates if gate.applies_to(decision)]
        if gates and not places:
            continue
        snapshot = _state(decision, Checkpoint(places[0] if places else usual))
        if snapshot is None:
            continue
        tried += 1
        before = evaluate(current, gate_facts.told(current, snapshot)) if current else None
        after = evaluate(draft, gate_facts.told(draft, snapshot))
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
        return checkpoints.snapshot_of(loaded, None)
    contenders = loaded.ranking.contenders
    return checkpoints.snapshot_of(loaded, contenders[0].node.number) if contenders else None
