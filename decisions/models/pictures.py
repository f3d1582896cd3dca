from django.db import models

from decisions.models.brief import Decision


class DecisionPicture(models.Model):
    """It stays when no part shows it any more, since the history or a proposal still may."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="pictures")
    # As Markdown names it.
    path = models.CharField(max_length=60)
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["decision", "path"], name="one_picture_a_path")
        ]
