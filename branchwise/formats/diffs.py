"""What differs between two lists of statements."""

from collections.abc import Iterable
from dataclasses import dataclass

Statements = Iterable[tuple[str, str]]


@dataclass(frozen=True)
class Difference:
    subject: str
    # Each is empty where there was no such statement.
    before: str
    after: str


def compare(earlier: Statements, later: Statements) -> list[Difference]:
    before, after = dict(earlier), dict(later)
    found = (Difference(s, before.get(s, ""), after.get(s, "")) for s in after | before)
    return [each for each in found if each.before.split() != each.after.split()]
