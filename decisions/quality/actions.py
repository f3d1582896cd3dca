from accounts.models import User
from decisions import changes
from decisions.approval.actions import require_decider
from decisions.quality.checklist import LABELS
from decisions.topics import Topic


def waive(*, actor: User, decision_id: int, item: str, reason: str) -> None:
    with changes.edit(decision_id, actor) as change:
        require_decider(change.decision, actor)
        change.decision.waivers.update_or_create(
            item=item, defaults={"reason": reason, "by": actor}
        )
        change.note(f"waived “{LABELS[item]}” on the checklist: {reason}", Topic.PAGE)


def restore(*, actor: User, decision_id: int, item: str) -> None:
    with changes.edit(decision_id, actor) as change:
        require_decider(change.decision, actor)
        if change.decision.waivers.filter(item=item).delete()[0]:
            change.note(f"took back the waiver of “{LABELS[item]}”", Topic.PAGE)
