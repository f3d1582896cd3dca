from django.db import models

from branchwise.accounts.models import Team


class OwnTopic(models.Model):
    """A team's own. It takes the place of a shipped topic of the same name."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="topics")
    name = models.TextField()
    # YAML, as `files.read` takes it.
    text = models.TextField()
    version = models.PositiveIntegerField(default=1)
    is_retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["team", "name"], name="one_topic_a_name")]
