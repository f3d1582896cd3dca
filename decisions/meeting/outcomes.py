"""The outcomes other than a choice, which is a proposal. And the actions that come with any."""

from datetime import date

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from accounts.refusals import Refused
from decisions import access, changes
from decisions.approval import actions as approval
from decisions.approval.reasons import Reasons
from decisions.grounding import writing as grounding
from decisions.log import entering
from decisions.meeting import chairing, ending
from decisions.meeting.minutes import Conclusion, Outcome
from decisions.models import ActionItem, Decision, Phase
from decisions.review import closing
from decisions.topics import Topic

ENDINGS = {Outcome.REJECT: Decision.Ending.REJECTED, Outcome.POSTPONE: Decision.Ending.POSTPONED}
MOST_ACTIONS = 30


def conclude(
    *, actor: User, decision_id: int, outcome: Outcome, note: str, until: date | None = None
) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        meeting = chairing.current(decision)
        if outcome == Outcome.REJECT or meeting.chair_id != actor.pk:
            approval.require_decider(decision, actor)
        if outcome != Outcome.POSTPONE:
            until = None
        elif until is None or until <= timezone.localdate():
            raise Refused("Give a later day on which to take it up again.")
        if outcome in ENDINGS:
            approval.require_no_search(decision)
            decision.ending, decision.resume_on = ENDINGS[outcome], until
        else:
            change.move_to(Phase.EXPLORE)
        for ballot in decision.ballots.filter(closed_at=None):
            closing.close(change, ballot)
        ending.end(change, Conclusion(outcome, actor.name, Reasons(note), until=until))
        if outcome == Outcome.REJECT:
            entering.rejected(change)


def reopen(*, actor: User, decision_id: int) -> None:
    with changes.change(decision_id, actor) as change:
        if change.decision.ending:
            change.note(f"reopened it after it was {change.decision.ending}", Topic.PAGE)
            change.decision.ending, change.decision.resume_on = "", None
            entering.reopened(change)
            grounding.check_again(change)


def add_action(*, actor: User, decision_id: int, text: str, owner: User, due_on: date) -> None:
    with changes.edit(decision_id, actor) as change:
        items = chairing.current(change.decision).action_items
        if not access.contributors(change.decision.team_id).contains(owner):
            raise Refused("The owner must be a member or an admin of this team.")
        if due_on < timezone.localdate():
            raise Refused("That day has passed.")
        if items.count() >= MOST_ACTIONS:
            raise Refused(f"A meeting can have {MOST_ACTIONS} actions at most.")
        items.create(text=text, owner=owner, due_on=due_on)
        change.note(f"gave {owner} an action, due on {due_on}: {text}", Topic.MEETING)


def drop_action(*, actor: User, decision_id: int, item_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        item = get_object_or_404(chairing.current(change.decision).action_items, pk=item_id)
        change.note(f"dropped an action of {item.owner}", Topic.MEETING, replaced=item.text)
        item.delete()


def mark_action(*, actor: User, decision_id: int, item_id: int, is_done: bool) -> None:
    with changes.change(decision_id, actor) as change:
        item = get_object_or_404(ActionItem, meeting__decision=decision_id, pk=item_id)
        item.is_done = is_done
        item.save()
        change.note(f"marked as {'done' if is_done else 'not done'}: {item.text}", Topic.PAGE)
