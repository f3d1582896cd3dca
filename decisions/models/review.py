from functools import cached_property

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from branchwise.accounts.models import User
from branchwise.formats.serialization import from_plain
from decisions.domain.ballots import BallotCriterion, BallotOption
from decisions.models.brief import Decision


class Meeting(models.Model):
    """A review, held live or in writing. `domain/meetings.py` names its steps and outcomes."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="meetings")
    number = models.PositiveIntegerField()
    chair = models.ForeignKey(User, models.PROTECT, related_name="+")
    attendees = models.ManyToManyField(User, related_name="+")
    # Its voters. A live one may have none, and is then for all members.
    asked: "models.ManyToManyField[User, Reviewer]" = models.ManyToManyField(
        User, through="Reviewer", related_name="+"
    )
    started_at = models.DateTimeField(default=timezone.now)

    step = models.CharField(max_length=20)
    step_ends_at = models.DateTimeField()
    # The disputed cell that the chair is showing.
    focus = models.CharField(max_length=40, blank=True)

    # With one it is a written review, which has no steps.
    deadline = models.DateTimeField(null=True)
    # What the chair wrote to the reviewers.
    note = models.TextField(blank=True, default="")
    # None once the last reminder is sent.
    remind_at = models.DateTimeField(null=True)
    site_url = models.TextField(blank=True)

    ended_at = models.DateTimeField(null=True)
    # `meeting.minutes.Minutes` as JSON, written when it ends.
    minutes = models.TextField(blank=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(
                fields=["decision"], condition=models.Q(ended_at=None), name="one_open_meeting"
            )
        ]

    @property
    def is_written(self) -> bool:
        return self.deadline is not None

    @property
    def is_overdue(self) -> bool:
        return bool(self.deadline and self.deadline <= timezone.now())

    @property
    def seconds_left(self) -> int:
        return round((self.step_ends_at - timezone.now()).total_seconds())


class Reviewer(models.Model):
    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="reviewers")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    nudged_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["meeting", "user"], name="asked_once")]


class Visit(models.Model):
    """A look at a written review. Each person's last two are kept until the review ends."""

    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="visits")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    at = models.DateTimeField()
    # Both as they were then. `domain/review_changes.py` words the statements.
    deadline = models.DateTimeField()
    statements = models.JSONField()


class Ballot(models.Model):
    """One round of voting. Its terms and options are fixed when it opens."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="ballots")
    meeting = models.ForeignKey(Meeting, models.PROTECT, null=True, related_name="ballots")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=10)
    options_json = models.JSONField()
    criteria_json = models.JSONField(encoder=DjangoJSONEncoder)
    electorate = models.PositiveIntegerField()
    quorum = models.PositiveIntegerField()
    # What the quorum returns to when there are voters enough. None is more than half of them.
    chosen_quorum = models.PositiveIntegerField(null=True)
    # Those who were picked for this round alone, if any were.
    picked = models.ManyToManyField(User, related_name="+")

    # Both last until it closes.
    is_blind = models.BooleanField()
    hides_totals = models.BooleanField()
    is_anonymous = models.BooleanField()

    opened_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True)
    # None once the reminder is sent.
    remind_at = models.DateTimeField(null=True)
    # Where its opener reached the app. The worker needs it for links.
    site_url = models.TextField(blank=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(
                fields=["decision"], condition=models.Q(closed_at=None), name="one_open_ballot"
            )
        ]

    @cached_property
    def options(self) -> tuple[BallotOption, ...]:
        return tuple(BallotOption(**each) for each in self.options_json)

    @cached_property
    def criteria(self) -> tuple[BallotCriterion, ...]:
        return tuple(from_plain(BallotCriterion, each) for each in self.criteria_json)


class Vote(models.Model):
    """Each voter has one from the opening, so the rows' order says nothing of who voted when."""

    ballot = models.ForeignKey(Ballot, models.CASCADE, related_name="votes")
    # Closing an anonymous round removes it.
    voter = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    # The fields of `review.ballot.Answer`. None until they vote.
    answer = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    comment = models.TextField(blank=True)
    # The decision's, when it was last cast. It stays 0 in an anonymous round.
    revision = models.PositiveIntegerField(default=0, db_default=0)
    # They have not voted and no longer can. The row stays, in case they come back.
    is_excused = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ballot", "voter"], name="one_vote_each")]


class Reweighting(models.Model):
    """Other weights that someone has put to the team."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="reweightings")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    # By criterion id, as text.
    weights = models.JSONField()
    reason = models.TextField(blank=True)
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class ActionItem(models.Model):
    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="action_items")
    text = models.TextField()
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    due_on = models.DateField()
    is_done = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
