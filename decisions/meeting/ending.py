"""Ends a meeting, and writes its minutes."""

from django.utils import timezone

from decisions import changes
from decisions.meeting.minutes import Conclusion, Minutes, Task
from decisions.models import Vote
from decisions.state import DecisionState
from decisions.topics import Topic
from formats import values


def end(change: changes.Change, conclusion: Conclusion) -> None:
    """Where no meeting is open, there is nothing to write."""
    loaded = DecisionState(change.decision)
    if (meeting := loaded.meeting) is None:
        return
    # People vote from the Review tab and decide from the Gates tab, without having joined.
    votes = Vote.objects.filter(ballot__meeting=meeting, answer__isnull=False, voter__isnull=False)
    meeting.attendees.add(*votes.values_list("voter", flat=True), *filter(None, [change.actor]))
    rounds = {
        each.number
        for each in loaded.ballots
        if each.closed_at and each.closed_at >= meeting.started_at
    }
    tallies = tuple(each for each in reversed(loaded.tallies) if each.round in rounds)
    about = {conclusion.choice, *(each.option for each in loaded.concerns)}
    items = meeting.action_items.select_related("owner")
    minutes = Minutes(
        number=meeting.number,
        held_on=timezone.localdate(),
        chair=meeting.chair.name,
        attendees=tuple(meeting.attendees.order_by("name").values_list("name", flat=True)),
        conclusion=conclusion,
        names={each.number: each.name for each in loaded.graph.nodes if each.number in about},
        tallies=tallies,
        concerns=loaded.concerns,
        tasks=tuple(Task(each.text, each.owner.name, each.due_on) for each in items),
    )
    meeting.minutes, meeting.ended_at = values.to_json(minutes), timezone.now()
    meeting.remind_at = None
    meeting.save()
    change.note(f"ended meeting {meeting.number}. {minutes.sentence}", Topic.PAGE)
