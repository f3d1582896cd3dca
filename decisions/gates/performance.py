"""How a heuristic has done, over all its versions."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from statistics import median

from decisions.log import surveys
from decisions.models import Decision, Hearing, Record, SignOff
from heuristics.definition import Outcome
from heuristics.models import Heuristic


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


def of(heuristic: Heuristic) -> Performance:
    found = Hearing.objects.filter(
        version__heuristic=heuristic, proposal__decision__is_example=False
    )
    hearings = list(
        found.select_related("proposal")
        .defer("proposal__content")
        .prefetch_related("proposal__sign_offs")
        .order_by("id")
    )
    counts = Counter(each.outcome for each in hearings)
    waits = [said[0].signed_at - h.proposal.submitted_at for h in hearings if (said := _answers(h))]
    vetoes = [each for each in hearings if each.outcome == Outcome.VETO]
    waived = sum(any(a.answer == SignOff.Answer.WAIVE for a in _answers(h)) for h in vetoes)
    # A decision that was mended after a veto says nothing against that veto, so the last counts.
    last = {each.proposal.decision_id: each.outcome for each in hearings}
    approved = [decision for decision, said in last.items() if said == Outcome.APPROVE]
    records = Record.objects.filter(decision__in=last, has_held_up__isnull=False)
    ends = [
        (r.decision, last[r.decision.pk], r.has_held_up)
        for r in records.select_related("decision")
        if r.decision
    ]
    return Performance(
        verdicts={outcome: counts[outcome] for outcome in Outcome},
        time_to_answer=timedelta(seconds=median(w.total_seconds() for w in waits))
        if waits
        else None,
        waiver_rate=Fraction(waived, len(vetoes)) if vetoes else None,
        confidence=surveys.total(Record.objects.filter(decision__in=approved)).share,
        known_outcomes=sum(said != Outcome.REVIEW for _, said, _ in ends),
        false_approvals=[each for each, said, held in ends if said == Outcome.APPROVE and not held],
        false_rejections=[each for each, said, held in ends if said == Outcome.VETO and held],
    )


def _answers(hearing: Hearing) -> list[SignOff]:
    every = hearing.proposal.sign_offs.all()
    return [e for e in every if hearing.place in e.places and e.answer != SignOff.Answer.HAND_OVER]
