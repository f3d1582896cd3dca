from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from django import forms

from accounts.forms import EditForm, Line, Number
from decisions.graph.state import Normalisation, Result
from decisions.matrix.ranking import Cell, Hurdle, Standing, figure
from decisions.matrix.scales import Scale
from formats import numbers

ANSWERS = [("", "—"), (Result.PASS, "Yes"), (Result.FAIL, "No"), (Result.UNKNOWN, "Unsure")]
LONGEST_REASON = 1000

Inputs = tuple[forms.BoundField, forms.BoundField]


class RankingForm(forms.Form):
    normalisation = forms.TypedChoiceField(
        coerce=Normalisation, choices=[(each, each) for each in Normalisation]
    )


class Steps(forms.TypedChoiceField):
    """A score on one of the short scales."""

    def prepare_value(self, value: Any) -> Any:
        return figure(value) if isinstance(value, Decimal) else value


def _score_field(cell: Cell, user_id: int) -> forms.Field:
    label, scale = f"{cell.criterion.name}: your score", cell.criterion.scale
    if scale == Scale.TEN:
        number = Number(label=label, max_value=10, decimal_places=2)
        number.widget.attrs["placeholder"] = "0–10"
        return number
    # A score given on an earlier scale stays on offer, or saving the form would withdraw it.
    own = {
        figure(s.value): f"{figure(s.value)} of 10"
        for s in cell.counted
        if s.assessor_id == user_id
    }
    choices = own | {figure(value): answer.capitalize() for answer, value in scale.steps.items()}
    return Steps(
        label=label, choices=[("", "—"), *choices.items()], coerce=Decimal, empty_value=None
    )


class CellForm(forms.Form):
    """What is typed into a cell: a score on its scale, and then perhaps a reason."""

    entry = Line(label="Score", required=False, max_length=LONGEST_REASON)

    def __init__(self, cell: Cell, user_id: int, data: Any) -> None:
        super().__init__(data)
        self.scale = cell.criterion.scale
        self.reason = next((s.reason for s in cell.counted if s.assessor_id == user_id), "")

    def clean(self) -> dict[str, Any]:
        typed, _, reason = self.cleaned_data.get("entry", "").partition(" ")
        if not typed:
            return {"score": (None, "")}
        return {"score": (self._value(typed.rstrip(",.:").lower()), reason or self.reason)}

    def _value(self, typed: str) -> Decimal:
        steps = self.scale.steps
        with suppress(numbers.BadNumber):
            number = numbers.read(typed)
            if self.scale == Scale.TEN and 0 <= number <= 10:
                return Decimal(Number(decimal_places=2).clean(typed))
            typed = f"{number.normalize():f}"
        # A word's first letter is enough.
        meant = [word for word in steps if word == typed or (word.isalpha() and word[0] == typed)]
        if not meant:
            raise forms.ValidationError(f"Start with the score: {self.scale.label.lower()}.")
        return steps[meant[0]]


class AssessmentForm(EditForm):
    """One person's own scores and must-have answers for one option."""

    def __init__(self, standing: Standing, user_id: int, data: Any = None) -> None:
        super().__init__(data, auto_id=f"assess-{standing.node.number}-%s")
        self.standing = standing
        self.user_id = user_id
        for cell in standing.cells:
            field = _score_field(cell, user_id)
            self._add(
                f"score_{cell.criterion.id}", cell.criterion.name, field, cell.counted, "value"
            )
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
