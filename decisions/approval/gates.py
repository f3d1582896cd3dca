"""Every write to a team's gates, and to the versions that a decision pins."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404

from branchwise.accounts import access, audit
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.approval.people import Named
from decisions.changes import Area
from decisions.models import Checkpoint, Gate, GateMember
from decisions.options.briefs import add_starting_gates, pin_latest

# By duty and, for a reviewer, route.
GateMembers = Mapping[tuple[GateMember.Duty, str], Sequence[Named]]

MOST = 50


@transaction.atomic
def add(*, actor: User, team_id: int, heuristic_id: int) -> Gate:
    """A second click finds the first one's gate. A removed one comes back with its people."""
    team = access.admin(actor, team_id).team
    add_starting_gates(team_id)
    heuristic = get_object_or_404(team.heuristics.select_for_update(no_key=True), pk=heuristic_id)
    phase = heuristic.latest.definition.phase
    checkpoint = Checkpoint(phase) if phase in Checkpoint.values else Checkpoint.APPROVE
    gate = team.gates.filter(heuristic=heuristic).order_by("is_removed", "id").first()
    if gate and not gate.is_removed:
        return gate
    if team.gates.filter(is_removed=False).count() >= MOST:
        raise Refused(f"A team can have {MOST} gates at most. Remove one first.")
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
    if gate.is_on == is_on:
        return
    gate.is_on = is_on
    gate.save()
    _note(gate, "switched on" if is_on else "switched off", actor)


@transaction.atomic
def configure(
    *, actor: User, team_id: int, gate_id: int, gate_members: GateMembers, **rules: Any
) -> None:
    """Proposals that are already waiting keep the rules and the people that they began with."""
    gate = _locked(actor, team_id, gate_id)
    before = [f"{name.replace('_', ' ')}: {getattr(gate, name)}" for name in rules]
    members = gate.gate_members.all()
    before += [f"{each.route or each.duty}: {each} <{each.email}>" for each in members]
    Gate.objects.filter(pk=gate_id).update(**rules)
    gate.gate_members.all().delete()
    GateMember.objects.bulk_create(
        GateMember(gate=gate, duty=duty, route=route, **vars(person))
        for (duty, route), people in gate_members.items()
        for person in people
    )
    _note(gate, "changed", actor, replaced="\n".join(before))


def use_latest(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        pin_latest(change.decision)
        change.note("moved to the latest version of each gate", Area.PAGE)


def _locked(actor: User, team_id: int, gate_id: int) -> Gate:
    gates = access.admin(actor, team_id).team.gates.filter(is_removed=False)
    return get_object_or_404(gates.select_for_update(no_key=True), pk=gate_id)


def _note(gate: Gate, did: str, actor: User, replaced: str = "") -> None:
    summary = f"{did} the gate “{gate.heuristic.latest.definition.name}”"
    audit.append(gate.team, summary, team_id=gate.team_id, actor=actor, replaced=replaced)
