"""Makes scores and checks of a small model's odds. docs/reference/catalogue.md says why."""

from collections.abc import Mapping
from decimal import Decimal

from decisions.domain.graph import CheckResult
from decisions.domain.scales import Scale

VERDICTS = tuple(f"An experienced engineer would call it {e}" for e in ("sensible", "foolish"))
RATINGS = {"good": 1, "fair": 0.5, "poor": 0}
ANSWERS = {"yes": CheckResult.PASS, "no": CheckResult.FAIL, "unknown": CheckResult.UNKNOWN}
SURE_FROM = 0.9
# What is left of a first impression where the catalogue warns against the option.
IF_WARNED = 0.4
EXPLAINED = "Half of each of its estimates rests on this, marked down where the catalogue warns."


def score(odds: Mapping[str, float], anchor: float | None, scale: Scale) -> Decimal:
    """Halfway between its rating on the criterion and its first impression of the option."""
    rating = sum(RATINGS[word] * chance for word, chance in odds.items())
    value = Decimal(f"{10 * (rating if anchor is None else (rating + anchor) / 2):.1f}")
    if scale == Scale.TEN:
        return value
    return min(scale.steps.values(), key=lambda step: abs(step - value))


def result(odds: Mapping[str, float]) -> CheckResult:
    sure = (ANSWERS[word] for word, chance in odds.items() if chance >= SURE_FROM)
    return next(sure, CheckResult.UNKNOWN)
