from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.approval.actions import require_decider
from decisions.graph import loading
from decisions.graph.actions import option
from decisions.graph.state import Origin, Result
from decisions.matrix.ranking import RULINGS, Ranking
from decisions.topics import Topic


def rule(
    *, actor: User, decision_id: int, number: int, must_have_id: int, result: Result, reason: str
) -> None:
    """Everyone's answers stay as they are, the decider's own included."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        node = option(decision, number)
        must_have = get_object_or_404(decision.must_haves, pk=must_have_id)
        require_decider(decision, actor)
        hurdles = Ranking(loading.load(decision)).of[number].hurdles
        if not any(
            e.is_disputed for e in hurdles if e.must_have and e.must_have.id == must_have_id
        ):
            raise Refused("Nobody disputes this now, so it needs no ruling.")
        node.checks.create(
            must_have=must_have,
            result=result,
            reason=reason,
            is_ruling=True,
            node_version=node.version,
            origin=Origin.PERSON,
            assessor=actor,
        )
        about = f"“{must_have.statement}”, for “{node.name}”"
        change.note(f"{RULINGS[result]}: {about}. {reason}", Topic.GRAPH)
