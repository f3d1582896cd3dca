import json
import zlib
from datetime import timedelta
from decimal import Decimal
from typing import Self

from django.db import models
from django.utils import timezone

from branchwise.accounts.models import Team
from branchwise.llm.messages import ModelRequest


class Run(models.Model):
    """A job of many model calls. Its `kind` names the workflow that plans and applies them."""

    class Status(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        FAILED = "failed"
        FINISHED = "finished"
        STOPPED = "stopped"

    # A failed run is still open: a person can have it try again.
    OPEN = (Status.RUNNING, Status.PAUSED, Status.FAILED)

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=30)
    subject_id = models.BigIntegerField(db_index=True)
    params = models.JSONField(default=dict)
    uses_cache = models.BooleanField(default=True)

    status = models.CharField(max_length=20, choices=Status, default=Status.RUNNING)
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # The clock stands still unless the run is running.
    running_since = models.DateTimeField(null=True, default=timezone.now)
    earlier_time = models.DurationField(default=timedelta)

    max_steps = models.PositiveIntegerField(null=True)
    max_seconds = models.PositiveIntegerField(null=True)
    max_tokens = models.PositiveIntegerField(null=True)
    max_cost = models.DecimalField(max_digits=12, decimal_places=6, null=True)

    # Set while it goes step by step: it pauses once this many steps are done.
    pauses_at = models.PositiveIntegerField(null=True)

    # Summed from its steps.
    model = models.CharField(max_length=200, blank=True)
    calls = models.PositiveIntegerField(default=0)
    cache_hits = models.PositiveIntegerField(default=0)
    tokens = models.PositiveBigIntegerField(default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=6, default=Decimal(0))

    # Long after its end, `archives` compresses or deletes its steps.
    is_archived = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "subject_id"],
                condition=models.Q(status__in=["running", "paused", "failed"]),
                name="one_open_run_for_a_subject",
            )
        ]

    @property
    def is_open(self) -> bool:
        return self.status in self.OPEN

    @property
    def seconds(self) -> float:
        current = timezone.now() - self.running_since if self.running_since else timedelta()
        return (self.earlier_time + current).total_seconds()


class Step(models.Model):
    """One model call, and what came of it."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        CLAIMED = "claimed"
        # Its reply is stored, and not yet applied.
        ANSWERED = "answered"
        DONE = "done"
        # It keeps its turn, and goes back in the queue if the budget still covers it.
        RETRYING = "retrying"
        FAILED = "failed"
        # Out of the queue. It goes back in whenever the plan wants it and the budget allows.
        SHELVED = "shelved"

    IN_FLIGHT = (Status.SENT, Status.CLAIMED)
    ACTIVE = (Status.WAITING, *IN_FLIGHT, Status.ANSWERED, Status.RETRYING)

    run = models.ForeignKey(Run, models.CASCADE, related_name="steps")
    key = models.CharField(max_length=200)
    kind = models.CharField(max_length=30)
    title = models.TextField()
    inputs = models.JSONField()
    # Empty once it has moved to a `PromptArchive`.
    request_json = models.TextField()
    is_in_order = models.BooleanField(default=False)

    status = models.CharField(max_length=20, choices=Status, default=Status.WAITING)
    # Each claim raises it, which shuts out whoever held the step before.
    attempt = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    not_before = models.DateTimeField(default=timezone.now)
    lease_until = models.DateTimeField(null=True)
    reserved_tokens = models.PositiveIntegerField(default=0)
    reserved_cost = models.DecimalField(max_digits=12, decimal_places=6, default=Decimal(0))

    # Over all its attempts. A reply from the cache takes no call.
    calls = models.PositiveIntegerField(default=0)
    tokens = models.PositiveBigIntegerField(default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=6, default=Decimal(0))

    reply = models.JSONField(null=True)
    model = models.CharField(max_length=200, blank=True)
    error = models.TextField(blank=True)
    unusable_reply = models.TextField(null=True)  # noqa: DJ001  (an empty reply is one too)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "key"], name="one_step_for_a_key")]
        indexes = [
            models.Index(
                fields=["status"],
                condition=models.Q(status__in=["waiting", "sent", "claimed", "answered"]),
                name="active_steps",
            )
        ]

    @property
    def shown_status(self) -> str:
        """The queue's own states mean nothing to a reader."""
        if self.status in (*self.IN_FLIGHT, self.Status.ANSWERED):
            return "Running"
        return "Not run" if self.status == self.Status.SHELVED else self.status.capitalize()

    @property
    def request(self) -> ModelRequest:
        return ModelRequest.from_json(self.request_json or PromptArchive.request_of(self))

    @property
    def next_request(self) -> ModelRequest:
        """The request, with a word on what was wrong if the last reply could not be used."""
        return self.request if self.unusable_reply is None else self.request.corrected(self.error)


class PromptArchive(models.Model):
    """The requests of some of an old run's steps. They are much alike, so they compress well."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    last_step_id = models.BigIntegerField()
    content = models.BinaryField()

    @classmethod
    def pack(cls, run_id: int, requests: dict[int, str]) -> Self:
        content = zlib.compress(json.dumps(requests).encode())
        return cls(run_id=run_id, last_step_id=max(requests), content=content)

    @classmethod
    def request_of(cls, step: Step) -> str:
        later = cls.objects.filter(run=step.run_id, last_step_id__gte=step.pk)
        return json.loads(zlib.decompress(later.earliest("last_step_id").content))[str(step.pk)]


class Turn(models.Model):
    """When a run last had a step sent. It is kept apart, since the queue must not lock a run."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="+")
    # With a constraint, the queue would wait for whoever has locked the team.
    team = models.ForeignKey(
        Team, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    taken_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["team", "taken_at"], name="latest_turn")]
