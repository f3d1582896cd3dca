from datetime import datetime, timedelta
from functools import cached_property

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.models import Team, User, new_token, token_digest
from decisions.domain.snapshot import Snapshot
from decisions.models.brief import Decision
from decisions.models.gates import Checkpoint, Gate, Person
from heuristics.models import Version

LINK_DAYS = 14


def link_expiry() -> datetime:
    return timezone.now() + timedelta(days=LINK_DAYS)


class Proposal(models.Model):
    """A decision frozen at a checkpoint. Only its status ever changes."""

    class Status(models.TextChoices):
        OPEN = "open", "Open"
        VETOED = "vetoed", "Vetoed"
        SENT_BACK = "sent_back", "Sent back"
        WITHDRAWN = "withdrawn", "Withdrawn"
        # At a checkpoint before the last.
        PASSED = "passed", "Passed"
        ACCEPTED = "accepted", "Accepted"

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="proposals")
    number = models.PositiveIntegerField()
    checkpoint = models.CharField(max_length=20, choices=Checkpoint)
    # Text, not jsonb: the digest is of these very bytes.
    content = models.TextField()
    digest = models.CharField(max_length=64)
    status = models.CharField(max_length=20, choices=Status)
    submitted_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    # Where its submitter reached the app. The worker needs it for links.
    site_url = models.TextField(blank=True)
    submitted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["decision", "number"], name="one_proposal_a_number"),
            models.UniqueConstraint(
                fields=["decision"],
                condition=models.Q(status__in=["open", "accepted"]),
                name="one_standing_proposal",
            ),
        ]

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot.from_json(self.content)

    @property
    def went_through(self) -> bool:
        return self.status in (self.Status.PASSED, self.Status.ACCEPTED)

    @property
    def is_final(self) -> bool:
        return self.checkpoint == Checkpoint.APPROVE


class GateReview(models.Model):
    """One gate's part in a proposal, under the rules that the gate had then."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="gate_reviews")
    # Its place among the snapshot's gates.
    place = models.PositiveSmallIntegerField()
    gate = models.ForeignKey(Gate, models.PROTECT, related_name="+")
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    outcome = models.CharField(max_length=10)
    needs_signature = models.BooleanField()
    quorum = models.PositiveSmallIntegerField()
    author_may_sign = models.BooleanField()
    # Where the gate names nobody, any of the team's stakeholders may act.
    stakeholders_approve = models.BooleanField()
    stakeholders_veto = models.BooleanField()
    deadline_hours = models.PositiveIntegerField(null=True)
    due_at = models.DateTimeField(null=True)
    is_escalated = models.BooleanField(default=False)

    class Meta:
        ordering = ["place"]


class Approver(Person):
    """Someone whom a decision names, and who must approve it."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="approvers")
    is_named_by_admin = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class Signer(Person):
    """Someone who is asked about one proposal."""

    class LinkEnding(models.TextChoices):
        REVOKED = "revoked", "The team revoked this link."
        REPLACED = "replaced", "A newer link has replaced this one."
        DEACTIVATED = "deactivated", "This link ended when its holder's account was deactivated."
        NEW_ADDRESS = "new_address", "This link ended when its holder changed their address."

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="signers")
    # The places of the gates that name them, or that were handed to them.
    approves = ArrayField(models.PositiveSmallIntegerField(), default=list)
    vetoes = ArrayField(models.PositiveSmallIntegerField(), default=list)
    # What came with a hand-over or an escalation.
    note = models.TextField(blank=True)
    handed_to = models.TextField(blank=True)
    # The decision names them, so it waits for their approval whatever the gates need.
    is_required = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True)
    is_escalated = models.BooleanField(default=False)

    # A link cannot be read back, so a reminder brings another. All of them work.
    link_digests = ArrayField(models.CharField(max_length=64), default=list)
    # Revoking them moves this to that moment.
    link_expires_at = models.DateTimeField(default=link_expiry)
    # A `LinkEnding` by digest, so that a link which was ended can say why.
    ended_links = models.JSONField(default=dict)
    # The teammate who was shown the link, to pass it on.
    link_given_to = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["proposal", "user"], name="teammate_asked_once"),
            models.UniqueConstraint(
                fields=["proposal", "email"],
                condition=models.Q(user=None),
                name="outsider_asked_once",
            ),
        ]
        indexes = [
            GinIndex(fields=["link_digests"], name="signer_by_link"),
            GinIndex(fields=["ended_links"], name="signer_by_ended_link"),
        ]

    @property
    def may_have_link(self) -> bool:
        return self.link_expires_at > timezone.now()

    @property
    def has_live_link(self) -> bool:
        return bool(self.link_digests) and self.may_have_link

    def issue_link(self, site_url: str = "") -> str:
        """The caller holds the decision's lock."""
        token = new_token()
        self.link_digests.append(token_digest(token))
        self.save(update_fields=["link_digests"])
        site = settings.PUBLIC_URL or site_url or self.proposal.site_url
        return site + reverse("sign_by_link", args=[token])

    def end_links(self, why: LinkEnding) -> None:
        self.ended_links |= dict.fromkeys(self.link_digests, why)
        self.link_digests = []
        self.save(update_fields=["ended_links", "link_digests"])


class SignerQuestion(models.Model):
    """What a signer wants to know before they answer. The proposal goes on waiting."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="questions")
    signer = models.ForeignKey(Signer, models.PROTECT, related_name="questions")
    text = models.TextField()
    asked_at = models.DateTimeField(default=timezone.now)
    answer = models.TextField(blank=True)
    answered_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["id"]


class SignOff(models.Model):
    class Answer(models.TextChoices):
        APPROVE = "approve", "approved"
        CHANGES = "changes", "asked for changes to"
        VETO = "veto", "vetoed"
        WAIVE = "waive", "waived the veto on"
        HAND_OVER = "hand_over", "handed over"

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="sign_offs")
    digest = models.CharField(max_length=64)
    signer = models.ForeignKey(Signer, models.PROTECT, related_name="sign_offs")
    answer = models.CharField(max_length=20, choices=Answer)
    # Of the gates that it answers.
    places = ArrayField(models.PositiveSmallIntegerField())
    comment = models.TextField(blank=True)
    is_by_link = models.BooleanField(default=False)
    link_passed_on_by = models.TextField(blank=True)
    signed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    @property
    def how(self) -> str:
        if self.link_passed_on_by:
            return f"by a link that {self.link_passed_on_by} passed on"
        return "by link" if self.is_by_link else "signed in"


class Condition(models.Model):
    """What an approver asks for in return."""

    sign_off = models.ForeignKey(SignOff, models.CASCADE, related_name="conditions")
    text = models.TextField()
    # A name, as the ADR has it.
    owner = models.TextField()
    # On whom it waits: the member of that name, or else the proposal's author.
    assignee = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    due_on = models.DateField()
    is_done = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.text} ({self.owner}, by {self.due_on})"


class AdrSection(models.Model):
    """One part of an ADR's prose. `decisions.domain.snapshot` names them."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="adr_sections")
    # The number of the option that it speaks for, or 0.
    option = models.PositiveIntegerField()
    part = models.CharField(max_length=20)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1)
    # The model's, until a person takes or dismisses it.
    draft = models.TextField(blank=True)
    began_as_draft = models.BooleanField(default=False)
    # The agent that wrote it, until a person confirms or edits it.
    agent = models.TextField(blank=True, default="", db_default="")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["decision", "option", "part"], name="one_wording_a_part"
            )
        ]


class AdrTemplate(models.Model):
    """A team's own arrangement of an ADR's parts. With no text, the shipped one serves."""

    team = models.OneToOneField(Team, models.CASCADE, related_name="adr_template")
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1)


class Waiver(models.Model):
    """Why an item of the quality checklist does not apply."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="waivers")
    item = models.CharField(max_length=20)
    reason = models.TextField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["decision", "item"], name="waived_once")]
