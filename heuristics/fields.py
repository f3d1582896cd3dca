"""The form field for a fact's value."""

from typing import Any

from django import forms

from branchwise.common.fields import LineField
from heuristics import units, values
from heuristics.values import BadValue, ValueKind

PLACEHOLDERS = {
    ValueKind.SHARE: "0 to 100%",
    ValueKind.NUMBER: "A number",
    ValueKind.RATE: "2x per month",
}


class FactValueField(LineField):
    def __init__(self, kind: ValueKind, unit: str = "", **options: Any) -> None:
        placeholder = f"In {unit}" if unit else PLACEHOLDERS.get(kind, "")
        super().__init__(required=False, max_length=200, placeholder=placeholder, **options)
        self.kind, self.unit = kind, unit
        if kind == ValueKind.FLAG:
            self.widget = forms.Select(choices=[("", "Unknown"), ("yes", "Yes"), ("no", "No")])

    def clean(self, value: Any) -> str:
        try:
            if text := values.typed_as(self.kind, super().clean(value)):
                units.read_as(self.kind, self.unit, text)
        except BadValue as problem:
            raise forms.ValidationError(f"{problem}.") from None
        return text
