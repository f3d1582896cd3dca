from django.db import models

from accounts.models import User
from decisions.models.brief import Decision


class Wording(models.Model):
    """One part of an ADR's prose. `decisions.prose.parts` names them."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="wordings")
    # The number of the option that it speaks for, or 0.
    option = models.PositiveIntegerField()
    part = models.CharField(max_length=20)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1)
    # The model's, until a person takes or dismisses it.
    draft = models.TextField(blank=True)
    began_as_draft = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["decision", "option", "part"], name="one_wording_a_part"
            )
        ]


class Waiver(models.Model):
    """Why an item of the quality checklist does not apply."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="waivers")
    item = models.CharField(max_length=20)
    reason = models.TextField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["decision", "item"], name="waived_once")]
