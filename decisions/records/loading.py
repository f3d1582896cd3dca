"""Reads what a decision holds for its ADR alone."""

from dataclasses import dataclass

from django.db.models import Subquery

from decisions.models import Decision, Score
from decisions.prose.parts import Part, Passage
from decisions.quality.waiver import Waived
from decisions.triggers.terms import Terms


@dataclass(frozen=True)
class Writing:
    # Each with the option that it is about.
    written: tuple[tuple[int, Passage], ...]
    triggers: tuple[Terms, ...]
    waivers: tuple[Waived, ...]
    late_criteria: tuple[str, ...]

    def passages(self, option: int) -> tuple[Passage, ...]:
        return tuple(each for about, each in self.written if about == each.part.owner(option))


def load(decision: Decision) -> Writing:
    scored_at = Score.objects.filter(node__decision=decision).order_by("id").values("created_at")
    late = decision.criteria.filter(changed_at__gt=Subquery(scored_at[:1]))
    return Writing(
        tuple(
            (row.option, Passage(Part(row.part), row.text, row.began_as_draft))
            for row in decision.wordings.exclude(text="")
        ),
        tuple(row.terms for row in decision.triggers.filter(is_retired=False)),
        tuple(Waived(*row) for row in decision.waivers.values_list("item", "reason", "by__name")),
        tuple(late.values_list("name", flat=True)),
    )
