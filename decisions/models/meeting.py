from django.db import models
from django.utils import timezone

from accounts.models import User
from decisions.models.brief import Decision


class Meeting(models.Model):
    """A review, held live or by a deadline. `decisions.meeting` names its steps and outcomes."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="meetings")
    number = models.PositiveIntegerField()
    chair = models.ForeignKey(User, models.PROTECT, related_name="+")
    attendees = models.ManyToManyField(User, related_name="+")
    started_at = models.DateTimeField(default=timezone.now)

    step = models.CharField(max_length=20)
    step_ends_at = models.DateTimeField()
    # The disputed cell that the chair is showing.
    focus = models.CharField(max_length=40, blank=True)

    # With one, people take part in their own time and there is no timer.
    deadline = models.DateTimeField(null=True)
    # None once the last reminder is sent.
    remind_at = models.DateTimeField(null=True)
    site_url = models.TextField(blank=True)

    ended_at = models.DateTimeField(null=True)
    # `meeting.minutes.Minutes` as JSON, written when it ends.
    minutes = models.TextField(blank=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(
                fields=["decision"], condition=models.Q(ended_at=None), name="one_open_meeting"
            )
        ]

    @property
    def is_overdue(self) -> bool:
        return bool(self.deadline and self.deadline <= timezone.now())

    @property
    def seconds_left(self) -> int:
        return round((self.step_ends_at - timezone.now()).total_seconds())


class ActionItem(models.Model):
    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="action_items")
    text = models.TextField()
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    due_on = models.DateField()
    is_done = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
