from collections.abc import Sequence
from typing import Any

from django import forms

from accounts.forms import Line, Number
from decisions.graph.state import Criterion


class WeightsForm(forms.Form):
    reason = Line(label="Why these weights?", required=False, max_length=1000)

    def __init__(self, criteria: Sequence[Criterion], data: Any = None) -> None:
        super().__init__(data)
        self.ids = [each.id for each in criteria]
        for each in criteria:
            self.fields[f"weight_{each.id}"] = Number(
                label=each.name, max_value=100, decimal_places=2
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        weights = {each: data.get(f"weight_{each}") for each in self.ids}
        rest = {name: data[name] for name in self.base_fields if name in data}
        return data if self.errors else {"weights": weights, **rest}


class NewWeightsForm(WeightsForm):
    version = forms.IntegerField()
