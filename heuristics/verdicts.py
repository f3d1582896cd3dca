"""How a heuristic turns facts into a verdict. Facts run from 0 to 1, or are unknown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

Facts = Mapping[str, Fraction | None]


class Outcome(StrEnum):
    """From the most lenient to the strictest."""

    APPROVE = "APPROVE"
    REVIEW = "REVIEW"
    VETO = "VETO"


@dataclass(frozen=True)
class Measure:
    fact: str
    label: str
    description: str
    weight: Decimal
    review_under: Decimal | None = None
    veto_under: Decimal | None = None
    # What to do when the fact is too low, and what to ask when it is unknown.
    remedy: str = ""
    question: str = ""


@dataclass(frozen=True)
class Definition:
    name: str
    measures: tuple[Measure, ...]
    pass_mark: Decimal = Decimal("0.70")


@dataclass(frozen=True)
class Reading:
    measure: Measure
    value: Fraction | None
    outcome: Outcome


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    reason: str
    next_step: str = ""


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    # The weighted score, as a range while a fact is unknown.
    low: Fraction
    high: Fraction
    pass_mark: Decimal
    readings: tuple[Reading, ...]
    findings: tuple[Finding, ...]


def evaluate(definition: Definition, facts: Facts) -> Verdict:
    """Vetoes, then thresholds, then the weighted score. The strictest outcome wins."""
    readings, findings = [], []
    for measure in definition.measures:
        value = facts.get(measure.fact)
        finding = _check(measure, value)
        readings.append(Reading(measure, value, finding.outcome if finding else Outcome.APPROVE))
        findings += [finding] if finding else []
    findings.sort(key=lambda finding: finding.outcome != Outcome.VETO)
    low, high = _score(readings, unknown=0), _score(readings, unknown=1)
    findings += _check_score(low, high, definition.pass_mark, readings)
    outcome = max((finding.outcome for finding in findings), key=list(Outcome).index)
    return Verdict(outcome, low, high, definition.pass_mark, tuple(readings), tuple(findings))


def figure(value: Fraction | Decimal) -> str:
    """Rounded down, so that a value under a threshold never shows as equal to it."""
    return f"{Fraction(value) * 100 // 1 / 100:.2f}"


def _check(measure: Measure, value: Fraction | None) -> Finding | None:
    limits = [(Outcome.VETO, measure.veto_under), (Outcome.REVIEW, measure.review_under)]
    for outcome, limit in limits:
        if limit and value is None:
            return Finding(Outcome.REVIEW, f"{measure.label} is not known yet.", measure.question)
        if limit and value is not None and value < Fraction(limit):
            reason = f"{measure.label} is {figure(value)}, under {figure(limit)}."
            return Finding(outcome, reason, measure.remedy)
    return None


def _score(readings: list[Reading], *, unknown: int) -> Fraction:
    weighted = [
        (Fraction(each.measure.weight), unknown if each.value is None else each.value)
        for each in readings
    ]
    return sum((weight * value for weight, value in weighted), Fraction()) / sum(
        weight for weight, _ in weighted
    )


def _check_score(
    low: Fraction, high: Fraction, pass_mark: Decimal, readings: list[Reading]
) -> Iterator[Finding]:
    score = figure(low) if low == high else f"between {figure(low)} and {figure(high)}"
    said, mark = f"The weighted score is {score}", f"the pass mark of {figure(pass_mark)}"
    if low >= Fraction(pass_mark):
        yield Finding(Outcome.APPROVE, f"{said}, which meets {mark}.")
    elif high < Fraction(pass_mark):
        yield Finding(Outcome.REVIEW, f"{said}, under {mark}.")
    else:
        # An unknown fact with a threshold has already raised its own question.
        unasked = [r.measure for r in readings if r.value is None and r.outcome == Outcome.APPROVE]
        questions = " ".join(measure.question for measure in unasked if measure.weight)
        yield Finding(Outcome.REVIEW, f"{said}, so it may be under {mark}.", questions)
