"""Starting a decision, and editing its question."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from accounts import access as teams
from accounts.models import User
from accounts.refusals import Conflict, Refused
from decisions import access, changes
from decisions.brief import estimates, starting_criteria
from decisions.gates import actions as gates
from decisions.graph import growing
from decisions.graph.state import ROOT, NodeKind, Origin
from decisions.grounding import writing as grounding
from decisions.matrix.ranking import figure
from decisions.models import Complexity, Criterion, Decision, DecisionType, Node, Phase, Score
from decisions.review.rules import Rule
from decisions.topics import Topic
from decisions.triggers.terms import Category

CRITERIA_IN_HASTE = 3
SECOND_LOOK = timedelta(days=90)


@transaction.atomic
def create(
    *,
    actor: User | None,
    team_id: int,
    question: str,
    decision_type: str = "",
    complexity: str = "",
    title: str = "",
    context: str = "",
    requirements: str = "",
    current: str = "",
    must_haves: Sequence[str] = (),
    options: Sequence[str] = (),
    haste: str = "",
) -> Decision:
    if actor:
        teams.contributor(actor, team_id)
    decision = Decision.objects.create(
        team_id=team_id,
        question=question,
        title=title,
        context=context,
        requirements=requirements,
        current=current,
        decision_type=decision_type or DecisionType.TECHNOLOGY_SELECTION,
        complexity=complexity or Complexity.MODERATE,
        decider=actor,
        haste=haste,
    )
    gates.furnish(team_id)
    gates.pin_latest(decision)
    root = decision.nodes.create(number=ROOT, depth=0, kind=NodeKind.QUESTION, origin=Origin.PERSON)
    _add_starting_criteria(decision)
    for statement in _distinct(must_haves):
        decision.must_haves.create(statement=statement)
    if haste:
        _expedite(decision)
    change = changes.Change(decision, actor)
    change.note("started the decision")
    if options:
        _add_options(change, root, options)
    return decision


def edit(
    *,
    actor: User,
    decision_id: int,
    version: int,
    question: str,
    title: str,
    context: str,
    requirements: str,
    decision_type: str,
    acceptable_from: Decimal,
    decider: User | None,
    current: str = "",
    complexity: str = "",
    rule: str = "",
) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        if version != decision.version:
            raise Conflict(theirs=_as_text(decision), version=decision.version)
        if decider and not access.contributors(decision.team_id).contains(decider):
            raise Refused("The decider must be a member or an admin of this team.")
        change.note("edited the brief", Topic.PAGE, replaced=_as_text(decision))
        swaps_criteria = decision_type != decision.decision_type and _criteria_untouched(decision)
        basis = estimates.basis(decision)
        decision.question, decision.title = question, title
        decision.context, decision.requirements = context, requirements
        decision.decision_type, decision.acceptable_from = decision_type, acceptable_from
        decision.decider, decision.current = decider, current
        decision.complexity = complexity or decision.complexity
        decision.rule = rule or decision.rule
        decision.version += 1
        if estimates.basis(decision) != basis:
            estimates.outdate(decision)
        if swaps_criteria:
            decision.criteria.all().delete()
            _add_starting_criteria(decision)
        # Another topic may now be the nearest.
        grounding.check_again(change)


def _distinct(texts: Sequence[str]) -> list[str]:
    first: dict[tuple[str, ...], str] = {}
    for text in texts:
        first.setdefault(tuple(text.casefold().split()), text)
    return list(first.values())


def _add_options(change: changes.Change, root: Node, names: Sequence[str]) -> None:
    """They are shortlisted, so that neither a low score nor a refinement takes their place."""
    given = {
        "origin": Origin.PERSON,
        "author": change.actor,
        "signed": "the brief",
        "is_kept": True,
        "is_shortlisted": True,
    }
    growing.add_several([root], [{"name": name, **given} for name in _distinct(names)])
    grounding.check_again(change)


def _expedite(decision: Decision) -> None:
    """Less to score now, and a day on which to look again."""
    lesser = decision.criteria.order_by("-weight", "id")[CRITERIA_IN_HASTE:]
    decision.criteria.filter(pk__in=lesser).update(is_retired=True)
    decision.triggers.create(
        category=Category.BUSINESS,
        metric="Look again at this expedited decision",
        due_on=timezone.localdate() + SECOND_LOOK,
    )


def _add_starting_criteria(decision: Decision) -> None:
    Criterion.objects.bulk_create(
        Criterion(decision=decision, **fields)
        for fields in starting_criteria.of(decision.decision_type)
    )


def _criteria_untouched(decision: Decision) -> bool:
    as_started = decision.criteria.filter(version=1, is_retired=False).count()
    return (
        as_started == decision.criteria.count() == len(starting_criteria.of(decision.decision_type))
        and decision.phase == Phase.FRAME
        and not decision.comments.exists()
        and not decision.nodes.filter(evidence__isnull=False).exists()
        and not Score.objects.filter(criterion__decision=decision).exists()
    )


def _as_text(decision: Decision) -> str:
    settings = (
        f"{decision.get_decision_type_display()}, {decision.complexity}, acceptable from "
        f"{figure(decision.acceptable_from)}, decided by {decision.decider or 'any member'} "
        f"under the rule “{Rule(decision.rule).label}”"
    )
    texts = [decision.question, decision.title, decision.context, decision.current]
    return "\n\n".join(filter(None, [*texts, decision.requirements, settings]))
