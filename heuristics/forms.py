from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from heuristics.models import Version
from heuristics.verdicts import Measure

NUMBERS = {"weight": "Weight", "review_under": "Review under", "veto_under": "Veto under"}


def _share(label: str, *, required: bool, initial: Any) -> forms.DecimalField:
    return forms.DecimalField(
        label=label, min_value=0, max_value=1, decimal_places=2, required=required, initial=initial
    )


class GateForm(forms.Form):
    """The weights and thresholds of one version."""

    based_on = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, version: Version, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"based_on": version.number})
        self.definition = version.definition
        self.fields["pass_mark"] = _share(
            "Pass mark", required=True, initial=self.definition.pass_mark
        )
        for measure in self.definition.measures:
            labels = {name: f"{measure.label}: {text.lower()}" for name, text in NUMBERS.items()}
            self.fields[f"{measure.fact}_weight"] = forms.DecimalField(
                label=labels["weight"],
                min_value=0,
                max_digits=8,
                decimal_places=2,
                initial=measure.weight,
            )
            for name in ("review_under", "veto_under"):
                self.fields[f"{measure.fact}_{name}"] = _share(
                    labels[name], required=False, initial=getattr(measure, name)
                )

    def rows(self) -> Iterator[tuple[Measure, list[tuple[str, forms.BoundField]]]]:
        for measure in self.definition.measures:
            yield measure, [(text, self[f"{measure.fact}_{n}"]) for n, text in NUMBERS.items()]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        measures = tuple(
            replace(measure, **{name: data[f"{measure.fact}_{name}"] for name in NUMBERS})
            for measure in self.definition.measures
        )
        if not any(measure.weight for measure in measures):
            raise forms.ValidationError("Give at least one fact a weight above zero.")
        for measure in measures:
            if measure.review_under and (measure.veto_under or 0) > measure.review_under:
                self.add_error(f"{measure.fact}_veto_under", "It cannot be above “Review under”.")
        definition = replace(self.definition, measures=measures, pass_mark=data["pass_mark"])
        return {"definition": definition, "based_on": data["based_on"]}
