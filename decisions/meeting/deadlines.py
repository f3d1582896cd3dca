"""A review with a deadline reminds those who have not come, and then its chair."""

from django.utils import timezone

from decisions import changes, reminding
from decisions.meeting import chairing
from decisions.models import Meeting
from decisions.topics import Topic


def chase() -> None:
    due = Meeting.objects.filter(remind_at__lte=timezone.now(), ended_at=None)
    for decision_id in list(due.values_list("decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for meeting in due.filter(decision=decision_id):
                if meeting.deadline and not meeting.is_overdue:
                    people, meeting.remind_at = chairing.absent(meeting), meeting.deadline
                    news = f"The review ends on {reminding.when(meeting.deadline)}"
                else:
                    people, meeting.remind_at = [meeting.chair], None
                    news = "The review has reached its deadline, and needs an outcome"
                    change.topics.add(Topic.MEETING)
                meeting.save()
                reminding.tell(change.decision, people, news, meeting.site_url, "meeting")
