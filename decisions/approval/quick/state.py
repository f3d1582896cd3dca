"""Where a quick proposal stands, and what the silence of those asked is worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from branchwise.accounts import notifications
from branchwise.accounts.models import MailFrequency, Membership, User
from branchwise.common import times
from branchwise.formats.credits import credit
from decisions import access
from decisions.approval import checkpoints
from decisions.domain.reasons import listed
from decisions.models import Checkpoint, Comment, Decision, Phase, Proposal, QuickProposal

# The number of its one option.
OPTION = 1


def may_object(me: Membership) -> bool:
    return me.contributes or me.signs


def zone_of(person: User) -> tzinfo:
    return times.zone(person.time_zone)


def open_objections() -> QuerySet[Comment]:
    return Comment.objects.filter(concern=Comment.Concern.OPEN)


def undecided() -> QuerySet[Any]:
    """Decisions, each with `is_stopped`: whether an objection has stopped its clock."""
    found = Decision.objects.filter(is_quick=True, ending="").exclude(phase=Phase.RECORDED)
    return found.annotate(is_stopped=Exists(open_objections().filter(decision=OuterRef("pk"))))


@dataclass
class QuickState:
    decision: Decision

    @property
    def quick(self) -> QuickProposal:
        return self.decision.quick

    @property
    def proposer(self) -> User:
        assert self.decision.decider
        return self.decision.decider

    @property
    def by(self) -> str:
        return credit(self.proposer.name, self.quick.is_by_agent)

    @cached_property
    def proposal(self) -> Proposal:
        return self.decision.proposals.latest("number")

    @cached_property
    def asked(self) -> list[User]:
        return list(self.quick.asked.order_by("name", "id"))

    @cached_property
    def askable(self) -> list[User]:
        """Those of them who can still answer for the team."""
        return list(access.askable(self.decision.team_id).filter(pk__in=self.quick.asked.all()))

    @cached_property
    def agreed(self) -> list[User]:
        return list(self.quick.agreed.order_by("name", "id"))

    @cached_property
    def objections(self) -> list[Comment]:
        return list(open_objections().filter(decision=self.decision).select_related("author"))

    @property
    def objectors(self) -> list[User]:
        return [each.author for each in self.objections]

    @cached_property
    def former_objectors(self) -> list[User]:
        withdrawn = self.decision.comments.filter(concern=Comment.Concern.RESOLVED)
        return list(dict.fromkeys(each.author for each in withdrawn.select_related("author")))

    @property
    def silent(self) -> list[User]:
        spoke = {*self.agreed, *self.objectors, *self.former_objectors}
        return [each for each in self.asked if each not in spoke]

    @cached_property
    def departed(self) -> list[User]:
        """Those who have said nothing, and no longer could."""
        return [each for each in self.silent if each not in self.askable]

    @cached_property
    def undelivered(self) -> list[User]:
        """Those who have said nothing, and whose mail was refused or did not go in time."""
        missed = {
            *notifications.faults(self.decision),
            *notifications.late(self.decision, self.quick.accepts_at),
        }
        return [e for e in self.silent if e.email.lower() in missed and e not in self.departed]

    @property
    def has_reached_nobody(self) -> bool:
        unreached = len(self.departed) + len(self.undelivered)
        return bool(self.asked) and not self.agreed and unreached == len(self.asked)

    @property
    def needs_confirmation(self) -> bool:
        """With nobody to ask, an agent would otherwise accept its own proposal."""
        return self.quick.is_by_agent and not self.asked

    @property
    def awaits_confirmation(self) -> bool:
        return self.needs_confirmation and not self.agreed

    @property
    def has_new_gates(self) -> bool:
        met = set(self.proposal.gate_reviews.values_list("gate", flat=True))
        due = checkpoints.gates(self.decision, Checkpoint.APPROVE)
        return any(each.gate.pk not in met for each in due)

    @property
    def is_due(self) -> bool:
        return self.quick.accepts_at <= timezone.now()

    @property
    def has_consent(self) -> bool:
        """All that it needs, besides the answers of the gates that it was put to."""
        is_held_up = self.objections or self.has_reached_nobody or self.has_new_gates
        return self.is_due and not (is_held_up or self.awaits_confirmation)

    @property
    def consent(self) -> str:
        """What its ADR says of who was asked."""
        asked = f", and asked {names(self.asked)}" if self.asked else ""
        ending = "It was withdrawn." if self.decision.ending else "It is not accepted yet."
        return self.quick.outcome or f"{self.by} proposed this{asked}. {ending}"

    def keep_outcome(self) -> None:
        """Names, the team and the queue of mail all change later."""
        self.quick.outcome = " ".join(self._outcome())
        self.quick.save()

    def _outcome(self) -> Iterator[str]:
        asked = f"asked {names(self.asked)}" if self.asked else "had nobody else to ask"
        yield f"{self.by} proposed this, and {asked}."
        if self.former_objectors:
            yield f"{names(self.former_objectors)} objected at first, and withdrew that."
            yield "It was then accepted."
        else:
            yield "It was accepted without objection."
        if self.agreed:
            yield f"{names(self.agreed)} agreed."
        if self.departed:
            yield f"{names(self.departed)} could no longer answer for the team."
        if self.undelivered:
            yield f"The mail to {names(self.undelivered)} was not delivered in time."
        if unmailed := [each for each in self.silent if _gets_no_mail(each)]:
            yield f"No mail went to {names(unmailed)}, so they could only see it in Branchwise."


def names(people: list[User]) -> str:
    return listed([each.name for each in people])


def _gets_no_mail(person: User) -> bool:
    return not settings.SENDS_MAIL or person.mail_frequency == MailFrequency.NEVER
