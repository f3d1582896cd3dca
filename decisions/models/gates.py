from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse

from branchwise.accounts.models import Team, User
from decisions.models.brief import Decision, Phase
from heuristics.definition import Definition
from heuristics.models import Heuristic


class Checkpoint(models.TextChoices):
    """Each has the value of the phase that it leads into."""

    EXPLORE = "explore", "Before exploring"
    REVIEW = "review", "Before the vote"
    APPROVE = "approve", "At approval"

    @property
    def phase_before(self) -> Phase:
        return list(Phase)[Phase.values.index(self) - 1]


class Gate(models.Model):
    """A heuristic at a checkpoint, with the people who answer for it."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="gates")
    heuristic = models.ForeignKey(Heuristic, models.PROTECT, related_name="+")
    checkpoint = models.CharField(max_length=20, choices=Checkpoint)
    is_on = models.BooleanField(default=True)
    # It is off and unlisted. The row stays for the proposals that it judged.
    is_removed = models.BooleanField(default=False)
    # Empty means all of them.
    decision_types = ArrayField(models.CharField(max_length=30), default=list)
    complexities = ArrayField(models.CharField(max_length=20), default=list)
    # A quick proposal has no type or complexity, so only this keeps a gate from it.
    exempts_quick = models.BooleanField(default=False)

    quorum = models.PositiveSmallIntegerField(default=1)
    deadline_hours = models.PositiveIntegerField(null=True, default=72)
    author_may_sign = models.BooleanField(default=False)
    # Even an APPROVE then waits for its quorum.
    is_always_signed = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def get_absolute_url(self) -> str:
        return reverse("team_gate", args=[self.team_id, self.pk])

    @property
    def scope(self) -> str:
        types = " or ".join(each.replace("_", " ") for each in self.decision_types)
        levels = " or ".join(self.complexities)
        return ", at ".join(filter(None, [types, levels and f"{levels} complexity"]))

    @property
    def approvers(self) -> str:
        duties = (GateMember.Duty.APPROVER, GateMember.Duty.REVIEWER)
        former = self.former_routes
        asked = (e for e in self.gate_members.all() if e.duty in duties and e.route not in former)
        return ", ".join(dict.fromkeys(e.user.name if e.user else e.name for e in asked))

    @property
    def absentees(self) -> list[str]:
        """The teammates that it names who have left or are deactivated."""
        named = {each.user.pk: each.user.name for each in self.gate_members.all() if each.user}
        here = User.objects.filter(pk__in=named, memberships__team=self.team_id, is_active=True)
        present = set(here.values_list("pk", flat=True))
        return [name for pk, name in named.items() if pk not in present]

    @property
    def former_routes(self) -> dict[str, list[str]]:
        """Only a decision that has pinned an earlier version still asks their reviewers."""
        return self.routes_lost_in(self.heuristic.latest.definition)

    def routes_lost_in(self, definition: Definition) -> dict[str, list[str]]:
        """The routes that have reviewers here and that it lacks, with those reviewers' names."""
        kept = {route.name for route in definition.routes}
        lost: dict[str, list[str]] = {}
        for gate_member in self.gate_members.all():
            if gate_member.duty == GateMember.Duty.REVIEWER and gate_member.route not in kept:
                lost.setdefault(gate_member.route, []).append(gate_member.name)
        return lost

    def applies_to(self, decision: Decision) -> bool:
        if decision.is_quick:
            return self.is_on and not self.exempts_quick
        demands = {
            decision.decision_type: self.decision_types,
            decision.complexity: self.complexities,
        }
        return self.is_on and all(not some or own in some for own, some in demands.items())


class Person(models.Model):
    """A teammate, or someone with no account who answers by link."""

    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    name = models.TextField()
    email = models.EmailField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def identity(self) -> int | str:
        """An account is never known by its address, which nobody has verified."""
        return self.user_id or self.email


class GateMember(Person):
    class Duty(models.TextChoices):
        APPROVER = "approver"
        VETO_HOLDER = "veto_holder"
        ESCALATION = "escalation"
        REVIEWER = "reviewer"

    gate = models.ForeignKey(Gate, models.CASCADE, related_name="gate_members")
    duty = models.CharField(max_length=20, choices=Duty)
    # The name of a reviewer's route.
    route = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]


class FactAnswer(models.Model):
    """A person's answer to a gate's question, and what a model suggested."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="fact_answers")
    # The number of the option that it is about, or 0 for the decision as a whole.
    option = models.PositiveIntegerField()
    key = models.TextField()
    value = models.TextField(blank=True)
    answered_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    suggested = models.TextField(blank=True)
    suggestion_reason = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["decision", "option", "key"], name="one_answer_a_fact")
        ]
