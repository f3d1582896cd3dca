"""Finds the rules and thresholds that no facts could ever set off.

They do not make a heuristic unsound, since published versions and exported files may hold them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from heuristics import checks, conditions, unknowns
from heuristics.conditions import Constant, Name
from heuristics.definition import Definition, Fact, Outcome, Rule
from heuristics.soundness import Problem
from heuristics.values import EXPECTED, Kind

# The editor asks on every keystroke. A rule that takes more tries is given the benefit.
MOST_TRIES = 100


def problems(definition: Definition, *, takes_words: bool = False) -> Iterator[Problem]:
    """A file of facts `takes_words` in place of numbers. No answer in a decision does."""
    for row, fact in enumerate(definition.facts):
        span = unknowns.RANGES.get(fact.kind)
        if fact.bound is not None and checks.misses(fact, {fact.key: span}) is False:
            yield Problem("facts", row, "threshold", "no value can miss this threshold")
    places = [("vetoes", row) for row in range(len(definition.vetoes))]
    places += [("termination", 0)] * bool(definition.termination)
    places += [("branches", row) for row in range(len(definition.branches))]
    earlier: list[Rule] = []
    for (part, row), rule in zip(places, (*definition.vetoes, *definition.tree), strict=True):
        if not takes_words and (mismatch := next(_mismatches(definition, rule), "")):
            yield Problem(part, row, "when", mismatch)
        elif _is_idle(definition, [rule]):
            yield Problem(part, row, "when", f"this can never hold{_hint(definition, rule)}")
        elif earlier and _is_idle(definition, [*earlier, rule]):
            yield Problem(part, row, "when", "an earlier branch always holds before this one")
        if part != "vetoes":
            earlier.append(rule)


def _mismatches(definition: Definition, rule: Rule) -> Iterator[str]:
    for each in conditions.comparisons(rule.condition):
        for side, other in ((each.left, each.right), (each.right, each.left)):
            if isinstance(side, Name) and isinstance(other, Constant) and other.kind == Kind.TEXT:
                fact = definition.fact[side.key]
                if fact.kind != Kind.TEXT:
                    wanted = f"“{fact.label}” is {EXPECTED[fact.kind]}"
                    yield f"{wanted}, so no answer can equal the text “{other.written}”"


def _is_idle(definition: Definition, rules: Sequence[Rule]) -> bool:
    """Whether the last is never the first that holds."""
    keys = dict.fromkeys(key for rule in rules for key in conditions.keys(rule.condition))
    facts = (definition.fact[key] for key in keys)
    *passed, last = (Rule(rule.when) for rule in rules)
    return _never_vetoes(
        Definition(
            "",
            "",
            facts=tuple(Fact(each.key, "", each.kind, unit=each.unit) for each in facts),
            branches=(*passed, replace(last, then=Outcome.VETO)),
        )
    )


@lru_cache(maxsize=1024)
def _never_vetoes(tree: Definition) -> bool:
    return not unknowns.Trial(tree, MOST_TRIES).could_give(Outcome.VETO, {})


def _hint(definition: Definition, rule: Rule) -> str:
    hints = {Kind.FLAG: "is yes or no", Kind.SHARE: "goes from 0 to 1"}
    fact, *others = (definition.fact[key] for key in conditions.keys(rule.condition))
    return f": “{fact.label}” {hints[fact.kind]}" if fact.kind in hints and not others else ""
