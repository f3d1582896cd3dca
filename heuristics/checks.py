"""The stages of a heuristic, each with the outcomes that it could still give."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from heuristics import conditions
from heuristics.definition import Definition, Fact, Limit, Outcome, Rule
from heuristics.values import Between, Facts, Value, ValueKind


class Holds(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"
    # An earlier branch ended the tree.
    SKIPPED = "not reached"


HOLDS = {True: Holds.YES, False: Holds.NO, None: Holds.UNKNOWN}


@dataclass(frozen=True)
class Prospect:
    outcomes: frozenset[Outcome]
    # The facts that it hangs on, while it has several outcomes.
    keys: tuple[str, ...] = ()


def prospects(definition: Definition, facts: Facts) -> Iterator[Prospect]:
    for rule in definition.vetoes:
        holds = conditions.truth(definition.condition[rule.when], facts)
        yield _either(holds, definition.outcome(rule), conditions.keys(rule.condition))
    possible = (Holds.YES, Holds.UNKNOWN)
    reached = [rule for rule, holds in walk(definition, facts) if holds in possible]
    keys = (key for rule in reached if rule.when for key in conditions.keys(rule.condition))
    yield Prospect(frozenset(map(definition.outcome, reached)), tuple(keys))
    for fact in definition.facts:
        yield _either(misses(fact, facts), penalty(fact), [fact.key])
    if found := score(definition, facts):
        is_under = conditions.compare(found, "<", Fraction(definition.pass_mark))
        yield _either(is_under, Outcome.REVIEW, [f.key for f in definition.facts if f.weight])
    if definition.routes or any(fact.limit == Limit.UNSTATED for fact in definition.facts):
        yield Prospect(frozenset([Outcome.REVIEW]))


def walk(definition: Definition, facts: Facts) -> Iterator[tuple[Rule, Holds]]:
    """The tree's rules in order, and then its fallback."""
    is_over = is_open = False
    for rule in (*definition.tree, definition.fallback):
        holds = conditions.truth(definition.condition[rule.when], facts) if rule.when else True
        # Behind an open branch, one that holds may still not be reached.
        yield rule, Holds.SKIPPED if is_over else HOLDS[None if holds and is_open else holds]
        is_over, is_open = is_over or holds is True, is_open or holds is None


def misses(fact: Fact, facts: Facts) -> bool | None:
    if fact.bound is None:
        return False
    operator = "<" if fact.limit == Limit.FLOOR else ">"
    return conditions.compare(facts.get(fact.key), operator, fact.bound)


def penalty(fact: Fact) -> Outcome:
    return Outcome.VETO if fact.has_veto_power else Outcome.REVIEW


def score(definition: Definition, facts: Facts) -> Between | None:
    """From 0 to 1. It is a range while a weighted fact is unknown, and None with no weights."""
    weighted = [(Fraction(f.weight), _merit(f, facts.get(f.key))) for f in definition.facts]
    whole = sum(weight for weight, _ in weighted)
    if not whole:
        return None
    low = sum((weight * merit.low for weight, merit in weighted), Fraction())
    high = sum((weight * merit.high for weight, merit in weighted), Fraction())
    return Between(low / whole, high / whole)


def weakest(definition: Definition, facts: Facts) -> Fact:
    """The fact that costs the weighted score most, whatever the unknown ones turn out to be."""
    return max(
        definition.facts,
        key=lambda each: Fraction(each.weight) * (1 - _merit(each, facts.get(each.key)).high),
    )


def _merit(fact: Fact, value: Value | None) -> Between:
    if value is None or isinstance(value, str) or fact.limit == Limit.UNSTATED:
        return Between(Fraction(0), Fraction(1))
    ends = (value.low, value.high) if isinstance(value, Between) else (value, value)
    return Between(*sorted(_scaled(fact, end) for end in ends))


def _scaled(fact: Fact, value: Fraction) -> Fraction:
    """A share counts as it is, and another number by how near it comes to its threshold."""
    is_ceiling, bound = fact.limit == Limit.CEILING, fact.bound
    if fact.kind in (ValueKind.SHARE, ValueKind.FLAG) or bound is None:
        value = min(max(value, Fraction(0)), Fraction(1))
        return 1 - value if is_ceiling else value
    if not misses(fact, {fact.key: value}):
        return Fraction(1)
    return min(value, bound) / max(value, bound) if min(value, bound) > 0 else Fraction(0)


def _either(holds: bool | None, outcome: Outcome, keys: list[str]) -> Prospect:
    outcomes = {True: [outcome], False: [Outcome.APPROVE], None: [outcome, Outcome.APPROVE]}
    return Prospect(frozenset(outcomes[holds]), tuple(keys))
