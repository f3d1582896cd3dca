"""The Compare tab's rows and columns. It knows no viewer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.core.paginator import Page, Paginator
from django.utils.functional import cached_property

from branchwise.llm import endpoints
from decisions.domain import facts
from decisions.domain.cells import Cell
from decisions.domain.formatting import figure
from decisions.domain.graph import Criterion, Direction, Node, Origin, Score
from decisions.domain.must_haves import MustHaveResult
from decisions.domain.option_details import Reason
from decisions.domain.ranking import RankedOption, Ranking
from decisions.models import Decision
from decisions.options import loader, requirements

# Of one page, which is drawn and sent again on every change.
MOST_COLUMNS, MOST_CELLS = 50, 600
# How the line under the table names what no person here has said.
ORIGINS = {
    Origin.MODEL: "the model’s estimates",
    Origin.AGENT: "an agent’s estimates",
    Origin.CATALOGUE: "the catalogue’s answers",
    Origin.IMPORT: "imported",
    Origin.EXAMPLE: "examples",
}
NEEDS_A_SCALE = "To score it, edit the row."


@dataclass(frozen=True)
class CriterionRow:
    criterion: Criterion
    share: Fraction
    # Its place among the decision's criteria.
    place: int
    # Set on the first row of a group.
    heading: str = ""

    @property
    def measure(self) -> str:
        criterion = self.criterion
        if not criterion.direction:
            return ""
        return ", ".join(filter(None, [criterion.unit, f"{criterion.direction} is better"]))

    @property
    def rule(self) -> str:
        best, worst, unit = self.criterion.best, self.criterion.worst, self.criterion.unit
        if best is None or worst is None:
            return ""
        top, bottom = (facts.with_unit(f"{each.normalize():,f}", unit) for each in (best, worst))
        return f"{top} scores 10, and {bottom} scores 0"


@dataclass(frozen=True)
class CellReason:
    text: str
    origin: Origin
    by: str


@dataclass(frozen=True)
class ShownCell:
    row: CriterionRow
    cell: Cell
    reasons: list[CellReason]

    @property
    def words(self) -> tuple[str, str]:
        return facts.split(self.cell.fact) if self.cell.fact else ("", "")

    @property
    def is_under_minimum(self) -> bool:
        minimum = self.cell.criterion.minimum
        return bool(minimum and self.cell.value is not None and self.cell.value < minimum)

    @property
    def why_unscored(self) -> str:
        """Where a person would expect its fact to give a score."""
        fact, criterion = self.cell.fact, self.cell.criterion
        if fact is None or self.cell.origin not in (None, Origin.MODEL, Origin.CATALOGUE):
            return ""
        if criterion.direction == Direction.NONE:
            return "" if fact.amount is None else NEEDS_A_SCALE
        if fact.amount is None:
            return "To be scored, it must start with one amount."
        if not facts.is_in_unit(fact, criterion):
            return f"To be scored, it must be in {criterion.unit}."
        return NEEDS_A_SCALE


@dataclass(frozen=True)
class Column:
    option: RankedOption
    is_finalist: bool
    cells: list[ShownCell]

    @property
    def must_haves(self) -> list[MustHaveResult]:
        return [each for each in self.option.must_have_results if each.must_have]

    @property
    def reasons(self) -> list[tuple[str, list[Reason]]]:
        said = self.option.node.reasons
        sides = {"For": True, "Against": False}
        return [(name, [e for e in said if e.is_for == side]) for name, side in sides.items()]


class ComparePresenter:
    def __init__(self, decision: Decision, ranking: Ranking, page_number: str = "") -> None:
        self.decision, self.ranking = decision, ranking
        self.page_number = page_number
        self.shows_scores = decision.uses_totals and not ranking.graph.hides_scores

    @cached_property
    def rows(self) -> list[CriterionRow]:
        every = list(enumerate(self.ranking.shares))
        groups = {
            "Requirements": [each for each in every if each[1][0].source],
            "Criteria": [each for each in every if not each[1][0].source],
        }
        return [
            CriterionRow(criterion, share, place, heading if place == group[0][0] else "")
            for heading, group in groups.items()
            for place, (criterion, share) in group
        ]

    @cached_property
    def page(self) -> "Page[RankedOption]":
        """The shortlist, and then the others."""
        ranking = self.ranking
        height = len(ranking.shares) + len(ranking.graph.must_haves)
        width = min(MOST_COLUMNS, MOST_CELLS // (height or 1))
        return Paginator([*ranking.finalists, *ranking.others], width).get_page(self.page_number)

    @property
    def has_finalists(self) -> bool:
        """On this page."""
        return self.page.start_index() <= len(self.ranking.finalists)

    @property
    def has_others(self) -> bool:
        return self.page.end_index() > len(self.ranking.finalists)

    @cached_property
    def columns(self) -> list[Column]:
        graph = self.ranking.graph
        # A blind vote takes the scores away, and leaves the words that came with them.
        nodes = (loader.load_graph(self.decision) if graph.hides_scores else graph).nodes
        finalists = len(self.ranking.finalists)
        return [
            Column(each, place <= finalists, list(self._cells(each, nodes[each.node.number])))
            for place, each in enumerate(self.page, self.page.start_index())
        ]

    @cached_property
    def has_reasons(self) -> bool:
        return any(each.option.node.reasons for each in self.columns)

    @cached_property
    def origins(self) -> list[str]:
        found: set[str | None] = set()
        for column in self.columns:
            found.update(each.origin for each in column.must_haves)
            found.update(each.origin for each in column.option.node.reasons)
            for shown in column.cells:
                found.update([shown.cell.origin, *(each.origin for each in shown.reasons)])
        return [words for origin, words in ORIGINS.items() if origin in found]

    @property
    def model_can_fill(self) -> bool:
        cells = (cell for each in self.ranking.contenders for cell in each.cells)
        has_gaps = self.shows_scores and any(cell.value is None for cell in cells)
        return has_gaps and endpoints.active() is not None

    @cached_property
    def offered(self) -> list[str]:
        return requirements.offered(self.decision)

    @cached_property
    def generic_criteria(self) -> list[str]:
        return [each.name for each in requirements.generic_criteria(self.decision)]

    @property
    def has_peoples_work(self) -> bool:
        """Which dropping a criterion would take out of sight."""
        return any(
            node.facts or node.evidence or any(e.origin == Origin.PERSON for e in node.scores)
            for node in self.ranking.graph.options
        )

    def _cells(self, option: RankedOption, node: Node) -> Iterator[ShownCell]:
        for row in self.rows:
            cell = option.cells[row.place]
            scores = [each for each in node.scores if each.criterion_id == row.criterion.id]
            yield ShownCell(row, cell, self._reasons(cell, scores))

    def _reasons(self, cell: Cell, scores: Sequence[Score]) -> list[CellReason]:
        """Every person's. An estimate's stands only where no person has said or scored anything."""
        people = [each for each in scores if each.origin == Origin.PERSON]
        if not people:
            said = cell.grounds or [each for each in scores if each.reason]
            is_replaced = cell.fact and (cell.is_from_fact or not self.shows_scores)
            return [
                CellReason(e.reason, e.origin, e.by if e.origin == Origin.AGENT else "")
                for e in said[:1]
                if not is_replaced
            ]
        counted = Cell(cell.criterion, cell.share, people).counted
        has_values = self.shows_scores and len(counted) > 1
        return [
            CellReason(e.reason, e.origin, f"{e.by}, {figure(e.value)}" if has_values else e.by)
            for e in counted
            if e.reason and not e.is_anonymous
        ]
