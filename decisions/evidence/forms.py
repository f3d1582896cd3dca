from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.validators import URLValidator

from accounts.forms import Line, Text
from decisions.graph.state import Criterion


class EvidenceForm(forms.Form):
    criterion = forms.TypedChoiceField(label="It bears on", coerce=int)
    text = Text(
        label="What was found", rows=2, max_length=2000, placeholder="A measurement or a quotation"
    )
    source = Line(label="Its source", required=False, max_length=300)
    url = Line(
        label="Link",
        required=False,
        max_length=2000,
        validators=[URLValidator(["http", "https"], message="Start it with http:// or https://.")],
    )

    def __init__(self, criteria: Sequence[Criterion], data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        choices = [(each.id, each.name) for each in criteria]
        self.fields["criterion"].choices = choices  # type: ignore[attr-defined]
