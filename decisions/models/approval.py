from functools import cached_property

from django.db import models
from django.utils import timezone

from accounts.models import Team, User
from decisions.approval.snapshot import Snapshot
from decisions.models.brief import Decision


class Proposal(models.Model):
    """A decision frozen for approval. Only its status ever changes."""

    class Status(models.TextChoices):
        OPEN = "open", "Waiting for a signature"
        VETOED = "vetoed", "Vetoed"
        SENT_BACK = "sent_back", "Sent back"
        WITHDRAWN = "withdrawn", "Withdrawn"
        ACCEPTED = "accepted", "Accepted"

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="proposals")
    number = models.PositiveIntegerField()
    # Text, not jsonb: the digest is of these very bytes.
    content = models.TextField()
    digest = models.CharField(max_length=64)
    status = models.CharField(max_length=20, choices=Status)
    submitted_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    submitted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["decision", "number"], name="one_proposal_a_number"),
            models.UniqueConstraint(
                fields=["decision"],
                condition=models.Q(status__in=["open", "accepted"]),
                name="one_standing_proposal",
            ),
        ]

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot.from_json(self.content)


class SignOff(models.Model):
    class Answer(models.TextChoices):
        APPROVE = "approve", "approved"
        CHANGES = "changes", "asked for changes to"
        VETO = "veto", "vetoed"
        WAIVE = "waive", "waived the veto on"

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="sign_offs")
    digest = models.CharField(max_length=64)
    signer = models.ForeignKey(User, models.PROTECT, related_name="+")
    signer_name = models.TextField()
    answer = models.CharField(max_length=20, choices=Answer)
    comment = models.TextField(blank=True)
    signed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class Record(models.Model):
    """An accepted proposal's place in the team's log."""

    team = models.ForeignKey(Team, models.PROTECT, related_name="records")
    number = models.PositiveIntegerField(null=True)
    decision = models.OneToOneField(Decision, models.PROTECT, related_name="record")
    proposal = models.OneToOneField(Proposal, models.PROTECT, related_name="record")
    recorded_on = models.DateField(default=timezone.localdate)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["team", "number"], name="one_record_a_number")
        ]
