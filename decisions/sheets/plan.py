"""What a sheet would add to a decision and change in it. The preview shows this same plan."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from decisions.graph import state
from decisions.matrix.ranking import Ranking, Standing
from decisions.sheets import labels
from decisions.sheets.sheet import Criterion, Option, Sheet

# The digits that the database keeps.
WEIGHT_STEP, SCORE_STEP = Decimal("0.0001"), Decimal("0.01")


@dataclass(frozen=True)
class Column:
    name: str
    wanted: Criterion
    existing: state.Criterion | None

    @property
    def is_reweighted(self) -> bool:
        return bool(self.existing and self.existing.weight != self.wanted.weight)

    @property
    def has_new_minimum(self) -> bool:
        return self.wanted.minimum != (self.existing.minimum if self.existing else None)

    @property
    def is_changed(self) -> bool:
        return not self.existing or self.is_reweighted or self.has_new_minimum


@dataclass(frozen=True)
class Entry:
    value: Decimal | None
    # The importing person's score until now.
    own: state.Score | None
    remark: str

    @property
    def reason(self) -> str:
        """An earlier one still holds for a score that is only being confirmed."""
        return self.remark or (self.own.reason if self.own and self.own.value == self.value else "")

    @property
    def is_changed(self) -> bool:
        own = self.own
        is_said = own and (own.value, own.reason) == (self.value, self.reason) and not own.is_stale
        return self.value is not None and not is_said


@dataclass(frozen=True)
class Row:
    name: str
    existing: Standing | None
    entries: tuple[Entry, ...]


class Plan:
    def __init__(self, sheet: Sheet, ranking: Ranking, user_id: int) -> None:
        self.sheet, self.graph, self.user_id = sheet, ranking.graph, user_id
        criteria = {labels.key(each.name): each for each in self.graph.criteria}
        self.columns = [_column(c, criteria.pop(labels.key(c.name), None)) for c in sheet.criteria]
        self.lacking = list(criteria.values())
        # Of namesakes, a bare name means the one that stands highest.
        options = {labels.key(each.node.name): each for each in reversed(ranking.standings)}
        for number, name in labels.option_names(self.graph).items():
            options[labels.key(name)] = ranking.of[number]
        self.rows = [self._row(o, options.get(labels.key(o.name))) for o in sheet.options]

    @property
    def summary(self) -> str:
        """Empty where the decision already says all that the sheet does."""
        changed = [column for column in self.columns if column.is_changed]
        counts = {
            ("new option", "new options"): sum(not row.existing for row in self.rows),
            ("new criterion", "new criteria"): sum(not each.existing for each in changed),
            ("changed criterion", "changed criteria"): sum(bool(c.existing) for c in changed),
            ("score", "scores"): sum(e.is_changed for row in self.rows for e in row.entries),
        }
        return ", ".join(f"{n} {nouns[n > 1]}" for nouns, n in counts.items() if n)

    @property
    def repeated(self) -> str | None:
        """An option that two of the sheet's names stand for."""
        matched = Counter(row.existing.node.number for row in self.rows if row.existing)
        return next((self.graph.nodes[n].name for n, uses in matched.items() if uses > 1), None)

    @property
    def warnings(self) -> list[str]:
        scores = (score for option in self.sheet.options for score in option.scores)
        is_rounded = any(score != _rounded(score) for score in scores) or any(
            column.wanted.weight != given.weight
            for column, given in zip(self.columns, self.sheet.criteria, strict=True)
        )
        rounded = ["Scores are kept to two decimals and weights to four, so some were rounded."]
        return [*self.sheet.warnings, *(rounded if is_rounded else [])]

    @property
    def is_lacking_unscored(self) -> bool:
        """Then removing the criteria that the sheet lacks sets nobody's work aside."""
        lacking = {each.id for each in self.lacking}
        return not any(s.criterion_id in lacking for n in self.graph.options for s in n.scores)

    @property
    def digest(self) -> str:
        """It changes with anything that the import would overwrite."""
        columns = [(c.wanted, c.existing) for c in self.columns]
        rows = [(r.name, r.existing and r.existing.node.number, r.entries) for r in self.rows]
        return hashlib.sha256(repr((columns, rows, self.lacking)).encode()).hexdigest()

    def outcome(self, *, removes_lacking: bool) -> list[Standing]:
        """Each row's standing after the import, with everyone else's scores counted too."""
        ids = [c.existing.id if c.existing else -at for at, c in enumerate(self.columns, start=1)]
        criteria = [
            state.Criterion(key, column.name, column.wanted.weight, minimum=column.wanted.minimum)
            for key, column in zip(ids, self.columns, strict=True)
        ]
        criteria += [] if removes_lacking else self.lacking
        nodes, numbers = list(self.graph.nodes), []
        for row in self.rows:
            if not row.existing:
                link = state.Link(state.ROOT, state.EdgeKind.EXPLORES)
                nodes.append(state.Node(len(nodes), row.name, links=(link,), depth=1))
            node = row.existing.node if row.existing else nodes[-1]
            nodes[node.number] = self._scored(node, dict(zip(ids, row.entries, strict=True)))
            numbers.append(node.number)
        ranking = Ranking(replace(self.graph, criteria=tuple(criteria), nodes=tuple(nodes)))
        return [ranking.of[number] for number in numbers]

    def _scored(self, node: state.Node, entries: dict[int, Entry]) -> state.Node:
        given = {key: entry.value for key, entry in entries.items() if entry.value is not None}
        kept = [s for s in node.scores if not (self._is_own(s) and s.criterion_id in given)]
        new = [state.Score(key, value, origin=state.Origin.PERSON) for key, value in given.items()]
        return replace(node, scores=(*kept, *new))

    def _row(self, option: Option, existing: Standing | None) -> Row:
        scores = (score for cell in (existing.cells if existing else ()) for score in cell.counted)
        own = {score.criterion_id: score for score in scores if self._is_own(score)}
        entries = tuple(
            Entry(_rounded(value), own.get(column.existing.id) if column.existing else None, said)
            for column, value, said in zip(self.columns, option.scores, option.reasons, strict=True)
        )
        return Row(existing.node.name if existing else option.name, existing, entries)

    def _is_own(self, score: state.Score) -> bool:
        return score.origin == state.Origin.PERSON and score.assessor_id == self.user_id


def _column(given: Criterion, existing: state.Criterion | None) -> Column:
    """An empty minimum keeps the one that stands, and 0 takes it away."""
    minimum = existing.minimum if existing else None
    if given.minimum is not None and (minimum or given.minimum):
        minimum = _rounded(given.minimum) or None
    weight = given.weight.quantize(WEIGHT_STEP, ROUND_HALF_UP)
    wanted = replace(given, weight=weight, minimum=minimum)
    return Column(existing.name if existing else given.name, wanted, existing)


def _rounded(score: Decimal | None) -> Decimal | None:
    return None if score is None else score.quantize(SCORE_STEP, ROUND_HALF_UP)
