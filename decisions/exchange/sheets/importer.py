"""Takes a sheet into a decision, all of it or none. The preview shows the same plan."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.formats.documents import BadDocument
from decisions import changes
from decisions.changes import Area
from decisions.domain import graph, limits
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, Graph, Origin
from decisions.domain.limits import LONGEST_NAME
from decisions.domain.ranking import RankedOption, Ranking
from decisions.exchange.sheets import labels, reader
from decisions.exchange.sheets.sheet import Sheet, SheetCriterion, SheetOption
from decisions.models import Criterion, Decision, Node, Phase, Score
from decisions.options import catalogue, loader
from decisions.options.criteria import retire
from decisions.options.graph import add_nodes

# The digits that the database keeps.
WEIGHT_STEP, SCORE_STEP = Decimal("0.0001"), Decimal("0.01")
MOST_ROWS_SHOWN = 100


@dataclass(frozen=True)
class PlannedCriterion:
    name: str
    wanted: SheetCriterion
    existing: graph.Criterion | None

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
class PlannedScore:
    value: Decimal | None
    # The importing person's score until now.
    own: graph.Score | None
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
class PlannedOption:
    name: str
    existing: RankedOption | None
    entries: tuple[PlannedScore, ...]


class ImportPlan:
    def __init__(self, sheet: Sheet, ranking: Ranking, user_id: int) -> None:
        self.sheet, self.graph, self.user_id = sheet, ranking.graph, user_id
        criteria = {labels.key(each.name): each for each in self.graph.criteria}
        self.columns = [_column(c, criteria.pop(labels.key(c.name), None)) for c in sheet.criteria]
        self.lacking = list(criteria.values())
        # Of namesakes, a bare name means the one that stands highest.
        options = {labels.key(each.node.name): each for each in reversed(ranking.ranked_options)}
        for number, name in labels.option_names(self.graph).items():
            options[labels.key(name)] = ranking.by_number[number]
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

    @property
    def shown_rows(self) -> list[PlannedOption]:
        return self.rows[:MOST_ROWS_SHOWN]

    def outcome(self, *, removes_lacking: bool) -> list[RankedOption]:
        """Each shown row's standing after the import, with everyone else's scores counted too."""
        ids = [c.existing.id if c.existing else -at for at, c in enumerate(self.columns, start=1)]
        criteria = [
            graph.Criterion(key, column.name, column.wanted.weight, minimum=column.wanted.minimum)
            for key, column in zip(ids, self.columns, strict=True)
        ]
        criteria += [] if removes_lacking else self.lacking
        nodes, numbers = list(self.graph.nodes), []
        for row in self.shown_rows:
            if not row.existing:
                link = graph.ParentLink(graph.ROOT, graph.EdgeKind.EXPLORES)
                nodes.append(graph.Node(len(nodes), row.name, links=(link,), depth=1))
            node = row.existing.node if row.existing else nodes[-1]
            nodes[node.number] = self._scored(node, dict(zip(ids, row.entries, strict=True)))
            numbers.append(node.number)
        ranking = Ranking(replace(self.graph, criteria=tuple(criteria), nodes=tuple(nodes)))
        return [ranking.by_number[number] for number in numbers]

    def _scored(self, node: graph.Node, entries: dict[int, PlannedScore]) -> graph.Node:
        given = {key: entry.value for key, entry in entries.items() if entry.value is not None}
        kept = [s for s in node.scores if not (self._is_own(s) and s.criterion_id in given)]
        new = [graph.Score(key, value, origin=graph.Origin.PERSON) for key, value in given.items()]
        return replace(node, scores=(*kept, *new))

    def _row(self, option: SheetOption, existing: RankedOption | None) -> PlannedOption:
        scores = (score for cell in (existing.cells if existing else ()) for score in cell.counted)
        own = {score.criterion_id: score for score in scores if self._is_own(score)}
        entries = tuple(
            PlannedScore(
                _rounded(value), own.get(column.existing.id) if column.existing else None, said
            )
            for column, value, said in zip(self.columns, option.scores, option.reasons, strict=True)
        )
        return PlannedOption(existing.node.name if existing else option.name, existing, entries)

    def _is_own(self, score: graph.Score) -> bool:
        return score.origin == graph.Origin.PERSON and score.assessor_id == self.user_id


def _column(given: SheetCriterion, existing: graph.Criterion | None) -> PlannedCriterion:
    """An empty minimum keeps the one that stands, and 0 takes it away."""
    minimum = existing.minimum if existing else None
    if given.minimum is not None and (minimum or given.minimum):
        minimum = _rounded(given.minimum) or None
    weight = given.weight.quantize(WEIGHT_STEP, ROUND_HALF_UP)
    wanted = replace(given, weight=weight, minimum=minimum)
    return PlannedCriterion(existing.name if existing else given.name, wanted, existing)


def _rounded(score: Decimal | None) -> Decimal | None:
    return None if score is None else score.quantize(SCORE_STEP, ROUND_HALF_UP)


class Outdated(Refused):
    def __init__(self) -> None:
        super().__init__("The sheet or the matrix has changed since the preview. Preview it again.")


def preview(*, actor: User, decision: Decision, content: bytes, name: str) -> ImportPlan:
    graph = loader.load_graph(decision)
    try:
        sheet = reader.read(content, graph.criteria)
    except BadDocument as problem:
        raise Refused(f"{name}: {problem}.") from None
    return _plan(sheet, graph, actor)


def take_in(
    *, actor: User, decision_id: int, sheet: Sheet, name: str, digest: str, removes_lacking: bool
) -> str:
    """`digest` is that of the plan that the person saw. Gives a summary of what was done."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        plan = _plan(sheet, loader.load_graph(decision), actor)
        if plan.digest != digest:
            raise Outdated
        removed = plan.lacking if removes_lacking else []
        removals = [f"removed {', '.join(f'“{c.name}”' for c in removed)}"] if removed else []
        summary = "; ".join(filter(None, [plan.summary, *removals]))
        if not summary:
            raise Refused("The matrix already says all that this sheet does.")
        retire(decision, [each.id for each in removed])
        criteria = [_put_criterion(decision, column) for column in plan.columns]
        _require_sound_criteria(decision)
        _put_scores(plan, _put_options(change, plan), criteria, actor)
        said = f"imported a matrix from “{name}”: {summary}"
        change.note(said, Area.PAGE, Area.GRAPH, replaced=_replaced(plan))
        return summary


def _plan(sheet: Sheet, graph: Graph, actor: User) -> ImportPlan:
    plan = ImportPlan(sheet, Ranking(graph), actor.pk)
    if plan.repeated:
        raise Refused(f"The sheet names “{plan.repeated}” twice. Keep one of them.")
    for row in plan.rows:
        if not row.existing and len(row.name) > LONGEST_NAME:
            raise Refused(f"Shorten “{row.name}” to {LONGEST_NAME} characters.")
    return plan


def _put_criterion(decision: Decision, column: PlannedCriterion) -> Criterion:
    wanted = column.wanted
    if column.existing:
        criterion = decision.criteria.get(pk=column.existing.id)
    else:
        retired = {labels.key(c.name): c for c in decision.criteria.filter(is_retired=True)}
        new = Criterion(decision=decision, name=wanted.name, scale=wanted.scale)
        criterion = retired.get(labels.key(wanted.name), new)
    if column.is_changed:
        criterion.weight, criterion.minimum = wanted.weight, wanted.minimum
        criterion.is_retired, criterion.is_set_by_person = False, True
        criterion.version += criterion.pk is not None
        criterion.save()
    return criterion


def _require_sound_criteria(decision: Decision) -> None:
    criteria = decision.criteria.filter(is_retired=False)
    if criteria.count() > limits.MOST_CRITERIA:
        raise Refused(
            f"A decision can have {limits.MOST_CRITERIA} criteria at most. "
            "Remove those that the sheet lacks."
        )
    if not criteria.filter(weight__gt=0).exists():
        raise Refused("At least one criterion needs a weight of 0.0001 or more.")


def _put_options(change: changes.Change, plan: ImportPlan) -> list[Node]:
    """Gives the node of each row."""
    nodes = {node.number: node for node in change.decision.nodes.all()}
    source = {"origin": Origin.PERSON, "author": change.actor, "is_kept": True}
    new = [{"name": row.name, **source} for row in plan.rows if not row.existing]
    added = iter(add_nodes([nodes[ROOT]], new))
    if new:
        catalogue.check_again(change)
        change.reach(Phase.EXPLORE)
    return [nodes[row.existing.node.number] if row.existing else next(added) for row in plan.rows]


def _put_scores(
    plan: ImportPlan, nodes: list[Node], criteria: list[Criterion], actor: User
) -> None:
    scores = (
        Score(
            node=node,
            node_version=node.version,
            criterion=criterion,
            wording_version=criterion.wording_version,
            value=entry.value,
            reason=entry.reason,
            origin=Origin.PERSON,
            assessor=actor,
        )
        for row, node in zip(plan.rows, nodes, strict=True)
        for entry, criterion in zip(row.entries, criteria, strict=True)
        if entry.is_changed
    )
    Score.objects.bulk_create(scores, batch_size=1000)


def _replaced(plan: ImportPlan) -> str:
    before = [each.existing for each in plan.columns if each.existing and each.is_changed]
    return "\n".join(
        f"{each.name}, weight {each.weight.normalize():f}"
        + (f", minimum {figure(each.minimum)}" if each.minimum else "")
        for each in before
    )
