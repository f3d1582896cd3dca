"""Puts facts, rules, conditions and thresholds into words."""

import re
from fractions import Fraction

from heuristics import conditions, values
from heuristics.conditions import Comparison, Condition, Constant, Joined, Name, Not
from heuristics.definition import Definition, Fact, Limit, Rule
from heuristics.values import Facts, ValueKind

PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
DECIMAL = re.compile(r"(?<![\w.$€£])[01]\.\d+(?!\w|\.\d|\s?%)")
OPERATORS = {
    "<": "is under",
    "<=": "is at most",
    ">": "is over",
    ">=": "is at least",
    "==": "is",
    "!=": "is not",
}


def describe_fact(said: Fact) -> str:
    parts = [
        f"Weight {said.weight.normalize():f}" if said.weight else "No weight",
        threshold(said) or "left to context",
        "veto power" * said.has_veto_power,
    ]
    return ", ".join(filter(None, parts))


def describe_rule(definition: Definition, said: Rule) -> str:
    when = f"When {condition(definition, said.condition)}" if said.when else "Otherwise"
    parts = [f"{when}: {said.then}.", "It cannot be waived." * (not said.is_waivable)]
    parts += [_in_percent(definition, said, each) for each in (said.message, said.action)]
    parts += [f"Condition: {each}" for each in said.conditions]
    return " ".join(filter(None, parts))


def for_reading(definition: Definition, said: Rule) -> str:
    """No decision is at hand to fill in its message."""
    return PLACEHOLDER.sub("…", describe_rule(definition, said))


def condition(definition: Definition, said: Condition, *, is_part: bool = False) -> str:
    match plain(said):
        case Not(part):
            return f"not ({condition(definition, part)})"
        case Joined(needs_all, parts):
            words = (condition(definition, part, is_part=True) for part in parts)
            text = (" and " if needs_all else " or ").join(words)
            return f"({text})" if is_part else text
        case Comparison(left, operator, right):
            first, second = _side(definition, left, right), _side(definition, right, left)
            return f"{first} {OPERATORS[operator]} {second}"


def plain(said: Condition) -> Condition:
    """`x` and `NOT x`, as “x is yes” and “x is no”."""
    match said:
        case Comparison(left, "!=", conditions.FALSE):
            return Comparison(left, "==", Constant(values.YES, ValueKind.FLAG, "yes"))
        case Not(Comparison(left, "!=", conditions.FALSE)):
            return Comparison(left, "==", conditions.FALSE)
    return said


def threshold(fact: Fact) -> str:
    if fact.limit == Limit.CONTEXT:
        return ""
    if fact.limit == Limit.UNSTATED:
        return f"{fact.shown_threshold}, with no direction yet"
    if fact.kind == ValueKind.FLAG:
        return values.shown(ValueKind.FLAG, fact.bound)
    return f"{'at least' if fact.limit == Limit.FLOOR else 'at most'} {fact.shown_threshold}"


def filled(definition: Definition, rule: Rule, text: str, facts: Facts) -> str:
    """With facts' values in place of `{key}` and `{n}`."""
    first = conditions.keys(rule.condition)[0] if rule.when else ""

    def value(found: re.Match[str]) -> str:
        fact = definition.fact.get(found[1]) or definition.fact.get(first * (found[1] == "n"))
        return fact.shown(facts.get(fact.key)) if fact else found[0]

    return PLACEHOLDER.sub(value, _in_percent(definition, rule, text))


def _in_percent(definition: Definition, rule: Rule, text: str) -> str:
    """A message may quote a share from its own condition: “It is {n}, under 0.40”."""
    quoted = {
        side.value
        for each in (conditions.comparisons(rule.condition) if rule.when else ())
        for side, other in ((each.left, each.right), (each.right, each.left))
        if isinstance(side, Constant) and _is_share(definition, other)
    }

    def shown(found: re.Match[str]) -> str:
        value = Fraction(found[0])
        return values.percent(value) if value in quoted else found[0]

    return DECIMAL.sub(shown, text)


def _is_share(definition: Definition, side: Name | Constant) -> bool:
    return isinstance(side, Name) and definition.fact[side.key].kind == ValueKind.SHARE


def _side(definition: Definition, side: Name | Constant, other: Name | Constant) -> str:
    if isinstance(side, Name):
        return f"“{definition.fact[side.key].label}”"
    if side.kind == ValueKind.NUMBER and _is_share(definition, other):
        return values.for_people(ValueKind.SHARE, side.written)
    return values.shown(side.kind, side.value) if side.kind == ValueKind.FLAG else side.written
