"""Every write to a decision's criteria and must-haves."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts.models import User
from branchwise.common.errors import Conflict, Refused
from branchwise.formats import data_files
from decisions import changes
from decisions.changes import Area
from decisions.domain import limits
from decisions.domain.formatting import figure
from decisions.domain.graph import Direction, Origin
from decisions.domain.scales import Scale
from decisions.domain.snapshot import BriefPart
from decisions.models import CellFact, Check, Criterion, Decision, Score
from decisions.options import agents, authorship, catalogue


@dataclass(frozen=True)
class Measure:
    """`decisions.domain.graph.Criterion` says what the fields mean."""

    direction: Direction = Direction.NONE
    unit: str = ""
    best: Decimal | None = None
    worst: Decimal | None = None


UNMEASURED = Measure()
ROWS = (Area.GRAPH, Area.ROWS)


def add_criterion(
    *,
    actor: User,
    decision_id: int,
    name: str,
    description: str,
    weight: Decimal,
    minimum: Decimal | None,
    scale: Scale = Scale.TEN,
    prompt: str = "",
    measure: Measure = UNMEASURED,
) -> None:
    with changes.edit(decision_id, actor) as change:
        asks = {"name": name, "description": description, "scale": scale, "prompt": prompt}
        measured = asdict(_completed(measure, change.decision))
        change.decision.criteria.create(
            weight=weight, minimum=minimum, is_set_by_person=not actor.is_agent, **asks, **measured
        )
        _require_sound_criteria(change.decision)
        authorship.note(change, BriefPart.CRITERIA, name)
        change.note(f"added the criterion “{name}”", *ROWS)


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
    scale: Scale = Scale.TEN,
    prompt: str = "",
    measure: Measure = UNMEASURED,
) -> None:
    with changes.edit(decision_id, actor) as change:
        criterion = get_object_or_404(change.decision.criteria, pk=criterion_id)
        before = _criterion_as_text(criterion)
        if version != criterion.version:
            raise Conflict(theirs=before, version=criterion.version)
        _take_over(actor, criterion)
        authorship.follow_renaming(change.decision, criterion.name, name)
        authorship.note(change, BriefPart.CRITERIA, name)
        asked = (criterion.name, criterion.description, criterion.scale, criterion.prompt)
        criterion.wording_version += asked != (name, description, scale, prompt)
        criterion.name, criterion.description = name, description
        criterion.scale, criterion.prompt = scale, prompt
        criterion.weight, criterion.minimum = weight, minimum
        measure = _completed(measure, change.decision)
        criterion.direction, criterion.unit = measure.direction, measure.unit
        criterion.best, criterion.worst = measure.best, measure.worst
        criterion.version += 1
        criterion.save()
        _require_sound_criteria(change.decision)
        change.note(f"edited the criterion “{name}”", *ROWS, replaced=before)


def retire_criterion(*, actor: User, decision_id: int, criterion_id: int, is_retired: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        criterion = get_object_or_404(change.decision.criteria, pk=criterion_id)
        _take_over(actor, criterion)
        if criterion.is_retired == is_retired:
            return
        criterion.is_retired = is_retired
        criterion.save()
        _require_sound_criteria(change.decision)
        change.note(f"{_verb(is_retired)} the criterion “{criterion.name}”", *ROWS)


def use_totals(*, actor: User, decision_id: int, uses_totals: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        if change.decision.ballots.filter(closed_at=None).exists():
            raise Refused("A vote is open. Close it first.")
        change.decision.uses_totals = uses_totals
        change.note(f"chose to {'use' if uses_totals else 'do without'} totals", Area.PAGE)


def use_template(*, actor: User, decision_id: int, template: str) -> None:
    with changes.edit(decision_id, actor) as change:
        summary = f"took the criteria for {template.replace('_', ' ')}"
        replace_all(change, starting_criteria(template), summary)


def replace_all(change: changes.Change, wanted: list[dict[str, Any]], summary: str) -> None:
    """The criteria that it replaces keep their scores, and can be restored."""
    names = {each["name"].casefold() for each in wanted}
    others = [c.pk for c in change.decision.criteria.all() if c.name.casefold() not in names]
    retire(change.decision, others)
    change.note(summary, Area.PAGE)
    for each in wanted:
        put_criterion(change, **each)


def retire(decision: Decision, criterion_ids: Iterable[int]) -> None:
    in_use = decision.criteria.filter(pk__in=criterion_ids, is_retired=False)
    in_use.update(is_retired=True, changed_at=timezone.now())


def named(decision: Decision, name: str) -> Criterion | None:
    """The one in use, or else one that was removed."""
    return decision.criteria.filter(name__iexact=name).order_by("is_retired", "id").first()


def put_criterion(
    change: changes.Change,
    *,
    name: str,
    description: str,
    weight: Decimal,
    source: str = "",
    is_from_model: bool = False,
) -> None:
    """Adds it, or gives the weight to the criterion that has that name, removed or not."""
    if found := named(change.decision, name):
        _take_over(change.actor, found)
        before = _criterion_as_text(found)
        found.weight, found.source, found.is_retired = weight, source, False
        found.version += 1
        found.save()
        authorship.note(change, BriefPart.CRITERIA, found.name, is_from_model=is_from_model)
        change.note(f"set the weight of “{found.name}”", Area.PAGE, replaced=before)
    else:
        new = Criterion(name=name, description=description, weight=weight, source=source)
        new.decision, new.is_set_by_person = change.decision, agents.is_person(change.actor)
        new.save()
        authorship.note(change, BriefPart.CRITERIA, name, is_from_model=is_from_model)
        change.note(f"added the criterion “{name}”", Area.PAGE)
    _require_sound_criteria(change.decision)


def add_must_have(*, actor: User, decision_id: int, statement: str) -> None:
    with changes.edit(decision_id, actor) as change:
        put_must_have(change, statement=statement)


def put_must_have(
    change: changes.Change, *, statement: str, source: str = "", is_from_model: bool = False
) -> None:
    authorship.note(change, BriefPart.MUST_HAVES, statement, is_from_model=is_from_model)
    change.decision.must_haves.create(statement=statement, source=source)
    _require_sound_must_haves(change.decision, statement)
    change.note(f"added the must-have “{statement}”", *ROWS)
    catalogue.check_again(change)


def retire_must_have(*, actor: User, decision_id: int, must_have_id: int, is_retired: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        must_have = get_object_or_404(change.decision.must_haves, pk=must_have_id)
        if Check.objects.filter(must_have=must_have, origin=Origin.PERSON).exists():
            agents.keep_from_agent(actor, f"A person has answered “{must_have.statement}”")
        if must_have.is_retired == is_retired:
            return
        must_have.is_retired = is_retired
        must_have.save()
        if not is_retired:
            _require_sound_must_haves(change.decision, must_have.statement)
        change.note(f"{_verb(is_retired)} the must-have “{must_have.statement}”", *ROWS)
        catalogue.check_again(change)


def _take_over(actor: User | None, criterion: Criterion) -> None:
    """An agent may change neither what a person set, nor what a person's score counts for."""
    if not agents.is_agent(actor):
        criterion.is_set_by_person |= agents.is_person(actor)
        return
    if criterion.is_set_by_person:
        agents.keep_from_agent(actor, f"A person set the criterion “{criterion.name}”")
    scores = Score.objects.filter(criterion=criterion, origin=Origin.PERSON)
    facts = CellFact.objects.filter(criterion=criterion, is_by_agent=False)
    if scores.exists() or facts.exists():
        agents.keep_from_agent(actor, f"A person has judged an option on “{criterion.name}”")


def _completed(measure: Measure, decision: Decision) -> Measure:
    """The lower end is zero unless it is given. Without totals, neither end is needed."""
    if measure.direction == Direction.NONE:
        if measure != UNMEASURED:
            raise Refused("Say whether lower or higher is better, or clear the unit and both ends.")
        return measure
    is_lower = measure.direction == Direction.LOWER
    low, high = (measure.best, measure.worst) if is_lower else (measure.worst, measure.best)
    if low is None and high is None and not decision.uses_totals:
        return measure
    if high is None:
        far = "is so high that it scores 0" if is_lower else "is high enough to score 10"
        raise Refused(f"Give the amount that {far}. Those under it score in proportion.")
    low = low or Decimal(0)
    if low >= high:
        raise Refused(
            f"{measure.direction.capitalize()} is better, so the amount that scores 10 must be "
            f"{measure.direction} than the one that scores 0."
        )
    return replace(measure, best=low) if is_lower else replace(measure, worst=low)


def _require_sound_must_haves(decision: Decision, added: str) -> None:
    must_haves = decision.must_haves.filter(is_retired=False)
    if must_haves.filter(statement__iexact=added).count() > 1:
        raise Refused("That is already a must-have.")
    if must_haves.count() > limits.MOST_MUST_HAVES:
        raise Refused(f"A decision can have {limits.MOST_MUST_HAVES} must-haves at most.")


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


def _criterion_as_text(criterion: Criterion) -> str:
    minimum = f", minimum {figure(criterion.minimum)}" if criterion.minimum else ""
    asks = f"{criterion.description} {criterion.prompt}".strip()
    scale = "" if criterion.scale == Scale.TEN else f", scale {criterion.scale}"
    if criterion.direction:
        scale += f", {criterion.direction} is better"
        if criterion.best is not None and criterion.worst is not None:
            ends = f"{criterion.worst.normalize():f} to {criterion.best.normalize():f}"
            scale += f", from {ends} {criterion.unit}".rstrip()
    return f"{criterion.name}, weight {figure(criterion.weight)}{minimum}{scale}. {asks}"


@cache
def starting_criteria(decision_type: str) -> list[dict[str, Any]]:
    return data_files.read(Path(__file__).with_name("criteria.yaml"))[decision_type]
