from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.models import Team, User
from heuristics.definition import Definition


class Heuristic(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="heuristics")
    # The id in its definition, which no version changes.
    key = models.CharField(max_length=100)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["team", "key"], name="one_heuristic_a_key")]

    def get_absolute_url(self) -> str:
        return reverse("heuristic", args=[self.team_id, self.pk])

    @property
    def latest(self) -> "Version":
        return next(iter(self.versions.all()))


class Version(models.Model):
    """A heuristic as it was published. It never changes, so a decision can pin it."""

    heuristic = models.ForeignKey(Heuristic, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    note = models.TextField(blank=True)
    published_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    published_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["heuristic", "number"], name="one_version_a_number")
        ]

    @cached_property
    def definition(self) -> Definition:
        return Definition.from_json(self.content)


class Draft(models.Model):
    """One admin's unpublished work, as the editor's fields. It need not be sound."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="drafts")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    # None for a new heuristic.
    based_on = models.ForeignKey(Version, models.CASCADE, null=True, related_name="+")
    fields = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return next(iter(self.fields.get("name", [])), "") or "A new heuristic"

    def get_absolute_url(self) -> str:
        return reverse("draft", args=[self.team_id, self.pk])
