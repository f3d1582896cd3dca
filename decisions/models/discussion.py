from django.db import models
from django.utils import timezone

from accounts.models import User
from decisions.models.brief import Criterion, Decision
from decisions.models.graph import Node


class Comment(models.Model):
    class Concern(models.TextChoices):
        OPEN = "open", "Open concern"
        RESOLVED = "resolved", "Resolved"
        OVERRULED = "overruled", "Overruled"

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="comments")
    option = models.ForeignKey(Node, models.PROTECT, related_name="+")
    # With one, it is about that cell of the matrix.
    criterion = models.ForeignKey(Criterion, models.PROTECT, null=True, related_name="+")
    # The comment that began its thread.
    first = models.ForeignKey("self", models.PROTECT, null=True, related_name="replies")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    written_at = models.DateTimeField(default=timezone.now)

    # Empty unless it was raised as a concern.
    concern = models.CharField(max_length=20, choices=Concern, blank=True)
    closed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    closing_note = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]


class Mention(models.Model):
    comment = models.ForeignKey(Comment, models.CASCADE, related_name="mentions")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # As it was typed, with its @.
    written = models.TextField()
    is_read = models.BooleanField(default=False)
