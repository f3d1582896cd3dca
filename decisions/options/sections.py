"""The parts of the ADR that people write, and the checklist items that they waive."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Subquery
from django.shortcuts import get_object_or_404

from branchwise.accounts.models import User
from branchwise.common.queries import compiled
from decisions import changes
from decisions.access import require_decider
from decisions.changes import Area
from decisions.domain.checklist import LABELS
from decisions.domain.graph import ESTIMATORS
from decisions.domain.snapshot import SectionKind, SectionText, Waived
from decisions.domain.triggers import TriggerTerms
from decisions.models import AdrTemplate, Criterion, Decision, Record, Score


@dataclass(frozen=True)
class AdrInput:
    """What a decision holds for its ADR alone."""

    # Each with the option that it is about.
    written: tuple[tuple[int, SectionText], ...]
    triggers: tuple[TriggerTerms, ...]
    triggers_by_agents: int
    waivers: tuple[Waived, ...]
    late_criteria: tuple[str, ...]
    template: str

    def passages(self, option: int) -> tuple[SectionText, ...]:
        """A why-not's row is only the trace of a draft, under the option that was not chosen."""
        own = (
            each
            for about, each in self.written
            if (about == each.part.owner(option)) != (each.part == SectionKind.WHY_NOT)
        )
        return tuple(dict.fromkeys(own))


def load_written(decision: Decision) -> tuple[tuple[int, SectionText], ...]:
    return tuple(
        (row.option, SectionText(SectionKind(row.part), row.text, row.began_as_draft, row.agent))
        for row in decision.adr_sections.exclude(text="", began_as_draft=False, agent="")
    )


@compiled
def _late_criteria(decision_id: int) -> Iterable[str]:
    # Estimates come before a team has looked at its criteria, so they make none late.
    scores = Score.objects.filter(node__decision=decision_id).exclude(origin__in=ESTIMATORS)
    scored_at = Subquery(scores.order_by("id").values("created_at")[:1])
    late = Criterion.objects.filter(decision=decision_id, changed_at__gt=scored_at)
    return late.values_list("name", flat=True)


def load_adr_input(decision: Decision) -> AdrInput:
    templates = AdrTemplate.objects.filter(team_id=decision.team_id)
    triggers = list(decision.triggers.filter(is_retired=False))
    return AdrInput(
        load_written(decision),
        tuple(row.terms for row in triggers),
        sum(row.is_by_agent for row in triggers),
        tuple(Waived(*row) for row in decision.waivers.values_list("item", "reason", "by__name")),
        tuple(_late_criteria(decision.pk)),
        next(iter(templates.values_list("text", flat=True)), ""),
    )


def waive(*, actor: User, decision_id: int, item: str, reason: str) -> None:
    with changes.edit(decision_id, actor) as change:
        require_decider(change.decision, actor)
        change.decision.waivers.update_or_create(
            item=item, defaults={"reason": reason, "by": actor}
        )
        change.note(f"waived “{LABELS[item]}” on the checklist: {reason}", Area.GRAPH)


def restore(*, actor: User, decision_id: int, item: str) -> None:
    with changes.edit(decision_id, actor) as change:
        require_decider(change.decision, actor)
        if change.decision.waivers.filter(item=item).delete()[0]:
            change.note(f"took back the waiver of “{LABELS[item]}”", Area.GRAPH)


def note_outcome(*, actor: User, decision_id: int, has_held_up: bool, note: str) -> None:
    """It is allowed even once the decision is recorded."""
    with changes.change(decision_id, actor) as change:
        record = get_object_or_404(Record, decision=decision_id)
        record.has_held_up, record.outcome_note = has_held_up, note
        record.save()
        said = "has held up" if has_held_up else "has not held up"
        change.note(f"said that it {said}. {note}".strip(), Area.PAGE)
