"""Conditions that are simple enough for the rule builder: comparisons, all ANDed or all ORed."""

from dataclasses import dataclass

from heuristics import conditions, sentences, values
from heuristics.conditions import BadCondition, Comparison, Joined, Name
from heuristics.values import Kind


@dataclass(frozen=True)
class Clause:
    key: str
    operator: str
    # Another fact's key, or a value as it is written in a condition.
    value: str


@dataclass(frozen=True)
class Sentence:
    joiner: str
    clauses: tuple[Clause, ...]

    def __str__(self) -> str:
        return f" {self.joiner} ".join(f"{c.key} {c.operator} {c.value}" for c in self.clauses)


def read(when: str) -> Sentence | None:
    try:
        whole = conditions.parse(when)
    except BadCondition:
        return None
    clauses = []
    for part in map(sentences.plain, whole.parts if isinstance(whole, Joined) else [whole]):
        if not (isinstance(part, Comparison) and isinstance(part.left, Name)):
            return None
        clauses.append(Clause(part.left.key, part.operator, _written(part.right)))
    is_any = isinstance(whole, Joined) and not whole.needs_all
    return Sentence("OR" if is_any else "AND", tuple(clauses))


def quoted(text: str) -> str:
    return f'"{text}"' if "'" in text else f"'{text}'"


def _written(side: Name | conditions.Constant) -> str:
    if isinstance(side, Name):
        return side.key
    if side.kind == Kind.TEXT:
        return quoted(side.written)
    return values.shown(side.kind, side.value) if side.kind == Kind.FLAG else side.written
