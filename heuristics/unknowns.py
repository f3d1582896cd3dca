"""Decides whether the unknown facts could change a verdict, by trying what they could be.

Rule by rule is not enough: `x < 5 OR x >= 5` holds whatever x is.
"""

from fractions import Fraction
from functools import cached_property

from heuristics import checks, conditions, values
from heuristics.conditions import Constant, Name
from heuristics.definition import Definition, Fact, Outcome
from heuristics.values import Between, Facts, Value, ValueKind

# Past this many tries it gives up, and the verdict is REVIEW.
MOST_TRIES = 1000
HUGE = Fraction(10**18)
RANGES = {
    ValueKind.SHARE: Between(Fraction(0), Fraction(1)),
    ValueKind.FLAG: Between(Fraction(0), Fraction(1)),
    ValueKind.RATE: Between(Fraction(0), HUGE),
    ValueKind.NUMBER: Between(-HUGE, HUGE),
}
ANY_OTHER_TEXT = "\0"


def outlook(definition: Definition, facts: Facts) -> tuple[Outcome, Outcome, list[str]]:
    """The mildest and the strictest that the verdict could be, and the open facts between them."""
    prospects = list(checks.prospects(definition, facts))
    ranks = [[each.strictness for each in prospect.outcomes] for prospect in prospects]
    mildest, strictest = max(map(min, ranks)), max(map(max, ranks))
    keys = (
        key
        for prospect, rank in zip(prospects, ranks, strict=True)
        if max(rank) > mildest
        for key in prospect.keys
        if not isinstance(facts.get(key), Fraction | str)
    )
    return list(Outcome)[mildest], list(Outcome)[strictest], list(dict.fromkeys(keys))


class Trial:
    def __init__(self, definition: Definition, most_tries: int = MOST_TRIES) -> None:
        self.definition, self.tries, self.most_tries = definition, 0, most_tries
        every = definition.condition.values()
        self.comparisons = [each for whole in every for each in conditions.comparisons(whole)]

    def outcome(self, facts: Facts, depth: int = 0) -> Outcome | None:
        """The one that every value of the unknown facts gives, if there is one."""
        self.tries += 1
        mildest, strictest, keys = outlook(self.definition, facts)
        if mildest == strictest:
            return mildest
        if not keys or self.tries > self.most_tries:
            return None
        found = set()
        for value in self._candidates(self.definition.fact[keys[0]], facts, depth):
            found.add(self.outcome({**facts, keys[0]: value}, depth + 1))
            if None in found or len(found) > 1:
                return None
        return found.pop()

    def could_give(self, wanted: Outcome, facts: Facts, depth: int = 0) -> bool:
        """False only where it is certain that no value of the unknown facts gives it."""
        self.tries += 1
        mildest, strictest, keys = outlook(self.definition, facts)
        if not mildest.strictness <= wanted.strictness <= strictest.strictness:
            return False
        if not keys or self.tries > self.most_tries or self._takes_words:
            return True
        return any(
            self.could_give(wanted, {**facts, keys[0]: value}, depth + 1)
            for value in self._candidates(self.definition.fact[keys[0]], facts, depth)
        )

    @cached_property
    def _takes_words(self) -> bool:
        """A file of facts may give a number as a word that a rule compares it with."""
        keys = (key for key, _ in conditions.compared_texts(self.comparisons))
        return any(self.definition.fact[key].kind != ValueKind.TEXT for key in keys)

    def _candidates(self, fact: Fact, facts: Facts, depth: int) -> list[Value]:
        """Its extremes, and each side of every value that it is compared with."""
        landmarks = self._landmarks(fact.key, facts)
        if fact.kind == ValueKind.TEXT:
            return [*landmarks, f"{ANY_OTHER_TEXT}{depth}"]
        if fact.kind == ValueKind.FLAG:
            return [values.NO, values.YES]
        known = facts.get(fact.key)
        span = known if isinstance(known, Between) else RANGES[fact.kind]
        # It shrinks, so that a later fact can fall between an earlier one and its landmark.
        step = Fraction(1, 10 ** (24 + depth))
        numbers = [each for each in landmarks if isinstance(each, Fraction)]
        near = {number + side * step for number in numbers for side in (-1, 0, 1)}
        return [span.low, span.high, *sorted(n for n in near if span.low < n < span.high)]

    def _landmarks(self, key: str, facts: Facts) -> list[Value]:
        """What it is compared with, directly or through other facts."""
        group, constants = [key], []
        for member in group:
            for each in self.comparisons:
                sides = (each.left, each.right)
                for side in sides if Name(member) in sides else ():
                    if isinstance(side, Constant):
                        constants.append(side.value)
                    elif side.key not in group:
                        group.append(side.key)
        known = [facts.get(each) for each in group]
        spans = [each for each in (*known, *RANGES.values()) if isinstance(each, Between)]
        ends = [end for span in spans for end in (span.low, span.high) if len(group) > 1]
        bounds = [self.definition.fact[each].bound for each in group]
        found = [*constants, *known, *ends, *bounds]
        points = (each for each in found if isinstance(each, Fraction | str))
        return list(dict.fromkeys(map(conditions.comparable, points)))
