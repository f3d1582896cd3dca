"""Declares every fact that a draft names, and infers its kind from how it is used."""

import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from heuristics import conditions, units
from heuristics.conditions import Constant, Name
from heuristics.definition import Fact, Limit, Outcome, Rule
from heuristics.files.loose.draft import LooseDraft
from heuristics.values import ValueKind

EQUALITIES = ("==", "!=")
WORD_AFTER_EQUALS = re.compile(
    rf"""'[^']*'|"[^"]*"|“[^”]*”|(?<![<>=!])((?:[=!]?=|≠)\s*)({conditions.NAME})"""
)


def settle(draft: LooseDraft) -> tuple[Fact, ...]:
    _quote_bare_words(draft)
    compared = [each for rule in draft.rules for each in conditions.comparisons(rule.condition)]
    facts = draft.facts | {each.key: each for each in draft.questions.values()}
    constants: dict[str, list[Constant]] = defaultdict(list)
    pairs = []
    for each in compared:
        for side, other in ((each.left, each.right), (each.right, each.left)):
            if isinstance(side, Name):
                facts.setdefault(side.key, Fact(side.key, side.key.replace("_", " ")))
                if isinstance(other, Constant):
                    constants[side.key].append(other)
                else:
                    pairs.append((side.key, each.operator, other.key))
    for fact in (each for each in facts.values() if each.threshold):
        constants[fact.key].insert(0, conditions.constant(fact.threshold))
    for key, fact in facts.items():
        facts[key] = replace(fact, unit=units.for_fact(key, (each.unit for each in constants[key])))
    kinds = {key: _kind(fact, constants[key]) for key, fact in facts.items()}
    for key, operator, partner in pairs:
        kinds[key] = kinds[key] or kinds[partner]
        if operator not in EQUALITIES and kinds[key] == ValueKind.TEXT:
            kinds[key] = ValueKind.NUMBER
    rising = _vetoed_sides(draft)
    return tuple(
        _finished(draft, replace(fact, kind=kinds[key] or ValueKind.NUMBER), rising[key])
        for key, fact in facts.items()
    )


def _quote_bare_words(draft: LooseDraft) -> None:
    """`status == draft` compares with text, unless draft is a fact."""
    known = set(draft.facts)
    for rule in draft.rules:
        for each in conditions.comparisons(rule.condition):
            is_word = each.operator in EQUALITIES and isinstance(each.left, Name)
            sides = [each.left] if is_word else [each.left, each.right]
            known.update(side.key for side in sides if isinstance(side, Name))

    def quoted(found: re.Match[str]) -> str:
        is_text = found[2] and found[2].casefold() not in known | conditions.KEYWORDS
        return f'{found[1]}"{found[2]}"' if is_text else found[0]

    def rewritten(rule: Rule) -> Rule:
        when = WORD_AFTER_EQUALS.sub(quoted, rule.when)
        return replace(rule, when=when) if len(when) <= conditions.LONGEST else rule

    draft.vetoes = list(map(rewritten, draft.vetoes))
    draft.branches = list(map(rewritten, draft.branches))
    draft.termination = draft.termination and rewritten(draft.termination)


def _kind(fact: Fact, constants: list[Constant]) -> ValueKind | None:
    if fact.unit:
        return ValueKind.NUMBER
    shown = {each.kind for each in constants}
    numbers = [
        c.value for c in constants if c.kind == ValueKind.NUMBER and isinstance(c.value, Fraction)
    ]
    if ValueKind.RATE in shown:
        return ValueKind.RATE
    if numbers:
        # On its own, `errors > 0` counts something.
        is_scaled = fact.weight or any(0 < each < 1 for each in numbers)
        is_scaled = is_scaled or any(each.written.endswith("%") for each in constants)
        is_share = is_scaled and all(0 <= each <= 1 for each in numbers)
        return ValueKind.SHARE if is_share else ValueKind.NUMBER
    if ValueKind.FLAG in shown or fact.kind == ValueKind.FLAG:
        return ValueKind.FLAG
    return ValueKind.SHARE if fact.weight else ValueKind.TEXT if shown else None


def _vetoed_sides(draft: LooseDraft) -> dict[str, set[bool]]:
    """For each fact, whether vetoes fire on its high values, its low ones, or both."""
    found = defaultdict(set)
    labels = [each.name for each in draft.labels.values() if each.outcome == Outcome.VETO]
    in_tree = [rule for rule in draft.rules if rule.then in (Outcome.VETO, *labels)]
    for rule in [*draft.vetoes, *in_tree]:
        for each, is_negated in conditions.signed(rule.condition):
            for side, high in ((each.left, ">"), (each.right, "<")):
                if isinstance(side, Name) and each.operator not in EQUALITIES:
                    found[side.key].add((each.operator[0] == high) != is_negated)
    return found


def _finished(draft: LooseDraft, fact: Fact, rising: set[bool]) -> Fact:
    if fact.limit == Limit.UNSTATED and rising == {True}:
        draft.warn(draft.line, f"a high {fact.key} is vetoed, so its threshold is a ceiling")
        fact = replace(fact, limit=Limit.CEILING)
    is_score = fact.weight and fact.kind == ValueKind.SHARE
    if fact.limit == Limit.UNSTATED and (rising == {False} or is_score):
        fact = replace(fact, limit=Limit.FLOOR)
    if fact.weight and fact.kind in (ValueKind.NUMBER, ValueKind.RATE) and not fact.threshold:
        warning = f"{fact.key} has a weight and no threshold, so 1 or more counts as full marks"
        draft.warn(draft.line, warning)
    return fact
