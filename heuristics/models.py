from functools import cached_property

from django.db import models
from django.utils import timezone
from pydantic import TypeAdapter

from accounts.models import Team, User
from heuristics.verdicts import Definition

DEFINITION = TypeAdapter(Definition)


class Heuristic(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="heuristics")
    key = models.SlugField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "key"], name="one_heuristic_a_key")]

    def latest(self) -> "Version":
        return self.versions.latest("number")


class Version(models.Model):
    """A heuristic as it was published. It never changes, so a decision can pin it."""

    heuristic = models.ForeignKey(Heuristic, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    published_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    published_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["heuristic", "number"], name="one_version_a_number")
        ]

    @cached_property
    def definition(self) -> Definition:
        return DEFINITION.validate_python(self.content)
