"""Every write to a decision's question, criteria and must-haves."""

from collections.abc import Sequence
from decimal import Decimal

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts.models import CONTRIBUTORS, Membership, User
from accounts.refusals import Conflict, Refused
from decisions import access, changes
from decisions.brief import limits, starting_criteria
from decisions.graph.state import ROOT, NodeKind, Origin
from decisions.matrix.ranking import figure
from decisions.models import Criterion, Decision, DecisionType, Phase, Score
from decisions.topics import Topic
from heuristics.actions import team_gate


@transaction.atomic
def create(
    *,
    actor: User | None,
    team_id: int,
    question: str,
    decision_type: str = "",
    title: str = "",
    context: str = "",
    requirements: str = "",
    must_haves: Sequence[str] = (),
) -> Decision:
    if actor:
        access.contributor(actor, team_id)
    decision = Decision.objects.create(
        team_id=team_id,
        question=question,
        title=title,
        context=context,
        requirements=requirements,
        decision_type=decision_type or DecisionType.TECHNOLOGY_SELECTION,
        decider=actor,
        gate=team_gate(team_id).latest(),
    )
    decision.nodes.create(number=ROOT, depth=0, kind=NodeKind.QUESTION, origin=Origin.PERSON)
    _add_starting_criteria(decision)
    for statement in must_haves:
        decision.must_haves.create(statement=statement)
    changes.Change(decision, actor).note("started the decision")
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
) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        if version != decision.version:
            raise Conflict(theirs=_as_text(decision), version=decision.version)
        deciders = Membership.objects.filter(team_id=decision.team_id, role__in=CONTRIBUTORS)
        if decider and not deciders.filter(user=decider).exists():
            raise Refused("The decider must be a member or an admin of this team.")
        change.note("edited the brief", Topic.PAGE, replaced=_as_text(decision))
        swaps_criteria = decision_type != decision.decision_type and _criteria_untouched(decision)
        decision.question, decision.title = question, title
        decision.context, decision.requirements = context, requirements
        decision.decision_type, decision.acceptable_from = decision_type, acceptable_from
        decision.decider = decider
        decision.version += 1
        if swaps_criteria:
            decision.criteria.all().delete()
            _add_starting_criteria(decision)


def add_criterion(
    *,
    actor: User,
    decision_id: int,
    name: str,
    description: str,
    weight: Decimal,
    minimum: Decimal | None,
) -> None:
    with changes.edit(decision_id, actor) as change:
        change.decision.criteria.create(
            name=name, description=description, weight=weight, minimum=minimum
        )
        _require_sound_criteria(change.decision)
        change.note(f"added the criterion “{name}”", Topic.PAGE)


def edit_criterion(
    *,
    actor: User,
    decision_id: int,
    criterion_id: int,
    version: int,
    name: str,
    description: str,
    weight: Decimal,
    minimum: Decimal | None,
) -> None:
    with changes.edit(decision_id, actor) as change:
        criterion = get_object_or_404(change.decision.criteria, pk=criterion_id)
        before = _criterion_as_text(criterion)
        if version != criterion.version:
            raise Conflict(theirs=before, version=criterion.version)
        criterion.name, criterion.description = name, description
        criterion.weight, criterion.minimum = weight, minimum
        criterion.version += 1
        criterion.save()
        _require_sound_criteria(change.decision)
        change.note(f"edited the criterion “{name}”", Topic.PAGE, replaced=before)


def retire_criterion(*, actor: User, decision_id: int, criterion_id: int, is_retired: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        criterion = get_object_or_404(change.decision.criteria, pk=criterion_id)
        criterion.is_retired = is_retired
        criterion.save()
        _require_sound_criteria(change.decision)
        change.note(f"{_verb(is_retired)} the criterion “{criterion.name}”", Topic.PAGE)


def add_must_have(*, actor: User, decision_id: int, statement: str) -> None:
    with changes.edit(decision_id, actor) as change:
        must_haves = change.decision.must_haves.filter(is_retired=False)
        if must_haves.filter(statement__iexact=statement).exists():
            raise Refused("That is already a must-have.")
        if must_haves.count() >= limits.MOST_MUST_HAVES:
            raise Refused(f"A decision can have {limits.MOST_MUST_HAVES} must-haves at most.")
        change.decision.must_haves.create(statement=statement)
        change.note(f"added the must-have “{statement}”", Topic.PAGE)


def retire_must_have(*, actor: User, decision_id: int, must_have_id: int, is_retired: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        must_have = get_object_or_404(change.decision.must_haves, pk=must_have_id)
        must_have.is_retired = is_retired
        must_have.save()
        change.note(f"{_verb(is_retired)} the must-have “{must_have.statement}”", Topic.PAGE)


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
        and not Score.objects.filter(criterion__decision=decision).exists()
    )


def _require_sound_criteria(decision: Decision) -> None:
    criteria = list(decision.criteria.filter(is_retired=False))
    if len({criterion.name.casefold() for criterion in criteria}) < len(criteria):
        raise Refused("Another criterion already has that name.")
    if not any(criterion.weight for criterion in criteria):
        raise Refused("At least one criterion needs a weight above zero.")
    if len(criteria) > limits.MOST_CRITERIA:
        raise Refused(f"A decision can have {limits.MOST_CRITERIA} criteria at most.")


def _verb(is_retired: bool) -> str:
    return "removed" if is_retired else "restored"


def _as_text(decision: Decision) -> str:
    settings = (
        f"{decision.get_decision_type_display()}, acceptable from "
        f"{figure(decision.acceptable_from)}, decided by {decision.decider or 'any member'}"
    )
    parts = [decision.question, decision.title, decision.context, decision.requirements, settings]
    return "\n\n".join(filter(None, parts))


def _criterion_as_text(criterion: Criterion) -> str:
    minimum = f", minimum {figure(criterion.minimum)}" if criterion.minimum else ""
    return f"{criterion.name}, weight {figure(criterion.weight)}{minimum}. {criterion.description}"
