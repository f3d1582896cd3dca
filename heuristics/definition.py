"""The anatomy of a heuristic. Versions and exported files store it: a new field needs a default."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any

from branchwise.formats.serialization import adapter
from heuristics import units, values
from heuristics.conditions import Condition, converted, parse
from heuristics.values import Value, ValueKind


class Outcome(StrEnum):
    """From the most lenient to the strictest."""

    APPROVE = "APPROVE"
    REVIEW = "REVIEW"
    VETO = "VETO"

    @property
    def strictness(self) -> int:
        return list(Outcome).index(self)


class Limit(StrEnum):
    FLOOR = "floor"
    CEILING = "ceiling"
    # It has no threshold, and people judge it.
    CONTEXT = "context"
    # Its file gave a threshold, and not which side of it is good. It never approves.
    UNSTATED = "unstated"


@dataclass(frozen=True)
class Fact:
    key: str
    label: str
    kind: ValueKind = ValueKind.SHARE
    # What to ask while it is unknown.
    question: str = ""
    # The decision supplies it. Otherwise a person answers the question.
    is_derived: bool = False
    weight: Decimal = Decimal(0)
    limit: Limit = Limit.CONTEXT
    # As written, such as "0.8" or "2x per month". A value that equals it passes.
    threshold: str = ""
    # Missing the threshold then gives VETO, and not REVIEW.
    has_veto_power: bool = False
    remedy: str = ""
    # What a bare number is in, such as "ms". Other units of the same scale are converted.
    unit: str = ""

    @property
    def bound(self) -> Fraction | None:
        if self.limit not in (Limit.FLOOR, Limit.CEILING):
            return None
        value = self.read(self.threshold)
        return value if isinstance(value, Fraction) else None

    @property
    def shown_threshold(self) -> str:
        return values.for_people(self.kind, self.threshold)

    def read(self, text: str) -> Fraction | str:
        """Raises `BadValue`."""
        return units.read_as(self.kind, self.unit, text)

    def shown(self, value: Value | None) -> str:
        said = values.shown(self.kind, value)
        # A figure that someone gave keeps its digits, or 0.012 would be “0.01, over 0.01”.
        if isinstance(value, Fraction) and not self.is_derived and self.kind != ValueKind.RATE:
            exact = Decimal(value.numerator) / value.denominator
            if -10 < int(exact.as_tuple().exponent) < -2:
                said = values.for_people(self.kind, f"{exact:f}")
        return f"{said} {self.unit}" if self.unit and value is not None else said

    @property
    def asked(self) -> str:
        usual = {ValueKind.FLAG: "Is this so: {}?", ValueKind.SHARE: "How do you rate “{}”?"}
        text = self.question or usual.get(self.kind, "What is “{}”?").format(self.label)
        return f"{text} (in {self.unit})" if self.unit else text


@dataclass(frozen=True)
class Rule:
    """A veto condition, or a branch of the decision tree."""

    when: str = ""
    # An outcome, or one of the heuristic's own labels.
    then: str = Outcome.APPROVE.value
    # Why, and what to do. `{key}` stands for a fact's value, and `{n}` for that of the first.
    message: str = ""
    action: str = ""
    # What an approval comes with.
    conditions: tuple[str, ...] = ()
    is_waivable: bool = True

    @property
    def condition(self) -> Condition:
        return parse(self.when)


@dataclass(frozen=True)
class Label:
    name: str
    outcome: Outcome


@dataclass(frozen=True)
class FailureMode:
    name: str
    trigger: str = ""
    manifestation: str = ""
    detection: str = ""
    recovery: str = ""
    prevention: str = ""


@dataclass(frozen=True)
class Route:
    """A kind of reviewer. One with no keywords and no decision types is the fallback."""

    name: str
    keywords: tuple[str, ...] = ()
    decision_types: tuple[str, ...] = ()
    # The hand-off note.
    context: str = ""
    expected_output: str = ""

    @property
    def is_fallback(self) -> bool:
        return not (self.keywords or self.decision_types)


@dataclass(frozen=True)
class Definition:
    id: str
    name: str
    purpose: str = ""
    phase: str = ""
    owner: str = ""
    facts: tuple[Fact, ...] = ()
    pass_mark: Decimal = Decimal("0.70")
    # Every one of these is checked.
    vetoes: tuple[Rule, ...] = ()
    # The tree: its termination, or else the first branch that holds, or else the fallback.
    termination: Rule | None = None
    branches: tuple[Rule, ...] = ()
    fallback: Rule = field(default_factory=Rule)
    labels: tuple[Label, ...] = ()
    routes: tuple[Route, ...] = ()
    remediation: tuple[str, ...] = ()
    # A document to start from, which a veto offers.
    outline: str = ""
    failure_modes: tuple[FailureMode, ...] = ()
    validation_questions: tuple[str, ...] = ()
    notes: str = ""

    def to_json(self) -> dict[str, Any]:
        return dict(adapter(Definition).dump_python(self, mode="json", exclude_defaults=True))

    @staticmethod
    def from_json(fields: Any) -> "Definition":
        return adapter(Definition).validate_python(fields)

    @property
    def shown_pass_mark(self) -> str:
        return values.percent(self.pass_mark)

    @cached_property
    def fact(self) -> dict[str, Fact]:
        return {each.key: each for each in self.facts}

    @cached_property
    def condition(self) -> dict[str, Condition]:
        """By each rule's `when`, and in its facts' own units."""
        unit_of = {each.key: each.unit for each in self.facts}
        return {e.when: converted(e.condition, unit_of) for e in (*self.vetoes, *self.tree)}

    @property
    def tree(self) -> tuple[Rule, ...]:
        return (self.termination, *self.branches) if self.termination else self.branches

    def outcome(self, rule: Rule) -> Outcome:
        own = {label.name: label.outcome for label in self.labels}
        return own.get(rule.then) or Outcome(rule.then)
