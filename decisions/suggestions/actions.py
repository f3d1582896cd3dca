"""Asking for suggestions, and answering them."""

from dataclasses import dataclass
from decimal import Decimal

from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes, running
from decisions.brief import criteria
from decisions.matrix.ranking import figure
from decisions.models import Criterion, Decision, Suggestion
from decisions.suggestions.workflow import SUGGESTING
from decisions.topics import Topic
from runs import actions as runner
from runs.models import Run


@dataclass(frozen=True)
class Pending:
    suggestion: Suggestion
    # The criterion that has its name, and so would take its weight.
    namesake: Criterion | None

    @classmethod
    def of(cls, found: Suggestion) -> "Pending":
        is_criterion = found.weight is not None
        return cls(found, criteria.named(found.decision, found.text) if is_criterion else None)

    @property
    def replaces(self) -> str:
        return f"{self.namesake.pk}.{self.namesake.version}" if self.namesake else ""


def pending(decision: Decision) -> list[Pending]:
    return [Pending.of(each) for each in decision.suggestions.filter(is_answered=False)]


def latest_run(decision: Decision) -> Run | None:
    return running.latest(decision, SUGGESTING)


def request(*, actor: User, decision_id: int, text: str, name: str) -> None:
    """With no text, the brief's own requirements are read. It ends a reading that is still open."""
    with changes.edit(decision_id, actor) as change:
        decision, model = change.decision, running.require_model()
        if not text.strip():
            text, name = decision.requirements, "The brief's requirements"
        if not text.strip():
            raise Refused("Paste some requirements, or choose a file.")
        change.note("asked the model for criteria and must-haves", Topic.PAGE)
        params = {"text": text, "name": name, "is_small": model.is_builtin}
        running.start_afresh(change, SUGGESTING, params)


def retry(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        change.topics.add(Topic.PAGE)
        if run := latest_run(change.decision):
            runner.resume(run, change)


def accept(*, actor: User, decision_id: int, suggestion_id: int, replaces: str = "") -> None:
    """A criterion whose name is taken gives that one its weight, if the person was shown that.

    `replaces` is the `Pending.replaces` that they saw.
    """
    with changes.edit(decision_id, actor) as change:
        found = _answer(change.decision, suggestion_id)
        if found.weight is None:
            criteria.put_must_have(change, statement=found.text, source=found.source)
        else:
            now = Pending.of(found)
            if now.namesake and now.replaces != replaces:
                weight = figure(now.namesake.weight)
                raise Refused(
                    f"There is already a criterion “{now.namesake.name}”, of weight {weight}. "
                    "Reload the page to see what accepting this would change."
                )
            criteria.put_criterion(
                change,
                name=found.text,
                description=found.question,
                weight=Decimal(found.weight),
                source=found.source,
            )


def dismiss(*, actor: User, decision_id: int, suggestion_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        found = _answer(change.decision, suggestion_id)
        change.note(f"dismissed the suggestion “{found.text}”", Topic.PAGE)


def _answer(decision: Decision, suggestion_id: int) -> Suggestion:
    found = get_object_or_404(decision.suggestions, pk=suggestion_id)
    if found.is_answered:
        raise Refused("Someone has already answered this suggestion.")
    found.is_answered = True
    found.save()
    return found
