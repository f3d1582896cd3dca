"""Every write to heuristics."""

from pathlib import Path

import yaml
from django.db import transaction

from accounts import access, audit
from accounts.models import User
from accounts.refusals import Refused
from heuristics.models import DEFINITION, Heuristic, Version
from heuristics.verdicts import Definition

SHIPPED = Path(__file__).parent / "shipped"
FIRST_GATE = "readiness"


@transaction.atomic
def team_gate(team_id: int) -> Heuristic:
    """The heuristic that the team's proposals meet. A team starts with the shipped one."""
    heuristic, is_new = Heuristic.objects.get_or_create(team_id=team_id, key=FIRST_GATE)
    if is_new:
        shipped = yaml.safe_load((SHIPPED / f"{FIRST_GATE}.yaml").read_text(encoding="utf-8"))
        _add_version(heuristic, 1, DEFINITION.validate_python(shipped), actor=None)
    return heuristic


@transaction.atomic
def publish(*, actor: User, team_id: int, definition: Definition, based_on: int) -> Version:
    team = access.admin(actor, team_id).team
    heuristic = Heuristic.objects.select_for_update().get(pk=team_gate(team_id).pk)
    latest = heuristic.latest()
    if latest.number != based_on:
        raise Refused(
            f"{latest.published_by} published version {latest.number} while you were editing. "
            "Reload the page to start from it."
        )
    if definition == latest.definition:
        raise Refused("Nothing has changed, so there is nothing to publish.")
    number = latest.number + 1
    audit.append(team, f"published version {number} of the gate", team_id=team_id, actor=actor)
    return _add_version(heuristic, number, definition, actor=actor)


def _add_version(
    heuristic: Heuristic, number: int, definition: Definition, *, actor: User | None
) -> Version:
    content = DEFINITION.dump_python(definition, mode="json")
    return heuristic.versions.create(number=number, content=content, published_by=actor)
