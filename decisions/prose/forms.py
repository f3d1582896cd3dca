from typing import Any

from django import forms
from django.utils.safestring import SafeString

from accounts.forms import Text
from decisions.models import Decision, Wording
from decisions.prose.parts import Part
from decisions.records import showing
from formats import prose


class PassageForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, row: Wording, data: Any = None) -> None:
        self.row, self.part = row, Part(row.part)
        initial = {"text": row.text, "version": row.version}
        super().__init__(data, initial=initial, auto_id=f"{row.part}-%s")
        self.fields["text"] = Text(
            label=self.part.label,
            rows=5,
            required=False,
            max_length=self.part.longest,
            help_text=f"{self.part.hint} Markdown works.",
        )

    @property
    def preview(self) -> SafeString:
        return showing.html(prose.contained(self.row.text))

    @property
    def draft(self) -> SafeString:
        return showing.html(prose.contained(self.row.draft))


def of(decision: Decision, option: int) -> list[PassageForm]:
    """With no option there is only the context to write."""
    rows = {(each.option, each.part): each for each in decision.wordings.all()}
    parts = list(Part) if option else [Part.CONTEXT]
    return [PassageForm(rows.get((p.owner(option), p)) or Wording(part=p)) for p in parts]
