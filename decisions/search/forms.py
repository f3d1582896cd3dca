from dataclasses import replace
from typing import Any

from django import forms

from decisions.search.settings import FILL_IN, PRESETS

CHOICES = {**PRESETS, "fill": FILL_IN}


def _optional(label: str, lowest: int, highest: int, otherwise: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=lowest,
        max_value=highest,
        widget=forms.NumberInput({"placeholder": otherwise}),
    )


class SearchForm(forms.Form):
    preset = forms.ChoiceField(choices=[(name, name) for name in CHOICES])
    options_per_step = _optional("Options proposed at each step", 1, 10, "As the preset")
    kept_per_level = _optional("Options kept at each level", 1, 5, "As the preset")
    depth = _optional("Levels", 1, 5, "As the preset")
    park_under = _optional("Park totals under", 0, 100, "30")
    stop_at = _optional("Stop early at a total of", 1, 100, "Never")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        return {"settings": replace(CHOICES[given.pop("preset")], **given)}

    def advanced(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "preset"]
