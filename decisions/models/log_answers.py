"""What asking the log keeps. All of it can be made again from the records."""

from django.db import models
from django.utils import timezone

from branchwise.accounts.models import Team
from decisions.models.log import Record


class RecordEmbedding(models.Model):
    """It is deleted when its record changes, and `log/record_embeddings.py` makes a new one."""

    record = models.OneToOneField(Record, models.CASCADE, related_name="embedding")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+", db_index=False)
    whole = models.BinaryField()
    passages = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["team", "id"], name="embeddings_by_team")]


class LogAnswer(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    question = models.TextField()
    # Of the records that were read. The answer is shown only while a search finds the same.
    versions = models.JSONField()
    sentences = models.JSONField()
    # Each with the number of its sentence.
    claims = models.JSONField(default=list)
    asked_at = models.DateTimeField(default=timezone.now)
