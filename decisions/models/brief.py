from decimal import Decimal

from django.db import models
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.models import Team, User
from decisions.domain.decision_rules import DecisionRule
from heuristics.models import Version


class DecisionType(models.TextChoices):
    TECHNOLOGY_SELECTION = "technology_selection", "Technology selection"
    ARCHITECTURE_STYLE = "architecture_style", "Architecture style"
    DESIGN_PATTERN = "design_pattern", "Design pattern"
    DEPLOYMENT_STRATEGY = "deployment_strategy", "Deployment strategy"
    SECURITY_APPROACH = "security_approach", "Security approach"
    DATA_MODEL = "data_model", "Data model"
    INTEGRATION_PATTERN = "integration_pattern", "Integration pattern"


class Complexity(models.TextChoices):
    LOW = "low"
    MODERATE = "moderate"
    HIGH = "high"
    CRITICAL = "critical"


class Phase(models.TextChoices):
    FRAME = "frame"
    EXPLORE = "explore"
    REVIEW = "review"
    APPROVE = "approve"
    RECORDED = "recorded"


class Decision(models.Model):
    class Ending(models.TextChoices):
        REJECTED = "rejected"
        POSTPONED = "postponed"
        # Only a quick proposal ends this way.
        WITHDRAWN = "withdrawn"

    team = models.ForeignKey(Team, models.PROTECT, related_name="decisions")
    question = models.TextField()
    title = models.TextField(blank=True)
    context = models.TextField(blank=True)
    requirements = models.TextField(blank=True, help_text="One on each line")
    current = models.TextField(blank=True, help_text="What is in use today")
    decision_type = models.CharField(max_length=30, choices=DecisionType)
    complexity = models.CharField(max_length=20, choices=Complexity, default=Complexity.MODERATE)
    # Choosing an option whose total is lower needs a written reason.
    acceptable_from = models.DecimalField(max_digits=5, decimal_places=2, default=Decimal(65))
    # Raised by each edit of the fields above.
    version = models.PositiveIntegerField(default=1)

    # What an agent or a model wrote of the brief and the rows. `options/authorship.py` keeps it.
    authorship = models.JSONField(default=dict, db_default={})

    # The catalogue's topic that a person chose: empty for none, and null for the nearest.
    topic = models.TextField(null=True)  # noqa: DJ001
    normalisation = models.CharField(max_length=10, default="none")
    uses_totals = models.BooleanField(default=True)
    # Those of its last search or import.
    search_settings = models.JSONField(null=True)

    phase = models.CharField(max_length=20, choices=Phase, default=Phase.FRAME)
    decider = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    rule = models.CharField(max_length=20, default=DecisionRule.APPROVER.value)
    # Set while it lies without a choice. Reopening it clears both.
    ending = models.CharField(max_length=20, choices=Ending, blank=True)
    resume_on = models.DateField(null=True)
    # It waits for people at a checkpoint.
    is_held = models.BooleanField(default=False)
    # One version of each heuristic that it is to meet.
    pins = models.ManyToManyField(Version, related_name="+")
    # It is a quick proposal, and has not been grown into a full decision. `quick` has its clock.
    is_quick = models.BooleanField(default=False)
    is_example = models.BooleanField(default=False)
    # Why it is expedited.
    haste = models.TextField(blank=True)
    # The record that it supersedes if it is accepted.
    revisits = models.ForeignKey("Record", models.PROTECT, null=True, related_name="revisions")

    # Raised by every change. `topic_revisions` holds the one that last touched each live topic.
    revision = models.PositiveIntegerField(default=0)
    topic_revisions = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or self.question

    def get_absolute_url(self) -> str:
        return reverse("decision", args=[self.pk])

    @property
    def is_frozen(self) -> bool:
        return self.is_quick or self.is_held or bool(self.ending) or self.phase == Phase.RECORDED

    @property
    def criteria_version(self) -> int:
        """It rises whenever any criterion changes."""
        return sum(self.criteria.values_list("version", flat=True))


class Criterion(models.Model):
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="criteria")
    name = models.TextField()
    description = models.TextField(blank=True)
    weight = models.DecimalField(max_digits=12, decimal_places=4)
    # A score under this fails the option, as a must-have would.
    minimum = models.DecimalField(max_digits=4, decimal_places=2, null=True)
    scale = models.CharField(max_length=20, default="1-10")
    prompt = models.TextField(blank=True)
    # `decisions.domain.graph.Criterion` says what these four mean.
    direction = models.CharField(max_length=10, blank=True, default="")
    unit = models.TextField(blank=True, default="")
    best = models.DecimalField(max_digits=22, decimal_places=6, null=True)
    worst = models.DecimalField(max_digits=22, decimal_places=6, null=True)
    # The line of the requirements that it was drawn from.
    source = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1)
    # Raised only by edits that change what a model is asked, which a new weight does not.
    wording_version = models.PositiveIntegerField(default=1)
    # A person added, changed or removed it, so an agent must leave it as it is.
    is_set_by_person = models.BooleanField(default=False, db_default=False)
    # Its scores are kept, and count again if it is restored.
    is_retired = models.BooleanField(default=False)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(condition=models.Q(weight__gte=0), name="weight_not_negative")
        ]


class MustHave(models.Model):
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="must_haves")
    # Never edited: a check of one statement says nothing about another.
    statement = models.TextField()
    source = models.TextField(blank=True)
    is_retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class Suggestion(models.Model):
    """A criterion or must-have that a model drew from requirements, until a person answers it."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="suggestions")
    # A criterion's name, or a must-have's statement.
    text = models.TextField()
    question = models.TextField(blank=True)
    # A must-have has none.
    weight = models.PositiveIntegerField(null=True)
    source = models.TextField()
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
