"""What an admin sets, and which mode suits a question. A study keeps its first limits."""

from dataclasses import dataclass, field
from enum import StrEnum

WEIGHTY = ("high", "critical")
MANY_UNKNOWNS = 5


class Mode(StrEnum):
    FOCUSED = "focused"
    DEEP = "deep"


@dataclass(frozen=True)
class Rigour:
    """What one mode asks of each stage."""

    loops: int
    # A turn is a run of loops that ends at a checkpoint. Digging deeper takes another.
    turns: int
    conclusions: int
    hypotheses: int
    # How many external sources settle a claim.
    cross_checks: int
    seeks_counter_evidence: bool


@dataclass(frozen=True)
class Limits:
    default_mode: Mode = Mode.FOCUSED
    questions: int = 3
    passes: int = 3
    web_queries: int = 5
    # How many files or pages a stage may read.
    sources: int = 15
    focused: Rigour = field(default_factory=lambda: Rigour(1, 2, 1, 0, 1, False))
    deep: Rigour = field(default_factory=lambda: Rigour(3, 3, 2, 1, 2, True))


def advised_mode(
    default: Mode, *, is_about_a_cell: bool = False, complexity: str = "", unknowns: int = 0
) -> tuple[Mode, str]:
    if is_about_a_cell:
        return Mode.FOCUSED, "It checks one cell, so the question is already narrow."
    if complexity in WEIGHTY:
        return Mode.DEEP, f"The decision's complexity is {complexity}, so a wrong answer is costly."
    if unknowns >= MANY_UNKNOWNS:
        return Mode.DEEP, f"{unknowns} scores and must-haves on the shortlist are still unknown."
    if complexity == "low":
        return Mode.FOCUSED, "The decision's complexity is low."
    known = "Nothing marks it as hard or easy" if complexity else "No decision depends on it yet"
    return default, f"{known}, so the team's default applies."
