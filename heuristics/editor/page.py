"""What the editor's page shows besides its fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django import forms
from django.utils.safestring import SafeString

from accounts.forms import Line
from heuristics import drawing, routing
from heuristics.definition import Fact
from heuristics.editor import rows
from heuristics.editor.form import Editor, key_of, kind_of, unit_of
from heuristics.fields import Answer
from heuristics.values import Value
from heuristics.verdicts import Verdict, evaluate
from heuristics.vocabulary import known

# Each with the lists that it holds, and the heuristic's own fields.
STEPS = {
    "Decision point": ((), ("name", "id", "purpose", "owner")),
    "Criteria": (("facts",), ("pass_mark", "__all__")),
    "Vetoes": (("vetoes",), ("remediation", "outline")),
    "Decision tree": (("termination", "branches", "fallback", "labels"), ()),
    "Failure modes": (("failure_modes",), ("notes",)),
    "Checkpoint": (("routes",), ("phase", "validation_questions")),
}


@dataclass
class Page:
    editor: Editor

    @property
    def step(self) -> int:
        given = self.editor.data.get("step")
        return next((n for n in range(1, len(STEPS) + 1) if str(n) == given), 1)

    @property
    def steps(self) -> Iterator[tuple[str, int]]:
        """Each with its count of mistakes."""
        for name, (parts, own) in STEPS.items():
            mistakes = sum(len(form.errors) for form in self.editor.forms(*parts)) if parts else 0
            yield name, mistakes + sum(field in self.editor.own.errors for field in own)

    @property
    def facts(self) -> Iterator[tuple[rows.FactForm, str, Decimal]]:
        """Each with its key, and its share of all the weight."""
        weights = [each.cleaned_data["weight"] for each in self.editor.facts]
        for form, weight in zip(self.editor.facts, weights, strict=True):
            yield form, key_of(form), weight / (sum(weights) or 1)

    @property
    def heaviest(self) -> Decimal:
        return max([Decimal(1), *(each.cleaned_data["weight"] for each in self.editor.facts)])

    @property
    def on_offer(self) -> list[Fact]:
        return [each for each in known().facts if each.key not in self.editor.fact_rows]

    @cached_property
    def trial(self) -> forms.Form:
        form = forms.Form(self.editor.data, prefix="try")
        for each in self.editor.facts:
            label = each["label"].value() or "A new fact"
            form.fields[str(each.prefix)] = Answer(kind_of(each), unit_of(each), label=label)
        if self.editor.routes:
            types = {"": "Unknown", **known().decision_types}
            form.fields[routing.SUBJECT] = Line(label="The subject", required=False)
            form.fields[routing.DECISION_TYPE] = forms.ChoiceField(choices=types, required=False)
        form.is_valid()
        return form

    @property
    def verdict(self) -> Verdict | None:
        definition, given = self.editor.definition, self.trial.cleaned_data
        if definition is None:
            return None
        facts: dict[str, Value] = {
            k: given.get(k, "") for k in (routing.SUBJECT, routing.DECISION_TYPE)
        }
        for fact, form in zip(definition.facts, self.editor.facts, strict=True):
            if typed := given.get(str(form.prefix)):
                facts[fact.key] = fact.read(typed)
        return evaluate(definition, {key: value for key, value in facts.items() if value != ""})

    @property
    def tree(self) -> SafeString | None:
        definition = self.editor.definition
        return drawing.tree(definition) if definition and definition.tree else None
