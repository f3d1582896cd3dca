from collections.abc import Sequence
from typing import Any

from django import forms

from accounts.forms import Line, Text
from decisions.graph.state import Criterion

LONGEST = 5000


class ReplyForm(forms.Form):
    text = Text(label="Your reply", rows=2, max_length=LONGEST)


class CommentForm(forms.Form):
    text = Text(label="Comment", max_length=LONGEST, help_text="Markdown works, and so does @name.")
    criterion = forms.TypedChoiceField(label="About", required=False, coerce=int, empty_value=None)
    is_concern = forms.BooleanField(
        label="It is a concern, open until I resolve it", required=False
    )

    def __init__(self, criteria: Sequence[Criterion], data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        cells = ((each.id, f"Its score on {each.name}") for each in criteria)
        self.fields["criterion"].choices = [("", "The option"), *cells]  # type: ignore[attr-defined]


class ClosingForm(forms.Form):
    note = Line(label="Why do you overrule it?", required=False, max_length=1000)
