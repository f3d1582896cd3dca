from django.db import models
from django.utils import timezone

from accounts.models import User
from decisions.models.brief import Decision
from decisions.models.graph import Node


class Ballot(models.Model):
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="ballots")
    number = models.PositiveIntegerField()
    options = models.ManyToManyField(Node, related_name="+")
    opened_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["decision"], condition=models.Q(closed_at=None), name="one_open_ballot"
            )
        ]


class Reweighting(models.Model):
    """Other weights that someone has put to the team."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="reweightings")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    # By criterion id, as text.
    weights = models.JSONField()
    reason = models.TextField(blank=True)
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class Vote(models.Model):
    ballot = models.ForeignKey(Ballot, models.CASCADE, related_name="votes")
    voter = models.ForeignKey(User, models.PROTECT, related_name="+")
    option = models.ForeignKey(Node, models.PROTECT, related_name="+")
    comment = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ballot", "voter"], name="one_vote_each")]
