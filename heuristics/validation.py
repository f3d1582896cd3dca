"""Finds what is wrong with a heuristic, and where. One with no problems can be evaluated."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from heuristics import checks, conditions, units, unknowns
from heuristics.conditions import BadCondition, Comparison, Constant, Name
from heuristics.definition import Definition, Fact, Limit, Outcome, Rule
from heuristics.values import EXPECTED, BadValue, ValueKind

MOST_FACTS = MOST_RULES = 100
LONGEST_ID, LONGEST_NAME = 100, 200
LONGEST = 200_000
LARGEST_WEIGHT = 1_000_000

# The editor asks on every keystroke. A rule that takes more tries is given the benefit.
MOST_TRIES = 100


@dataclass(frozen=True)
class HeuristicProblem:
    # A list of the definition and a place in it, or "" and 0 for its own fields.
    part: str
    row: int
    field: str
    cause: str

    def __str__(self) -> str:
        place = f"{self.part}, item {self.row + 1}, " if self.part else ""
        return f"{place}{self.field}: {self.cause}" if self.field else self.cause


def problems(definition: Definition) -> Iterator[HeuristicProblem]:
    yield from (HeuristicProblem("", 0, *each) for each in _own(definition))
    for row, fact in enumerate(definition.facts):
        yield from (HeuristicProblem("facts", row, *each) for each in _fact(fact))
    ending = [definition.termination] if definition.termination else []
    rules = {"vetoes": definition.vetoes, "termination": ending, "branches": definition.branches}
    for part, listed in rules.items():
        for row, rule in enumerate(listed):
            for cause in _when(definition, rule):
                yield HeuristicProblem(part, row, "when", cause)
            for cause in _then(definition, rule):
                yield HeuristicProblem(part, row, "then", cause)
    for cause in _then(definition, definition.fallback):
        yield HeuristicProblem("fallback", 0, "then", cause)
    if definition.fallback.when:
        yield HeuristicProblem("fallback", 0, "when", "the fallback can have no condition")
    yield from _repeats("facts", "key", [each.key for each in definition.facts])
    yield from _repeats("labels", "name", [each.name for each in definition.labels])
    yield from _repeats("routes", "name", [each.name for each in definition.routes])
    for row, label in enumerate(definition.labels):
        if label.name in list(Outcome):
            yield HeuristicProblem("labels", row, "name", f"{label.name} is already an outcome")
    if definition.routes and sum(route.is_fallback for route in definition.routes) != 1:
        cause = "exactly one route must be the fallback, with no keywords and no decision types"
        yield HeuristicProblem("routes", len(definition.routes) - 1, "keywords", cause)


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
    # Its JSON is never three times its repr, and making that would load pydantic.
    could_be_long = 3 * len(repr(definition)) > LONGEST
    if could_be_long and len(json.dumps(definition.to_json(), ensure_ascii=False)) > LONGEST:
        yield "", f"a heuristic can have {LONGEST:,} characters at most"
    is_measured = any(fact.weight or fact.limit != Limit.CONTEXT for fact in definition.facts)
    if not (rules or is_measured or definition.routes or definition.fallback != Rule()):
        yield "", "it checks nothing yet: give it a weight, a threshold, a rule or a route"


def _fact(fact: Fact) -> Iterator[tuple[str, str]]:
    if not conditions.is_key(fact.key):
        yield "key", "it must be one lower-case word, such as monthly_cost"
    if not 0 <= fact.weight <= LARGEST_WEIGHT:
        yield "weight", f"it must be from 0 to {LARGEST_WEIGHT:,}"
    if fact.unit and fact.kind != ValueKind.NUMBER:
        yield "unit", "only a number can have a unit"
    elif fact.unit and not units.is_known(fact.unit):
        yield "unit", "it must be one of time, size or money, such as ms, GB or USD/month"
    if fact.kind == ValueKind.TEXT and (fact.weight or fact.limit != Limit.CONTEXT):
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
            close = get_close_matches(key, definition.fact, 1)
            near = "".join(f". Is it {each}?" for each in close)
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
    def kind(side: Name | Constant) -> ValueKind | None:
        found = side if isinstance(side, Constant) else definition.fact.get(side.key)
        return found.kind if found else None

    return ValueKind.TEXT in (kind(comparison.left), kind(comparison.right))


def _then(definition: Definition, rule: Rule) -> Iterator[str]:
    if rule.then not in [*Outcome, *(label.name for label in definition.labels)]:
        yield f"{rule.then} is no outcome, and none of this heuristic's labels"


def _repeats(part: str, field: str, names: Sequence[str]) -> Iterator[HeuristicProblem]:
    for row, name in enumerate(names):
        if name in names[:row]:
            yield HeuristicProblem(part, row, field, f"“{name}” is already in use")


# Finds the rules and thresholds that no facts could ever set off.
#
# They do not make a heuristic unsound, since published versions and exported files may hold them.


def dead_rule_problems(
    definition: Definition, *, takes_words: bool = False
) -> Iterator[HeuristicProblem]:
    """A file of facts `takes_words` in place of numbers. No answer in a decision does."""
    for row, fact in enumerate(definition.facts):
        span = unknowns.RANGES.get(fact.kind)
        if fact.bound is not None and checks.misses(fact, {fact.key: span}) is False:
            yield HeuristicProblem("facts", row, "threshold", "no value can miss this threshold")
    places = [("vetoes", row) for row in range(len(definition.vetoes))]
    places += [("termination", 0)] * bool(definition.termination)
    places += [("branches", row) for row in range(len(definition.branches))]
    earlier: list[Rule] = []
    for (part, row), rule in zip(places, (*definition.vetoes, *definition.tree), strict=True):
        if not takes_words and (mismatch := next(_mismatches(definition, rule), "")):
            yield HeuristicProblem(part, row, "when", mismatch)
        elif _is_idle(definition, [rule]):
            cause = f"this can never hold{_hint(definition, rule)}"
            yield HeuristicProblem(part, row, "when", cause)
        elif earlier and _is_idle(definition, [*earlier, rule]):
            cause = "an earlier branch always holds before this one"
            yield HeuristicProblem(part, row, "when", cause)
        if part != "vetoes":
            earlier.append(rule)


def _mismatches(definition: Definition, rule: Rule) -> Iterator[str]:
    for key, text in conditions.compared_texts(conditions.comparisons(rule.condition)):
        if (fact := definition.fact[key]).kind != ValueKind.TEXT:
            wanted = f"“{fact.label}” is {EXPECTED[fact.kind]}"
            yield f"{wanted}, so no answer can equal the text “{text.written}”"


def _is_idle(definition: Definition, rules: Sequence[Rule]) -> bool:
    """Whether the last is never the first that holds."""
    keys = dict.fromkeys(key for rule in rules for key in conditions.keys(rule.condition))
    named = (definition.fact[key] for key in keys)
    facts = tuple(Fact(each.key, "", each.kind, unit=each.unit) for each in named)
    *passed, last = (Rule(rule.when) for rule in rules)
    branches = (*passed, replace(last, then=Outcome.VETO))
    return _never_vetoes(Definition("", "", facts=facts, branches=branches))


@lru_cache(maxsize=1024)
def _never_vetoes(tree: Definition) -> bool:
    return not unknowns.Trial(tree, MOST_TRIES).could_give(Outcome.VETO, {})


def _hint(definition: Definition, rule: Rule) -> str:
    hints = {ValueKind.FLAG: "is yes or no", ValueKind.SHARE: "goes from 0 to 100%"}
    fact, *others = (definition.fact[key] for key in conditions.keys(rule.condition))
    return f": “{fact.label}” {hints[fact.kind]}" if fact.kind in hints and not others else ""
