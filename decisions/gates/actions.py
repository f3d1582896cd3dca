"""Every write to a team's gates, and to the versions that a decision pins."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access, audit
from accounts.models import User
from decisions import changes
from decisions.gates.people import Named
from decisions.models import Checkpoint, Decision, Gate, Seat
from decisions.topics import Topic
from heuristics import actions as heuristics
from heuristics import library
from heuristics.models import Heuristic, Version

# By duty and, for a reviewer, route.
Seats = Mapping[tuple[Seat.Duty, str], Sequence[Named]]


@transaction.atomic
def furnish(team_id: int) -> None:
    """A team starts with the shipped heuristics, and one light gate."""
    heuristics.stock(team_id)
    if not Gate.objects.filter(team_id=team_id).exists():
        first = Heuristic.objects.get(team_id=team_id, key=library.FIRST_GATE)
        Gate.objects.create(team_id=team_id, heuristic=first, checkpoint=Checkpoint.APPROVE)


@transaction.atomic
def add(*, actor: User, team_id: int, heuristic_id: int) -> Gate:
    """A second click finds the first one's gate. A removed one comes back with its people."""
    team = access.admin(actor, team_id).team
    furnish(team_id)
    heuristic = get_object_or_404(team.heuristics.select_for_update(no_key=True), pk=heuristic_id)
    phase = heuristic.latest.definition.phase
    checkpoint = Checkpoint(phase) if phase in Checkpoint.values else Checkpoint.APPROVE
    gate = team.gates.filter(heuristic=heuristic).order_by("is_removed", "id").first()
    if gate and not gate.is_removed:
        return gate
    gate = gate or Gate(team=team, heuristic=heuristic, checkpoint=checkpoint)
    gate.is_on, gate.is_removed = True, False
    gate.save()
    _note(gate, "switched on", actor)
    return gate


@transaction.atomic
def remove(*, actor: User, team_id: int, gate_id: int) -> None:
    """A proposal that already waits at it still needs its answer."""
    gate = _locked(actor, team_id, gate_id)
    gate.is_on, gate.is_removed = False, True
    gate.save()
    _note(gate, "removed", actor)


@transaction.atomic
def switch(*, actor: User, team_id: int, gate_id: int, is_on: bool) -> None:
    gate = _locked(actor, team_id, gate_id)
    gate.is_on = is_on
    gate.save()
    _note(gate, "switched on" if is_on else "switched off", actor)


@transaction.atomic
def configure(*, actor: User, team_id: int, gate_id: int, seats: Seats, **rules: Any) -> None:
    """Proposals that are already waiting keep the rules and the people that they began with."""
    gate = _locked(actor, team_id, gate_id)
    before = [f"{name.replace('_', ' ')}: {getattr(gate, name)}" for name in rules]
    before += [f"{seat.route or seat.duty}: {seat} <{seat.email}>" for seat in gate.seats.all()]
    Gate.objects.filter(pk=gate_id).update(**rules)
    gate.seats.all().delete()
    Seat.objects.bulk_create(
        Seat(gate=gate, duty=duty, route=route, **vars(person))
        for (duty, route), people in seats.items()
        for person in people
    )
    _note(gate, "changed", actor, replaced="\n".join(before))


def pin_latest(decision: Decision) -> None:
    gates = Gate.objects.filter(team_id=decision.team_id, is_on=True)
    versions = Version.objects.filter(heuristic__in=gates.values("heuristic"))
    decision.pins.set(versions.order_by("heuristic_id", "-number").distinct("heuristic_id"))


def use_latest(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        pin_latest(change.decision)
        change.note("moved to the latest version of each gate", Topic.PAGE)


def _locked(actor: User, team_id: int, gate_id: int) -> Gate:
    gates = access.admin(actor, team_id).team.gates.filter(is_removed=False)
    return get_object_or_404(gates.select_for_update(no_key=True), pk=gate_id)


def _note(gate: Gate, did: str, actor: User, replaced: str = "") -> None:
    summary = f"{did} the gate “{gate.heuristic.latest.definition.name}”"
    audit.append(gate.team, summary, team_id=gate.team_id, actor=actor, replaced=replaced)
