"""Puts facts, rules, conditions and thresholds into words."""

import re

from heuristics import conditions, values
from heuristics.conditions import Comparison, Condition, Constant, Joined, Name, Not
from heuristics.definition import Definition, Fact, Limit, Rule
from heuristics.values import Facts, ValueKind

PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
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
    parts += [said.message, said.action, *(f"Condition: {each}" for each in said.conditions)]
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
            return f"{_side(definition, left)} {OPERATORS[operator]} {_side(definition, right)}"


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
        return f"{fact.threshold}, with no direction yet"
    if fact.kind == ValueKind.FLAG:
        return values.shown(ValueKind.FLAG, fact.bound)
    return f"{'at least' if fact.limit == Limit.FLOOR else 'at most'} {fact.threshold}"


def filled(definition: Definition, rule: Rule, text: str, facts: Facts) -> str:
    """With facts' values in place of `{key}` and `{n}`."""
    first = conditions.keys(rule.condition)[0] if rule.when else ""

    def value(found: re.Match[str]) -> str:
        fact = definition.fact.get(found[1]) or definition.fact.get(first * (found[1] == "n"))
        return fact.shown(facts.get(fact.key)) if fact else found[0]

    return PLACEHOLDER.sub(value, text)


def _side(definition: Definition, side: Name | Constant) -> str:
    if isinstance(side, Name):
        return f"“{definition.fact[side.key].label}”"
    return values.shown(side.kind, side.value) if side.kind == ValueKind.FLAG else side.written
