"""Finds what is wrong with a heuristic, and where. One with no problems can be evaluated."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from heuristics import conditions, units
from heuristics.conditions import BadCondition, Comparison, Constant, Name
from heuristics.definition import Definition, Fact, Limit, Outcome, Rule
from heuristics.values import BadValue, Kind

MOST_FACTS = MOST_RULES = 100
LONGEST_ID, LONGEST_NAME = 100, 200
LONGEST = 200_000
LARGEST_WEIGHT = 1_000_000


@dataclass(frozen=True)
class Problem:
    # A list of the definition and a place in it, or "" and 0 for its own fields.
    part: str
    row: int
    field: str
    cause: str

    def __str__(self) -> str:
        place = f"{self.part}, item {self.row + 1}, " if self.part else ""
        return f"{place}{self.field}: {self.cause}" if self.field else self.cause


def problems(definition: Definition) -> Iterator[Problem]:
    yield from (Problem("", 0, *each) for each in _own(definition))
    for row, fact in enumerate(definition.facts):
        yield from (Problem("facts", row, *each) for each in _fact(fact))
    ending = [definition.termination] if definition.termination else []
    rules = {"vetoes": definition.vetoes, "termination": ending, "branches": definition.branches}
    for part, listed in rules.items():
        for row, rule in enumerate(listed):
            yield from (Problem(part, row, "when", each) for each in _when(definition, rule))
            yield from (Problem(part, row, "then", each) for each in _then(definition, rule))
    yield from (Problem("fallback", 0, "then", e) for e in _then(definition, definition.fallback))
    if definition.fallback.when:
        yield Problem("fallback", 0, "when", "the fallback can have no condition")
    yield from _repeats("facts", "key", [each.key for each in definition.facts])
    yield from _repeats("labels", "name", [each.name for each in definition.labels])
    yield from _repeats("routes", "name", [each.name for each in definition.routes])
    for row, label in enumerate(definition.labels):
        if label.name in list(Outcome):
            yield Problem("labels", row, "name", f"{label.name} is already an outcome")
    if definition.routes and sum(route.is_fallback for route in definition.routes) != 1:
        cause = "exactly one route must be the fallback, with no keywords and no decision types"
        yield Problem("routes", len(definition.routes) - 1, "keywords", cause)


def _own(definition: Definition) -> Iterator[tuple[str, str]]:
    for field, longest in {"id": LONGEST_ID, "name": LONGEST_NAME}.items():
        if not 0 < len(getattr(definition, field).strip()) <= longest:
            yield field, f"it needs from 1 to {longest} characters"
    if not 0 <= definition.pass_mark <= 1:
        yield "pass_mark", "it must be from 0 to 1"
    rules = len(definition.vetoes) + len(definition.tree)
    if len(definition.facts) > MOST_FACTS or rules > MOST_RULES:
        yield "", f"a heuristic can have {MOST_FACTS} facts and {MOST_RULES} rules at most"
    if max(map(len, (definition.labels, definition.routes, definition.failure_modes))) > MOST_RULES:
        yield "", f"a heuristic can have {MOST_RULES} each of labels, routes and failure modes"
    if len(json.dumps(definition.to_json(), ensure_ascii=False)) > LONGEST:
        yield "", f"a heuristic can have {LONGEST:,} characters at most"
    is_measured = any(fact.weight or fact.limit != Limit.CONTEXT for fact in definition.facts)
    if not (rules or is_measured or definition.routes or definition.fallback != Rule()):
        yield "", "it checks nothing yet: give it a weight, a threshold, a rule or a route"


def _fact(fact: Fact) -> Iterator[tuple[str, str]]:
    if not conditions.is_key(fact.key):
        yield "key", "it must be one lower-case word, such as monthly_cost"
    if not 0 <= fact.weight <= LARGEST_WEIGHT:
        yield "weight", f"it must be from 0 to {LARGEST_WEIGHT:,}"
    if fact.unit and fact.kind != Kind.NUMBER:
        yield "unit", "only a number can have a unit"
    elif fact.unit and not units.is_known(fact.unit):
        yield "unit", "it must be one of time, size or money, such as ms, GB or USD/month"
    if fact.kind == Kind.TEXT and (fact.weight or fact.limit != Limit.CONTEXT):
        yield "kind", "text can have no weight and no threshold"
    elif fact.limit != Limit.CONTEXT:
        try:
            fact.read(fact.threshold)
        except BadValue as problem:
            yield "threshold", str(problem)
    elif fact.has_veto_power:
        yield "limit", "veto power needs a floor or a ceiling"


def _when(definition: Definition, rule: Rule) -> Iterator[str]:
    try:
        condition = rule.condition
    except BadCondition as problem:
        yield f"at character {problem.position + 1}, {problem}"
        return
    if not conditions.keys(condition):
        yield "it names no fact"
    for key in conditions.keys(condition):
        if key not in definition.fact:
            found = re.search(rf"(?<!\w){re.escape(key)}(?!\w)", rule.when.casefold())
            near = "".join(
                f". Is it {each}?" for each in get_close_matches(key, definition.fact, 1)
            )
            yield f"at character {found.start() + 1 if found else 1}, no fact is named {key}{near}"
    for each in conditions.comparisons(condition):
        if each.operator not in ("==", "!=") and _has_text(definition, each):
            yield "text can only be compared with == or !="
        yield from _mixed_units(definition, each)


def _mixed_units(definition: Definition, comparison: Comparison) -> Iterator[str]:
    sides = (comparison.left, comparison.right)
    named = (side.key for side in sides if isinstance(side, Name))
    facts = [definition.fact[key] for key in named if key in definition.fact]
    if len({fact.unit for fact in facts} - {""}) > 1:
        yield f"{facts[0].key} is in {facts[0].unit}, and {facts[1].key} in {facts[1].unit}"
    for constant in (side for side in sides if isinstance(side, Constant)):
        for fact in (each for each in facts if units.factor(constant.unit, each.unit) is None):
            has = f"is in {fact.unit}" if fact.unit else "has no unit"
            yield f"“{constant.written}” is in {constant.unit}, and {fact.key} {has}"


def _has_text(definition: Definition, comparison: Comparison) -> bool:
    def kind(side: Name | Constant) -> Kind | None:
        found = side if isinstance(side, Constant) else definition.fact.get(side.key)
        return found.kind if found else None

    return Kind.TEXT in (kind(comparison.left), kind(comparison.right))


def _then(definition: Definition, rule: Rule) -> Iterator[str]:
    if rule.then not in [*Outcome, *(label.name for label in definition.labels)]:
        yield f"{rule.then} is no outcome, and none of this heuristic's labels"


def _repeats(part: str, field: str, names: Sequence[str]) -> Iterator[Problem]:
    for row, name in enumerate(names):
        if name in names[:row]:
            yield Problem(part, row, field, f"“{name}” is already in use")
