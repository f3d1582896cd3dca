from django.db import models
from django.utils import timezone

from accounts.models import User
from decisions.models.brief import Decision
from decisions.models.log import Record
from decisions.triggers.terms import Category, Side, Terms

# Enough for every digit of what a monitor computes, so that rounding hides no breach.
READING_PLACES = 30


class Trigger(models.Model):
    """It is watched from the moment that it has a record."""

    decision = models.ForeignKey(Decision, models.CASCADE, null=True, related_name="triggers")
    record = models.ForeignKey(Record, models.CASCADE, null=True, related_name="triggers")

    category = models.CharField(max_length=20)
    metric = models.TextField()
    side = models.CharField(max_length=10, default=Side.ABOVE.value)
    threshold = models.DecimalField(max_digits=21, decimal_places=6, null=True)
    unit = models.TextField(blank=True)
    window_days = models.PositiveIntegerField(default=0)
    due_on = models.DateField(null=True, db_index=True)

    # Cleared when someone says that the decision still holds.
    fired_on = models.DateField(null=True)
    # The day on which someone last said so. A reading from before it tells them nothing new.
    answered_on = models.DateField(null=True)
    is_retired = models.BooleanField(default=False)
    # Where its writer reached the app. The scheduler needs it for links.
    site_url = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(threshold__isnull=True) ^ models.Q(due_on__isnull=True),
                name="a_threshold_or_a_date",
            )
        ]

    @property
    def terms(self) -> Terms:
        category, side = Category(self.category), Side(self.side)
        return Terms(
            category, self.metric, side, self.threshold, self.unit, self.window_days, self.due_on
        )


class Measurement(models.Model):
    """A reading of a trigger's metric."""

    trigger = models.ForeignKey(Trigger, models.CASCADE, related_name="readings")
    value = models.DecimalField(max_digits=15 + READING_PLACES, decimal_places=READING_PLACES)
    taken_on = models.DateField(default=timezone.localdate)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    # It came before someone said that the decision still holds.
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["-taken_on", "-id"]
        indexes = [models.Index(fields=["trigger", "-taken_on", "-id"], name="readings_by_date")]

    def __str__(self) -> str:
        return f"{self.trigger.terms.amount(self.value)} on {self.taken_on}"
