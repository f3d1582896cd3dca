"""People's scores and must-have answers."""

from collections.abc import Mapping
from decimal import Decimal

from django.shortcuts import get_object_or_404

from accounts.models import User
from decisions import changes
from decisions.graph.actions import option
from decisions.graph.state import Normalisation, Origin, Result
from decisions.matrix.ranking import figure
from decisions.topics import Topic


def assess(
    *,
    actor: User,
    decision_id: int,
    number: int,
    scores: Mapping[int, tuple[Decimal | None, str]],
    checks: Mapping[int, tuple[Result | None, str]],
) -> None:
    """Takes answers and reasons by criterion and must-have id. None takes an answer back."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        node = option(decision, number)
        source = {"node_version": node.version, "origin": Origin.PERSON, "assessor": actor}
        said = []
        for criterion_id, (value, reason) in scores.items():
            criterion = get_object_or_404(decision.criteria, pk=criterion_id)
            on = {"criterion": criterion, "wording_version": criterion.wording_version}
            node.scores.create(value=value, reason=reason, **on, **source)
            said.append(f"{criterion.name} {'withdrawn' if value is None else figure(value)}")
        for must_have_id, (result, reason) in checks.items():
            must_have = get_object_or_404(decision.must_haves, pk=must_have_id)
            node.checks.create(must_have=must_have, result=result or "", reason=reason, **source)
            said.append(f"“{must_have.statement}” {result or 'withdrawn'}")
        if said:
            change.note(f"scored “{node.name}”: {', '.join(said)}", Topic.GRAPH)


def rank_by(*, actor: User, decision_id: int, normalisation: Normalisation) -> None:
    with changes.edit(decision_id, actor) as change:
        change.decision.normalisation = normalisation
        method = "the fixed scale alone" if normalisation == Normalisation.NONE else normalisation
        change.note(f"chose to rank by {method}", Topic.GRAPH)
