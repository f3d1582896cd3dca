from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms

from decisions.models import FactAnswer
from heuristics.definition import Fact
from heuristics.fields import Answer


class AnswersForm(forms.Form):
    def __init__(
        self, facts: Sequence[Fact], option: int, given: Mapping[str, FactAnswer], data: Any = None
    ) -> None:
        initial = {key: each.value for key, each in given.items()}
        super().__init__(data, initial=initial, prefix=f"fact-{option}")
        self.given = given
        # The hidden initial keeps a save from undoing what someone else has answered meanwhile.
        self.fields = {
            f.key: Answer(f.kind, f.unit, label=f.asked, show_hidden_initial=True) for f in facts
        }

    def rows(self) -> Iterator[tuple[forms.BoundField, FactAnswer | None]]:
        return ((field, self.given.get(field.name)) for field in self)

    def clean(self) -> dict[str, Any]:
        sent = (key for key in self.changed_data if self.add_prefix(key) in self.data)
        return {key: self.cleaned_data[key] for key in sent if key in self.cleaned_data}
