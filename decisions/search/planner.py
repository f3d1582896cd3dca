"""Which nodes a search expands next. It keeps no state: the tree alone decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from decisions.search.settings import Settings


class Stop(StrEnum):
    GOOD_ENOUGH = "An option reached the score at which to stop."
    DEPTH = "It explored every level it was asked to."
    EXHAUSTED = "No option was left to build on."


@dataclass(frozen=True)
class Candidate:
    number: int
    depth: int
    # None while it is being judged.
    value: Fraction | None
    # Not parked, and failing no must-have.
    is_viable: bool = True
    is_pinned: bool = False
    is_expanded: bool = False


@dataclass(frozen=True)
class Move:
    """With nothing to expand and no reason to stop, the search waits for scores."""

    expand: Sequence[int] = ()
    stop: Stop | None = None


def beam(tree: Sequence[Candidate], settings: Settings) -> Move:
    """Expands the best few of each level, and pinned options. Ties go to the earlier candidate."""
    for depth in range(settings.depth + 1):
        level = [each for each in tree if each.depth == depth and each.is_viable]
        if any(each.value is None for each in level):
            return Move()
        if not level:
            return Move(stop=Stop.EXHAUSTED)
        best_first = sorted(level, key=lambda each: -(each.value or 0))
        if (
            depth
            and settings.stop_at is not None
            and (best_first[0].value or 0) >= settings.stop_at
        ):
            return Move(stop=Stop.GOOD_ENOUGH)
        kept = [
            each
            for place, each in enumerate(best_first)
            if place < settings.kept_per_level or each.is_pinned
        ]
        if depth < settings.depth and (due := [e.number for e in kept if not e.is_expanded]):
            return Move(expand=due)
    return Move(stop=Stop.DEPTH)
