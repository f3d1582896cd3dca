from collections.abc import Iterator, Sequence
from typing import Any

from django import forms

from accounts.forms import Line
from decisions.brief.forms import Number
from decisions.graph.state import Result
from decisions.matrix.ranking import Cell, Hurdle, Standing

ANSWERS = [("", "—"), (Result.PASS, "Yes"), (Result.FAIL, "No"), (Result.UNKNOWN, "Unsure")]
LONGEST_REASON = 1000

Inputs = tuple[forms.BoundField, forms.BoundField]


class AssessmentForm(forms.Form):
    """One person's own scores and must-have answers for one option."""

    def __init__(self, standing: Standing, user_id: int, data: Any = None) -> None:
        super().__init__(data, auto_id=f"assess-{standing.node.number}-%s")
        self.standing = standing
        self.user_id = user_id
        for cell in standing.cells:
            name = cell.criterion.name
            field = Number(label=f"{name}: your score", max_value=10, decimal_places=2)
            field.widget.attrs["placeholder"] = "0–10"
            self._add(f"score_{cell.criterion.id}", name, field, cell.scores, "value")
        for hurdle in standing.hurdles:
            if hurdle.must_have:
                label = f"{hurdle.statement}: your answer"
                choice = forms.TypedChoiceField(
                    label=label, choices=ANSWERS, coerce=Result, empty_value=None
                )
                key = f"check_{hurdle.must_have.id}"
                self._add(key, hurdle.statement, choice, hurdle.checks, "result")

    def _add(
        self, key: str, subject: str, field: forms.Field, given: Sequence[Any], answer: str
    ) -> None:
        reason = Line(
            label=f"{subject}: your reason", max_length=LONGEST_REASON, placeholder="Your reason"
        )
        for each in (field, reason):
            each.required = False
            each.widget.attrs["aria-label"] = each.label
        self.fields |= {key: field, f"{key}_reason": reason}
        for mine in (each for each in given if each.assessor_id == self.user_id):
            self.initial.update({key: getattr(mine, answer), f"{key}_reason": mine.reason})

    def cells(self) -> Iterator[tuple[Cell, Inputs]]:
        for cell in self.standing.cells:
            yield cell, self._inputs(f"score_{cell.criterion.id}")

    def hurdles(self) -> Iterator[tuple[Hurdle, Inputs | None]]:
        for hurdle in self.standing.hurdles:
            yield hurdle, self._inputs(f"check_{hurdle.must_have.id}") if hurdle.must_have else None

    def _inputs(self, key: str) -> Inputs:
        return self[key], self[f"{key}_reason"]

    def clean(self) -> dict[str, Any]:
        """Only what this person changed."""
        changed: dict[str, Any] = {"scores": {}, "checks": {}}
        for key in self.fields:
            if self.errors.keys() & {key, f"{key}_reason"}:
                continue
            if key.endswith("_reason") or key not in self.data:
                continue
            answer, reason = self.cleaned_data[key], self.cleaned_data[f"{key}_reason"]
            if answer is None and reason and key not in self.initial:
                self.add_error(key, "A reason needs an answer to go with it.")
            elif (answer, reason) != (self.initial.get(key), self.initial.get(f"{key}_reason", "")):
                kind, subject_id = key.split("_")
                changed[f"{kind}s"][int(subject_id)] = (answer, reason)
        return changed
