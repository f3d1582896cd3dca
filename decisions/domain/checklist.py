"""Seven minimums and six red flags, worked out from a snapshot."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from decisions.domain import duplicates, triggers
from decisions.domain.ranking import RankedOption
from decisions.domain.snapshot import SectionKind, Snapshot, Waived

FEWEST = 3

MINIMUMS = {
    "criteria": "Three weighted criteria",
    "options": "Three distinct options",
    "evaluation": "Each finalist scored, with reasons",
    "matrix": "A total for each finalist",
    "rationale": "A rationale in numbers and in words",
    "trade-offs": "The trade-offs stated",
    "triggers": "Three measurable revisit triggers",
}
RED_FLAGS = {
    "one-option": "Only one option",
    "cosmetic": "Options that differ only cosmetically",
    "unreasoned": "Scores without reasons",
    "late-criteria": "Criteria changed after scoring",
    "no-factors": "No context factors",
    "vague-triggers": "Vague triggers",
}
LABELS = MINIMUMS | RED_FLAGS


@dataclass(frozen=True)
class ChecklistItem:
    key: str
    # Empty where all is well.
    lack: str
    waiver: Waived | None

    @property
    def label(self) -> str:
        return LABELS[self.key]

    @property
    def is_open(self) -> bool:
        return bool(self.lack) and not self.waiver


class Checklist:
    def __init__(self, snapshot: Snapshot) -> None:
        waivers = {each.item: each for each in snapshot.waivers}
        lacks = _lacks(snapshot)
        self.items = [
            ChecklistItem(k, lacks[k], waivers.get(k) if lacks[k] else None) for k in LABELS
        ]
        self.minimums, self.red_flags = self.items[: len(MINIMUMS)], self.items[len(MINIMUMS) :]
        self.met = sum(not each.is_open for each in self.minimums)
        self.raised = sum(each.is_open for each in self.red_flags)

    @property
    def completeness(self) -> Fraction:
        return Fraction(self.met, len(MINIMUMS))

    @property
    def waived(self) -> list[ChecklistItem]:
        return [each for each in self.items if each.waiver]


def unreasoned(snapshot: Snapshot) -> int:
    cells = (cell for each in _compared(snapshot) for cell in each.cells if cell.share)
    return sum(cell.value is not None and not cell.grounds for cell in cells)


def _lacks(snapshot: Snapshot) -> dict[str, str]:
    graph, grounds, compared = snapshot.graph, snapshot.grounds, _compared(snapshot)
    weighted = sum(bool(each.weight) for each in graph.criteria)
    alike = duplicates.lookalikes(graph)
    distinct = len(graph.options) - sum(len(group) - 1 for group in alike)
    unscored = _named(each.node.name for each in compared if each.total is None)
    empty = (unscored and f"Not fully scored: {unscored}.") if compared else "There is no option."
    bare = (count := unreasoned(snapshot)) and f"Scores with no reason: {count}."
    vague = [each.metric for each in snapshot.triggers if each.is_vague]
    measurable = len(snapshot.triggers) - len(vague)
    has_words = grounds.rationale or snapshot.passage(SectionKind.DECISION)
    has_total = snapshot.chosen and snapshot.chosen.total is not None
    lacks = {
        "criteria": weighted < FEWEST and f"It has {weighted}.",
        "options": distinct < FEWEST and f"It has {distinct}.",
        "evaluation": empty or bare,
        "matrix": empty,
        "rationale": (not has_total and "No fully scored option is chosen.")
        or (not has_words and "Nobody has written down why."),
        "trade-offs": not grounds.trade_offs and "They are named with the proposal.",
        "triggers": measurable < triggers.FEWEST and f"It has {measurable}.",
        "one-option": len(graph.options) < 2 and "Nothing was compared.",
        "cosmetic": " ".join(
            f"{_named(each.name for each in group)} look alike." for group in alike
        ),
        "unreasoned": bare,
        "late-criteria": snapshot.late_criteria and f"Changed: {_named(snapshot.late_criteria)}.",
        "no-factors": not grounds.factors and "They are ticked with the proposal.",
        "vague-triggers": vague and f"Give a unit, and no opinion, in {_named(vague)}.",
    }
    if not graph.brief.uses_totals:
        lacks |= _lacks_without_totals(snapshot, has_words=bool(has_words))
    return {key: lack if isinstance(lack, str) else "" for key, lack in lacks.items()}


def _lacks_without_totals(snapshot: Snapshot, *, has_words: bool) -> dict[str, str]:
    """Facts and reasons stand in for scores."""
    compared = _compared(snapshot)
    bare = _named(e.node.name for e in compared if not (e.node.facts or e.node.reasons))
    empty = (bare and f"No fact and no reason: {bare}.") if compared else "There is no option."
    unexplained = "" if has_words else "Nobody has written down why."
    return {
        "evaluation": empty,
        "matrix": "",
        "rationale": unexplained if snapshot.chosen else "No option is chosen.",
        "late-criteria": "",
    }


def _compared(snapshot: Snapshot) -> list[RankedOption]:
    """One that fails a must-have is out before any scoring."""
    return [each for each in snapshot.shortlist if each.is_eligible]


def _named(names: Iterable[str]) -> str:
    return ", ".join(f"“{name}”" for name in names)
