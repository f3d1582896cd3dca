"""Takes a sheet into a decision, all of it or none."""

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.brief import limits
from decisions.brief.criteria import retire
from decisions.graph import growing, loading
from decisions.graph.forms import LONGEST_NAME
from decisions.graph.state import ROOT, Graph, Origin
from decisions.grounding import writing as grounding
from decisions.matrix.ranking import Ranking, figure
from decisions.models import Criterion, Decision, Node, Phase, Score
from decisions.sheets import labels, reading
from decisions.sheets.plan import Column, Plan
from decisions.sheets.sheet import Sheet
from decisions.topics import Topic
from formats.documents import BadDocument


class Outdated(Refused):
    def __init__(self) -> None:
        super().__init__("The sheet or the matrix has changed since the preview. Preview it again.")


def preview(*, actor: User, decision: Decision, content: bytes, name: str) -> Plan:
    graph = loading.load(decision)
    try:
        sheet = reading.read(content, graph.criteria)
    except BadDocument as problem:
        raise Refused(f"{name}: {problem}.") from None
    return _plan(sheet, graph, actor)


def take_in(
    *, actor: User, decision_id: int, sheet: Sheet, name: str, digest: str, removes_lacking: bool
) -> str:
    """`digest` is that of the plan that the person saw. Gives a summary of what was done."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        plan = _plan(sheet, loading.load(decision), actor)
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
        change.note(
            f"imported a matrix from “{name}”: {summary}",
            Topic.PAGE,
            Topic.GRAPH,
            replaced=_replaced(plan),
        )
        return summary


def _plan(sheet: Sheet, graph: Graph, actor: User) -> Plan:
    plan = Plan(sheet, Ranking(graph), actor.pk)
    if plan.repeated:
        raise Refused(f"The sheet names “{plan.repeated}” twice. Keep one of them.")
    for row in plan.rows:
        if not row.existing and len(row.name) > LONGEST_NAME:
            raise Refused(f"Shorten “{row.name}” to {LONGEST_NAME} characters.")
    return plan


def _put_criterion(decision: Decision, column: Column) -> Criterion:
    wanted = column.wanted
    if column.existing:
        criterion = decision.criteria.get(pk=column.existing.id)
    else:
        retired = {labels.key(c.name): c for c in decision.criteria.filter(is_retired=True)}
        new = Criterion(decision=decision, name=wanted.name, scale=wanted.scale)
        criterion = retired.get(labels.key(wanted.name), new)
    if column.is_changed:
        criterion.weight, criterion.minimum = wanted.weight, wanted.minimum
        criterion.is_retired = False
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


def _put_options(change: changes.Change, plan: Plan) -> list[Node]:
    """Gives the node of each row."""
    nodes = {node.number: node for node in change.decision.nodes.all()}
    source = {"origin": Origin.PERSON, "author": change.actor, "is_kept": True}
    new = [{"name": row.name, **source} for row in plan.rows if not row.existing]
    added = iter(growing.add_several([nodes[ROOT]], new))
    if new:
        grounding.check_again(change)
        change.reach(Phase.EXPLORE)
    return [nodes[row.existing.node.number] if row.existing else next(added) for row in plan.rows]


def _put_scores(plan: Plan, nodes: list[Node], criteria: list[Criterion], actor: User) -> None:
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


def _replaced(plan: Plan) -> str:
    before = [each.existing for each in plan.columns if each.existing and each.is_changed]
    return "\n".join(
        f"{each.name}, weight {each.weight.normalize():f}"
        + (f", minimum {figure(each.minimum)}" if each.minimum else "")
        for each in before
    )
